/** A map given as `[rows,columns]`, its start `(x,y)`, its goals `(x,y) | (x,y)`, and walls `(x,y,width,height)`. */
import { InputError } from "../../input-error.ts";
import { MAX_COVERED } from "../limits.ts";
import { checkSides, shown } from "../maps/cells.ts";
import { type Cells, collectCells } from "./cells.ts";
import { filled, type Line } from "./lines.ts";

const SYMBOLS = ["floor", "wall", "start", "goal"];

const numbersOf = (text: string) => text.match(/\d+/g)?.map(Number) ?? [];

export function readRectangleList(all: Line[]): Cells | undefined {
  const lines = filled(all);
  const [size, start, goals] = lines.slice(0, 3).map(({ text }) => text.replace(/\s/g, ""));
  const isListed = /^\[\d+,\d+\]$/.test(size) && /^\(\d+,\d+\)$/.test(start) && /^(\(\d+,\d+\)\|?)+$/.test(goals);
  if (!isListed) return undefined;
  const placeOf = ({ number }: Line) => ({ line: number, column: 1 });
  const [height, width] = numbersOf(size);
  checkSides(width, height, "a grid", () => placeOf(lines[0]));

  const codes = new Uint8Array(width * height);
  let covered = 0;
  const fill = (line: Line, [x, y, across = 1, down = 1]: number[], symbol: string) => {
    if (x >= width || y >= height)
      throw InputError.mismatch(`the cell ${x},${y}`, `one of ${height} rows and ${width} columns`, placeOf(line));
    const [right, bottom] = [Math.min(x + across, width), Math.min(y + down, height)];
    covered += Math.max(1, right - x) * (bottom - y);
    if (covered > MAX_COVERED)
      throw InputError.mismatch("yet another wall", `at most ${MAX_COVERED} cells in all, the limit`, placeOf(line));
    for (let row = y; row < bottom; row++) codes.fill(SYMBOLS.indexOf(symbol), row * width + x, row * width + right);
  };
  for (const line of lines.slice(3)) {
    if (!/^\(\d+(,\d+){3}\)$/.test(line.text.replace(/\s/g, "")))
      throw InputError.mismatch(shown(line.text), "a wall, as (x,y,width,height)", placeOf(line));
    fill(line, numbersOf(line.text), "wall");
  }
  for (const goal of goals.match(/\d+,\d+/g) ?? []) fill(lines[2], numbersOf(goal), "goal");
  fill(lines[1], numbersOf(start), "start");
  return collectCells({ form: "a list of rectangles", isDrawn: false, height, placeOf: () => placeOf(lines[0]) }, (y) =>
    Array.from(codes.subarray(y * width, (y + 1) * width), (code) => SYMBOLS[code]),
  );
}
