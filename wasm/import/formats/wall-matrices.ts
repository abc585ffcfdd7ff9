/** A maze as two matrices of 0 and 1: one for its vertical walls, and one for its horizontal walls. */
import { cellsOf } from "../cell-writer.ts";
import { type Cells, isMatrix, symbolAt } from "../cells.ts";
import type { Format, Text } from "../format.ts";
import { EAST, latticeOf, sharedWalls } from "../sides.ts";
import type { Steps } from "../steps.ts";
import { headOf, type Line, nonBlank } from "../text/lines.ts";
import { numbersIn } from "../text/size-lines.ts";

/** Whether the last column or row is all wall, but for an exit. */
function isClosed(cells: Cells, side: "east" | "south"): boolean {
  const { width, height } = cells;
  const symbols = Array.from({ length: side === "east" ? height : width }, (_, along) =>
    side === "east" ? symbolAt(cells, width - 1, along) : symbolAt(cells, along, height - 1),
  );
  return symbols.filter((symbol) => symbol === "0").length <= (symbols.length > 4 ? 1 : 0);
}

/**
 * Both may be of the maze's size, for the walls after each cell, or each may have a line more, for the first wall too.
 */
export function* latticeOfMatrices(pair: Cells[]): Steps<Cells | undefined> {
  if (!pair.every(isMatrix)) return undefined;
  const [vertical, horizontal] = isClosed(pair[0], "east") && isClosed(pair[1], "south") ? pair : pair.toReversed();
  const [width, height, extra] = [horizontal.width, vertical.height, vertical.width - horizontal.width];
  if ((extra !== 0 && extra !== 1) || horizontal.height !== height + extra || Math.min(width, height) < 3)
    return undefined;
  if (!isClosed(vertical, "east") || !isClosed(horizontal, "south")) return undefined;
  const frame = { width, height, placeOf: vertical.placeOf };
  const isWall = (x: number, y: number, side: number) =>
    (side === EAST ? symbolAt(vertical, x + extra, y) : symbolAt(horizontal, x, y + extra)) === "1";
  return yield* latticeOf(frame, "two matrices of walls", sharedWalls(frame, isWall));
}

/** The number of rows and of columns, and then the two matrices. */
function* read({ lines: all }: Text): Steps<Cells | undefined> {
  const [header] = headOf(all);
  const [height, width, ...others] = (header && numbersIn(header)) ?? [];
  const lines = width && others.length === 0 ? nonBlank(all).slice(1) : [];
  const digitsOf = ({ text }: Line) => text.replace(/\s/g, "");
  if (lines.length !== 2 * height || !height) return undefined;
  const rows = lines.map(digitsOf);
  if (!rows.every((row) => row.length === width && /^[01]+$/.test(row))) return undefined;
  const shape = { form: "", placeOf: (_: number, y: number) => ({ line: lines[y].number, column: 1 }) };
  const matrixFrom = (first: number) => cellsOf(shape, width, height, (x, y) => rows[first + y][x]);
  return yield* latticeOfMatrices([yield* matrixFrom(0), yield* matrixFrom(height)]);
}

export const wallMatrices: Format<Text> = { name: "wall-matrices", label: "Two matrices of thin walls", read };
