/** Takes a grid's cells one at a time, and keeps each as the number of its symbol. */
import { MAX_MAP_SIDE } from "../api/generated/constants.ts";
import { InputError } from "../api/input-error.ts";
import { type Cells, MISSING, NUMBERS, overLimit, type Shape, selectCells, symbolOf } from "./cells.ts";
import { type Steps, WorkMeter } from "./steps.ts";
import { graphemesOf, hasJoinedCharacters } from "./text/graphemes.ts";

const MAX_SYMBOLS = 0xffff;
/** Past this many symbols, a new number is kept as a value. */
const LISTED_SYMBOLS = 256;
/** A smaller grid with a row of another length is an error. */
const MIN_FILLED_SIDE = 5;

export class CellWriter {
  readonly symbols: string[] = [];
  indexes = new Uint16Array(256);
  values: Float64Array | undefined;
  /** Where each row begins among the cells, and then where the last one ends. */
  readonly starts = [0];
  #count = 0;
  #ofUnlisted = -1;
  readonly #meter = new WorkMeter();
  readonly #ofSymbol = new Map<string, number>();
  /** Caches, so that most cells need not be normalised. */
  readonly #ofSpelling = new Map<string, number>();
  readonly #ofNumber = new Map<number, number>();
  readonly #ofCodePoint = new Map<number, number>();
  readonly #ofAscii = new Int32Array(128).fill(-1);

  get height(): number {
    return this.starts.length - 1;
  }

  lengthOf(y: number): number {
    return this.starts[y + 1] - this.starts[y];
  }

  character(code: number): void {
    if (code < 128 && this.#ofAscii[code] < 0) this.#ofAscii[code] = this.#intern(String.fromCharCode(code));
    if (code >= 128 && !this.#ofCodePoint.has(code))
      this.#ofCodePoint.set(code, this.#intern(String.fromCodePoint(code)));
    this.#push(code < 128 ? this.#ofAscii[code] : (this.#ofCodePoint.get(code) ?? 0));
  }

  /** A cell for each character that a reader would see. */
  characters(text: string): void {
    if (hasJoinedCharacters(text)) {
      for (const grapheme of graphemesOf(text)) this.text(grapheme);
      return;
    }
    // Most cells are one of the last two characters that were new.
    let [last, lastIndex, other, otherIndex] = [-1, 0, -1, 0];
    this.#reserve(text.length);
    for (let at = 0; at < text.length; at++) {
      const code = text.codePointAt(at) ?? 0;
      if (code > 0xffff) at++;
      if (code === last || code === other) {
        this.indexes[this.#count++] = code === last ? lastIndex : otherIndex;
        continue;
      }
      this.character(code);
      other = last;
      otherIndex = lastIndex;
      last = code;
      lastIndex = this.indexes[this.#count - 1];
    }
  }

  number(value: number): void {
    if (value >= 0 && value <= 9 && Number.isInteger(value)) {
      this.character(48 + value);
      return;
    }
    const isFull = this.symbols.length >= LISTED_SYMBOLS && Number.isFinite(value);
    let index = isFull && this.values && !Number.isInteger(value) ? undefined : this.#ofNumber.get(value);
    if (index === undefined && !isFull) {
      index = this.#intern(String(value));
      this.#ofNumber.set(value, index);
    }
    if (index === undefined && this.#ofUnlisted < 0) this.#ofUnlisted = this.#intern(NUMBERS);
    this.#push(index ?? this.#ofUnlisted);
    if (index !== undefined) return;
    this.values ??= new Float64Array(this.indexes.length);
    this.values[this.#count - 1] = value;
  }

  text(written: string): void {
    if (written.length === 1) {
      this.character(written.charCodeAt(0));
      return;
    }
    let index = this.#ofSpelling.get(written);
    if (index === undefined) {
      const symbol = symbolOf(written);
      if (String(Number(symbol)) === symbol && this.symbols.length >= LISTED_SYMBOLS) {
        this.number(Number(symbol));
        return;
      }
      index = this.#intern(written);
      if (this.#ofSpelling.size < MAX_SYMBOLS) this.#ofSpelling.set(written, index);
    }
    this.#push(index);
  }

  /** As `text`, but quicker for a decimal, of which a grid may have a million different ones. */
  value(written: string): void {
    const number = written.includes(".") ? Number(written) : Number.NaN;
    if (Number.isFinite(number)) this.number(number);
    else this.text(written);
  }

  /** True when it is time to pause. */
  endRow(): boolean {
    this.starts.push(this.#count);
    return this.#meter.shouldPause(this.lengthOf(this.height - 1) + 16);
  }

  /** The rows as a grid. With `mayFill`, a sizeable one may have a few rows that are a little too short or too long. */
  *finish(shape: Shape, mayFill = false): Steps<Cells> {
    const { height, symbols, indexes, values, starts } = this;
    const width = height > 0 ? this.lengthOf(0) : 0;
    if (width === 0) throw InputError.mismatch("no cells", "rows of cells", height > 0 ? shape.placeOf(0, 0) : {});
    if (width > MAX_MAP_SIDE) throw overLimit(width, "columns", shape.placeOf(MAX_MAP_SIDE, 0));
    const odd = starts.findIndex((start, y) => start !== y * width) - 1;
    const cells = { ...shape, width, height, symbols, indexes: indexes.subarray(0, this.#count), values, notes: [] };
    if (odd < 0) return cells;
    const filled = mayFill && (yield* this.#filled(cells));
    if (filled) return filled;
    const [{ line }, place] = [shape.placeOf(0, 0), shape.placeOf(Math.min(this.lengthOf(odd), width), odd)];
    const model = line && line !== place.line ? `line ${line}` : "the first row";
    throw InputError.mismatch(`a row of ${this.lengthOf(odd)} cells`, `${width}, as in ${model}`, place);
  }

  /** The cells that the shorter rows lack get a symbol of their own, which no convention knows. */
  *#filled(cells: Cells): Steps<Cells | undefined> {
    const lengths = Array.from({ length: cells.height }, (_, y) => this.lengthOf(y));
    const sorted = lengths.toSorted((a, b) => a - b);
    const [least, usual, width] = [sorted[0], sorted[sorted.length >> 1], sorted[sorted.length - 1]];
    const isSlight = 2 * lengths.filter((length) => length !== usual).length < cells.height && 4 * least >= 3 * width;
    if (!isSlight || Math.min(least, cells.height) < MIN_FILLED_SIDE || Math.max(width, cells.height) > MAX_MAP_SIDE)
      return undefined;
    const sourceOf = (x: number, y: number) => (x < lengths[y] ? this.starts[y] + x : -1);
    return yield* selectCells(cells, width, cells.height, sourceOf, MISSING);
  }

  #intern(written: string): number {
    const symbol = symbolOf(written);
    const index = this.#ofSymbol.get(symbol) ?? this.symbols.push(symbol) - 1;
    if (index === MAX_SYMBOLS) throw InputError.mismatch("too many symbols", `at most ${MAX_SYMBOLS}, the limit`);
    this.#ofSymbol.set(symbol, index);
    return index;
  }

  #reserve(more: number): void {
    if (this.#count + more <= this.indexes.length) return;
    const { indexes, values } = this;
    this.indexes = new Uint16Array(2 * (this.#count + more));
    this.indexes.set(indexes);
    this.values &&= new Float64Array(this.indexes.length);
    if (values) this.values?.set(values);
  }

  #push(index: number): void {
    if (this.#count === this.indexes.length) this.#reserve(1);
    this.indexes[this.#count++] = index;
  }
}

/** A grid of that size, with the symbol that `textAt` gives each cell. */
export function* cellsOf(
  shape: Shape,
  width: number,
  height: number,
  textAt: (x: number, y: number) => string,
): Steps<Cells> {
  const writer = new CellWriter();
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) writer.text(textAt(x, y));
    if (writer.endRow()) yield;
  }
  return yield* writer.finish(shape);
}
