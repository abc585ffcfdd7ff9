/** Keeps the puzzle in the address bar. Opening a puzzle makes a history entry; changing it rewrites that entry. */
import { decodeLink } from "../../wasm/api/link/decode.ts";
import { encodeLink } from "../../wasm/api/link/encode.ts";
import type { LinkState } from "../../wasm/api/link/format.ts";

/** Browsers refuse addresses of a megabyte or two. A larger puzzle goes into the history entry's state instead. */
const LONGEST_ADDRESS = 1_000_000;
const LARGEST_TEXT = 8 * 2 ** 20;
/** Safari allows a hundred rewrites in half a minute. */
const SETTLE_MS = 350;

export class Address {
  readonly #current: () => LinkState | undefined;
  #timer = 0;

  constructor(current: () => LinkState | undefined) {
    this.#current = current;
    addEventListener("beforeunload", () => this.flush());
    addEventListener("pagehide", () => this.flush());
    addEventListener("popstate", () => this.#forget());
  }

  /** Undefined if the address holds no puzzle. Throws InputError if it holds a broken one. */
  read(): LinkState | undefined {
    return history.state?.puzzle ?? (location.hash.length > 1 ? decodeLink(location.hash) : undefined);
  }

  write(method: "pushState" | "replaceState" = "replaceState"): void {
    this.#forget();
    const puzzle = this.#current();
    if (!puzzle) return;
    const fragment = puzzle.text.length <= LARGEST_TEXT ? encodeLink(puzzle) : undefined;
    if (fragment === location.hash) return;
    try {
      if (fragment && fragment.length <= LONGEST_ADDRESS) history[method](null, "", fragment);
      else history[method]({ puzzle }, "", location.pathname + location.search);
    } catch {
      this.#timer = window.setTimeout(() => this.write(method), 10 * SETTLE_MS);
    }
  }

  /** For changes that come in bursts. */
  writeSoon(): void {
    this.#forget();
    this.#timer = window.setTimeout(() => this.write(), SETTLE_MS);
  }

  flush(): void {
    if (this.#timer) this.write();
  }

  #forget(): void {
    clearTimeout(this.#timer);
    this.#timer = 0;
  }
}
