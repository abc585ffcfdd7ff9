/** A grid that is already a list of rows: parsed JSON, or a caller's rows of symbols. */
import { InputError, type Place } from "../../api/input-error.ts";
import { CellWriter } from "../cell-writer.ts";
import type { Cells } from "../cells.ts";
import type { Steps } from "../steps.ts";
import { shown } from "../wording.ts";

const isList = (value: unknown): value is ArrayLike<unknown> =>
  Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);

/**
 * `placeOf` takes a row's index, and a cell's too where the fault is one cell's. `plainOf` gives a cell's plain value,
 * or nothing if it has none.
 */
export function* cellsOfRows(
  rows: readonly unknown[],
  placeOf: (path: number[]) => Place = () => ({}),
  plainOf?: (cell: unknown) => unknown,
): Steps<Cells> {
  const writer = new CellWriter();
  for (const [y, row] of rows.entries()) {
    if (typeof row === "string") writer.characters(row);
    else if (!isList(row))
      throw InputError.mismatch(shown(row), "a row of the matrix, such as [0, 1, 0]", placeOf([y]));
    for (let x = 0; typeof row !== "string" && x < row.length; x++) {
      const cell = plainOf ? plainOf(row[x]) : (row[x] ?? null);
      if (typeof cell === "number" || typeof cell === "boolean") writer.number(Number(cell));
      else if (typeof cell === "string" || cell === null) writer.text(String(cell));
      else {
        const found = plainOf ? shown(row[x]) : Array.isArray(cell) ? "a list" : "an object";
        const expected = plainOf ? "the fields that the first cell has" : "a number, a boolean or a symbol";
        throw InputError.mismatch(`${found} as the cell ${x},${y}`, expected, placeOf([y, x]));
      }
    }
    if (writer.endRow()) yield;
  }
  return yield* writer.finish({
    form: "an array",
    isDrawn: typeof rows[0] === "string",
    placeOf: (x, y) => placeOf([y, x]),
  });
}
