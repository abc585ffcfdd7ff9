/** The page writes the canonical text again, so that a stroke shows at once. This holds it to the core. */
import fc from "fast-check";
import { expect, test } from "vitest";
import { Board } from "../../web/kinds/agents/board.ts";
import { addAgent, addArrows, addGuard, build, erase, moveEnd, resized } from "../../web/kinds/agents/edits.ts";
import { EXAMPLES } from "../../web/kinds/agents/examples.ts";
import { gridlight, rows } from "../support/gridlight.ts";
import "../support/seed.ts";

const canonical = (text) => gridlight.read(text, { kind: "agents" }).text;
const FIRST = canonical(
  rows("; A title/; agent: 0,0>4,3/; wall east: 1-2,1/; one-way south: 3,2/...../.#.../...../....."),
);

const cell = fc.tuple(fc.nat(4), fc.nat(3));
const stroke = fc.array(cell, { minLength: 1, maxLength: 8 });
const edit = fc.oneof(
  fc.tuple(fc.constantFrom(build, erase, addAgent, addGuard, addArrows), stroke).map(
    ([tool, cells]) =>
      (board) =>
        tool(board, cells),
  ),
  fc.tuple(fc.constantFrom("start", "goal"), cell).map(
    ([end, to]) =>
      (board) =>
        board.agents[0] && moveEnd(board, 0, end, to),
  ),
  fc.constant((board) => resized(board, { width: 9 - board.width, height: 4 })),
);

test("every edit gives a text that the core accepts as it is", () => {
  const property = fc.property(fc.array(edit, { maxLength: 8 }), (edits) => {
    let text = FIRST;
    for (const change of edits) {
      text = change(Board.parse(text)) ?? text;
      expect(gridlight.ask("read", text, { kind: "agents" }, false).reply.text).toBe(text);
    }
  });
  fc.assert(property, { numRuns: 300 });
});

test("a guard walks a closed stroke as a loop, and any other there and back", () => {
  const routeOf = (cells) =>
    Board.parse(
      addGuard(
        Board.parse(rows(".../.#./...")),
        cells.split(" ").map((each) => each.split(",").map(Number)),
      ),
    ).guards[0].join(" ");
  expect(routeOf("0,0 1,0 2,1")).toBe("0,0 1,0 2,0 2,1 2,0 1,0");
  expect(routeOf("0,0 1,0 2,1 1,2 0,1 0,0")).toBe("0,0 1,0 2,0 2,1 2,2 1,2 0,2 0,1");
  expect(routeOf("0,1 1,1 2,1")).toBe("0,1");
});

test("the examples do what their captions say", () => {
  const outcomes = EXAMPLES.flatMap(({ source, narrowSource = source, options }) =>
    [...new Set([source, narrowSource])].map((each) =>
      gridlight.solve(typeof each === "string" ? each : gridlight.generate("agents", each).text, options),
    ),
  );
  expect(outcomes.filter(({ status }) => status !== "solved").map(({ limit }) => limit)).toEqual(["algorithm"]);
  expect(gridlight.solve(EXAMPLES.find(({ compare }) => compare).source, { algorithm: "cbs" }).optimal).toBe(true);
});
