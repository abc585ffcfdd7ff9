/** Hexagons are typed with a space after each, and every second row indented by half a cell. */
import { cellsOf } from "../cell-writer.ts";
import type { Cells } from "../cells.ts";
import type { Drawing, Format } from "../format.ts";
import type { Steps } from "../steps.ts";
import { headOf, nonBlank } from "../text/lines.ts";

const MIN_SIDE = 3;

function* read({ lines }: Drawing): Steps<Cells | undefined> {
  const indentOf = ({ text }: { text: string }) => text.search(/[^ ]/);
  const indents = headOf(lines).slice(0, 2).map(indentOf);
  const shift = indents[1] - indents[0];
  if (Math.abs(shift) !== 1) return undefined;
  const rows = nonBlank(lines);
  const texts = rows.map(({ text }) => text.trim());
  const isRow = (text: string, y: number) =>
    indentOf(rows[y]) === indents[y % 2] && text.length === texts[0].length && !/\S\S|\s\s/.test(text);
  const width = (texts[0].length + 1) / 2;
  if (Math.min(width, rows.length) < MIN_SIDE || !texts.every(isRow)) return undefined;
  const placeOf = (x: number, y: number) => ({
    line: rows[y].number,
    column: rows[y].offset + indents[y % 2] + 2 * x + 1,
  });
  const cells = yield* cellsOf(
    { form: "hexagons", isDrawn: true, placeOf },
    width,
    rows.length,
    (x, y) => texts[y][2 * x],
  );
  return { ...cells, header: `; hex: ${shift > 0 ? "odd" : "even"}-r\n` };
}

export const hexagons: Format<Drawing> = { name: "hexagons", label: "Hexagons", isAmbiguous: true, read };
