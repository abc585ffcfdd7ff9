/** Reads what wasm/bindings/tape.cpp writes. Nothing returned points into the module's memory. */
import type { Address } from "./module.ts";

// Value::Type, in core/engine/value.hpp.
const NULL = 0;
const BOOLEAN = 1;
const NUMBER = 2;
const WORD = 3;
const TEXT = 4;
const LIST = 5;
const RECORD = 6;
const POINTS = 7;
const NUMBERS = 8;
const BYTES = 9;
const INT32S = 10;

const utf8 = new TextDecoder();

export class TapeReader {
  readonly #memory: WebAssembly.Memory;
  readonly #literals = new Map<number, string>();
  #bytes = new Uint8Array(0);
  #ints = new Int32Array(0);
  #words = new Float64Array(0);
  #at = 0;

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

  /** The one place where bytes get a type: the one that module.ts states for the call, and that the tests check. */
  read<Content>(address: Address<Content>): Content {
    this.#at = address >>> 3;
    return this.#value(this.bytes) as Content;
  }

  #next(): number {
    return this.#words[this.#at++];
  }

  #value(bytes: Uint8Array): unknown {
    const type = this.#next();
    if (type === NULL) return null;
    const first = this.#next();
    if (type === NUMBER) return first;
    if (type === BOOLEAN) return first !== 0;
    if (type === WORD) return this.#literal(first);
    if (type === LIST) {
      const list: unknown[] = [];
      while (list.length < first) list.push(this.#value(bytes));
      return list;
    }
    if (type === RECORD) {
      const record: Record<string, unknown> = {};
      for (let i = 0; i < first; i++) record[this.#literal(this.#next())] = this.#value(bytes);
      return record;
    }
    const end = first + this.#next();
    if (type === TEXT) return utf8.decode(bytes.subarray(first, end));
    if (type === POINTS) return this.#points(first >>> 2, end >>> 2);
    if (type === NUMBERS) return this.#numbers(first >>> 2, end >>> 2);
    if (type === BYTES) return bytes.slice(first, end);
    return type === INT32S ? this.#ints.slice(first >>> 2, end >>> 2) : this.#words.slice(first >>> 3, end >>> 3);
  }

  #literal(address: number): string {
    let literal = this.#literals.get(address);
    if (literal === undefined) {
      literal = utf8.decode(this.#bytes.subarray(address, this.#bytes.indexOf(0, address)));
      this.#literals.set(address, literal);
    }
    return literal;
  }

  #points(begin: number, end: number): number[][] {
    const ints = this.#ints;
    const points = new Array<number[]>((end - begin) >>> 1);
    for (let i = 0; i < points.length; i++) points[i] = [ints[begin + 2 * i], ints[begin + 2 * i + 1]];
    return points;
  }

  #numbers(begin: number, end: number): number[] {
    const ints = this.#ints;
    const numbers = new Array<number>(end - begin);
    for (let i = 0; i < numbers.length; i++) numbers[i] = ints[begin + i];
    return numbers;
  }
}
