/** A matrix of 0 and 1 always has 1 for its walls, as programs rely on. Where that looks wrong, a note says so. */
import type { AnyOptions } from "../types.ts";
import type { Unpacked } from "./container.ts";
import { givesMeanings } from "./grid/symbols-option.ts";
import { wallsLookLikeWays } from "./grid/walls-as-ways.ts";

/** Programs solve matrices by the thousand, and the look takes longer than the core does. */
const MOST_CELLS = 1 << 14;

/** Its rows, with 1 for a wall, whether a reader has made them a map or they go to the core as they are. */
function rowsOfMatrix({ text, legend }: Unpacked): string[] {
  const isUsual = legend?.every(({ symbol, meaning }) => (symbol === "1" ? meaning === "wall" : symbol === "0"));
  if (text.length > 4 * MOST_CELLS || !(legend ? isUsual : /^[01\s,;]*$/.test(text))) return [];
  if (legend && /^; (start|goal):/m.test(text)) return [];
  const digits = legend ? text.replace(/^;.*/gm, "").replaceAll("#", "1").replaceAll(".", "0") : text;
  return digits.replace(/[^01\r\n]/g, "").match(/.+/g) ?? [];
}

export function withDoubtOfMatrix<Read extends Unpacked>(read: Read, options: AnyOptions): Read {
  if (givesMeanings(options)) return read;
  const rows = rowsOfMatrix(read);
  const width = rows[0]?.length ?? 0;
  if (width * rows.length > MOST_CELLS || rows.some(({ length }) => length !== width)) return read;
  if (!wallsLookLikeWays(width, rows.length, (x, y) => rows[y][x] === "1")) return read;
  const ones = rows.join("").replaceAll("0", "").length;
  return {
    ...read,
    notes: [...read.notes, "The 1s hang together as ways do. If 1 is the floor, set the option wallValue to 0."],
    suggestion: [
      { symbol: "0", count: width * rows.length - ones, meaning: "wall", isClear: false },
      { symbol: "1", count: ones, meaning: "floor", isClear: false },
    ],
  };
}
