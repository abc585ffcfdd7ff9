/** A grid's cells as they were written, before anything is known of what they mean. */
import { InputError, type Place } from "../../input-error.ts";
import { MAX_SIDE } from "../maps/cells.ts";

/** The ways across the edge between two cells, as bits. Forwards is east or south. */
export const Ways = { none: 0, forwards: 1, backwards: 2, both: 3 } as const;

export interface Cells {
  /** As a note names it: "a table". */
  form: string;
  /** Each cell is one character, so that a digit may be a mark rather than a number. */
  isDrawn: boolean;
  width: number;
  height: number;
  /** Each once, in the order of their first cells. */
  symbols: string[];
  /** Row by row, as indexes into `symbols`. */
  indexes: Uint32Array;
  /** Of a lattice: the `Ways` across the east side and the south side of each cell. */
  edges?: { east: Uint8Array; south: Uint8Array };
  /** Of hexagons: which rows are set in. */
  hex?: "odd-r" | "even-r";
  /** Of a lattice: the cells by which it is entered and left, such as those behind gaps in its outer wall. */
  doors?: number[];
  /** Two pairs of numbers that stood beside the grid, and may be its start and its goal. */
  places?: number[][];
  /** For errors; it may read the text again. */
  placeOf(x: number, y: number): Place;
}

/** The symbol of a space, and of an empty field. */
export const BLANK = " ";

/** The symbol of the cells that a short row lacks. */
export const MISSING = "missing";

export type Shape = Pick<Cells, "form" | "isDrawn" | "height" | "placeOf">;

export class UnevenRow extends InputError {
  constructor(found: string, expected: string, place: Place) {
    super(`found ${found}, expected ${expected}`, { ...place, found, expected });
  }
}

const MAX_SYMBOLS = 1 << 21;
const NUMBER = /^([+-]?(?:(?:0|[1-9]\d*)(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?)(?:[fdlu]|[iuf]\d\d?)?$/i;

/** One spelling for each symbol: `1.0`, `1L` and `True` are all "1". */
export function symbolOf(written: string): string {
  if (written.length === 1 && written > BLANK && written <= "~") return written;
  const text = written
    .replace(/[\uFE0E\uFE0F]/g, "")
    .replace(/[\uFF01-\uFF5E]/g, (wide) => wide.normalize("NFKC"))
    .trim();
  if (/^(true|false)$/i.test(text)) return text.length === 4 ? "1" : "0";
  const number = Number(NUMBER.exec(text)?.[1]);
  if (!Number.isFinite(number)) return text || BLANK;
  return String(Number.isInteger(number) ? number : Number(number.toPrecision(6)));
}

/** NaN unless the symbol is a number. */
export const numberOf = (symbol: string): number => (NUMBER.test(symbol) ? Number(symbol) : Number.NaN);

export function overLimit(size: number, unit: "rows" | "columns", place: Place): InputError {
  return InputError.mismatch(`${size} ${unit}`, `at most ${MAX_SIDE} a side, the limit`, place);
}

/** Takes rows one at a time, so that only one is ever held as strings. Refuses a ragged row and a side past the limit. */
export function collectCells(shape: Shape, rowAt: (y: number) => ArrayLike<string>): Cells {
  const { height, placeOf } = shape;
  if (height > MAX_SIDE) throw overLimit(height, "rows", placeOf(0, MAX_SIDE));
  const first = height > 0 ? rowAt(0) : [];
  const width = first.length;
  if (width === 0) throw InputError.mismatch("no cells", "rows of cells", height > 0 ? placeOf(0, 0) : {});
  if (width > MAX_SIDE) throw overLimit(width, "columns", placeOf(MAX_SIDE, 0));

  const indexOf = new Map<string, number>();
  const indexOfSpelling = new Map<string, number>();
  const indexOfAscii = new Int32Array(128).fill(-1);
  const symbols: string[] = [];
  const intern = (written: string): number => {
    const seen = indexOfSpelling.get(written);
    if (seen !== undefined) return seen;
    const symbol = symbolOf(written);
    const index = indexOf.get(symbol) ?? symbols.push(symbol) - 1;
    if (index === MAX_SYMBOLS) throw InputError.mismatch("yet another value", `at most ${MAX_SYMBOLS}, the limit`);
    if (index === indexOf.size) indexOf.set(symbol, index);
    if (indexOfSpelling.size < 1 << 16) indexOfSpelling.set(written, index);
    return index;
  };
  const indexes = new Uint32Array(width * height);
  for (let y = 0, cell = 0; y < height; y++) {
    const row = y === 0 ? first : rowAt(y);
    if (row.length !== width) {
      const { line } = placeOf(0, 0);
      const place = placeOf(Math.min(row.length, width), y);
      const model = line && line !== place.line ? `line ${line}` : "the first row";
      throw new UnevenRow(`a row of ${row.length} cells`, `${width}, as in ${model}`, place);
    }
    for (let x = 0; x < width; x++) {
      const written = row[x];
      const code = written.length === 1 ? written.charCodeAt(0) : 128;
      if (code < 128 && indexOfAscii[code] < 0) indexOfAscii[code] = intern(written);
      indexes[cell++] = code < 128 ? indexOfAscii[code] : intern(written);
    }
  }
  return { ...shape, width, symbols, indexes };
}

/** What is left without some rows and columns at the sides. */
export function cropped(cells: Cells, { left = 0, top = 0, right = 0, bottom = 0 }): Cells {
  if (left + top + right + bottom === 0) return cells;
  const [width, height] = [cells.width - left - right, cells.height - top - bottom];
  const renumbered = new Int32Array(cells.symbols.length).fill(-1);
  const symbols: string[] = [];
  const indexes = new Uint32Array(width * height);
  for (let y = 0, cell = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const old = cells.indexes[(y + top) * cells.width + x + left];
      if (renumbered[old] < 0) renumbered[old] = symbols.push(cells.symbols[old]) - 1;
      indexes[cell++] = renumbered[old];
    }
  }
  return { ...cells, width, height, symbols, indexes, placeOf: (x, y) => cells.placeOf(x + left, y + top) };
}

/** Cells that hold nothing, for a maze that is all in its edges. */
export function blankLattice(
  { width, height, placeOf }: Pick<Cells, "width" | "height" | "placeOf">,
  form: string,
): Cells {
  return { form, isDrawn: false, width, height, placeOf, symbols: [BLANK], indexes: new Uint32Array(width * height) };
}

export const symbolAt = ({ symbols, indexes, width }: Cells, x: number, y: number): string =>
  symbols[indexes[y * width + x]];

export const isMatrix = ({ symbols }: Cells): boolean => symbols.every((symbol) => symbol === "0" || symbol === "1");
