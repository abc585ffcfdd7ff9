/** A grid that is already a list of rows: a caller's arrays, or parsed JSON. */
import { InputError, type Place } from "../../input-error.ts";
import { shown } from "../maps/cells.ts";
import { type Cells, collectCells } from "./cells.ts";
import { graphemesOf } from "./graphemes.ts";

const isList = (value: unknown): value is ArrayLike<unknown> =>
  Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);

/** `placeOf` takes a row's index, and a cell's too where the fault is one cell's. */
export function cellsOfRows(rows: readonly unknown[], placeOf: (path: number[]) => Place = () => ({})): Cells {
  const rowAt = (y: number) => {
    const row = rows[y];
    if (typeof row === "string") return graphemesOf(row);
    if (!isList(row)) throw InputError.mismatch(shown(row), "a row of the matrix, such as [0, 1, 0]", placeOf([y]));
    const written = new Array<string>(row.length);
    for (let x = 0; x < row.length; x++) {
      const cell = row[x] ?? null;
      if ((typeof cell === "object" && cell !== null) || typeof cell === "function") {
        const found = `${Array.isArray(cell) ? "a list" : "an object"} as the cell ${x},${y}`;
        throw InputError.mismatch(found, "a number, a boolean or a symbol", placeOf([y, x]));
      }
      written[x] = String(cell);
    }
    return written;
  };
  const isDrawn = typeof rows[0] === "string";
  return collectCells({ form: "an array", isDrawn, height: rows.length, placeOf: (x, y) => placeOf([y, x]) }, rowAt);
}
