/** The words above and below a grid: titles, captions and metadata. */
import { InputError } from "../../api/input-error.ts";
import { shown } from "../wording.ts";
import { graphemesOf } from "./graphemes.ts";
import { isBlank, isRowLike, type Line, MAX_SKIPPED, nonBlank, sampleOf } from "./lines.ts";
import { numbersIn } from "./size-lines.ts";

const LONGEST = 400;
/** Words use more of the alphabet than a map does. */
const MIN_LETTERS = 12;
const SETTINGS = /^\s*(\p{L}{3,} ?[:=] ?\d+[\s,;]*)+$/u;

const lengthOf = (text: string) => graphemesOf(text.trim().slice(0, 2 * LONGEST)).length;

function hasWords(text: string): boolean {
  const words = text.length > LONGEST ? [] : (text.match(/\p{L}{3,}/gu) ?? []);
  return (
    words.some((word) => new Set(word.toLowerCase()).size >= 3) ||
    /^\s*(\p{L}\w* ?[:=] ?\d|(#|\/\/) (\p{L})(?!\3)\p{Ll}\b)/u.test(text)
  );
}

/** A table's row stays one if a cell or two of it hold words. */
export function isRowWithWords(text: string, model: string): boolean {
  const [fields, others] = [text, model].map((row) => row.split(/[,;\t]/, LONGEST));
  const cells = fields.filter((field) => /^\s*(\S|-?[\d.]+|true|false)\s*$/iu.test(field));
  // So does its header, which may name coordinates.
  const isHeader = fields.length > 2 && fields.every((field) => /^\s*"?[\w ]*"?\s*$/.test(field));
  return fields.length > 1 && fields.length === others.length && (isHeader || 2 * cells.length >= fields.length);
}

/** A spreadsheet fills out a title with empty fields. Where the rows have some too, they are floor. */
function isFilledOutTitle(text: string, rows: string[]): boolean {
  const isPartlyEmpty = (row: string) => new Set(row.split(/[,;\t]/, LONGEST).map((field) => field === "")).size > 1;
  return /^[^,;\t]+[,;\t]+$/.test(text) && !rows.some(isPartlyEmpty);
}

/** Takes off the lines at either end that are made of other characters than the rows are. */
export function withoutProse(lines: Line[]): { rows: Line[]; prose: Line[] } {
  const all = nonBlank(lines);
  if (all.length < 2) return { rows: lines, prose: [] };
  const isRow = (text: string) => all.length > 2 && isRowLike(text, all[all.length >> 1].text);
  // Of a long text, the lines at its ends are enough to judge by.
  const ends = all.length > 8 * MAX_SKIPPED ? [...all.slice(0, 4 * MAX_SKIPPED), ...all.slice(-4 * MAX_SKIPPED)] : all;
  const wordless = ends.filter(({ text }, index) => (index > 0 || all.length > 2) && (!hasWords(text) || isRow(text)));
  const inner = wordless.filter((line) => line !== all[0]);
  const model = inner.length > 0 && 3 * wordless.length >= ends.length ? inner : all.slice(all.length >> 1);
  const sample = sampleOf(inner.length >= 2 && inner.length < 8 ? inner : model);
  const alphabet = new Set(sample.flatMap((text) => [...text.slice(0, LONGEST)]));
  const lengths = new Set(sample.map(lengthOf));

  const isDoubleSpaced =
    all.length > 2 && all.every(({ number }, index) => index === 0 || number > all[index - 1].number + 1);

  const isUnderSize = ({ number }: Line) =>
    numbersIn(all[0]) &&
    number < all[0].number + 8 &&
    lengthOf(all[all.length - 1].text) >= 5 &&
    all[0].text.length < 5;
  const isProse = (line: Line, isSetOff: boolean) => {
    const { text } = line;
    // A size may go on to list the symbols.
    if (line === all[0] && /^\s*[1-9]\d* ?[x×] ?[1-9]\d*\D/.test(text) && !alphabet.has("x")) return true;
    if (isUnderSize(line) && [...text.trim()].length === 1) return true;
    if (SETTINGS.test(text.slice(0, LONGEST))) return true;
    if (isRow(text)) return false;
    const worded = hasWords(text);
    const fits = text.length <= LONGEST && lengths.has(lengthOf(text));
    // Rows of letters look like words too.
    if (
      fits &&
      !isSetOff &&
      lengths.size === 1 &&
      sample.some((row) => /\p{Ll}{2}/u.test(row)) &&
      !/\S\s+\S/.test(text)
    )
      return false;
    const [, ruled] = /^([-=*~])\1{2,}$/.exec(text.trim()) ?? [];
    if (ruled && !alphabet.has(ruled) && (!fits || ruled === "=" || /\d/.test(sample[0]))) return true;
    if (text.length > LONGEST || (!worded && line !== all[0])) return false;
    if (isRowWithWords(text, sample[0]) && !isFilledOutTitle(text, sample)) return false;
    const symbols = [...text].filter((symbol) => (worded ? /\p{L}/u : /[^\s.#\dSGE]/).test(symbol));
    const foreign = symbols.filter(
      (symbol) => !alphabet.has(symbol) && !(fits && !isSetOff && /[sge]/i.test(symbol)),
    ).length;
    if (worded)
      return foreign > 0 && (isSetOff || (2 * foreign > symbols.length && (!fits || /\p{Ll}{2}/u.test(text))));
    // With no words it may be a header, a size, or the top of a frame.
    if (/^[-\d\s._]*$|[,;\t|]/.test(text) || (fits && (!isSetOff || isDoubleSpaced))) return false;
    return (
      foreign > 0 && (isSetOff || (2 * foreign > symbols.length && lengths.size === 1 && !/\S +\S+ +\S/.test(text)))
    );
  };
  const isGap = (index: number) => lines[index] !== undefined && isBlank(lines[index]);

  const prose: Line[] = [];
  let [begin, end] = [0, lines.length];
  const mayTake = () => prose.length < Math.min(all.length - 1, MAX_SKIPPED);
  for (let at = 0; at < end && mayTake(); at++) {
    if (isGap(at) || numbersIn(lines[at])) continue;
    if (!isProse(lines[at], isGap(at + 1))) break;
    prose.push(lines[at]);
    begin = at + 1;
  }
  for (let at = end - 1; at >= begin && mayTake(); at--) {
    if (isGap(at) || numbersIn(lines[at])) continue;
    if (!hasWords(lines[at].text) || !isProse(lines[at], isGap(at - 1))) break;
    prose.push(lines[at]);
    end = at;
  }
  if (prose.length === 0) return { rows: lines, prose };
  const rows = lines.filter((line, at) => (at >= begin && at < end) || (!isBlank(line) && !prose.includes(line)));
  return { rows, prose };
}

/** Notes or a program would otherwise be a picture, with a question about each letter of the alphabet. */
export function refuseProse(rows: Line[]): void {
  const sample = sampleOf(nonBlank(rows)).map((text) => text.slice(0, LONGEST));
  const worded = sample.filter((text) => /\p{Ll}{2}/u.test(text) && hasWords(text) && /\S\s+\S/.test(text));
  const letters = new Set(worded.join("").match(/\p{Ll}/gu));
  const isEven = (sizeOf: (text: string) => number) => 2 * new Set(sample.map(sizeOf)).size <= sample.length / 2 + 2;
  const mayBeGrid = sample.length > 1 && (isEven(lengthOf) || isEven((text) => text.split(/[\s,;]+/).length));
  if (2 * worded.length <= sample.length || letters.size < MIN_LETTERS || mayBeGrid) return;
  throw InputError.mismatch("lines of prose", "rows of cells", { line: nonBlank(rows)[0].number, column: 1 });
}

export function noteProse(prose: Line[], [first]: Line[], notes: string[]): void {
  if (prose.length === 0) return;
  const [{ number, text }] = prose;
  const which =
    prose.length === 1
      ? `line ${number} as a ${number < first.number ? "title" : "caption"}`
      : `${prose.length} lines of prose, from line ${number}`;
  notes.push(`Skipped ${which}: ${shown(text.trim())}.`);
}
