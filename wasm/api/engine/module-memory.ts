/** The memory that all of a module's puzzles and loaded maps share. */
import type { Instance } from "./module.ts";
import type { TapeReader } from "./tape.ts";

const MEGABYTE = 2 ** 20;
/** Kept free for the small things that a call cannot do without. */
const HEADROOM = 16 * MEGABYTE;

export class ModuleMemory {
  /** Each frees the tables that a loaded map can rebuild, and returns whether there were any. */
  readonly holders = new Set<() => boolean>();
  readonly #instance: Instance;
  readonly #tape: TapeReader;

  constructor(instance: Instance, tape: TapeReader) {
    this.#instance = instance;
    this.#tape = tape;
  }

  get fullMessage(): string {
    return `The module's ${this.#instance.megabytes} MB of memory are full. Dispose of loaded maps, or load() another module.`;
  }

  /** False if nothing was freed. */
  reclaim(): boolean {
    return [...this.holders].filter((giveBack) => giveBack()).length > 0;
  }

  /** Throws if the module cannot hold this much more, since it would otherwise abort. */
  makeRoom(bytes: number): void {
    const { bindings, megabytes } = this.#instance;
    const needed = Math.max(bytes, HEADROOM);
    if (this.#tape.bytes.length + needed <= megabytes * MEGABYTE || bindings.hasRoom(needed)) return;
    if (!this.reclaim() || !bindings.hasRoom(needed)) throw new Error(this.fullMessage);
  }
}
