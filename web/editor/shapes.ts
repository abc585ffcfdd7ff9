/** The cells that a stroke covers. Each list starts with the cell first pressed. */

import type { Point } from "../../wasm/api/types.ts";
import { isInside, numberOf, type Size } from "../canvas/cells.ts";
import { SQUARES } from "../canvas/geometry.ts";

export type Shape = "brush" | "line" | "rectangle" | "fill";

const DIAGONALS = [-1, 1].flatMap((across) => [-1, 1].map((down) => [across, down]));

/** Neighbours share a side, so that nothing slips diagonally through a painted wall. */
export function lineCells(from: Point, to: Point): Point[] {
  const [across, down] = [Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1])];
  const cells = [from];
  for (let x = 0, y = 0; x < across || y < down; ) {
    if ((2 * x + 1) * down < (2 * y + 1) * across) x++;
    else y++;
    cells.push([from[0] + x * Math.sign(to[0] - from[0]), from[1] + y * Math.sign(to[1] - from[1])]);
  }
  return cells;
}

export function rectangleCells(from: Point, to: Point): Point[] {
  const columns = lineCells(from, [to[0], from[1]]);
  return lineCells(from, [from[0], to[1]]).flatMap(([, y]) => columns.map(([x]): Point => [x, y]));
}

export function fillCells(from: Point, size: Size, keyOf: (cell: Point) => unknown, geometry = SQUARES): Point[] {
  const key = keyOf(from);
  const seen = new Uint8Array(size.width * size.height);
  const cells: Point[] = [];
  const visit = (cell: Point) => {
    if (!isInside(cell, size) || seen[numberOf(size, cell)]) return;
    seen[numberOf(size, cell)] = 1;
    if (keyOf(cell) === key) cells.push(cell);
  };
  visit(from);
  for (const [x, y] of cells) {
    visit([x + 1, y]);
    visit([x - 1, y]);
    visit([x, y + 1]);
    visit([x, y - 1]);
    // A hexagon also shares a side with two of the cells that are diagonal by their numbers.
    for (const [across, down] of geometry.corners ? DIAGONALS : []) {
      const [here, there] = [geometry.place([x, y]), geometry.place([x + across, y + down])];
      if (Math.hypot(there[0] - here[0], there[1] - here[1]) < 1.01) visit([x + across, y + down]);
    }
  }
  return cells;
}
