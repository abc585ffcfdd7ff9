/** A terminal's characters are twice as tall as wide, so many programs print two for each cell. */
import { cellsOf } from "../cell-writer.ts";
import { BLANK, type Cells, symbolAt } from "../cells.ts";
import { isUsualWall } from "../conventions.ts";
import type { Format } from "../format.ts";
import type { Steps } from "../steps.ts";

const MIN_SIDE = 5;

/** The one symbol that two characters stand for: both alike, a pair of brackets, or a mark beside a blank. */
function symbolOfPair(left: string, right: string): string | undefined {
  if (left === right) return left;
  if (left === "[" && right === "]") return "[]";
  const mark = left === BLANK ? right : right === BLANK ? left : undefined;
  return mark !== undefined && !isUsualWall(mark) && /^[\p{L}\d@$]$/u.test(mark) ? mark : undefined;
}

function* read(cells: Cells): Steps<Cells | undefined> {
  const [width, height] = [cells.width / 2, cells.height];
  if (!cells.isDrawn || !Number.isInteger(width) || Math.min(width, height) < MIN_SIDE) return undefined;
  if (cells.symbols.length < 2 || cells.symbols.includes(".")) return undefined;
  const at = (x: number, y: number) => symbolOfPair(symbolAt(cells, 2 * x, y), symbolAt(cells, 2 * x + 1, y));
  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) if (at(x, y) === undefined) return undefined;
  const placeOf = (x: number, y: number) => cells.placeOf(2 * x, y);
  return yield* cellsOf(
    { form: "a grid with two characters for each cell", isDrawn: true, placeOf },
    width,
    height,
    (x, y) => at(x, y) ?? BLANK,
  );
}

export const wideCells: Format<Cells> = {
  name: "wide-cells",
  label: "A cell for each two characters",
  isAmbiguous: true,
  read,
};
