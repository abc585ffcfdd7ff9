/** A text as lines. Unlike the core's, they keep their spaces, and blank ones are among them: either may be cells. */
import { MAX_MAP_SIDE } from "../../api/generated/constants.ts";
import { InputError } from "../../api/input-error.ts";
import { type Steps, WorkMeter } from "../steps.ts";
import { shown } from "../wording.ts";

export interface Line {
  text: string;
  number: number;
  /** The characters of the user's line before `text`. */
  offset: number;
}

const MAX_LINES = 1 << 21;

/** With more lines than this above or below, it is not a grid with a few words or numbers around it. */
export const MAX_SKIPPED = 40;

/** Enough of a line to tell what it is made of. */
export const SAMPLE_LENGTH = 400;

export const isBlank = ({ text }: Line): boolean => !/\S/.test(text);

export const nonBlank = (lines: Line[]): Line[] => lines.filter((line) => !isBlank(line));

/** The first few lines that are not blank: enough to tell a format by. */
export const headOf = (lines: Line[]): Line[] => nonBlank(lines.slice(0, 4 * MAX_SKIPPED));

/**
 * With line feeds and plain spaces. `block` is the first and last line inside a code fence; those before it are
 * blanked.
 */
export function plainText(saved: string, block?: number[]): string {
  const text = /[\r\uFEFF\u200B\u00A0\u202F\u2007\u3000]/.test(saved)
    ? saved
        .replace(/\r\n?/g, "\n")
        .replace(/[\uFEFF\u200B]/g, "")
        .replace(/[\u00A0\u202F\u2007\u3000]/g, " ")
    : saved;
  if (!block) return text;
  const [first, last] = block;
  const inside = text.split("\n", last).slice(first - 1);
  // In a chat, the closing fence may follow the last line directly.
  return "\n".repeat(first - 1) + inside.join("\n").replace(/```\s*$/, "");
}

/** With a first line blanked out, if it is the title of a link, of JSON or of XML. */
export function withoutTitle(text: string, notes: string[]): string {
  const opening = /^\s*(\{\s*["}]|\[\s*[[{]|<[?!]?[a-zA-Z-]{2,}[\s>/]|\S*#g\d+\.)/;
  const head = text.slice(0, 4096);
  const [line, title] = /^\s*(\p{L}[^\n=[{]*)\n/u.exec(head) ?? [];
  if (!line || opening.test(head) || !opening.test(head.slice(line.length))) return text;
  notes.push(`Skipped a title: ${shown(title.trim())}.`);
  return line.replace(/[^\n]/g, "") + text.slice(line.length);
}

export function* linesOf(text: string): Steps<Line[]> {
  const [lines, meter]: [Line[], WorkMeter] = [[], new WorkMeter()];
  for (let at = 0; at < text.length; ) {
    if (lines.length === MAX_LINES)
      throw InputError.mismatch("too many lines", `at most ${MAX_LINES} lines, the limit`);
    const end = text.indexOf("\n", at) + 1 || text.length + 1;
    lines.push({ text: text.slice(at, end - 1), number: lines.length + 1, offset: 0 });
    at = end;
    if (meter.shouldPause(8)) yield;
  }
  return lines;
}

/** Bytes that were not UTF-8 may have been any number of cells, of any kinds. */
export function refuseUndecoded(lines: Line[]): void {
  const line = lines.find(({ text }) => text.includes("\uFFFD"));
  if (!line) return;
  const place = { line: line.number, column: line.offset + line.text.indexOf("\uFFFD") + 1 };
  throw InputError.mismatch("a character that is not UTF-8", "the file saved as UTF-8", place);
}

/** A line that starts with `;` is a comment, unless it is a row of a table whose first field is empty. */
export function splitComments(lines: Line[]): { rows: Line[]; comments: string[] } {
  const isMarked = ({ text }: Line) => /^\s*;/.test(text);
  const fields = ({ text }: Line) => text.split(";", 2 * MAX_MAP_SIDE).length;
  const model = lines.findLast((line) => !isBlank(line) && !isMarked(line)) ?? lines.findLast(isMarked);
  const columns = model ? fields(model) : 1;
  const isRow = (line: Line) =>
    columns > 1 && fields(line) === columns && !/^\s*; \p{L}{2}|[^\s;"] [^\s;"]/u.test(line.text);
  const comments = new Set(lines.filter((line) => isMarked(line) && !isRow(line)));
  const rows = comments.size > 0 ? lines.filter((line) => !comments.has(line)) : lines;
  return { rows, comments: Array.from(comments, ({ text }) => text.trim()) };
}

const fieldsOf = (text: string, most: number) => text.trim().split(/[\s,;|]+/, most);

/**
 * Whether a line has as many fields as a table's row, and repeats them as no sentence does. It may hold words all the
 * same.
 */
export function isRowLike(text: string, row: string): boolean {
  const fields = fieldsOf(text, MAX_MAP_SIDE + 2);
  const { length } = fields;
  return length >= 5 && 2 * new Set(fields).size <= length && length === fieldsOf(row, length + 1).length;
}

/** Some lines from all over, for telling a form without reading all of it. */
export function sampleOf(lines: Line[]): string[] {
  const step = Math.ceil(lines.length / 32);
  return Array.from({ length: Math.ceil(lines.length / (step || 1)) }, (_, index) => lines[index * step].text);
}

/** A drawing's lines without their common indentation, and the place of a character in them. */
export function drawingOf(given: Line[]) {
  const lines = given.slice(
    given.findIndex((line) => !isBlank(line)),
    given.findLastIndex((line) => !isBlank(line)) + 1,
  );
  const isDoubleSpaced = lines.every(({ text }, index) => index % 2 === 0 || text === "") && lines.length > 3;
  const kept = isDoubleSpaced ? nonBlank(lines) : lines;
  const indents = kept.map(({ text }) => text.search(/\S/)).filter((indent) => indent >= 0);
  // A selection often misses the first line's indentation.
  const rest = indents.slice(1).reduce((least, indent) => Math.min(least, indent), Infinity);
  const indentOf = (y: number) => (y === 0 ? Math.min(indents[0], rest) : rest);
  return {
    rows: kept.map(({ text }, y) => text.slice(indentOf(y)).trimEnd()),
    placeAt(column: number, y: number) {
      const row = Math.min(y, kept.length - 1);
      return { line: kept[row].number, column: kept[row].offset + indentOf(row) + column + 1 };
    },
  };
}

/** The greatest common divisor; 0 if both are 0. */
export function commonStep(step: number, place: number): number {
  return place === 0 ? step : commonStep(place, step % place);
}
