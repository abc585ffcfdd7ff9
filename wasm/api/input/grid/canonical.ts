/** Cells whose meanings are known, as the text that the core reads. */
import type { Meaning } from "../../import-options.ts";
import { type Cells, Ways } from "./cells.ts";

const LETTERS = { wall: "#", floor: ".", start: "S", goal: "G" };

function letterOf(symbol: string, meaning: Meaning): string {
  if (typeof meaning === "number")
    return Number.isInteger(meaning) && meaning > 1 && meaning < 10 ? String(meaning) : ".";
  return meaning === "one-way" ? symbol : LETTERS[meaning];
}

/** `; NAME: CELLS` for each name that `nameAt` gives some cell, with neighbours in a row joined as `x1-x2,y`. */
function headerLines(
  { width, height }: Cells,
  nameAt: (cell: number, x: number, y: number) => string | undefined,
): string {
  const lists = new Map<string, string[]>();
  for (let y = 0; y < height; y++) {
    const runs = new Map<string, string[]>();
    for (let x = 0, end = 1; x < width; x = end++) {
      const name = nameAt(y * width + x, x, y);
      if (!name) continue;
      while (end < width && nameAt(y * width + end, end, y) === name) end++;
      (runs.get(name) ?? runs.set(name, []).get(name))?.push(end > x + 1 ? `${x}-${end - 1},${y}` : `${x},${y}`);
    }
    for (const [name, words] of runs) (lists.get(name) ?? lists.set(name, []).get(name))?.push(words.join(" "));
  }
  return Array.from(lists, ([name, rows]) => `; ${name}: ${rows.join(" ")}\n`).join("");
}

function edgeLines(cells: Cells, { east, south }: NonNullable<Cells["edges"]>): string {
  const { width, height } = cells;
  const outwards = (ways: number, side: string) =>
    ways === Ways.none ? `wall ${side}` : ways === Ways.forwards ? `one-way ${side}` : undefined;
  return [
    "; default diagonal: none\n",
    headerLines(cells, (cell, x) => (x < width - 1 ? outwards(east[cell], "east") : undefined)),
    headerLines(cells, (cell, _, y) => (y < height - 1 ? outwards(south[cell], "south") : undefined)),
    headerLines(cells, (cell, x) => (x > 0 && east[cell - 1] === Ways.backwards ? "one-way west" : undefined)),
    headerLines(cells, (cell, _, y) => (y > 0 && south[cell - width] === Ways.backwards ? "one-way north" : undefined)),
  ].join("");
}

/** `meanings` is in the order of `cells.symbols`. */
export function canonicalText(cells: Cells, meanings: Meaning[]): string {
  const { width, symbols, indexes, edges } = cells;
  const codes = Uint8Array.from(meanings, (meaning, index) => letterOf(symbols[index], meaning).charCodeAt(0));
  const rows = new Uint8Array(indexes.length + cells.height).fill(10);
  for (let cell = 0, at = 0; cell < indexes.length; at++) {
    for (const end = cell + width; cell < end; cell++) rows[at++] = codes[indexes[cell]];
  }
  const costs = meanings.map((meaning) =>
    typeof meaning === "number" && meaning !== 1 && letterOf("", meaning) === "." ? `cost ${meaning}` : undefined,
  );
  const costLines = costs.some(Boolean) ? headerLines(cells, (cell) => costs[indexes[cell]]) : "";
  const hexLine = cells.hex ? `; hex: ${cells.hex}\n` : "";
  return hexLine + costLines + (edges ? edgeLines(cells, edges) : "") + new TextDecoder().decode(rows);
}
