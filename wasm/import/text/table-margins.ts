/** What a spreadsheet or a data frame puts around a table's cells: headers, and empty rows and columns. */
import { MAX_MAP_SIDE } from "../../api/generated/constants.ts";
import { BLANK, type Cells, crop, numberOf, symbolAt } from "../cells.ts";
import type { Steps } from "../steps.ts";

const rowOf = (cells: Cells, y: number) => Array.from({ length: cells.width }, (_, x) => symbolAt(cells, x, y));
/** No table that has a header down its side is taller. */
const columnOf = (cells: Cells, x: number) =>
  Array.from({ length: Math.min(cells.height, MAX_MAP_SIDE + 1) }, (_, y) => symbolAt(cells, x, y));

/** A label's place in its sequence: "3", "col3" and "[,3]" are 3, and so is "C". */
function ordinalOf(label: string): number {
  if (/^([A-Z]{1,3}|[a-z])$/.test(label))
    return [...label.toUpperCase()].reduce((sum, letter) => 26 * sum + letter.charCodeAt(0) - 64, 0);
  return Number(/^[^\d.-]{0,20}(\d+)[^\d.]{0,3}$/.exec(label)?.[1]);
}

/** Whether the labels run 0 1 2…, 1 2 3… or A B C… */
export function isSequence(labels: string[]): boolean {
  const first = ordinalOf(labels[0]?.trim() ?? "");
  return first <= 1 && labels.every((label, index) => ordinalOf(label.trim()) === first + index);
}

/** A spreadsheet fills out the line that gives the size with empty fields. */
function* withoutSize(cells: Cells, notes: string[]): Steps<Cells> {
  const [first, second, ...rest] = rowOf(cells, 0);
  const sides = [cells.width, cells.height - 1];
  const isSize = [sides.join(), sides.toReversed().join()].includes(`${first},${second}`);
  if (!isSize || Math.min(...sides) < 4 || rest.some((symbol) => symbol !== BLANK)) return cells;
  notes.push("Skipped the first row, which gives the size.");
  return yield* crop(cells, { top: 1 });
}

/** Whether the first row is of different words, none of which comes again. */
function namesColumns(cells: Cells): boolean {
  const { width, height, indexes } = cells;
  const labels = rowOf(cells, 0);
  const named = labels[0] === BLANK ? labels.slice(1) : labels;
  const areWords =
    width > 2 && (height > 4 || named.some(({ length }) => length > 1)) && named.every((label) => /\p{L}/u.test(label));
  const mayBeCells = height <= 4 && !symbolAt(cells, width - 1, 1).match(/\d/);
  return areWords && !mayBeCells && indexes.every((index, cell) => (cell < width ? index === cell : index >= width));
}

function* withoutHeaders(cells: Cells, isRuled: boolean, notes: string[]): Steps<Cells> {
  if (cells.width < 2 || cells.height < 2) return cells;
  const [row, column] = [rowOf(cells, 0), columnOf(cells, 0)];
  // "0 1" is a row like any other, and "1 2 3" over "4 5 6" is one sequence.
  const isHeader = (labels: string[], next: string) =>
    isSequence(labels) &&
    (labels.length > 2 || /\S\S/.test(labels[0])) &&
    numberOf(next) !== numberOf(labels[labels.length - 1]) + 1;
  const [across, down] = [row.slice(1), column.slice(1)];
  const isCorner = row[0] === BLANK || /\p{L}\S|[/\\]/u.test(row[0]);
  const isIndexed = row[0] === BLANK && down.length > 2 && isSequence(down);
  const hasBoth =
    (isIndexed || isSequence(across)) &&
    isSequence(down) &&
    (isCorner ? across.length + down.length > 2 : Math.min(across.length, down.length) > 2 && row[0] === "0");
  const top =
    hasBoth || namesColumns(cells) || isHeader(row, column[1]) || (isRuled && row.every((label) => label === BLANK))
      ? 1
      : 0;
  const left = hasBoth || isHeader(column.slice(top), row[1]) ? 1 : 0;
  const skipped = [top && "row", left && "column"].filter(Boolean);
  if (skipped.length > 0)
    notes.push(`Skipped the first ${skipped.join(" and ")} as ${top && left ? "headers" : "a header"}.`);
  return { ...(yield* crop(cells, { left, top })), columnNames: top ? row.slice(left) : undefined };
}

/** Empty fields around a full table are a margin. If some are inside it, or it holds nothing but walls, they are floor. */
function* withoutMargins(cells: Cells): Steps<Cells> {
  const { width, height, symbols } = cells;
  if (!symbols.includes(BLANK) || symbols.length === 1) return cells;
  const isEmpty = (labels: string[]) => labels.every((label) => label === BLANK);
  const sides = { left: 0, top: 0, right: 0, bottom: 0 };
  while (isEmpty(rowOf(cells, sides.top))) sides.top++;
  while (isEmpty(rowOf(cells, height - 1 - sides.bottom))) sides.bottom++;
  while (isEmpty(columnOf(cells, sides.left))) sides.left++;
  while (isEmpty(columnOf(cells, width - 1 - sides.right))) sides.right++;
  const inner = yield* crop(cells, sides);
  const blank = inner.symbols.indexOf(BLANK);
  const hasBlankCorner = blank >= 0 && inner.indexes.lastIndexOf(blank) === 0 && isSequence(rowOf(inner, 0).slice(1));
  if (blank >= 0 && !hasBlankCorner) return cells;
  const hasFloor = inner.symbols.some((symbol) => /^[0.Oo_-]$/.test(symbol) || numberOf(symbol) > 1);
  const onlyEndsRows = sides.left + sides.top + sides.bottom === 0 && sides.right === 1 && symbols.includes("1");
  return hasFloor || onlyEndsRows ? inner : cells;
}

/** `isRuled`: a rule stands under the first row, as in Markdown. */
export function* bodyOf(table: Cells, isRuled: boolean): Steps<Cells> {
  const notes: string[] = [];
  const sized = yield* withoutMargins(yield* withoutSize(table, notes));
  return { ...(yield* withoutMargins(yield* withoutHeaders(sized, isRuled, notes))), notes };
}
