/** What each of the tab's puzzles was imported from, so that its reading can be changed after an edit, a reload or Back. */
import { fromBase64, toBase64Url } from "../../wasm/api/bytes/base64.ts";
import type { AnyOptions, Input } from "../../wasm/api/types.ts";
import { recall, remember } from "./storage.ts";

export interface Origin {
  input: Input;
  options?: AnyOptions;
  tilesets?: Record<string, Input>;
}

const KEY = "origins.1";
const MOST_ORIGINS = 20;
/** A larger file is kept only until a reload. */
const STORED_CHARACTERS = 1_500_000;

const sizeOf = ({ input, tilesets = {} }: Origin) =>
  [input, ...Object.values(tilesets)].reduce(
    (sum, each) => sum + each.length * (typeof each === "string" ? 1 : 4 / 3),
    0,
  );

export class Origins {
  /** By the document's id, the newest last. */
  readonly #all = new Map<string, Origin>(
    JSON.parse(recall("sessionStorage", KEY) ?? "[]", (_, value) =>
      typeof value?.base64 === "string" ? fromBase64(value.base64) : value,
    ),
  );

  of(document: { id: string } | undefined): Origin | undefined {
    return document && this.#all.get(document.id);
  }

  /** Without an origin, the document has nothing to change. */
  set({ id }: { id: string }, origin: Origin | undefined): void {
    if (!this.#all.delete(id) && !origin) return;
    if (origin) this.#all.set(id, origin);
    for (const old of [...this.#all.keys()].slice(0, -MOST_ORIGINS)) this.#all.delete(old);
    let room = STORED_CHARACTERS;
    const stored = [...this.#all].reverse().filter(([, each]) => {
      const fits = sizeOf(each) <= room;
      if (fits) room -= sizeOf(each);
      return fits;
    });
    const encode = (_: string, value: unknown) =>
      value instanceof Uint8Array ? { base64: toBase64Url(value) } : value;
    remember("sessionStorage", KEY, JSON.stringify(stored.reverse(), encode));
  }
}
