/** The playground's state around its element: undo, the address, and the ways in which puzzles arrive. */
import { optionsWithKind, takeIn } from "../../wasm/api/input/intake.ts";
import type { LinkState } from "../../wasm/api/link/format.ts";
import type { AnyOptions, Catalogue, Input, KindName, KindSpec, OptionSpec } from "../../wasm/api/types.ts";
import type { GridLight } from "../element/grid-light.ts";
import type { Example, KindStudio } from "../kinds/kind.ts";
import { studioOf, studios } from "../kinds/studios.ts";
import { type Opened, openLink, openText } from "../player/opening.ts";
import type { Setup } from "../player/setup.ts";
import type { Cause, Cue, Stage } from "../player/stage.ts";
import { Address } from "./address.ts";
import { openExample } from "./examples.ts";
import { UndoStack } from "./undo.ts";

export interface Reading extends Opened {
  cue: Cue;
  /** The choices that shaped it, with the values used as their `fallback`. If there are any, it gets a preview. */
  choices: OptionSpec[];
}

const cueOf = ({ step, range, stepCount }: Omit<LinkState, "text"> = {}): Cue => ({
  step,
  range,
  stepCount,
  play: step === undefined,
});

export class Workspace {
  readonly element: GridLight;
  readonly stage: Stage;
  readonly catalogue: Catalogue;
  readonly undoStack = new UndoStack();
  readonly #address: Address;
  /** The last setup of each kind, so that its tab goes back to it. */
  readonly #lastOf = new Map<KindName, Setup>();
  /** The puzzle being opened comes from the address, and so needs no history entry. */
  #followingAddress = false;

  constructor(element: GridLight, catalogue: Catalogue) {
    this.element = element;
    this.stage = element.stage;
    this.catalogue = catalogue;
    this.#address = new Address(() => this.stage.setup && this.stage.linkState(this.pausedMidway));
    element.addEventListener("puzzlechange", (event) => this.#changed((event as CustomEvent).detail.cause));
    element.addEventListener("step", () => element.playing || this.#address.noteMoment());
    element.addEventListener("result", () => this.#address.noteMoment());
    addEventListener("popstate", () => this.followAddress());
  }

  get setup(): Setup {
    return this.stage.setup as Setup;
  }

  get studio(): KindStudio {
    return studioOf(this.setup.kind);
  }

  get spec(): KindSpec {
    return this.catalogue.kinds.find(({ name }) => name === this.setup.kind) as KindSpec;
  }

  get pausedMidway(): boolean {
    const { step, stepCount = Infinity, play } = this.stage.moment;
    return !play && step !== undefined && step < stepCount;
  }

  /** With nothing in the address, or nothing that can be read, a new page opens on the first example. */
  async followAddress(): Promise<void> {
    const { stage } = this;
    this.#followingAddress = true;
    try {
      const link = this.#address.read();
      if (link) await stage.open(openLink(link), cueOf(link));
    } catch (error) {
      stage.fail(error);
    }
    if (!stage.setup) {
      const { error } = stage;
      await this.showKind(studios[0].name);
      if (error) stage.fail(error);
    }
    this.#followingAddress = false;
  }

  show(opened: Opened | Promise<Opened>, cue: Cue = { play: true }, cause: Cause = "open"): Promise<boolean> {
    this.#address.flush();
    return this.stage.open(Promise.resolve(opened), cue, cause);
  }

  showExample(kind: KindName, example: Example): Promise<boolean> {
    return this.show(openExample(kind, example));
  }

  showKind(kind: KindName): Promise<boolean> {
    const setup = this.#lastOf.get(kind);
    return setup ? this.show({ setup, notes: [] }) : this.showExample(kind, studioOf(kind).examples[0]);
  }

  undo(by: -1 | 1): void {
    const setup = this.undoStack.move(by);
    if (setup) this.show({ setup, notes: [] }, {}, "restore");
  }

  /** Reads a file or a paste without showing it. A puzzle of the open kind keeps the algorithms that were chosen. */
  async read(input: Input, given: AnyOptions = {}): Promise<Reading> {
    const intake = takeIn(input, given);
    const { text, notes, link, settings = [] } = intake;
    if (link) return { ...(await openLink(link)), cue: cueOf(link), choices: [] };
    const first = await openText(text, optionsWithKind(intake));
    const adopted = this.studio.adopts?.includes(first.setup.kind);
    const { setup } = adopted ? await openText(first.setup.text, { kind: this.setup.kind }) : first;
    const own = this.catalogue.kinds.find(({ name }) => name === first.setup.kind)?.options ?? [];
    const { kind, options: chosen, compare, view } = this.setup;
    return {
      setup: setup.kind === kind ? { ...setup, options: chosen, compare, view } : setup,
      notes: [...notes, ...first.notes],
      cue: { play: true },
      choices: [...settings, ...own.filter(({ name }) => first.settings?.includes(name))],
    };
  }

  #changed(cause: Cause): void {
    if (cause !== "range") this.undoStack.record(this.setup, cause);
    this.#lastOf.set(this.setup.kind, this.setup);
    // On a phone, the button that opened the puzzle may be a long way under the board.
    if (cause === "open") scrollTo(0, 0);
    if (cause === "type") this.#address.writeSoon();
    else this.#address.write(cause === "open" && !this.#followingAddress ? "pushState" : "replaceState");
  }
}
