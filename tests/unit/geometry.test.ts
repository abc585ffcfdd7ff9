import fc from "fast-check";
import { expect, test } from "vitest";
import { hexagons } from "../../web/canvas/geometry.ts";
import { fillCells } from "../../web/editor/shapes.ts";

test.each(["odd-r", "even-r", "odd-q", "even-q"])(
  "on %s hexagons a point is in the cell whose middle is nearest",
  (layout) => {
    const { place, cellAt } = hexagons(layout);
    const side = fc.double({ min: 0, max: 8, noNaN: true });
    const cells = Array.from({ length: 196 }, (_, i) => [(i % 14) - 2, Math.floor(i / 14) - 2]);
    fc.assert(
      fc.property(side, side, (x, y) => {
        const gap = (cell) => Math.hypot(place(cell)[0] + 0.5 - x, place(cell)[1] + 0.5 - y);
        expect(gap(cellAt([x, y]))).toBeCloseTo(Math.min(...cells.map(gap)), 9);
      }),
    );
  },
);

test("a fill spreads over all six sides of a hexagon, and over no corner of a square", () => {
  const diagonal = ([x, y]) => x + y === 1;
  const filled = (geometry) => fillCells([1, 0], { width: 2, height: 2 }, diagonal, geometry).length;
  expect([filled(), filled(hexagons("odd-r")), filled(hexagons("even-r"))]).toEqual([1, 2, 1]);
});
