/** A grid drawn with one character a cell. What is hard is the spaces: they may be floor, gaps or margins. */
import { MAX_SIDE } from "../maps/cells.ts";
import { BLANK, type Cells, collectCells, overLimit } from "./cells.ts";
import { graphemesOf } from "./graphemes.ts";
import { filled, isBlank, type Line } from "./lines.ts";
import { collectUneven } from "./uneven-rows.ts";
import { isFloorSymbol } from "./vocabulary.ts";

/** A line's cells: a string where each is one code unit, which spares a large map an array for each row. */
type Row = string | string[];

const FRAME_EDGE = /^[-+┌└╔╚╭╰┏┗.*][-─═━_]+[-+┐┘╗╝╮╯┓┛.*]$/;
const FRAME_SIDES = /^[|│║┃].+[|│║┃]$/;

/** The lines inside a frame of thin lines, if there is one. */
function framed(lines: Line[]): Line[] | undefined {
  const [top, ...rest] = filled(lines);
  const bottom = rest.pop();
  if (!bottom || rest.length === 0 || ![top, bottom].every(({ text }) => FRAME_EDGE.test(text.trim())))
    return undefined;
  if (!rest.every(({ text }) => FRAME_SIDES.test(text.trim()))) return undefined;
  return rest.map(({ text, number, offset }) => ({
    text: text.trim().slice(1, -1),
    number,
    offset: offset + text.search(/\S/) + 1,
  }));
}

function rowOf({ text, number }: Line): Row {
  // Even with a gap after each, and each a long emoji.
  if (text.length > 32 * MAX_SIDE) throw overLimit(text.length, "columns", { line: number, column: MAX_SIDE + 1 });
  return /^[ -~]*$/.test(text) ? text : graphemesOf(text.replaceAll("\t", BLANK));
}

function spanOf(row: Row): { begin: number; end: number } {
  let [begin, end] = [0, row.length];
  while (end > 0 && row[end - 1] === BLANK) end--;
  while (begin < end && row[begin] === BLANK) begin++;
  return { begin, end };
}

function withoutSpaces(row: Row): Row {
  return typeof row === "string" ? row.replaceAll(BLANK, "") : row.filter((symbol) => symbol !== BLANK);
}

const isEven = (lengths: number[]) => lengths.every((length) => length === lengths[0]);

/** For each column, how many rows have something in it. */
function inkOf(rows: Row[]): Uint32Array {
  const ink = new Uint32Array(rows.reduce((most, row) => Math.max(most, row.length), 0));
  for (const row of rows) for (let x = 0; x < row.length; x++) if (row[x] !== BLANK) ink[x]++;
  return ink;
}

/** Emoji are twice as wide as a space, so two spaces stand for one cell among them. */
function withWideSpaces(lines: Line[], rows: Row[]): Row[] {
  if (isEven(rows.map(({ length }) => length)) || !lines.some(({ text }) => /\p{Emoji_Presentation}/u.test(text)))
    return rows;
  const narrowed = lines.map((line) => rowOf({ ...line, text: line.text.replaceAll("  ", BLANK) }));
  return isEven(narrowed.map(({ length }) => length).filter(Boolean)) ? narrowed : rows;
}

/** Whether something besides spaces may be the floor. A picture's only symbol is not, unless it is a dot or a block of 0. */
function hasOtherFloor(rows: Row[]): boolean {
  const symbols = new Set<string>();
  for (const row of rows) for (const symbol of row) symbols.add(symbol);
  symbols.delete(BLANK);
  const drawn = (row: Row) => [...row].join("").trim();
  const isPlain =
    symbols.has(".") || rows.every((row) => /^0(0*|( +0)*)$/.test(drawn(row)) && drawn(row) === drawn(rows[0]));
  return (symbols.size > 1 || isPlain) && [...symbols].some(isFloorSymbol);
}

function spacesAreGaps(rows: Row[], ink: Uint32Array, left: number): boolean {
  const spans = rows.map(spanOf).map(({ begin, end }) => end - begin);
  const counts = rows.map((row) => withoutSpaces(row).length);
  const hasInnerSpaces = spans.some((span, y) => span > counts[y]);
  const hasFloor = hasOtherFloor(rows);
  const isAligned = ink.every((count) => count === 0 || count === rows.length);
  if (!hasInnerSpaces) {
    if (isEven(rows.map(({ length }) => length)) && !isAligned)
      return hasFloor && isEven(counts) && ink[left] < rows.length / 2;
    return hasFloor || (isEven(counts) && !isAligned) || rows.every((row) => !row.includes(BLANK));
  }
  // A line of another length is then an error, and does not turn the gaps of all the others into cells.
  const spacedOut = rows.filter((_, y) => counts[y] > 4 && spans[y] === 2 * counts[y] - 1).length;
  if (hasFloor && rows.length > 4 && 5 * spacedOut >= 4 * rows.length) return true;
  return hasFloor && isEven(counts) && (isAligned || !isEven(spans));
}

/** A blank column beside a wall that is nearly whole is a margin. Beside anything else, in rows of one length, it is floor. */
function columnsOf(rows: Row[], ink: Uint32Array, isExact: boolean): { left: number; right: number } {
  const [left, right] = [ink.findIndex(Boolean), ink.findLastIndex(Boolean) + 1];
  if (isExact) return { left: 0, right: ink.length };
  if (!isEven(rows.map(({ length }) => length))) return { left, right };
  const isWall = (x: number) => rows.length > 2 && rows.length - ink[x] <= (rows.length > 4 ? 1 : 0) + rows.length / 16;
  return { left: isWall(left) ? left : 0, right: isWall(right - 1) ? right : ink.length };
}

/** Where spaces are the floor, a blank line inside is a row, and so is one outside that is as long as the rows. */
function rowNumbers(all: Row[], width: number, isExact: boolean): number[] {
  const drawn = [...all.keys()].filter((y) => spanOf(all[y]).end > 0);
  if (isExact) return [...all.keys()];
  const isDoubleSpaced =
    drawn.length > 2 &&
    drawn.every((y, index) => index === 0 || (y === drawn[index - 1] + 2 && all[y - 1].length === 0));
  if (isDoubleSpaced) return drawn;
  let [top, bottom] = [drawn[0], drawn[drawn.length - 1]];
  while (all[top - 1]?.length === width) top--;
  while (all[bottom + 1]?.length === width) bottom++;
  return [...all.keys()].slice(top, bottom + 1);
}

/** `isExact`: the lines came in quotes, so that every space in them was meant. */
export function readPicture(lines: Line[], isExact: boolean, notes: string[]): Cells {
  const inside = framed(lines);
  if (inside && !inside.every(isBlank)) {
    notes.push("Skipped the frame round the map.");
    return readPicture(inside, true, notes);
  }
  const all = withWideSpaces(lines, lines.map(rowOf));
  const drawn = [...all.keys()].filter((y) => spanOf(all[y]).end > 0);
  const rows = drawn.map((y) => all[y]);
  const ink = inkOf(rows);
  const first = ink.findIndex(Boolean);
  const placeIn = (y: number, index: number) => ({
    line: lines[y].number,
    column: lines[y].offset + [...all[y].slice(0, index)].join("").length + 1,
  });
  const shape = { form: "a picture", isDrawn: true };

  const hasBlankRows = all.some((row) => row.length === ink.length && row.length > 1 && spanOf(row).end === 0);
  const isFull = rows.every((row) => !row.includes(BLANK));
  if (spacesAreGaps(rows, ink, first) && !(isFull && hasBlankRows && !hasOtherFloor(rows))) {
    if (rows.some((row) => withoutSpaces(row).length < spanOf(row).end - spanOf(row).begin)) {
      notes.push("Skipped the spaces between cells.");
    }
    const placeOf = (x: number, y: number) => {
      const columns = [...Array.from(rows[y]).keys()].filter((index) => rows[y][index] !== BLANK);
      return placeIn(drawn[y], columns[x] ?? spanOf(rows[y]).end);
    };
    return collectUneven({ ...shape, height: rows.length, placeOf }, (y) => withoutSpaces(rows[y]), notes);
  }

  const isSpacedOut =
    ink.findLastIndex(Boolean) > first &&
    ink.every((count, x) => count === 0 || (x - first) % 2 === 0) &&
    (!isExact || ink.every((count) => count % rows.length === 0));
  const step = isSpacedOut ? 2 : 1;
  if (isSpacedOut) notes.push("Skipped the spaces between cells.");
  const sides = columnsOf(rows, ink, isExact);
  const left = sides.left + ((first - sides.left) % step);
  const width = Math.ceil((sides.right - left) / step);
  if (width > MAX_SIDE) throw overLimit(width, "columns", placeIn(drawn[0], left + step * MAX_SIDE));
  const numbers = rowNumbers(all, ink.length, isExact);
  const placeOf = (x: number, y: number) => placeIn(numbers[y], left + step * x);
  return collectCells({ ...shape, height: numbers.length, placeOf }, (y) => {
    const row = all[numbers[y]];
    if (typeof row === "string" && step === 1) return row.slice(left, left + width).padEnd(width);
    return Array.from({ length: width }, (_, x) => row[left + step * x] ?? BLANK);
  });
}
