import type { Setup } from "../player/setup.ts";
import type { Cause } from "../player/stage.ts";

const MOST_ENTRIES = 500;
const MOST_CHARACTERS = 32 * 2 ** 20;

/** Every setup that the user has had, up to a bound that keeps memory flat. */
export class UndoStack {
  #entries: Setup[] = [];
  #at = -1;
  #lastCause: Cause | undefined;

  get canUndo(): boolean {
    return this.#at > 0;
  }

  get canRedo(): boolean {
    return this.#at < this.#entries.length - 1;
  }

  /** A run of typing is one entry, and turning to another view is none. */
  record(setup: Setup, cause: Cause): void {
    const merges = this.#at >= 0 && (cause === "view" || (cause === "type" && this.#lastCause === "type"));
    if (cause !== "view") this.#lastCause = cause;
    if (merges) this.#entries[this.#at] = setup;
    if (merges || cause === "restore" || JSON.stringify(setup) === JSON.stringify(this.#entries[this.#at])) return;
    this.#entries.splice(this.#at + 1, Infinity, setup);
    let characters = this.#entries.reduce((sum, { text }) => sum + text.length, 0);
    while (this.#entries.length > MOST_ENTRIES || (characters > MOST_CHARACTERS && this.#entries.length > 2)) {
      characters -= this.#entries.shift()?.text.length ?? 0;
    }
    this.#at = this.#entries.length - 1;
  }

  /** -1 undoes and 1 redoes. */
  move(by: -1 | 1): Setup | undefined {
    const setup = this.#entries[this.#at + by];
    if (setup) this.#at += by;
    return setup;
  }
}
