/** What the page works out for itself about a map agrees with the core. */
import { expect, test } from "vitest";
import { geometryOf, parseBoard } from "../../web/kinds/regions/board.ts";
import { diggingOf } from "../../web/kinds/regions/digging.ts";
import { Forest } from "../../web/kinds/regions/forest.ts";
import { digestOf } from "../../web/scene/digest.ts";
import { gridlight } from "../support/gridlight.ts";

const HEXES = ["none", "odd-r", "even-r", "odd-q", "even-q"];
const maps = HEXES.flatMap((hex) =>
  Array.from({ length: 8 }, (_, seed) => {
    const recipe = { generator: seed % 2 ? "noise" : "caves", width: 31, height: 22, density: 0.58, rounds: 1, seed };
    return { hex, seed, text: gridlight.generate("regions", { ...recipe, hex }).text };
  }),
);

test.each(maps)("the tunnels of map $seed ($hex) are dug from end to end, through the core's walls", ({ text }) => {
  const [board, repair] = [parseBoard(text), gridlight.run("repair", text)];
  const geometry = geometryOf({ board, options: {} });
  const { tunnels, order } = diggingOf(repair, board, geometry);
  expect(tunnels.length).toBeGreaterThan(0);
  expect(order.toSorted()).toEqual([...repair.changed].toSorted());
  expect(tunnels.flatMap(({ cells }) => [cells[0], cells.at(-1), cells.length - 2])).toEqual([...repair.tunnels]);
  for (const { cells, step } of tunnels)
    expect(order.slice(0, step)).toEqual(expect.arrayContaining(cells.slice(1, -1)));
});

test.each(maps)("the forest of map $seed ($hex) has the core's regions and depth", ({ text }) => {
  for (const algorithm of ["union-find-naive", "union-find"]) {
    const { trace } = gridlight.trace(text, { kind: "regions", algorithm });
    const { solution, stats } = gridlight.solve(text, { kind: "regions", algorithm, labels: true });
    const forest = digestOf(Forest, trace, parseBoard(text));
    const roots = [...solution.labels].map((label, cell) =>
      label < 0 ? -1 : forest.chainOf(cell, trace.length).pop(),
    );
    const inOrder = [...new Set(roots.filter((root) => root >= 0))];
    expect(roots.map((root) => inOrder.indexOf(root))).toEqual([...solution.labels]);
    expect(forest.depthsAt(trace.length).deepest).toBe(stats.depth);
  }
});
