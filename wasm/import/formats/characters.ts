/** A grid drawn with one character a cell. What is hard is the spaces: they may be floor, gaps or margins. */
import { MAX_MAP_SIDE } from "../../api/generated/constants.ts";
import { CellWriter } from "../cell-writer.ts";
import { BLANK, type Cells, overLimit, selectCells } from "../cells.ts";
import type { Drawing, Format } from "../format.ts";
import { type Steps, WorkMeter } from "../steps.ts";
import { mayBeFloor } from "../text/first-map.ts";
import { graphemesOf } from "../text/graphemes.ts";
import { headOf, isBlank, type Line, nonBlank } from "../text/lines.ts";

const FRAME_EDGE = /^[-+┌└╔╚╭╰┏┗.*][-─═━_]+[-+┐┘╗╝╮╯┓┛.*]$/;
const FRAME_SIDES = /^[|│║┃].+[|│║┃]$/;
const SHAPE = { form: "a grid of characters", isDrawn: true };

/** The lines inside a frame of thin lines, if there is one. */
function framed(lines: Line[]): Line[] | undefined {
  if (!FRAME_EDGE.test(headOf(lines)[0]?.text.trim())) return undefined;
  const rest = nonBlank(lines).slice(1);
  const bottom = rest.pop();
  if (!bottom || !FRAME_EDGE.test(bottom.text.trim()) || !rest.every(({ text }) => FRAME_SIDES.test(text.trim())))
    return undefined;
  return rest.map(({ text, number, offset }) => ({
    text: text.trim().slice(1, -1),
    number,
    offset: offset + text.search(/\S/) + 1,
  }));
}

const isEven = (lengths: number[]) => lengths.every((length) => length === lengths[0]);

/** Emoji are twice as wide as a space, so two spaces stand for one cell among them. */
function withWideSpaces(lines: Line[]): Line[] {
  if (!lines.some(({ text }) => text.includes("  ") && /\p{Emoji_Presentation}/u.test(text))) return lines;
  const lengthsOf = (all: Line[]) => nonBlank(all).map(({ text }) => graphemesOf(text).length);
  const narrowed = lines.map((line) => ({ ...line, text: line.text.replaceAll("  ", BLANK) }));
  return !isEven(lengthsOf(lines)) && isEven(lengthsOf(narrowed)) ? narrowed : lines;
}

function* written(lines: Line[], textOf: (text: string) => string): Steps<CellWriter> {
  const writer = new CellWriter();
  for (const { text, number } of lines) {
    // Even with a gap after each, and each a long emoji.
    if (text.length > 32 * MAX_MAP_SIDE)
      throw overLimit(text.length, "columns", { line: number, column: MAX_MAP_SIDE + 1 });
    // A selector changes only how a character is drawn.
    writer.characters(textOf(text.includes("\uFE0F") ? text.replaceAll("\uFE0F", "") : text));
    if (writer.endRow()) yield;
  }
  return writer;
}

/** Where a line's characters are: how many it has, the span that is not blank, and how many in that span are not. */
interface Row {
  y: number;
  length: number;
  begin: number;
  span: number;
  count: number;
}

interface Layout {
  all: Row[];
  /** Those that are not blank. */
  rows: Row[];
  /** For each column, how many rows have something in it. */
  ink: Uint32Array;
  /**
   * Whether something besides spaces may be the floor. A drawing's only symbol is not, unless it is a dot or a block of
   * 0.
   */
  hasOtherFloor: boolean;
}

function* layoutOf(writer: CellWriter): Steps<Layout> {
  const { indexes, starts, symbols, height } = writer;
  const [blank, all, meter] = [symbols.indexOf(BLANK), [] as Row[], new WorkMeter()];
  const ink = new Uint32Array(starts.reduce((most, start, y) => Math.max(most, start - (starts[y - 1] ?? 0)), 0));
  for (let y = 0; y < height; y++) {
    const [first, length] = [starts[y], writer.lengthOf(y)];
    let [begin, end, count] = [-1, 0, 0];
    for (let x = 0; x < length; x++) {
      if (indexes[first + x] === blank) continue;
      if (count++ === 0) begin = x;
      end = x + 1;
      ink[x]++;
    }
    all.push({ y, length, begin, span: count > 0 ? end - begin : 0, count });
    if (meter.shouldPause(length + 16)) yield;
  }
  const [rows, drawn] = [all.filter(({ count }) => count > 0), symbols.filter((symbol) => symbol !== BLANK)];
  const isBlock = drawn[0] === "0" && isEven(rows.map(({ span }) => span)) && isEven(rows.map(({ count }) => count));
  return { all, rows, ink, hasOtherFloor: (drawn.length > 1 || drawn[0] === "." || isBlock) && drawn.some(mayBeFloor) };
}

function spacesAreGaps({ all, rows, ink, hasOtherFloor }: Layout): boolean {
  const areEven = (field: keyof Row) => isEven(rows.map((row) => row[field]));
  const isAligned = ink.every((count) => count === 0 || count === rows.length);
  if (rows.every(({ span, count }) => span === count)) {
    if (areEven("length") && !isAligned)
      return hasOtherFloor && areEven("count") && ink[ink.findIndex(Boolean)] < rows.length / 2;
    const hasBlankRows = all.some(({ length, count }) => length === ink.length && length > 1 && count === 0);
    const isFull = rows.every(({ length, count }) => length === count);
    return hasOtherFloor || (isFull ? !hasBlankRows : areEven("count") && !isAligned);
  }
  // A line of another length is then an error, and does not turn the gaps of all the others into cells.
  const isEvenCount = areEven("count");
  const spacedOut = rows.filter(({ span, count }) => span === 2 * count - 1 && (count > 4 || isEvenCount)).length;
  if (hasOtherFloor && (rows.length > 4 ? 5 * spacedOut >= 4 * rows.length : spacedOut === rows.length)) return true;
  return hasOtherFloor && isEvenCount && (isAligned || !areEven("span"));
}

/**
 * A blank column beside a wall that is nearly whole is a margin. Beside anything else, in rows of one length, it is
 * floor.
 */
function columnsOf({ rows, ink }: Layout, isExact: boolean): { left: number; right: number } {
  const [left, right] = [ink.findIndex(Boolean), ink.findLastIndex(Boolean) + 1];
  if (isExact) return { left: 0, right: ink.length };
  if (!isEven(rows.map(({ length }) => length))) return { left, right };
  const isWall = (x: number) => rows.length > 2 && rows.length - ink[x] <= (rows.length > 4 ? 1 : 0) + rows.length / 16;
  return { left: isWall(left) ? left : 0, right: isWall(right - 1) ? right : ink.length };
}

/** Where spaces are cells, a blank line inside is a row, and so is one outside that is as long as the rows. */
function rowsWithBlanks({ all, rows, ink }: Layout, isExact: boolean): Row[] {
  if (isExact) return all;
  const isDoubleSpaced =
    rows.length > 2 &&
    rows.every(({ y }, index) => index === 0 || (y === rows[index - 1].y + 2 && all[y - 1].length === 0));
  if (isDoubleSpaced) return rows;
  let [top, bottom] = [rows[0].y, rows[rows.length - 1].y];
  while (all[top - 1]?.length === ink.length) top--;
  while (all[bottom + 1]?.length === ink.length) bottom++;
  return all.slice(top, bottom + 1);
}

function* withoutGaps(lines: Line[], notes: string[]): Steps<Cells> {
  const placeOf = (x: number, y: number) => {
    const { text, number, offset } = lines[y];
    const columns = Array.from(text.matchAll(/\S\uFE0F?/gu), ({ index }) => index);
    return { line: number, column: offset + (columns[x] ?? text.trimEnd().length) + 1 };
  };
  const writer = yield* written(lines, (text) => text.replace(/[ \t]+/g, ""));
  return { ...(yield* writer.finish({ ...SHAPE, placeOf }, true)), notes };
}

function* read(drawing: Drawing, { walls }: { walls?: unknown }): Steps<Cells> {
  const inside = walls ? undefined : framed(drawing.lines);
  const isFramed = inside !== undefined && !inside.every(isBlank);
  const [lines, isExact] = [withWideSpaces(isFramed ? inside : drawing.lines), isFramed || drawing.isExact];
  const notes = isFramed ? ["Skipped the frame around the map."] : [];
  // A space that the option `walls` lists is a cell.
  const mayBeGaps = !String(walls ?? "").includes(" ");
  if (mayBeGaps && !lines.some(({ text }) => text.includes(" ") || text.includes("\t")))
    return yield* withoutGaps(nonBlank(lines), notes);

  const writer = yield* written(lines, (text) => text);
  const layout = yield* layoutOf(writer);
  const { rows, ink } = layout;
  if (rows.length === 0 || (mayBeGaps && spacesAreGaps(layout))) {
    if (rows.some(({ span, count }) => span > count)) notes.push("Skipped the spaces between cells.");
    return yield* withoutGaps(nonBlank(lines), notes);
  }
  const first = ink.findIndex(Boolean);
  const isSpacedOut =
    mayBeGaps &&
    ink.findLastIndex(Boolean) > first &&
    ink.every((count, x) => count === 0 || (x - first) % 2 === 0) &&
    (!isExact || ink.every((count) => count % rows.length === 0));
  if (isSpacedOut) notes.push("Skipped the spaces between cells.");
  const [step, sides, kept] = [isSpacedOut ? 2 : 1, columnsOf(layout, isExact), rowsWithBlanks(layout, isExact)];
  const left = sides.left + ((first - sides.left) % step);
  const width = Math.ceil((sides.right - left) / step);
  const placeOf = (x: number, y: number) => {
    const { text, number, offset } = lines[kept[y].y];
    return {
      line: number,
      column:
        offset +
        graphemesOf(text)
          .slice(0, left + step * x)
          .join("").length +
        1,
    };
  };
  if (width > MAX_MAP_SIDE) throw overLimit(width, "columns", placeOf(MAX_MAP_SIDE, 0));
  if (kept.length > MAX_MAP_SIDE) throw overLimit(kept.length, "rows", placeOf(0, MAX_MAP_SIDE));
  const sourceOf = (x: number, y: number) =>
    left + step * x < kept[y].length ? writer.starts[kept[y].y] + left + step * x : -1;
  const { symbols, indexes } = writer;
  return yield* selectCells({ ...SHAPE, symbols, indexes, placeOf, notes }, width, kept.length, sourceOf);
}

export const characters: Format<Drawing> = { name: "characters", label: "A cell for each character", read };
