/** What stands above and below a grid: titles, lines of metadata, and its size. */
import { InputError } from "../../input-error.ts";
import { shown } from "../maps/cells.ts";
import type { Cells } from "./cells.ts";
import { graphemesOf } from "./graphemes.ts";
import { isBlank, type Line, sampleOf } from "./lines.ts";
import { counts } from "./table-margins.ts";
import { isFloorSymbol } from "./vocabulary.ts";

/** More than this above or below, and it is not a grid with a few words round it. */
const MOST_SKIPPED = 40;
const LONGEST = 400;

const filled = (lines: Line[]) => lines.filter((line) => !isBlank(line));
const lengthOf = (text: string) => graphemesOf(text.trim().slice(0, 2 * LONGEST)).length;

function hasWords(text: string): boolean {
  const words = text.length > LONGEST ? [] : (text.match(/\p{L}{3,}/gu) ?? []);
  return (
    words.some((word) => new Set(word.toLowerCase()).size >= 3) ||
    /^\s*(\p{L}\w* ?[:=] ?\d|(#|\/\/) (\p{L})(?!\3)\p{Ll}\b)/u.test(text)
  );
}

/** A table's row stays one if a cell or two of it hold words. */
function isRowWithWords(text: string, model: string): boolean {
  const [fields, others] = [text, model].map((row) => row.split(/[,;\t]/, LONGEST));
  const cells = fields.filter((field) => /^\s*(\S|-?[\d.]+)\s*$/u.test(field));
  return fields.length > 1 && fields.length === others.length && 2 * cells.length >= fields.length;
}

/** Takes off the lines at either end that are made of other characters than the rows are. */
export function withoutProse(lines: Line[]): { rows: Line[]; prose: Line[] } {
  const all = filled(lines);
  if (all.length < 2) return { rows: lines, prose: [] };
  const wordless = all.filter(({ text }, index) => (index > 0 || all.length > 2) && !hasWords(text));
  const inner = wordless.filter((line) => line !== all[0]);
  const model = inner.length > 0 && 3 * wordless.length >= all.length ? inner : all.slice(all.length >> 1);
  const sample = sampleOf(inner.length >= 2 && inner.length < 8 ? inner : model);
  const alphabet = new Set(sample.flatMap((text) => [...text.slice(0, LONGEST)]));
  const lengths = new Set(sample.map(lengthOf));

  const isDoubleSpaced =
    all.length > 2 && all.every(({ number }, index) => index === 0 || number > all[index - 1].number + 1);

  const isProse = (line: Line, isSetOff: boolean) => {
    const { text } = line;
    const worded = hasWords(text);
    const fits = text.length <= LONGEST && lengths.has(lengthOf(text));
    const [, ruled] = /^([-=*~])\1{2,}$/.exec(text.trim()) ?? [];
    if (ruled && !alphabet.has(ruled) && (!fits || ruled === "=" || /\d/.test(sample[0]))) return true;
    if (text.length > LONGEST || (!worded && line !== all[0])) return false;
    if (isRowWithWords(text, sample[0])) return false;
    const symbols = [...text].filter((symbol) => (worded ? /\p{L}/u : /[^\s.#\dSGE]/).test(symbol));
    const foreign = symbols.filter((symbol) => !alphabet.has(symbol)).length;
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
  const mayTake = () => prose.length < Math.min(all.length - 1, MOST_SKIPPED);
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
  const rows = lines.filter((line, at) => (at >= begin && at < end) || (!isBlank(line) && !prose.includes(line)));
  return { rows, prose };
}

export function noteProse(prose: Line[], [first]: Line[], notes: string[]): void {
  if (prose.length === 0) return;
  const [{ number, text }] = prose;
  const which =
    prose.length === 1
      ? `line ${number} as a ${number < first.number ? "title" : "caption"}`
      : `${prose.length} lines of words, from line ${number}`;
  notes.push(`Skipped ${which}: ${shown(text.trim())}.`);
}

/** The symbol of which a line is nearly all made, if it may be a map's top or bottom wall. */
function wallOf({ text }: Line): string | undefined {
  const symbols = [...text.slice(0, LONGEST).replace(/[\s,;]/g, "")];
  const [first] = symbols;
  const isWall = symbols.length >= 5 && 5 * symbols.filter((symbol) => symbol === first).length >= 4 * symbols.length;
  return isWall && !isFloorSymbol(first) ? first : undefined;
}

/** A map that is walled all round ends at its bottom wall, if a blank line or a short one of other symbols comes next. */
export function firstWalledMap(lines: Line[], notes: string[]): Line[] {
  const top = lines.findIndex((line) => !isBlank(line) && !(numbersIn(line) && !wallOf(line)));
  const wall = top >= 0 && wallOf(lines[top]);
  if (!wall) return lines;
  const { length } = lines[top].text.trim();
  const end = lines.findIndex(({ text }, y) => y > top && !text.includes(wall) && 3 * text.length < 2 * length);
  const [map, rest] = [lines.slice(top, end), filled(lines.slice(end))];
  if (end < top + 4 || rest.length === 0 || wallOf(lines[end - 1]) !== wall) return lines;
  // A row as long as the others goes on with the map.
  if (Math.abs(rest[0].text.trim().length - length) <= 1) return lines;
  const sides = map.filter(({ text }) => text.trimStart().startsWith(wall));
  if (4 * sides.length < 3 * map.length || lines[end - 1].text.trim().length < length - 1) return lines;
  notes.push(`Skipped what follows line ${lines[end - 1].number}.`);
  return lines.slice(0, end);
}

/** The whole numbers of a short line that holds nothing else, such as `5 7`, `5x7` or `(0, 4)`. */
export function numbersIn({ text }: Line): number[] | undefined {
  const bare = text.length > 60 ? "" : text.trim().replace(/^\((.*)\)$/, "$1");
  const parts = bare.split(/\s*[,;x×]\s*|\s+/);
  return parts.length <= 6 && parts.every((part) => /^(0|[1-9]\d{0,8})$/.test(part)) ? parts.map(Number) : undefined;
}

export interface Counted {
  rows: Line[];
  /** Lines of numbers that are no rows: above them, and then below. */
  above: Line[];
  below: Line[];
}

/** Takes off the lines of numbers at either end that have another shape than the rows. */
export function withoutCounts(lines: Line[]): Counted {
  const all = filled(lines);
  // Above rows of other symbols, numbers may be longer than the rows are.
  const drawn = all.filter((line) => !numbersIn(line));
  const widest = (2 * drawn.length > all.length ? drawn : all).reduce(
    (most, { text }) => (text.trim().length >= most.length ? text.trim() : most),
    "",
  );
  const fields = widest.split(/\s*[,;]\s*|\s+/, 8).filter((field, index, list) => field || index < list.length - 1);
  const isCount = (line: Line) => {
    const numbers = numbersIn(line);
    // Numbers that count are a header.
    if (
      !numbers ||
      (fields.length > numbers.length && (numbers.length > 2 || line.text[0] === " ") && counts(numbers.map(String)))
    )
      return false;
    if (numbers.length === 1) return fields.length > 1 || line.text.trim().length !== widest.length;
    return numbers.length !== fields.length || fields.some((field) => field.length > 1 && !/\d/.test(field));
  };
  const leading = (list: Line[]) =>
    list.slice(
      0,
      Math.max(
        0,
        list.findIndex((line) => !isCount(line)),
      ),
    );
  const [above, below] = [leading(all), leading(all.toReversed())];
  if (above.length + below.length > MOST_SKIPPED) return { rows: lines, above: [], below: [] };
  const [after, before] = [above.at(-1)?.number ?? 0, below.at(-1)?.number ?? Infinity];
  const rows =
    above.length + below.length === 0 ? lines : lines.filter(({ number }) => number > after && number < before);
  return { rows, above, below };
}

/** Where a blank line comes after as many rows as the size gives, the map ends there. */
export function statedRows({ rows, above }: Counted, notes: string[]): Line[] {
  const size = above.length > 0 ? (numbersIn(above[0]) ?? []) : [];
  const endsAt = (count: number) =>
    count > 1 && count < rows.length && isBlank(rows[count]) && !rows.slice(0, count).some(isBlank);
  const isPadded = (count: number, axis: number) =>
    size[1 - axis] === rows[0].text.length && count > 0 && rows.slice(count).every(isBlank);
  const count =
    size.length === 2 && !size.includes(rows.length) ? (size.find(isPadded) ?? size.find(endsAt)) : undefined;
  if (count && !rows.slice(count).every(isBlank)) notes.push(`Skipped what follows line ${rows[count - 1].number}.`);
  return rows.slice(0, count);
}

/**
 * Whether the numbers round the cells are metadata: they give the size, or could not be cells of this grid. If not,
 * they are rows of the wrong length. A size that is half right is an error, since rows were probably lost.
 */
export function skipsCounts({ above, below }: Counted, cells: Cells, notes: string[]): boolean {
  const { width, height, symbols } = cells;
  const lists = above.map((line) => numbersIn(line) ?? []);
  // A maze of n rooms a side is drawn with 2n + 1 cells.
  const isSize = ([a, b]: number[]) =>
    (Math.min(a, b) > 1 ? [1, 2] : [1]).some((scale) => {
      const [first, second] = [a, b].map((side) => scale * side + scale - 1);
      return (first === width && second === height) || (first === height && second === width);
    });
  const stated = [
    ...lists,
    lists.flat(),
    lists.flat().slice(0, 1).concat(width),
    lists.flat().slice(0, 1).concat(height),
  ];
  const [alone] = lists.length === 1 && lists[0].length === 2 ? lists : [];
  const hasSize = alone ? isSize(alone) : stated.some(isSize);
  const known = new Set(symbols);
  const couldBeCells = (line: Line) => line.text.match(/\d/g)?.every((digit) => known.has(digit));
  const skipped = [...above, ...below];
  if (!hasSize && alone?.some((side) => side > 1 && (side === width || side === height))) {
    const found = `the size ${alone.join(" by ")} above ${height} rows of ${width} cells`;
    throw InputError.mismatch(found, "the two to agree", { line: above[0].number, column: 1 });
  }
  if (skipped.length > height + 2 || (!hasSize && skipped.length >= height)) return false;
  if (!hasSize && (symbols.some((symbol) => /^([2-9]|\d.)/.test(symbol)) || skipped.some(couldBeCells))) return false;
  const numbers = skipped.map(({ number }) => number).sort((a, b) => a - b);
  notes.push(
    hasSize && skipped.length === 1
      ? `Skipped line ${numbers[0]}, which gives the size.`
      : `Skipped the numbers of line${numbers.length > 1 ? "s" : ""} ${numbers.join(", ")}, which are no row of the map.`,
  );
  return true;
}
