/** Rows of text, from a file or from a list of strings, as cells. */
import type { AnyOptions } from "../api/types.ts";
import type { Cells } from "./cells.ts";
import { type Drawing, type Format, isCells, readAs, withNotes, withProposal } from "./format.ts";
import { characters } from "./formats/characters.ts";
import { hexagons } from "./formats/hexagons.ts";
import { lattice } from "./formats/lattice.ts";
import { table } from "./formats/table.ts";
import { underscores } from "./formats/underscores.ts";
import type { Steps } from "./steps.ts";
import { statedRows } from "./text/first-map.ts";
import { refuseUndecoded } from "./text/lines.ts";
import { withoutRulers } from "./text/rulers.ts";
import { endsAmong, skipsCounts, withoutCounts } from "./text/size-lines.ts";

export const ROW_FORMATS: Format<Drawing>[] = [lattice, underscores, hexagons, table, characters];

export const proposalOf = ({ name, label }: Pick<Format<unknown>, "name" | "label">) => ({
  label,
  options: { inputFormat: name },
});

function* cellsOfRows(drawing: Drawing, options: AnyOptions): Steps<Cells[]> {
  const named = ROW_FORMATS.filter(({ name }) => name === options.inputFormat);
  // With the option `walls`, every character or field is a cell.
  const formats = named.length > 0 ? named : options.walls ? [table, characters] : ROW_FORMATS;
  const found: [Cells, Format<Drawing>][] = [];
  for (const format of formats) {
    const [cells] = (yield* readAs(format, drawing, options)).filter(isCells);
    if (cells) found.push([{ ...cells, format }, format]);
    if (cells && !format.isAmbiguous) break;
  }
  return found.map(([cells, format]) => (found.length > 1 ? withProposal(cells, proposalOf(format)) : cells));
}

/**
 * Without the numbers of its rows and columns, or the lines of numbers around it. There are several results if several
 * formats fit.
 */
export function* cellsOfDrawing({ lines, isExact }: Drawing, options: AnyOptions): Steps<Cells[]> {
  refuseUndecoded(lines);
  const notes: string[] = [];
  const unruled = withoutRulers(lines, notes);
  const counted = unruled || isExact ? undefined : withoutCounts(lines);
  if (counted && counted.rows.length < lines.length) {
    const found = yield* cellsOfRows({ lines: statedRows(counted, notes), isExact }, options);
    if (found.length > 0 && skipsCounts(counted, found[0], notes)) {
      return found.map((cells) => withNotes({ ...cells, ends: endsAmong(counted, cells) }, notes));
    }
  }
  const found = yield* cellsOfRows({ lines: unruled ?? lines, isExact }, options);
  return found.map((cells) => withNotes(cells, unruled ? notes : []));
}
