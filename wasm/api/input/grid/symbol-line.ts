/** Two common exercises begin a map with its size and then its symbols, with nothing between: `9.ox` and `10x10* o12`. */
import type { Meaning } from "../../import-options.ts";
import { type Cells, collectCells } from "./cells.ts";
import { isBlank, type Line } from "./lines.ts";

/** The last of three symbols fills the answer, and the third of five draws the way. */
const FORMS: [RegExp, Meaning[]][] = [
  [/^([1-9]\d*)([!-~]{3})$/, ["floor", "wall", "floor"]],
  [/^([1-9]\d*[xX][1-9]\d*)([ -~]{5})$/, ["wall", "floor", "floor", "start", "goal"]],
];

/** Nothing unless the size is that of the rows, and they hold no other symbols. */
export function readSymbolLine(
  lines: Line[],
  notes: string[],
): { cells: Cells; known(symbol: string): Meaning | undefined } | undefined {
  const [header, ...rows] = lines.slice(0, lines.findLastIndex((line) => !isBlank(line)) + 1);
  for (const [form, meanings] of FORMS) {
    const [, size, symbols] = form.exec(header.text) ?? [];
    if (!size || rows.length < 2 || new Set(symbols).size < symbols.length || /^\d/.test(symbols)) continue;
    const { length } = rows[0].text;
    const isSized = [`${rows.length}`, `${rows.length}x${length}`, `${length}x${rows.length}`].includes(
      size.toLowerCase(),
    );
    const fits = ({ text }: Line) =>
      text.length === length && [...new Set(text)].every((each) => symbols.includes(each));
    if (!isSized || length === header.text.length || !rows.every(fits)) continue;
    notes.push(`Line ${header.number} gives the size and the symbols.`);
    const placeOf = (x: number, y: number) => ({ line: rows[y].number, column: x + 1 });
    return {
      cells: collectCells({ form: "a picture", isDrawn: true, height: rows.length, placeOf }, (y) => rows[y].text),
      known: (symbol) => meanings[symbols.indexOf(symbol)],
    };
  }
  return undefined;
}
