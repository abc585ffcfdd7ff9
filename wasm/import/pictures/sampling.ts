/** Whether each cell of a picture is dark: 1 if it is, row by row. */
import type { Cuts } from "./drawn-cells.ts";
import type { Figure } from "./figure.ts";

/** A cell goes by its middle pixel, so that grid lines in a screenshot do not count. */
export function middlesOf(dark: Uint8Array, width: number, columns: Cuts, rows: Cuts): Uint8Array {
  const [xs, ys] = [columns, rows].map((cuts) => cuts.slice(1).map((end, index) => (cuts[index] + end) >> 1));
  const cells = new Uint8Array(xs.length * ys.length);
  for (let y = 0, cell = 0; y < ys.length; y++) {
    for (let x = 0; x < xs.length; x++) cells[cell++] = dark[ys[y] * width + xs[x]];
  }
  return cells;
}

/**
 * A cell that was found goes by most of its pixels, so that a letter in it does not count. A thin wall may be drawn
 * a pixel to either side, so it is a wall if there is ink across it along most of its length.
 */
export function wallsOf({ columns, rows, walls, isLight, isThinWalled }: Figure, width: number): Uint8Array {
  const across = columns.length - 1;
  return Uint8Array.from({ length: across * (rows.length - 1) }, (_, cell) => {
    const [column, row] = [cell % across, Math.floor(cell / across)];
    const [left, right, top, bottom] = [columns[column], columns[column + 1], rows[row], rows[row + 1]];
    const [isVertical, isHorizontal] = [column, row].map((index) => isThinWalled && index % 2 === 0);
    const inked = new Set<number>();
    for (let y = top; y < bottom; y++) {
      for (let x = left; x < right; x++)
        if (walls[y * width + x]) inked.add((isHorizontal ? 0 : y) * width + (isVertical ? 0 : x));
    }
    const isWall = 2 * inked.size > (isVertical ? 1 : right - left) * (isHorizontal ? 1 : bottom - top);
    return Number(isWall !== isLight);
  });
}
