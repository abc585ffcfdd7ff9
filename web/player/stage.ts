/** The element's state, with no DOM: the setup, its panes, and their shared timeline. */

import type { LinkState, Look } from "../../wasm/api/link/format.ts";
import type { KindSpec, Result } from "../../wasm/api/types.ts";
import type { Size } from "../canvas/cells.ts";
import type { Host } from "../contract/host.ts";
import type { KindView, View } from "../contract/kind.ts";
import type { RunSource } from "../contract/source.ts";
import { changed } from "./change.ts";
import { type Cause, type Hosting, hostOf } from "./host.ts";
import { core, kindView, ownRunOf } from "./installed.ts";
import { isShown, lookOver } from "./layers.ts";
import { linkStateOf } from "./link-state.ts";
import type { Opened } from "./opening.ts";
import type { OwnRun, ProgramRunner } from "./own-run.ts";
import { Pane } from "./pane.ts";
import { type Cue, Playback } from "./playback.ts";
import type { Quiz } from "./quiz.ts";
import { paneOptions, type Setup } from "./setup.ts";
import { offeredViews, viewOfPane } from "./views.ts";

export interface StageListener {
  refresh(): void;
  changed(cause: Cause): void;
  settled(): void;
  failed(error: Error): void;
  /** The reader has changed the text, or is in the middle of changing it. */
  edited?(): void;
  reveal?(): void;
}

/** What a sketch's scene asks is never answered: the scene that replaces it asks again, and shows any fault. */
const NO_SOLVER: RunSource = { catalogue: () => new Promise(() => {}), run: () => new Promise(() => {}) };

export class Stage implements Hosting {
  setup: Setup | undefined;
  /** These four exist whenever `setup` does. */
  kind!: KindView;
  spec!: KindSpec;
  board!: Size;
  view!: View<Size>;
  panes: Pane[] = [];
  /** The pane that the explanations are about. */
  focus = 0;
  readonly playback = new Playback();
  allowed = { edit: true, play: true };
  /** A fault that is no pane's: a text that could not be opened, say. */
  error: Error | undefined;
  /** The last thing said to the reader; the next step's sentence replaces it. */
  message = "";
  /** What was assumed in reading the puzzle, until it changes. */
  reading: Pick<Opened, "notes"> = { notes: [] };
  /** Another puzzle is being read. */
  opening = false;
  /** The setup has not been read by the core, and stands in for the one that will be. */
  sketched = false;
  cue: Cue | undefined;
  quiz: Quiz | undefined;
  runner: ProgramRunner | undefined;
  readonly host: Host;
  readonly #listener: StageListener;
  readonly #source: RunSource;
  readonly #specs = new Map<string, KindSpec>();
  #openings = 0;
  #revision = 0;
  #narrow = false;
  #own: OwnRun | undefined;

  constructor(listener: StageListener, source = core) {
    this.#listener = listener;
    this.#source = source;
    this.host = hostOf(this, source);
  }

  get challenge(): boolean {
    return Boolean(this.setup?.challenge && this.view.plays);
  }

  get quizzing(): boolean {
    return this.quiz !== undefined;
  }

  get editable(): boolean {
    return this.allowed.edit && !this.challenge && !this.setup?.exam && !this.#isRecordedOnly;
  }

  /** The puzzle holds code, and nothing here can run it. */
  get #isRecordedOnly(): boolean {
    return Boolean(this.kind?.codeOf && !this.runner);
  }

  get narrow(): boolean {
    return this.#narrow;
  }

  set narrow(narrow: boolean) {
    if (narrow === this.#narrow) return;
    this.#narrow = narrow;
    for (const pane of this.panes) pane.reshape(narrow);
  }

  lookOf(pane: number): Look {
    return lookOver(this.setup ?? {}, this.setup?.panes?.[pane]);
  }

  get pane(): Pane | undefined {
    return this.panes[this.focus];
  }

  get settled(): boolean {
    return this.panes.length > 0 && this.panes.every((pane) => pane.state === "done");
  }

  get result(): Result | null {
    return this.settled && !this.opening ? this.panes[0].result : null;
  }

  /** The views on offer. */
  get views(): View<Size>[] {
    const setup = this.setup as Setup;
    const offered = offeredViews(this.kind, this.board, setup, this.allowed.play);
    if (!this.#isRecordedOnly) return offered;
    return [...new Set(paneOptions(setup).map((_, pane) => viewOfPane(offered, setup, pane)))];
  }

  /** Shows a puzzle once it has been read. If it cannot be, the current one stays. True if it was shown. */
  async open(reading: Promise<Opened>, cue: Cue = {}, cause: Cause = "open"): Promise<boolean> {
    const opening = ++this.#openings;
    this.opening = true;
    try {
      const opened = await reading;
      const { kind } = opened.setup;
      if (!this.#specs.has(kind))
        for (const spec of (await this.#source.catalogue(kind)).kinds) this.#specs.set(spec.name, spec);
      if (opening !== this.#openings) return false;
      this.opening = false;
      this.endSketch();
      this.show(opened.setup, cue);
      this.reading = opened;
      this.#listener.changed(cause);
      return true;
    } catch (error) {
      if (opening !== this.#openings) return false;
      this.opening = false;
      this.fail(error);
      return false;
    }
  }

  /** Shows the board with no solver, until a puzzle is opened or fails to be. */
  sketch(setup: Setup): void {
    this.sketched = true;
    this.show(setup);
  }

  endSketch(): void {
    if (!this.sketched) return;
    for (const pane of this.panes.splice(0)) pane.dispose();
    [this.sketched, this.setup] = [false, undefined];
  }

  /** A change by the reader. An edit shows its outcome at once; another algorithm or view plays from the start. */
  change(patch: Partial<Setup>, cause: Cause): void {
    this.preview(patch, { play: cause === "options" || cause === "view" });
    this.#listener.changed(cause);
  }

  /** As `change`, for the middle of a drag: nobody is told until `change` ends it. */
  preview(patch: Partial<Setup>, cue: Cue = {}): void {
    const setup = this.setup as Setup;
    const edited = (patch.text ?? setup.text) !== setup.text;
    this.show(changed(setup, patch), { step: "text" in patch && this.kind.editsAtStart ? 0 : undefined, ...cue });
    if (edited) this.#listener.edited?.();
  }

  /** Undoes what `preview` has changed since this setup. */
  revert(setup: Setup): void {
    if (setup === this.setup) return;
    this.show(setup, { step: this.kind.editsAtStart ? 0 : undefined });
    this.#listener.edited?.();
  }

  /** A change that leaves the run and its timeline as they are. */
  note(patch: Partial<Setup>, cause: Cause): void {
    this.setup = { ...(this.setup as Setup), ...patch };
    this.#listener.changed(cause);
    this.refresh();
  }

  /** Runs a search that was cancelled, or that asked for confirmation. */
  resume(): void {
    this.preview({ unconfirmed: undefined }, this.moment);
    this.#listener.changed("layers");
  }

  /** Runs the puzzle's code as it now stands, if it has any; and the reader's search, unless `rulesOnly`. */
  runOwn(rulesOnly = false): void {
    const [{ own }, rules] = [this.setup as Setup, this.kind.codeOf?.(this.board)];
    if (own && !rulesOnly) this.runner?.allow(own);
    if (rules) this.runner?.allow(rules);
    if (rules) for (const pane of this.panes.splice(0)) pane.dispose();
    this.#own = undefined;
    this.preview({ unconfirmed: undefined }, { play: true });
    this.#listener.changed("layers");
  }

  /** Unless it is a sketch, its kind must have been opened before. */
  show(setup: Setup, cue: Cue = {}): void {
    const kind = kindView(setup.kind);
    if (kind !== this.kind || setup.text !== this.setup?.text) {
      this.board = kind.parse(setup.text);
      this.reading = { notes: [] };
    }
    if (JSON.stringify(setup.progress) !== JSON.stringify(this.setup?.progress)) this.#revision++;
    [this.setup, this.kind, this.cue] = [setup, kind, cue];
    this.spec = this.#specs.get(setup.kind) ?? { name: setup.kind, algorithms: [], options: [], commands: [] };
    this.error = undefined;
    this.message = "";
    const { views } = this;
    this.view = viewOfPane(views, setup, 0);
    const options = paneOptions(setup).slice(0, this.view.plays || this.view.preferred ? 1 : undefined);
    for (const pane of this.panes.splice(options.length)) pane.dispose();
    this.focus = Math.min(this.focus, options.length - 1);
    this.playback.playing = false;
    const code = kind.codeOf?.(this.board);
    const shared = {
      kind,
      waits: code && this.runner?.mayRun(code) === false,
      board: this.board,
      text: setup.text,
      choices: setup.choices ?? {},
      log: setup.log,
      algorithms: this.spec.algorithms as Pane["work"]["algorithms"],
      narrow: this.#narrow,
      revision: this.#revision,
      unconfirmed: Boolean(setup.unconfirmed),
    };
    const judged = this.view.showsSearch && this.spec.commands.some(({ name }) => name === "judge");
    const isCurrent = this.#own?.own === setup.own && this.panes[0]?.state !== "unrun";
    const Run = ownRunOf(setup.kind);
    if (!isCurrent) this.#own = setup.own && Run && new Run(setup.own, this.#source, this.runner);
    for (const [index, each] of options.entries()) {
      this.panes[index] ??= new Pane(this.#source, this.sketched ? hostOf(this, NO_SOLVER) : this.host, () =>
        this.#settle(),
      );
      const shows = (name: string) => isShown(this.lookOf(index), { name });
      const [view, own] = [viewOfPane(views, setup, index), index === 0 && judged ? this.#own : undefined];
      this.panes[index][this.sketched ? "sketch" : "run"]({ ...shared, shows, view, own, options: each });
    }
    this.#settle();
  }

  /** Before the panes have run, this is remembered for when they have. */
  seek(step: number): void {
    if (this.cue) this.cue = { ...this.cue, step, stepCount: undefined };
    else this.playback.seek(step);
    this.say("");
  }

  setPlaying(playing: boolean): void {
    if (this.cue) this.cue.play = playing;
    else if (playing) this.playback.play();
    else this.playback.pause();
    this.say("");
  }

  /** An empty or backward range clears it. */
  setRange(range: [number, number] | undefined): void {
    const kept = range && range[0] < range[1] ? range : undefined;
    if (this.cue) this.cue.range = kept;
    else this.playback.range = kept;
    this.#listener.changed("range");
    this.say(kept ? `Playback now loops over steps ${kept[0]} to ${kept[1]}.` : "");
  }

  stepBy(steps: number): void {
    this.playback.stepBy(steps, !this.host.reducedMotion);
    this.say("");
  }

  cancel(): void {
    for (const pane of this.panes) pane.cancel();
  }

  fail(error: unknown): void {
    if ((error as Error | undefined)?.name === "AbortError") return;
    this.endSketch();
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
    const setup = this.setup as Setup;
    const { step, range, stepCount } = this.moment;
    const ran =
      setup.options.algorithm === undefined && !this.view.solves && !setup.own && !this.view.logs
        ? (this.result?.algorithm ?? setup.picked)
        : undefined;
    const view = setup.panes?.[0]?.view ? setup.view : this.view.name;
    return {
      ...linkStateOf({ ...setup, view }, ran),
      ...(withStep && { step }),
      ...((withStep || range) && { range, stepCount }),
    };
  }

  /** Frees results and traces. `show(setup, cue)` brings it all back. */
  release(): void {
    this.#openings++;
    this.opening = false;
    if (this.setup) this.cue = this.moment;
    this.playback.playing = false;
    for (const pane of this.panes.splice(0)) pane.dispose();
  }

  #settle(): void {
    this.#listener.refresh();
    if (!this.settled || !this.cue) return;
    const { playback, cue } = this;
    this.cue = undefined;
    // The run ended within its limits, so it needs no confirmation.
    delete this.setup?.unconfirmed;
    playback.stepCount = Math.max(...this.panes.map((pane) => pane.scene.stepCount));
    playback.pace = this.panes[0].scene.stepsPerSecond;
    playback.goTo(cue);
    if (cue.play && !this.host.reducedMotion) playback.play();
    const error = this.panes.find((pane) => pane.error)?.error;
    if (error) this.#listener.failed(error);
    this.#listener.settled();
  }

  say(sentence: string): void {
    this.message = sentence;
    if (sentence) this.error = undefined;
    this.refresh();
  }

  refresh(): void {
    this.#listener.refresh();
  }

  reveal(): void {
    this.#listener.reveal?.();
  }
}
