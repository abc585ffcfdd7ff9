/** Hexagons are typed with a space after each, and every second row set in by half a cell. */
import { type Cells, collectCells } from "./cells.ts";
import { filled, isSpacedOut, type Line } from "./lines.ts";

/** With fewer rows, the indentation may be an accident. */
const LEAST_SIDE = 4;

export function readStaggered(lines: Line[]): Cells | undefined {
  const rows = filled(lines);
  if (rows.length < LEAST_SIDE) return undefined;
  const indents = rows.map(({ text }) => text.search(/[^ ]/));
  const shift = indents[1] - indents[0];
  if (Math.abs(shift) !== 1 || indents.some((indent, y) => indent !== indents[y % 2])) return undefined;
  const texts = rows.map(({ text }) => text.trim());
  const isRow = (text: string) => text.length === texts[0].length && isSpacedOut(text);
  if (texts[0].length < 2 * LEAST_SIDE - 1 || !texts.every(isRow)) return undefined;
  // A chessboard of one symbol and spaces is staggered too.
  if (texts.every((text) => text === texts[0])) return undefined;
  const placeOf = (x: number, y: number) => ({ line: rows[y].number, column: rows[y].offset + indents[y] + 2 * x + 1 });
  const shape = { form: "a picture of hexagons", isDrawn: true, height: rows.length, placeOf };
  return { ...collectCells(shape, (y) => texts[y].split(" ")), hex: shift > 0 ? "odd-r" : "even-r" };
}
