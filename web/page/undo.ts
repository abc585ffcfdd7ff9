import type { Cause } from "../player/host.ts";
import type { Setup } from "../player/setup.ts";

const MOST_ENTRIES = 500;
const MOST_CHARACTERS = 32 * 2 ** 20;

export const charactersOf = ({ text, choices = {}, own }: Setup): number =>
  Object.values(choices).reduce((sum, choice) => sum + (choice?.length ?? 0), text.length + (own?.source.length ?? 0));

/** Every setup that one puzzle has had, up to a bound that keeps memory flat. */
export class UndoStack {
  readonly entries: Setup[];
  at: number;
  #lastCause: Cause | undefined;

  constructor(entries: Setup[], at = 0) {
    this.entries = entries;
    this.at = at;
  }

  get current(): Setup {
    return this.entries[this.at];
  }

  get canUndo(): boolean {
    return this.at > 0;
  }

  get canRedo(): boolean {
    return this.at < this.entries.length - 1;
  }

  get characters(): number {
    return this.entries.reduce((sum, setup) => sum + charactersOf(setup), 0);
  }

  /** A run of typing is one entry, and a change of view or layers is none. True if it made one. */
  record(setup: Setup, cause: Cause): boolean {
    const onlyLooks = cause === "view" || cause === "layers";
    const merges = onlyLooks || (cause === "type" && this.#lastCause === "type");
    if (!onlyLooks) this.#lastCause = cause;
    if (merges) this.entries[this.at] = setup;
    if (merges || JSON.stringify(setup) === JSON.stringify(this.current)) return false;
    const { entries } = this;
    entries.splice(this.at + 1, Infinity, setup);
    while (entries.length > MOST_ENTRIES || (entries.length > 2 && this.characters > MOST_CHARACTERS)) entries.shift();
    this.at = entries.length - 1;
    return true;
  }

  /** -1 undoes and 1 redoes. The layers stay as they are. */
  move(by: -1 | 1): void {
    const { show, hide, numbers } = this.current;
    this.at += by;
    this.entries[this.at] = { ...this.current, show, hide, numbers };
    this.#lastCause = undefined;
  }
}
