/** <grid-light>: its properties and methods. docs/element.md is its manual. */
import { html, nothing } from "lit";
import type { GridLightElement, LoadedMap } from "../../wasm/api/element.ts";
import { InputError } from "../../wasm/api/input-error.ts";
import type { LinkState } from "../../wasm/api/link/format.ts";
import { uncompressedLink } from "../../wasm/api/link/frame.ts";
import type { AnyOptions, Point, Result } from "../../wasm/api/types.ts";
import { onDemand } from "../contract/on-demand.ts";
import { loadKind } from "../player/installed.ts";
import { openLink, openText } from "../player/opening.ts";
import type { Cue } from "../player/playback.ts";
import { cueOf, isOn } from "./attributes.ts";
import { Authored } from "./authored.ts";
import { linkIn, sourceOf } from "./content.ts";
import { companionsOf } from "./following.ts";
import type { Home } from "./home.ts";
import { Mistakes } from "./mistakes.ts";
import { layerNames } from "./review.ts";

const USUAL_WIDTH = 680;

const compressor = onDemand(() => import("../../wasm/api/link/encode.ts"));
const encodeLink = (state: LinkState) => (compressor.now?.encodeLink ?? uncompressedLink)(state);

export class GridLight extends Authored implements GridLightElement {
  /** Where the playground is, unless an element's `playground` attribute says otherwise. */
  static home: Home | undefined;

  #waiting: { resolve(result: Result): void; reject(error: Error): void }[] = [];
  #authoredLink = { source: "", fragment: "" };

  /** Null until the run has ended. */
  get result(): Result | null {
    return this.stale || this.text !== this.stage.setup?.text ? null : this.stage.result;
  }

  /** Final once there is a result. */
  get stepCount(): number {
    return this.stage.playback.stepCount;
  }

  get step(): number {
    return this.early.step ?? this.stage.moment.step ?? 0;
  }

  /** Pauses there. Set before the run has ended, it takes effect then. */
  set step(step: number) {
    this.pause();
    if (this.#unopened) this.early.step = step;
    else this.stage.seek(step);
  }

  get playing(): boolean {
    return this.stage.playback.playing;
  }

  /** The puzzle as canonical text, with the reader's edits. */
  get text(): string {
    return this.editedText ?? this.stage.setup?.text ?? "";
  }

  /** The fragment, `#` included, of a link to what is shown. */
  get link(): string {
    return this.stage.setup ? encodeLink({ ...this.linkState(!this.playing), text: this.text }) : "";
  }

  /** The names that `show` and `hide` can take in the current view. */
  get layers(): string[] {
    return this.stage.pane ? layerNames(this.stage) : [];
  }

  play(): void {
    this.#setPlaying(true);
  }

  pause(): void {
    this.#setPlaying(false);
  }

  /** Runs now, even out of view, and however long or large the search is. */
  solve(): Promise<Result> {
    const { stage } = this;
    return new Promise((resolve, reject) => {
      this.#waiting.push({ resolve, reject });
      this.wake();
      if (stage.panes.some(({ state }) => state !== "running" && state !== "done")) stage.resume();
      const error = this.stale || stage.opening ? undefined : (stage.error ?? stage.panes[0]?.error);
      this.#answer(this.result ?? error);
      // The caller may be about to give it a puzzle.
      setTimeout(() => {
        const empty = !stage.setup && !stage.opening && !this.stale && !isOn(this, "immersive");
        if (empty) this.#answer(new InputError("this element has no puzzle: give it one as its text, or in puzzle"));
      });
    });
  }

  /**
   * Opens a puzzle's text, a link or a loaded map as it now is, with any `log` to draw on it. Resolves to false, and
   * leaves the current puzzle, if it cannot be read.
   */
  open(source: string | LoadedMap, { log, ...options }: AnyOptions = {}): Promise<boolean> {
    const cue: Cue = {};
    const read = async () => {
      const kind = typeof source === "string" ? undefined : await loadKind("path");
      const text = (await kind?.textOfMap?.(source as LoadedMap)) ?? String(source);
      if (kind) options.kind ??= kind.name;
      const link = await linkIn(text);
      Object.assign(cue, cueOf(this, new Mistakes(), link));
      const logged = log === undefined ? link : { text, ...link, log: String(log) };
      return logged ? openLink(logged, options, this.source) : openText(text, options, this.source);
    };
    return this.openGiven(read(), cue);
  }

  /** Back to what the markup says, without the reader's edits. */
  reset(): void {
    for (const figure of [this, ...companionsOf(this)]) {
      figure.editedText = undefined;
      figure.invalidate();
    }
    this.wake();
  }

  /** The middle of a cell in the window's coordinates, for an article that points at it. */
  cellCentre(cell: Readonly<Point>): Point {
    this.performUpdate();
    return this.inputs.viewport.centreOf(cell);
  }

  /** The boards as they are now, as a standalone SVG file. */
  async toSvg(): Promise<string> {
    await this.solve();
    await this.updateComplete;
    return (await this.picture(this.clientWidth || USUAL_WIDTH)).svg(this.inputs.viewport.position);
  }

  protected override settled(): void {
    super.settled();
    this.#answer(this.result);
  }

  protected override failed(error: Error): void {
    super.failed(error);
    this.#answer(error);
  }

  protected get awaited(): boolean {
    return this.#waiting.length > 0;
  }

  #answer(outcome: Result | Error | null | undefined): void {
    if (!outcome) return;
    for (const { resolve, reject } of this.#waiting.splice(0)) {
      if (outcome instanceof Error) reject(outcome);
      else resolve(outcome);
    }
  }

  protected footer() {
    if (isOn(this, "immersive")) return nothing;
    const base = this.getAttribute("playground") ?? GridLight.home?.address(() => this.requestUpdate()) ?? "none";
    const address = (fragment = "") => base.replace(/#.*/s, "") + fragment;
    // The link is made when it is about to be used: encoding it on every frame would be wasted.
    const update = (event: Event) => {
      (event.currentTarget as HTMLAnchorElement).href = address(this.link || /#g\d.*/.exec(sourceOf(this))?.[0]);
    };
    const prepare = () => compressor.load().catch(String);
    const linked = base !== "none" && !/^\s*(?!https?:|file:)[a-z][\w+.\s-]*:/i.test(base);
    return html`${this.editedText === undefined ? nothing : html`<button class="quiet" @click=${() => this.reset()}>Reset</button>`}
      ${linked ? html`<a href=${address(this.#authoredFragment())} target="_blank" rel="noopener" @pointerenter=${prepare} @pointerdown=${update} @focus=${update} @click=${update}>Open in Gridlight</a>` : nothing}`;
  }

  /** Enough for the playground to open even where WebAssembly is forbidden and nothing could be read. */
  #authoredFragment(): string {
    const source = sourceOf(this).trim();
    if (source !== this.#authoredLink.source) {
      this.#authoredLink = { source, fragment: /#g\d+\..*/.exec(source)?.[0] ?? encodeLink({ text: source }) };
    }
    return this.#authoredLink.fragment;
  }

  get #unopened(): boolean {
    return this.stale || !this.stage.setup;
  }

  #setPlaying(play: boolean): void {
    if (this.#unopened) this.early.play = play;
    else this.stage.setPlaying(play);
  }
}

/** A page may have several of our scripts, or one twice. */
export function defineElement(): void {
  if (!customElements.get("grid-light")) customElements.define("grid-light", GridLight);
}
