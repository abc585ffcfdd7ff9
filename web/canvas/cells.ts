/** Cells of a board, as points and as numbers. */
import type { Point } from "../../wasm/api/types.ts";

export interface Size {
  width: number;
  height: number;
}

export const cellAt = (at: Point): Point => [Math.floor(at[0]), Math.floor(at[1])];
export const isInside = ([x, y]: Point, { width, height }: Size): boolean =>
  x >= 0 && y >= 0 && x < width && y < height;
/** The cell with this number, counted row by row. */
export const pointOf = ({ width }: Size, cell: number): Point => [cell % width, Math.floor(cell / width)];

export const numberOf = ({ width }: Size, [x, y]: Readonly<Point>): number => y * width + x;

export const samePoint = (a: Readonly<Point> | undefined, b: Readonly<Point>): boolean =>
  a?.[0] === b[0] && a[1] === b[1];
