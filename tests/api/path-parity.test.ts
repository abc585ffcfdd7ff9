/** The page reads and writes a map's text by itself, and words each step by itself. Both must agree with the core. */
import { expect, test } from "vitest";
import { InputError } from "../../dist/index.js";
import { EventType } from "../../wasm/api/trace.ts";
import { parseBoard } from "../../web/kinds/path/board.ts";
import { EXAMPLES } from "../../web/kinds/path/examples.ts";
import { edgeAt, groundAt, SIDES } from "../../web/kinds/path/layout.ts";
import { textOf } from "../../web/kinds/path/layout-text.ts";
import { moveRemarks } from "../../web/kinds/path/remarks.ts";
import { resized } from "../../web/kinds/path/resize.ts";
import { TOOLS } from "../../web/kinds/path/tools.ts";
import { World } from "../../web/kinds/path/world.ts";
import { gridlight, rows } from "../support/gridlight.ts";

const KIND = { kind: "path" };

function dice(seed) {
  let state = seed * 7919;
  return (sides) => {
    state = (state * 48271) % 0x7fffffff;
    return state % sides;
  };
}

/** The texts that a hand leaves, picking tools at random. */
function* scribbles(seed) {
  const roll = dice(seed);
  let text = rows("; cost 5: swamp/; cost 2.25: 1,1/; cost 4: 2,2/; arrow west: 2,2/S...../....../..#.../.....G");
  for (let turn = 0; turn < 40; turn++) {
    const [board, tool] = [parseBoard(text), TOOLS[roll(TOOLS.length)]];
    const cells = [[roll(board.width), roll(board.height)]];
    for (let more = roll(4); more > 0; more--) {
      const next = cells.at(-1).with(more % 2, cells.at(-1)[more % 2] + 2 * roll(2) - 1);
      if (board.terrain.at(next)) cells.push(next);
    }
    const at = cells[0].map((part) => part + (roll(9) + 0.5) / 9);
    if (roll(15) === 0) text = resized(board, { width: 3 + roll(5), height: 3 + roll(4) });
    else if (tool.click && roll(3) === 0) text = tool.click(board, cells[0]) ?? text;
    else text = (tool.paint ? tool.paint(board, cells) : tool.press(board, at)) ?? text;
    yield text;
  }
}

const SEEDS = Array.from({ length: 25 }, (_, index) => index + 1);

test("whatever the tools write is canonical, and reads back as it was", () => {
  for (const text of SEEDS.flatMap((seed) => [...scribbles(seed)])) {
    expect(gridlight.run("read", text, KIND).text).toBe(text);
    expect(textOf(parseBoard(text))).toBe(text);
  }
});

test("each cell is to the page what it is to the core", () => {
  for (const text of SEEDS.map((seed) => [...scribbles(seed)].at(-1))) {
    const board = parseBoard(text);
    for (let index = 0; index < board.grades.length; index++) {
      const cell = [index % board.width, Math.floor(index / board.width)];
      const { wall, cost, arrow } = groundAt(board, cell);
      const sides = SIDES.map((name, side) => [name, [undefined, "in", "out", "wall"][edgeAt(board, cell, side)]]);
      const expected = { wall, cost, oneWay: SIDES[arrow], ...Object.fromEntries(sides) };
      expect(gridlight.run("getCell", text, { ...KIND, cell }).cell, text).toEqual(expected);
    }
  }
});

test.each([
  {},
  { diagonal: "none" },
  { diagonalCost: 1 },
  { turnCost: 1 },
  { facing: "east" },
  { unitSize: 2 },
  { wrap: "x" },
  { hex: "odd-q" },
  { portals: "0,0>2,0" },
])("the jump table is offered just where the core can make one: %o", (options) => {
  for (const text of ["S../..G/...", "S2./..G/...", "S>./..G/...", "; wall east: 0,0/S../..G/..."].map(rows)) {
    const make = () => gridlight.run("jpsTable", text, options);
    if (new World({ board: parseBoard(text), options }).isPlain) expect(make().text).toMatch(/^0 0 /);
    else expect(make).toThrow(InputError);
  }
});

test.each(["none", "odd-r", "even-r", "odd-q", "even-q"])(
  "with hex %s, each step of the core is one cell long on the page, and a turn costs what the page says",
  (hex) => {
    const text = rows("; cost 0.5: 1,1/S..3../....../.#..9./.....G");
    const options = { hex, wrap: "both", turnCost: 3, goal: "none", ...(hex === "none" && { diagonal: "none" }) };
    const world = new World({ board: parseBoard(text), options });
    const { trace } = gridlight.trace(text, options);
    const [taken, told] = [new Map(), new Set()];
    const pointOf = ({ cell }) => [cell % 6, Math.floor(cell / 6)];
    for (let index = 0; index < trace.length; index++) {
      const event = trace.event(index);
      if (event.type === EventType.take) taken.set(event.node, event);
      if (event.type !== EventType.reach) continue;
      const parent = taken.get(event.parent);
      const way = world.stepOf(pointOf(parent), pointOf(event));
      expect(Math.hypot(...way)).toBeCloseTo(1);
      const before = taken.has(parent.parent) ? world.stepOf(pointOf(taken.get(parent.parent)), pointOf(parent)) : way;
      const turn = Math.round(
        (6 * Math.acos(Math.max(-1, Math.min(1, way[0] * before[0] + way[1] * before[1])))) / Math.PI,
      );
      const remark = moveRemarks(world, pointOf(parent), pointOf(event), event.cost - parent.cost).at(-1) ?? "";
      expect(/^Turning costs (.*)\.$/.exec(remark)?.[1] ?? "0").toBe(String(turn));
      told.add(turn);
    }
    expect(told.size).toBeGreaterThan(2);
  },
);

test.each(EXAMPLES)(
  "the example $title runs in every pane",
  ({ source, narrowSource = source, options, compare = [] }) => {
    for (const given of [source, narrowSource]) {
      const text = typeof given === "string" ? given : gridlight.generate("path", given).text;
      for (const own of [{}, ...compare]) {
        const chosen = Object.entries({ ...options, ...own }).filter(([, value]) => value !== "");
        expect(["solved", "unsolvable"]).toContain(gridlight.solve(text, Object.fromEntries(chosen)).status);
      }
    }
  },
);
