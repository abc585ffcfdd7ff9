/** A text as lines. Unlike the core's, they keep their spaces, and blank ones are among them: either may be cells. */
import { MAX_SIDE } from "../maps/cells.ts";

export interface Line {
  text: string;
  number: number;
  /** The characters of the user's line before `text`. */
  offset: number;
}

/** Room for the tallest lattice, with a blank line after each of its own. */
export const MAX_LINES = 8 * MAX_SIDE;

/** With more lines than this above or below, it is not a grid with a few words or numbers round it. */
export const MOST_SKIPPED = 40;

/** Enough of a line to tell what it is made of. */
export const LOOK = 400;

export const isBlank = ({ text }: Line): boolean => text.trim() === "";

/** Whether a trimmed row is single characters with one space between. */
export const isSpacedOut = (row: string): boolean => !/\S\S|\s\s/.test(row);

export const filled = (lines: Line[]): Line[] => lines.filter((line) => !isBlank(line));

/** With line feeds for line ends, plain spaces, and only the first block of Markdown code, which keeps its line numbers. */
export function plainText(saved: string, notes: string[]): string {
  const text = saved
    .replace(/\r\n?/g, "\n")
    .replace(/[\uFEFF\u200B]/g, "")
    .replace(/[\u00A0\u202F\u2007\u3000]/g, " ");
  // Tildes alone could be a row of water.
  const fence = /^[ \t]*(?:(```).*|(~~~)[^~.#\n]*)$/m.exec(text);
  if (!fence) return text;
  const begin = fence.index + fence[0].length;
  const length = text.slice(begin).search(new RegExp(`^[ \\t]*${fence[1] ?? fence[2]}`, "m"));
  if (length < 0 && fence[2]) return text;
  notes.push("Skipped the Markdown code fence.");
  const block = text.slice(begin, length < 0 ? undefined : begin + length);
  // A selection that caught only the closing fence.
  if (length < 0 && block.trim() === "") return text.slice(0, fence.index);
  return text.slice(0, begin).replace(/[^\n]+/g, "") + block;
}

/** Nothing if there are more than any map has. */
export function linesOf(text: string): Line[] | undefined {
  const texts = text.split("\n", MAX_LINES + 1);
  if (texts.length > MAX_LINES) return undefined;
  if (texts.at(-1) === "") texts.pop();
  return texts.map((line, index) => ({ text: line, number: index + 1, offset: 0 }));
}

/** A line that starts with `;` is a comment, unless it is a row of a table whose first field is empty. */
export function splitComments(lines: Line[]): { rows: Line[]; comments: string[] } {
  const isMarked = ({ text }: Line) => text.trimStart().startsWith(";");
  const fields = ({ text }: Line) => text.split(";", 2 * MAX_SIDE).length;
  const model = lines.findLast((line) => !isBlank(line) && !isMarked(line)) ?? lines.findLast(isMarked);
  const columns = model ? fields(model) : 1;
  const isRow = (line: Line) =>
    columns > 1 && fields(line) === columns && !/^\s*; \p{L}{2}|[^\s;"] [^\s;"]/u.test(line.text);
  const isComment = (line: Line) => isMarked(line) && !isRow(line);
  return {
    rows: lines.filter((line) => !isComment(line)),
    comments: lines.filter(isComment).map(({ text }) => text.trim()),
  };
}

const fieldsOf = (text: string, most: number) => text.trim().split(/[\s,;|]+/, most);

/** Whether a line has as many fields as a table's row, and repeats them as no sentence does. It may hold words all the same. */
export function isRowLike(text: string, row: string): boolean {
  const fields = fieldsOf(text, MAX_SIDE + 2);
  const { length } = fields;
  return length >= 5 && 2 * new Set(fields).size <= length && length === fieldsOf(row, length + 1).length;
}

/** Some lines from all over, for telling a form without reading all of it. */
export function sampleOf(lines: Line[]): string[] {
  const step = Math.ceil(lines.length / 32);
  return lines.filter((_, index) => index % step === 0).map(({ text }) => text);
}
