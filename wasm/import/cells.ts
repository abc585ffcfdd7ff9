/** A grid's cells as they were written, before anything is known of what they mean. */
import { MAX_MAP_SIDE } from "../api/generated/constants.ts";
import type { Meaning } from "../api/import-options.ts";
import { InputError, type Place } from "../api/input-error.ts";
import type { AnyOptions } from "../api/types.ts";
import { type Steps, WorkMeter } from "./steps.ts";

/** The symbol of a space, and of an empty field. */
export const BLANK = " ";
/** The symbol of the cells that a short row lacks. */
export const MISSING = "missing";
/** The symbol of the numbers in a grid that has too many different ones to list. `values` has them. */
export const NUMBERS = "numbers";

/** How to choose one of several readings. */
export interface Proposal {
  label: string;
  options: AnyOptions;
}

/** A start and a goal that the file gives beside its cells. */
export interface Ends {
  start?: number[];
  goal?: number[];
  /** The file says that the column is first. */
  isColumnFirst?: boolean;
}

export interface Shape {
  /** As a note names it: "a table". */
  form: string;
  /** Each cell is one character. */
  isDrawn?: boolean;
  /** For errors; it may read the text again. */
  placeOf(x: number, y: number): Place;
}

export interface Cells extends Shape {
  width: number;
  height: number;
  /** Each once, in the order of their first cells. */
  symbols: string[];
  /** Row by row, as indexes into `symbols`. */
  indexes: Uint16Array;
  values?: Float64Array;
  /** What the format itself says of a symbol. */
  declared?(symbol: string): Meaning | undefined;
  /** Of a lattice: for each cell, a bit for each side by which it cannot be left, clockwise from the north. */
  exits?: Uint8Array;
  /** The cells behind the gaps in the outer wall, where the format has two of those for its endpoints. */
  doors?: number[];
  ends?: Ends;
  /** Of a table: its header. */
  columnNames?: string[];
  /** Comments and movement rules, as the canonical text has them. */
  header?: string;
  /** The one that found them. */
  format?: { name: string; label: string };
  notes: string[];
  proposal?: Proposal;
}

const NUMBER = /^([+-]?(?:(?:0|[1-9]\d*)(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?)(?:[fdlu]|[iuf]\d\d?)?$/i;

/** One spelling for each symbol: `1.0`, `1L` and `True` are all "1". It holds no blanks, so that a flag can name it. */
export function symbolOf(written: string): string {
  if (written.length === 1 && written > BLANK && written <= "~") return written;
  const text = written
    .replace(/[\uFE0E\uFE0F]/g, "")
    .replace(/[\uFF01-\uFF5E]/g, (wide) => wide.normalize("NFKC"))
    .trim();
  if (/^(true|false)$/i.test(text)) return text.length === 4 ? "1" : "0";
  const number = Number(NUMBER.exec(text)?.[1]);
  return Number.isFinite(number) ? String(number) : text.replace(/\s+/g, "_") || BLANK;
}

/** NaN unless the symbol is a number. */
export const numberOf = (symbol: string): number => (NUMBER.test(symbol) ? Number(symbol) : Number.NaN);

export function symbolAt({ symbols, indexes, values, width }: Cells, x: number, y: number): string {
  const symbol = symbols[indexes[y * width + x]];
  return values && symbol === NUMBERS ? String(values[y * width + x]) : symbol;
}

export const isMatrix = ({ symbols }: Cells): boolean => symbols.every((symbol) => symbol === "0" || symbol === "1");

export function checkSides(width: number, height: number, what: string, place?: () => Place): void {
  if (![width, height].every((side) => Number.isInteger(side) && side >= 1 && side <= MAX_MAP_SIDE)) {
    throw InputError.mismatch(
      `${what} of ${width} by ${height}`,
      `sides from 1 to ${MAX_MAP_SIDE}, the limit`,
      place?.(),
    );
  }
}

export function overLimit(size: number, unit: "rows" | "columns", place: Place): InputError {
  return InputError.mismatch(`${size} ${unit}`, `at most ${MAX_MAP_SIDE} a side, the limit`, place);
}

type Written = Pick<Cells, "symbols" | "indexes" | "values">;

/** A grid made of some of those cells. `sourceOf` gives each one's place among them, or -1 for the symbol `filler`. */
export function* selectCells<From extends Written>(
  from: From,
  width: number,
  height: number,
  sourceOf: (x: number, y: number) => number,
  filler = BLANK,
): Steps<From & Pick<Cells, "width" | "height">> {
  const known = from.symbols.includes(filler) ? from.symbols : [...from.symbols, filler];
  const [fillerIndex, renumbered] = [known.indexOf(filler), new Int32Array(known.length).fill(-1)];
  const symbols: string[] = [];
  const [indexes, values] = [new Uint16Array(width * height), from.values && new Float64Array(width * height)];
  const meter = new WorkMeter();
  for (let y = 0, cell = 0; y < height; y++) {
    for (let x = 0; x < width; x++, cell++) {
      const source = sourceOf(x, y);
      const old = source < 0 ? fillerIndex : from.indexes[source];
      if (renumbered[old] < 0) renumbered[old] = symbols.push(known[old]) - 1;
      indexes[cell] = renumbered[old];
      if (values && source >= 0) values[cell] = from.values?.[source] ?? 0;
    }
    if (meter.shouldPause(width)) yield;
  }
  return { ...from, width, height, symbols, indexes, values: symbols.includes(NUMBERS) ? values : undefined };
}

/** What is left without some rows and columns at the sides. */
export function* crop(cells: Cells, { left = 0, top = 0, right = 0, bottom = 0 }): Steps<Cells> {
  if (left + top + right + bottom === 0) return cells;
  const [width, height] = [cells.width - left - right, cells.height - top - bottom];
  const inner = yield* selectCells(cells, width, height, (x, y) => (y + top) * cells.width + x + left);
  return { ...inner, placeOf: (x, y) => cells.placeOf(x + left, y + top) };
}
