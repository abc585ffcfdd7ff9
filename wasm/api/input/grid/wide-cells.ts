/** A terminal's characters are twice as tall as wide, so many programs print two for each cell. */
import { BLANK, type Cells, collectCells, symbolAt } from "./cells.ts";
import { isUsualWall } from "./vocabulary.ts";

const LEAST_SIDE = 5;

/** The one symbol that two characters stand for: both alike, a pair of brackets, or a mark beside a blank. */
function symbolOfPair(left: string, right: string): string | undefined {
  if (left === right) return left;
  if (left === "[" && right === "]") return "[]";
  const mark = left === BLANK ? right : right === BLANK ? left : undefined;
  return mark !== undefined && !isUsualWall(mark) && /^[\p{L}\d@$]$/u.test(mark) ? mark : undefined;
}

/** With a cell for each two columns, if all of a picture is such pairs and has a wall that is one row thick. */
export function withNarrowCells(cells: Cells, notes: string[]): Cells {
  const { height } = cells;
  const width = cells.width / 2;
  if (!Number.isInteger(width) || Math.min(width, height) < LEAST_SIDE || !cells.symbols.includes(BLANK)) return cells;
  const at = (x: number, y: number) => symbolOfPair(symbolAt(cells, 2 * x, y), symbolAt(cells, 2 * x + 1, y));
  let [marks, thin] = [0, 0];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const symbol = at(x, y);
      if (symbol === undefined) return cells;
      if (symbol !== "[]" && symbolAt(cells, 2 * x, y) !== symbolAt(cells, 2 * x + 1, y)) marks++;
      else if (y > 1 && at(x, y - 1) !== BLANK && symbol === BLANK && at(x, y - 2) === BLANK) thin++;
    }
  }
  if (thin < 2 || marks > thin + 2) return cells;
  notes.push("Read each two characters as one cell.");
  return collectCells({ ...cells, placeOf: (x, y) => cells.placeOf(2 * x, y) }, (y) =>
    Array.from({ length: width }, (_, x) => at(x, y) ?? BLANK),
  );
}
