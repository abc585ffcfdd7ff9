/** A map given as `[rows,columns]`, its start `(x,y)`, its goals `(x,y) | (x,y)`, and walls `(x,y,width,height)`. */
import { MAX_COVERED } from "../../api/bytes/limits.ts";
import { InputError } from "../../api/input-error.ts";
import { type Cells, checkSides, selectCells } from "../cells.ts";
import type { Format, Text } from "../format.ts";
import type { Steps } from "../steps.ts";
import { headOf, type Line, nonBlank } from "../text/lines.ts";
import { shown } from "../wording.ts";

const SYMBOLS = ["floor", "wall", "start", "goal"];

const numbersOf = (text: string) => text.match(/\d+/g)?.map(Number) ?? [];

function* read({ lines: all }: Text): Steps<Cells | undefined> {
  if (!/^\s*\[\s*\d+\s*,\s*\d+\s*\]\s*$/.test(headOf(all)[0]?.text)) return undefined;
  const lines = nonBlank(all);
  const [size, start, goals] = lines.slice(0, 3).map(({ text }) => text.replace(/\s/g, ""));
  const isListed = /^\[\d+,\d+\]$/.test(size) && /^\(\d+,\d+\)$/.test(start) && /^(\(\d+,\d+\)\|?)+$/.test(goals);
  if (!isListed) return undefined;
  const placeOf = ({ number }: Line) => ({ line: number, column: 1 });
  const [height, width] = numbersOf(size);
  checkSides(width, height, "a grid", () => placeOf(lines[0]));

  const codes = new Uint16Array(width * height);
  let covered = 0;
  const fill = (line: Line, [x, y, across = 1, down = 1]: number[], symbol: string) => {
    if (x >= width || y >= height)
      throw InputError.mismatch(`the cell ${x},${y}`, `one of ${height} rows and ${width} columns`, placeOf(line));
    const [right, bottom] = [Math.min(x + across, width), Math.min(y + down, height)];
    covered += Math.max(1, right - x) * (bottom - y);
    if (covered > MAX_COVERED)
      throw InputError.mismatch("too many walls", `at most ${MAX_COVERED} cells in all, the limit`, placeOf(line));
    for (let row = y; row < bottom; row++) codes.fill(SYMBOLS.indexOf(symbol), row * width + x, row * width + right);
  };
  for (const line of lines.slice(3)) {
    if (!/^\(\d+(,\d+){3}\)$/.test(line.text.replace(/\s/g, "")))
      throw InputError.mismatch(shown(line.text), "a wall, as (x,y,width,height)", placeOf(line));
    fill(line, numbersOf(line.text), "wall");
  }
  for (const goal of goals.match(/\d+,\d+/g) ?? []) fill(lines[2], numbersOf(goal), "goal");
  fill(lines[1], numbersOf(start), "start");
  const written = {
    form: "a list of rectangles",
    placeOf: () => placeOf(lines[0]),
    symbols: SYMBOLS,
    indexes: codes,
    notes: [],
  };
  return yield* selectCells(written, width, height, (x, y) => y * width + x);
}

export const rectangles: Format<Text> = { name: "rectangles", label: "A list of rectangles", read };
