/** Keeps the puzzle in the address bar. Opening a puzzle makes a history entry; changing it rewrites that entry. */
import { yieldToEventLoop } from "../../wasm/api/engine/yield.ts";
import { decodeLink } from "../../wasm/api/link/decode.ts";
import { encodeLink, encodeLinkInSteps } from "../../wasm/api/link/encode.ts";
import type { LinkState } from "../../wasm/api/link/format.ts";

/** Browsers refuse addresses of a megabyte or two. A larger puzzle goes into the history entry's state instead. */
const LONGEST_ADDRESS = 1_000_000;
const LARGEST_TEXT = 8 * 2 ** 20;
const LARGEST_AT_ONCE = 100_000;
/** Safari allows a hundred rewrites in half a minute. */
const SETTLE_MS = 350;

const bare = () => location.pathname + location.search;

/** What a history entry holds besides its address. */
interface Entry {
  /** Of the document. */
  id?: string;
  /** The entry before it is one of this page's. */
  followsAnother?: boolean;
  puzzle?: LinkState;
}

type Current = () => { id: string; puzzle: LinkState } | undefined;

const entry = (): Entry => history.state ?? {};

export class Address {
  readonly #current: Current;
  #timer = 0;
  #writings = 0;

  constructor(current: Current) {
    this.#current = current;
    // Nothing is written on leaving: a reload that finds the address changed under it loses the entry's state.
    addEventListener("popstate", () => {
      this.#forget();
      // The user has put another link in the address bar.
      if (!history.state) history.replaceState({ followsAnother: true }, "");
    });
  }

  get documentId(): string | undefined {
    return entry().id;
  }

  /** A reload that the address was rewritten under comes back with no state, and with the address of before. */
  get lostItsEntry(): boolean {
    const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    return navigation?.type === "reload" && !history.state;
  }

  get followsAnother(): boolean {
    return Boolean(entry().followsAnother);
  }

  /** Undefined if the address holds no puzzle. Throws InputError if it holds a broken one. */
  read(): LinkState | undefined {
    return entry().puzzle ?? (location.hash.length > 1 ? decodeLink(location.hash) : undefined);
  }

  write(method: "pushState" | "replaceState" = "replaceState"): void {
    this.#forget();
    const { id, puzzle } = this.#current() ?? {};
    if (!puzzle) return;
    const state: Entry = { id, followsAnother: method === "pushState" || this.followsAnother };
    const large = puzzle.text.length > LARGEST_AT_ONCE;
    const fragment = large ? undefined : encodeLink(puzzle);
    if (method === "replaceState" && fragment === location.hash && id === entry().id) return;
    try {
      history[method](
        large ? { ...state, puzzle } : state,
        "",
        fragment ?? (method === "pushState" ? bare() : location.href),
      );
      if (large) this.#followWithLink(state, puzzle);
    } catch {
      this.#timer = window.setTimeout(() => this.write(method), 10 * SETTLE_MS);
    }
  }

  /** The entry's state holds a large puzzle while its link is made between frames, and for good if that is too long. */
  async #followWithLink(state: Entry, puzzle: LinkState): Promise<void> {
    const writing = this.#writings;
    const steps = encodeLinkInSteps(puzzle);
    let step: IteratorResult<void, string> | undefined;
    while (puzzle.text.length <= LARGEST_TEXT && !step?.done) {
      await yieldToEventLoop();
      if (writing !== this.#writings) return;
      step = steps.next();
    }
    if (step?.value && step.value.length <= LONGEST_ADDRESS) history.replaceState(state, "", step.value);
    else history.replaceState({ ...state, puzzle }, "", bare());
  }

  /** For changes that come in bursts. */
  writeSoon(): void {
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.write(), SETTLE_MS);
  }

  /** The step, or the algorithm that ran. A large puzzle's link is too costly to make again for so little. */
  noteMoment(): void {
    if ((this.#current()?.puzzle.text.length ?? 0) <= LARGEST_AT_ONCE) this.writeSoon();
  }

  flush(): void {
    if (this.#timer) this.write();
  }

  #forget(): void {
    this.#writings++;
    clearTimeout(this.#timer);
    this.#timer = 0;
  }
}
