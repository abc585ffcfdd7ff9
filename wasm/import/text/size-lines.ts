/** Lines of numbers above or below a grid, which may give its size. */
import { InputError } from "../../api/input-error.ts";
import type { Cells, Ends } from "../cells.ts";
import { headOf, type Line, MAX_SKIPPED, nonBlank } from "./lines.ts";
import { isSequence } from "./table-margins.ts";

/** The whole numbers of a short line that holds nothing else, such as `5 7`, `5x7` or `(0, 4)`. */
export function numbersIn({ text }: Line): number[] | undefined {
  const bare = text.length > 60 ? "" : text.trim().replace(/^\((.*)\)$/, "$1");
  const parts = bare.split(/\s*[,;x×]\s*|\s+/);
  return parts.length <= 6 && parts.every((part) => /^(0|[1-9]\d{0,8})$/.test(part)) ? parts.map(Number) : undefined;
}

export interface Counted {
  rows: Line[];
  /** Lines of numbers that are not rows: above them, and then below. */
  above: Line[];
  below: Line[];
}

/** Takes off the lines of numbers at either end that have another shape than the rows. */
export function withoutCounts(lines: Line[]): Counted {
  const all = nonBlank(
    lines.length > 8 * MAX_SKIPPED ? [...lines.slice(0, 4 * MAX_SKIPPED), ...lines.slice(-4 * MAX_SKIPPED)] : lines,
  );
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
      (fields.length > numbers.length &&
        (numbers.length > 2 || line.text[0] === " ") &&
        isSequence(numbers.map(String)))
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
  if (above.length + below.length > MAX_SKIPPED) return { rows: lines, above: [], below: [] };
  const [after, before] = [above.at(-1)?.number ?? 0, below.at(-1)?.number ?? Infinity];
  const rows =
    above.length + below.length === 0 ? lines : lines.filter(({ number }) => number > after && number < before);
  return { rows, above, below };
}

const separatorOf = ({ text }: Line) => /[,;]|\s/.exec(text.trim())?.[0].trim();

/**
 * Whether lines of numbers are written otherwise than the rows of a sizeable grid are, so that none is a row that was
 * cut short.
 */
function standApart(lines: Line[], rows: Line[], { width, height }: Cells): boolean {
  const [row] = headOf(rows);
  const areShort = lines.length > 1 && lines.every((line) => 2 * (numbersIn(line) ?? []).length <= width);
  const differ = lines.every((line) => separatorOf(line) !== separatorOf(row));
  return Math.min(width, height) >= 5 && (differ || (areShort && separatorOf(row) !== undefined));
}

/**
 * Whether the numbers around the cells are metadata: they give the size, or could not be cells of this grid. If not,
 * they are rows of the wrong length. A size that is half right is an error, unless it shows that no row was lost.
 */
export function skipsCounts({ rows, above, below }: Counted, cells: Cells, notes: string[]): boolean {
  const { width, height, symbols } = cells;
  const lists = above.map((line) => numbersIn(line) ?? []);
  // A maze of n rooms a side is drawn with 2n + 1 cells.
  const isSize = ([a, b]: number[]) =>
    (Math.min(a, b) > 1 ? [1, 2] : [1]).some((scale) => {
      const [first, second] = [a, b].map((side) => scale * side + scale - 1);
      return (first === width && second === height) || (first === height && second === width);
    });
  const flat = lists.flat();
  const stated = [
    ...flat.map((_, index) => flat.slice(index, index + 2)),
    ...lists.filter(({ length }) => length === 1).map(([side]) => [side, side]),
    [flat[0], width],
    [flat[0], height],
  ];
  const [alone] = lists.length === 1 && lists[0].length === 2 ? lists : [];
  const hasSize = alone ? isSize(alone) : stated.some(isSize);
  const known = new Set(symbols);
  const couldBeCells = (line: Line) => line.text.match(/\d/g)?.every((digit) => known.has(digit));
  const skipped = [...above, ...below];
  if (!hasSize && alone?.some((side) => side > 1 && (side === width || side === height))) {
    // A width may count the end of the line.
    const isWhole = ([a, b]: number[]) => (a === width && b === height - 1) || (a === width + 1 && b === height);
    if (Math.min(width, height) >= 5 && [alone, alone.toReversed()].some(isWhole)) {
      notes.push(`Skipped line ${above[0].number}, which gives a size that is off by one.`);
      return true;
    }
    const found = `the size ${alone.join(" by ")} above ${height} rows of ${width} cells`;
    throw InputError.mismatch(found, "the two to agree", { line: above[0].number, column: 1 });
  }
  if (skipped.length > height + 2 || (!hasSize && skipped.length >= height)) return false;
  const mayBeRows = symbols.some((symbol) => /^([2-9]|\d.)/.test(symbol)) || skipped.some(couldBeCells);
  if (!hasSize && mayBeRows && !standApart(skipped, rows, cells)) return false;
  const numbers = skipped.map(({ number }) => number).sort((a, b) => a - b);
  notes.push(
    hasSize && skipped.length === 1
      ? `Skipped line ${numbers[0]}, which gives the size.`
      : `Skipped the numbers of line${numbers.length > 1 ? "s" : ""} ${numbers.join(", ")}, which are not rows of the map.`,
  );
  return true;
}

/** The two pairs that are left beside any size. Only a 0 among them shows what they count from. */
export function endsAmong({ above, below }: Counted, { width, height }: Cells): Ends | undefined {
  const lists = [...above, ...below.toReversed()].map((line) => numbersIn(line) ?? []);
  const isSize = ([a, b]: number[]) => Math.min(a, b) === Math.min(width, height) && a * b === width * height;
  const rest = (lists.length > 0 && isSize(lists[0]) ? lists.slice(1) : lists).filter(({ length }) => length > 1);
  const numbers = rest.flat();
  const arePlaces = numbers.length === 4 && numbers.includes(0) && rest.every(({ length }) => length % 2 === 0);
  return arePlaces ? { start: numbers.slice(0, 2), goal: numbers.slice(2) } : undefined;
}
