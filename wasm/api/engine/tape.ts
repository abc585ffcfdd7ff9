/** Reads what wasm/bindings/tape.cpp writes. Nothing returned points into the module's memory. */
import type { Point } from "../common.ts";
import {
  BOOLEAN,
  BYTES,
  INT32S,
  LIST,
  NULL,
  NUMBER,
  NUMBERS,
  POINTS,
  RECORD,
  SHAREDPOINTS,
  TEXT,
  WORD,
} from "../generated/constants.ts";
import type { Address } from "./module.ts";

/** This many points take about a millisecond to make. */
const POINTS_PER_SLICE = 20_000;

/** By the name of a field, at any depth: the array to copy it into, which is of its type and length. */
export type Destinations = Map<string, Int32Array | Float64Array>;

const utf8 = new TextDecoder();

export class TapeReader {
  readonly #memory: WebAssembly.Memory;
  readonly #literals = new Map<number, string>();
  #bytes = new Uint8Array(0);
  #ints = new Int32Array(0);
  #words = new Float64Array(0);
  #at = 0;
  #unfinished: (() => void)[] | undefined;
  #destinations: Destinations | undefined;

  /** @internal */
  constructor(memory: WebAssembly.Memory) {
    this.#memory = memory;
  }

  /** The module's memory. Growing it empties every older view. */
  get bytes(): Uint8Array {
    if (this.#bytes.length === 0) {
      const { buffer } = this.#memory;
      this.#bytes = new Uint8Array(buffer);
      this.#ints = new Int32Array(buffer);
      this.#words = new Float64Array(buffer);
    }
    return this.#bytes;
  }

  /**
   * The one place where bytes get a type: the one that module.ts states for the call, and that the tests check. Given
   * `unfinished`, it leaves long lists of points empty, and adds the short tasks that fill them.
   */
  read<Content>(address: Address<Content>, unfinished?: (() => void)[], destinations?: Destinations): Content {
    this.#unfinished = unfinished;
    this.#destinations = destinations;
    this.#at = address >>> 3;
    return this.#value(this.bytes) as Content;
  }

  /** The module's memory, as doubles. */
  get words(): Float64Array {
    return this.bytes && this.#words;
  }

  #next(): number {
    return this.#words[this.#at++];
  }

  #value(bytes: Uint8Array, field = ""): unknown {
    const type = this.#next();
    if (type === NULL) return null;
    const first = this.#next();
    if (type === NUMBER) return first;
    if (type === BOOLEAN) return first !== 0;
    if (type === WORD) return this.literal(first);
    if (type === LIST) {
      const list: unknown[] = [];
      while (list.length < first) list.push(this.#value(bytes));
      return list;
    }
    if (type === RECORD) {
      const record: Record<string, unknown> = {};
      for (let i = 0; i < first; i++) {
        const name = this.literal(this.#next());
        record[name] = this.#value(bytes, name);
      }
      return record;
    }
    const end = first + this.#next();
    if (type === TEXT) return utf8.decode(bytes.subarray(first, end));
    if (type === POINTS) return this.#pointsInSlices(first, end) ?? this.points(first, end);
    if (type === SHAREDPOINTS) return this.#sharedPoints(first, end);
    if (type === NUMBERS) return this.#numbers(first >>> 2, end >>> 2);
    if (type === BYTES) return bytes.slice(first, end);
    const [all, shift] = type === INT32S ? [this.#ints, 2] : [this.#words, 3];
    const destination = this.#destinations?.get(field);
    destination?.set(all.subarray(first >>> shift, end >>> shift));
    return destination ?? all.slice(first >>> shift, end >>> shift);
  }

  /** The string literal at this address. */
  literal(address: number): string {
    let literal = this.#literals.get(address);
    if (literal === undefined) {
      literal = utf8.decode(this.#bytes.subarray(address, this.#bytes.indexOf(0, address)));
      this.#literals.set(address, literal);
    }
    return literal;
  }

  /** Those between two addresses. */
  points(begin: number, end: number): Point[] {
    const [ints, first] = [this.#ints, begin >>> 2];
    const points = new Array<Point>((end - begin) >>> 3);
    for (let i = 0; i < points.length; i++) points[i] = [ints[first + 2 * i], ints[first + 2 * i + 1]];
    return points;
  }

  #pointsInSlices(begin: number, end: number): Point[] | undefined {
    if (!this.#unfinished || end - begin <= 8 * POINTS_PER_SLICE) return undefined;
    const ints = this.#ints.slice(begin >>> 2, end >>> 2);
    const points = new Array<Point>(ints.length / 2);
    for (let first = 0; first < points.length; first += POINTS_PER_SLICE) {
      const last = Math.min(first + POINTS_PER_SLICE, points.length);
      this.#unfinished.push(() => {
        for (let i = first; i < last; i++) points[i] = [ints[2 * i], ints[2 * i + 1]];
      });
    }
    return points;
  }

  /** They are frozen, since a change to one would show in every list that holds it. */
  #sharedPoints(begin: number, end: number): Readonly<Point>[][] {
    const [ints, lists] = [this.#ints, [] as Readonly<Point>[][]];
    const [indices, length] = [begin + 8 + 8 * ints[begin >>> 2], ints[(begin >>> 2) + 1]];
    const points = this.points(begin + 8, indices).map((point) => Object.freeze(point));
    for (let at = indices >>> 2; at < end >>> 2; ) {
      const list = new Array<Readonly<Point>>(length);
      for (let i = 0; i < length; i++) list[i] = points[ints[at++]];
      lists.push(list);
    }
    return lists;
  }

  #numbers(begin: number, end: number): number[] {
    const ints = this.#ints;
    const numbers = new Array<number>(end - begin);
    for (let i = 0; i < numbers.length; i++) numbers[i] = ints[begin + i];
    return numbers;
  }
}
