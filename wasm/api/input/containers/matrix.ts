/** A matrix as JSON: a list of rows, or `{ width, height, cells }`. It becomes CSV, so the core says which are walls. */
import type { JSONPath } from "jsonc-parser";
import { InputError } from "../../input-error.ts";
import type { Container } from "../container.ts";
import { placeOfPath } from "../json-place.ts";
import { checkSides, shown } from "../maps/cells.ts";

interface FlatGrid {
  width: number;
  height: number;
  cells: unknown[];
}

function isFlatGrid(json: unknown): json is FlatGrid {
  const { cells, tiles, layers } = (json ?? {}) as Record<string, unknown>;
  return Array.isArray(cells) && !tiles && !layers;
}

export default {
  options: [],
  claims: ({ json }) => Array.isArray(json) || isFlatGrid(json),
  unpack({ json, text }, options) {
    const fault = (path: JSONPath, found: string, expected: string) =>
      InputError.mismatch(found, expected, placeOfPath(text, path));
    const rowText = (row: unknown[], pathOf: (x: number) => JSONPath) => {
      const numbers = row.map((cell, x) => {
        const number = typeof cell === "boolean" ? Number(cell) : cell;
        if (number === 0 || number === 1 || (options.walls && Number.isFinite(number))) return number;
        const expected = options.walls
          ? "a number"
          : '0 or 1 (for other numbers, name the walls with the option "walls")';
        throw fault(pathOf(x), shown(cell), expected);
      });
      // The last comma makes even a single column a table.
      return `${numbers.join()},\n`;
    };

    if (isFlatGrid(json)) {
      const { width, height, cells } = json;
      for (const [name, side] of Object.entries({ width, height })) {
        if (typeof side !== "number") throw fault([name], `${shown(side)} as the ${name}`, "a number");
      }
      checkSides(width, height, "a grid", () => placeOfPath(text, ["width"]));
      if (cells.length !== width * height) {
        throw fault(["cells"], `${cells.length} cells`, `${width * height}: the width times the height`);
      }
      const row = (y: number) => rowText(cells.slice(y * width, (y + 1) * width), (x) => ["cells", y * width + x]);
      return { text: Array.from({ length: height }, (_, y) => row(y)).join(""), notes: [] };
    }

    const rows = json as unknown[];
    const width = Array.isArray(rows[0]) ? rows[0].length : 1;
    checkSides(width, rows.length, "a matrix", () => placeOfPath(text, []));
    const lines = rows.map((row, y) => {
      if (!Array.isArray(row)) throw fault([y], shown(row), "a row of the matrix, such as [0, 1, 0]");
      if (row.length !== width) throw fault([y], `a row of ${row.length} cells`, `${width}, as in the first row`);
      return rowText(row, (x) => [y, x]);
    });
    return { text: lines.join(""), notes: [] };
  },
} satisfies Container;
