/** A table with a line for each cell: its two coordinates and its value, or its four sides and perhaps a mark. */
import { InputError } from "../../api/input-error.ts";
import { cellsOf } from "../cell-writer.ts";
import { BLANK, type Cells, checkSides, NUMBERS, numberOf, selectCells, symbolAt } from "../cells.ts";
import type { Format } from "../format.ts";
import type { Steps } from "../steps.ts";
import { asWallBits } from "./wall-bits.ts";

/** With no header, fewer lines could count through a rectangle, or agree on their sides, by chance. */
const MIN_SIDE = 3;
const MIN_UNPLACED_SIDE = 5;
const MAX_FIELDS = 8;
const FORM = "a line for each cell";

interface Placed {
  width: number;
  height: number;
  /** For each cell, its line. */
  lines: Int32Array;
}

/** Where the lines belong, if these two columns count through a whole rectangle from 0 or from 1, in any order. */
function placedBy(table: Cells, columns: number[]): Placed | undefined {
  const { indexes, values, symbols } = table;
  const numbers = symbols.map(numberOf);
  const [xs, ys] = columns.map((column) =>
    new Float64Array(table.height).map((_, line) => {
      const cell = line * table.width + column;
      return values && symbols[indexes[cell]] === NUMBERS ? values[cell] : numbers[indexes[cell]];
    }),
  );
  const base = xs.includes(0) ? 0 : 1;
  const [width, height] = [xs, ys].map((all) => all.reduce((most, each) => Math.max(most, each), 0) + 1 - base);
  if (width * height !== table.height) return undefined;
  const lines = new Int32Array(table.height).fill(-1);
  for (let line = 0; line < table.height; line++)
    if (xs[line] >= base) lines[(ys[line] - base) * width + xs[line] - base] = line;
  return lines.includes(-1) ? undefined : { width, height, lines };
}

/** The columns of x and y: as the header names them, or else x is the one that changes from line to line. */
function findCoordinates(table: Cells): (Placed & { columns: number[] }) | undefined {
  const named = [/^(x|col|column)$/i, /^(y|row)$/i].map(
    (names) => table.columnNames?.findIndex((name) => names.test(name)) ?? -1,
  );
  if (!named.includes(-1)) {
    const placed = placedBy(table, named);
    if (placed) return { ...placed, columns: named };
    throw InputError.mismatch(
      "a list of cells by their coordinates",
      "one line for every cell of a rectangle",
      table.placeOf(0, 0),
    );
  }
  for (const pair of table.width === 3 ? ["01", "12", "02"] : ["01"]) {
    const [first, second] = [...pair].map(Number);
    const columns = symbolAt(table, first, 0) === symbolAt(table, first, 1) ? [second, first] : [first, second];
    const placed = table.height >= MIN_SIDE ** 2 ? placedBy(table, columns) : undefined;
    if (placed && Math.min(placed.width, placed.height) >= MIN_SIDE) return { ...placed, columns };
  }
  return undefined;
}

function* readCellLines(table: Cells): Steps<Cells | undefined> {
  const found =
    table.isDrawn || table.width < 3 || table.width > MAX_FIELDS || table.height < 2
      ? undefined
      : findCoordinates(table);
  if (!found) return undefined;
  const { width, height, lines, columns } = found;
  checkSides(width, height, "a grid", () => table.placeOf(0, 0));
  const others = Array.from({ length: table.width }, (_, column) => column).filter(
    (column) => !columns.includes(column),
  );
  const shape = { form: FORM, placeOf: (x: number, y: number) => table.placeOf(others[0], lines[y * width + x]) };
  if (others.length === 1)
    return yield* selectCells(
      { ...table, ...shape },
      width,
      height,
      (x, y) => lines[y * width + x] * table.width + others[0],
    );
  const gridOf = (symbolFor: (fields: string[]) => string) =>
    cellsOf(shape, width, height, (x, y) =>
      symbolFor(others.map((column) => symbolAt(table, column, lines[y * width + x]))),
    );
  // Any two words will do for the sides, since the outer wall shows which is which.
  const word = symbolAt(table, others[0], 0);
  const bitsOf = (sides: string[]) =>
    String(sides.slice(0, 4).reduce((bits, side) => 2 * bits + Number(side === word), 0));
  const bits = (others.length === 4 || others.length === 5) && (yield* gridOf(bitsOf));
  const maze = bits && ((yield* asWallBits(bits, 10)) ?? (yield* asWallBits(bits, 10, "known")));
  if (!maze) {
    const what = `${FORM}, with ${others.length} values besides its coordinates`;
    throw InputError.mismatch(what, "one value, or four sides on which neighbours agree", table.placeOf(others[0], 0));
  }
  const markOf = ([north, east, south, west, mark = BLANK]: string[]) =>
    [north, east, south, west, "no", "0"].includes(mark) ? BLANK : mark;
  return { ...(yield* gridOf(markOf)), exits: maze.exits, doors: maze.doors };
}

/** With no coordinates, the lines must make a square, in which neighbours agree on four flags that stand together. */
function* readSideLines(table: Cells): Steps<Cells | undefined> {
  const side = Math.sqrt(table.height);
  if (!Number.isInteger(side) || side < MIN_UNPLACED_SIDE || table.width > MAX_FIELDS) return undefined;
  for (let first = 0; first + 4 <= table.width; first++) {
    const flagsOf = (line: number) => [0, 1, 2, 3].map((flag) => symbolAt(table, first + flag, line)).join("");
    const bitsOf = (flags: string) => (/^[01]{4}$/.test(flags) ? String(Number.parseInt(flags, 2)) : "");
    const shape = { form: FORM, placeOf: (x: number, y: number) => table.placeOf(first, y * side + x) };
    const maze = yield* asWallBits(
      yield* cellsOf(shape, side, side, (x, y) => bitsOf(flagsOf(y * side + x))),
      10,
      "agreed",
    );
    if (maze) return maze;
  }
  return undefined;
}

export const cellLines: Format<Cells> = { name: "cell-lines", label: "A line for each cell", read: readCellLines };
export const sideLines: Format<Cells> = {
  name: "side-lines",
  label: "A line for each cell's sides",
  read: readSideLines,
};
