/** The memory that all of a module's puzzles and open maps share. */
import type { Instance } from "./module.ts";
import type { TapeReader } from "./tape.ts";

const MEGABYTE = 2 ** 20;
/** Kept free for the small things that a call cannot do without. */
const HEADROOM = 16 * MEGABYTE;

export class ModuleMemory {
  /** Each gives back what an open map can prepare again, and says whether there was any. */
  readonly holders = new Set<() => boolean>();
  readonly #instance: Instance;
  readonly #tape: TapeReader;

  constructor(instance: Instance, tape: TapeReader) {
    this.#instance = instance;
    this.#tape = tape;
  }

  get fullMessage(): string {
    return `The module's ${this.#instance.megabytes} MB of memory are full. Dispose of open maps, or load() another module.`;
  }

  /** False if nothing was given back. */
  reclaim(): boolean {
    return [...this.holders].filter((giveBack) => giveBack()).length > 0;
  }

  /** Throws if the module cannot hold this much more, since it would abort over it. */
  makeRoom(bytes: number): void {
    const { bindings, megabytes } = this.#instance;
    const needed = Math.max(bytes, HEADROOM);
    if (this.#tape.bytes.length + needed <= megabytes * MEGABYTE || bindings.hasRoom(needed)) return;
    if (!this.reclaim() || !bindings.hasRoom(needed)) throw new Error(this.fullMessage);
  }
}
