/** The element's state, with no DOM: the setup, its panes, and their shared timeline. */

import type { LinkState } from "../../wasm/api/link/format.ts";
import type { Result } from "../../wasm/api/types.ts";
import type { Size } from "../canvas/cells.ts";
import type { Host, KindView, View } from "../kinds/kind.ts";
import { kindView } from "../kinds/views.ts";
import { solver } from "../solver/client.ts";
import { asker, type Opened, openText } from "./opening.ts";
import { Pane } from "./pane.ts";
import { Playback } from "./playback.ts";
import { paneOptions, type Setup, withoutUndefined } from "./setup.ts";

/** Why the setup changed. "restore" is for undo and the like, which keep their own record. */
export type Cause = "open" | "edit" | "type" | "options" | "view" | "range" | "restore";

/** Where the timeline goes once the panes have run. With no step, that is the end, or the start if it is to play. */
export interface Cue {
  step?: number;
  range?: [number, number];
  /** The length of the run that `step` and `range` were noted in; they are scaled if it has changed. */
  stepCount?: number;
  play?: boolean;
}

export interface StageListener {
  refresh(): void;
  changed(cause: Cause): void;
  settled(): void;
  failed(error: Error): void;
}

export class Stage {
  setup: Setup | undefined;
  /** These three exist whenever `setup` does. */
  kind!: KindView;
  board!: Size;
  view!: View<Size>;
  panes: Pane[] = [];
  /** The pane that the explanations are about. */
  focus = 0;
  readonly playback = new Playback();
  allowed = { edit: true, play: true };
  /** A fault that is no pane's: a text that could not be opened, say. */
  error: Error | undefined;
  /** The last thing said to the reader; it gives way to the next step's sentence. */
  message = "";
  notes: string[] = [];
  cue: Cue | undefined;
  readonly host: Host;
  readonly #listener: StageListener;
  #openings = 0;

  constructor(listener: StageListener) {
    this.#listener = listener;
    const stage = this;
    this.host = {
      ...asker(() => this.setup as Setup),
      edit: (text) => this.change({ text }, "edit"),
      open: (text, options) => this.open(openText(text, options), { play: true }),
      setOptions: (patch) =>
        this.change({ options: withoutUndefined({ ...this.setup?.options, ...patch }) }, "options"),
      showView: (view) => this.change({ view }, "view"),
      seek: (step) => this.seek(step),
      refresh: () => listener.refresh(),
      say: (sentence) => this.#say(sentence),
      fail: (error) => this.fail(error),
      copy: (text) => this.#copy(text),
      get editable() {
        return stage.allowed.edit && !this.challenge;
      },
      get challenge() {
        return Boolean(stage.setup?.challenge && stage.view.plays);
      },
      get reducedMotion() {
        return matchMedia("(prefers-reduced-motion: reduce)").matches;
      },
    };
  }

  get pane(): Pane | undefined {
    return this.panes[this.focus];
  }

  get settled(): boolean {
    return this.panes.length > 0 && this.panes.every((pane) => pane.state === "done");
  }

  get result(): Result | null {
    return this.settled ? this.panes[0].result : null;
  }

  /** The size of the solver's memory, for the benchmark. */
  get solverBytes(): number {
    return solver.moduleBytes;
  }

  /** The views on offer. */
  get views(): View<Size>[] {
    const { options, challenge } = this.setup as Setup;
    const applying = this.kind.views.filter((view) => view.applies?.(this.board, options) ?? true);
    const plays = applying.filter((view) => view.plays);
    if (challenge && plays.length > 0) return plays;
    return applying.filter((view) => this.allowed.play || !view.plays);
  }

  /** Shows a puzzle once it has been read. If it cannot be, the current one stays. True if it was shown. */
  async open(reading: Promise<Opened>, cue: Cue = {}, cause: Cause = "open"): Promise<boolean> {
    const opening = ++this.#openings;
    try {
      const { setup, notes } = await reading;
      if (opening !== this.#openings) return false;
      this.show(setup, cue);
      this.notes = notes;
      this.#listener.changed(cause);
      return true;
    } catch (error) {
      if (opening === this.#openings) this.fail(error);
      return false;
    }
  }

  /** A change by the reader. An edit shows its outcome at once; another algorithm or view plays from the start. */
  change(patch: Partial<Setup>, cause: Cause): void {
    this.preview(patch, { play: cause === "options" || cause === "view" });
    this.#listener.changed(cause);
  }

  /** As `change`, for the middle of a drag: nobody is told until `change` ends it. */
  preview(patch: Partial<Setup>, cue: Cue = {}): void {
    const setup = this.setup as Setup;
    const step = "text" in patch && this.kind.editsAtStart ? 0 : undefined;
    const keepsRun = !("text" in patch || "options" in patch);
    this.show({ ...setup, picked: keepsRun ? setup.picked : undefined, ...patch }, { step, ...cue });
  }

  show(setup: Setup, cue: Cue = {}): void {
    const kind = kindView(setup.kind);
    if (kind !== this.kind || setup.text !== this.setup?.text) {
      this.board = kind.parse(setup.text);
      this.notes = [];
    }
    [this.setup, this.kind, this.cue] = [setup, kind, cue];
    this.error = undefined;
    this.message = "";
    const { views } = this;
    const fallback = (setup.compare.length > 0 && views.find((view) => view.showsSearch)) || views[0];
    this.view = views.find((view) => view.name === setup.view) ?? fallback;

    const options = paneOptions(setup).slice(0, this.view.plays ? 1 : undefined);
    for (const pane of this.panes.splice(options.length)) pane.dispose();
    this.focus = Math.min(this.focus, options.length - 1);
    this.playback.playing = false;
    for (const [index, own] of options.entries()) {
      this.panes[index] ??= new Pane(this.host, () => this.#settle());
      this.panes[index].run({ kind, view: this.view, board: this.board, text: setup.text, options: own });
    }
    this.#settle();
  }

  /** Before the panes have run, this is remembered for when they have. */
  seek(step: number): void {
    if (this.cue) this.cue = { ...this.cue, step, stepCount: undefined };
    else this.playback.seek(step);
    this.#say("");
  }

  setPlaying(playing: boolean): void {
    if (this.cue) this.cue.play = playing;
    else if (playing) this.playback.play();
    else this.playback.pause();
    this.#say("");
  }

  /** An empty or backward range clears it. */
  setRange(range: [number, number] | undefined): void {
    const kept = range && range[0] < range[1] ? range : undefined;
    if (this.cue) this.cue.range = kept;
    else this.playback.range = kept;
    this.#listener.changed("range");
    this.#say(kept ? `Playing now repeats steps ${kept[0]} to ${kept[1]}.` : "");
  }

  stepBy(steps: number): void {
    this.playback.stepBy(steps, !this.host.reducedMotion);
    this.#say("");
  }

  cancel(): void {
    for (const pane of this.panes) pane.cancel();
  }

  fail(error: unknown): void {
    if ((error as Error | undefined)?.name === "AbortError") return;
    this.error = error instanceof Error ? error : new Error(String(error));
    this.#listener.failed(this.error);
    this.#listener.refresh();
  }

  /** Where the timeline is, or is about to be. */
  get moment(): Cue {
    const { step, range, stepCount, playing } = this.playback;
    return this.cue ?? { step, range, stepCount, play: playing };
  }

  linkState(withStep: boolean): LinkState {
    const { kind, text, options, compare, title, challenge, picked } = this.setup as Setup;
    const { step, range, stepCount } = this.moment;
    const ran = options.algorithm === undefined ? (this.result?.algorithm ?? picked) : undefined;
    return {
      kind,
      text,
      options: ran ? { ...options, algorithm: ran } : options,
      view: this.view.name,
      ...(ran && { automatic: true }),
      ...(compare.length > 0 && { compare }),
      ...(title && { title }),
      ...(challenge && { challenge }),
      ...(withStep && { step }),
      ...((withStep || range) && { range, stepCount }),
    };
  }

  /** Lets go of results and traces. `show(setup, cue)` brings it all back. */
  release(): void {
    this.#openings++;
    if (this.setup) this.cue = this.moment;
    this.playback.playing = false;
    for (const pane of this.panes.splice(0)) pane.dispose();
  }

  #settle(): void {
    this.#listener.refresh();
    if (!this.settled || !this.cue) return;
    const { playback, cue } = this;
    this.cue = undefined;
    playback.stepCount = Math.max(...this.panes.map((pane) => pane.scene.stepCount));
    playback.pace = this.panes[0].scene.stepsPerSecond;
    const scaled = (step: number) => Math.round(cue.stepCount ? (step / cue.stepCount) * playback.stepCount : step);
    playback.range = cue.range && [scaled(cue.range[0]), scaled(cue.range[1])];
    playback.seek(cue.step === undefined ? playback.bounds[1] : scaled(cue.step));
    if (cue.play && !this.host.reducedMotion) playback.play();
    const error = this.panes.find((pane) => pane.error)?.error;
    if (error) this.#listener.failed(error);
    this.#listener.settled();
  }

  #say(sentence: string): void {
    this.message = sentence;
    this.#listener.refresh();
  }

  async #copy(text: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      this.#say("Copied.");
    } catch {
      this.fail(
        new Error("This browser does not let the page use the clipboard. Select the text and copy it yourself."),
      );
    }
  }
}
