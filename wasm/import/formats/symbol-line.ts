/** Two common exercises begin a map with its size and then its symbols, with nothing between: `9.ox` and `10x10* o12`. */
import type { Meaning } from "../../api/import-options.ts";
import { cellsOf } from "../cell-writer.ts";
import type { Cells } from "../cells.ts";
import type { Format, Text } from "../format.ts";
import type { Steps } from "../steps.ts";
import { isBlank, type Line } from "../text/lines.ts";

/** The last of three symbols fills the answer, and the third of five draws the path. */
const FORMS: [RegExp, Meaning[]][] = [
  [/^([1-9]\d*)([!-~]{3})$/, ["floor", "wall", "floor"]],
  [/^([1-9]\d*[xX][1-9]\d*)([ -~]{5})$/, ["wall", "floor", "floor", "start", "goal"]],
];

/** Nothing unless the size is that of the rows, and they hold no other symbols. */
function* read({ lines }: Text): Steps<Cells | undefined> {
  const [header] = lines;
  for (const [form, meanings] of FORMS) {
    const [, size, symbols] = form.exec(header?.text) ?? [];
    const rows = size ? lines.slice(1, lines.findLastIndex((line) => !isBlank(line)) + 1) : [];
    if (!size || rows.length < 2 || new Set(symbols).size < symbols.length || /^\d/.test(symbols)) continue;
    const { length } = rows[0].text;
    const isSized = [`${rows.length}`, `${rows.length}x${length}`, `${length}x${rows.length}`].includes(
      size.toLowerCase(),
    );
    const fits = ({ text }: Line) =>
      text.length === length && [...new Set(text)].every((each) => symbols.includes(each));
    const mayBeRow = length === header.text.length && !/x/i.test(size);
    if (!isSized || mayBeRow || !rows.every(fits)) continue;
    const placeOf = (x: number, y: number) => ({ line: rows[y].number, column: x + 1 });
    const cells = yield* cellsOf(
      { form: "a grid of characters", isDrawn: true, placeOf },
      length,
      rows.length,
      (x, y) => rows[y].text[x],
    );
    const notes = [`Line ${header.number} gives the size and the symbols.`];
    return { ...cells, notes, declared: (symbol) => meanings[symbols.indexOf(symbol)] };
  }
  return undefined;
}

export const symbolLine: Format<Text> = { name: "symbol-line", label: "A size and its symbols", read };
