/** A maze as two matrices of 0 and 1: one for its upright walls, and one for its level walls. */
import { blankLattice, type Cells, isMatrix, symbolAt, Ways } from "./cells.ts";
import { filled, type Line } from "./lines.ts";
import { numbersIn } from "./size-lines.ts";
import { readTable } from "./table.ts";

/** Whether the last column or row is all wall, but for a way out. */
function isShut(cells: Cells, side: "east" | "south"): boolean {
  const { width, height } = cells;
  const symbols = Array.from({ length: side === "east" ? height : width }, (_, along) =>
    side === "east" ? symbolAt(cells, width - 1, along) : symbolAt(cells, along, height - 1),
  );
  return symbols.filter((symbol) => symbol === "0").length <= (symbols.length > 4 ? 1 : 0);
}

/** Both may be of the maze's size, for the walls after each cell, or each may have a line more, for the first wall too. */
export function latticeOfMatrices(pair: Cells[]): Cells | undefined {
  if (pair.length !== 2 || !pair.every(isMatrix)) return undefined;
  const [upright, level] = isShut(pair[0], "east") && isShut(pair[1], "south") ? pair : pair.toReversed();
  const [width, height, extra] = [level.width, upright.height, upright.width - level.width];
  if ((extra !== 0 && extra !== 1) || level.height !== height + extra || Math.min(width, height) < 3) return undefined;
  if (!isShut(upright, "east") || !isShut(level, "south")) return undefined;
  const waysIn = (walls: Cells, right: number, down: number) =>
    Uint8Array.from({ length: width * height }, (_, cell) =>
      symbolAt(walls, (cell % width) + right, Math.floor(cell / width) + down) === "1" ? Ways.none : Ways.both,
    );
  return {
    ...blankLattice({ ...upright, width, height }, "two matrices of walls"),
    edges: { east: waysIn(upright, extra, 0), south: waysIn(level, 0, extra) },
  };
}

/** The number of rows and of columns, and then the two matrices. */
export function readWallMatrices(all: Line[]): Cells | undefined {
  const [header, ...lines] = filled(all);
  const [height, width, ...others] = numbersIn(header) ?? [];
  const isRow = ({ text }: Line) => /^[01\s]+$/.test(text) && text.replace(/\s/g, "").length === width;
  if (others.length > 0 || lines.length !== 2 * height || !lines.every(isRow)) return undefined;
  return latticeOfMatrices(
    [lines.slice(0, height), lines.slice(height)].flatMap((rows) => readTable(rows, "", []) ?? []),
  );
}
