/** <grid-light>: when it runs, what its attributes do, and its methods. docs/element.md is its manual. */
import { html, nothing } from "lit";
import { encodeLink } from "../../wasm/api/link/encode.ts";
import type { AnyOptions, Point, Result } from "../../wasm/api/types.ts";
import { openLink, openText } from "../player/opening.ts";
import type { Cause } from "../player/stage.ts";
import { solver } from "../solver/client.ts";
import { cueOf, isOn, linkIn, openAttributes, presentationOf, sourceOf } from "./attributes.ts";
import { Player } from "./player.ts";

/** Changing any other attribute that could matter opens the puzzle again. */
const PRESENTATION = /^(area|pins|numbers|speed|loop|allow|theme|controls|explain|quiz|immersive|playground|autoplay)$/;
const IGNORED = /^(class|style|id|title|hidden|lang|dir|role|slot|tabindex|(data|aria)-.*)$/;

export class GridLight extends Player {
  /** Where the playground is, unless an element's `playground` attribute says otherwise. */
  static playground: string | undefined;

  readonly #sight = new IntersectionObserver((entries) => this.#see(entries), { rootMargin: "100px" });
  readonly #size = new ResizeObserver(() => this.restyle());
  readonly #markup = new MutationObserver((records) => this.#reread(records));
  readonly #scheme = matchMedia("(prefers-color-scheme: dark)");
  readonly #restyle = () => this.restyle();
  #letGoOfSolver: (() => void) | undefined;
  /** The markup has not been opened since it last changed. */
  #stale = true;
  /** Set by script while no puzzle was open. */
  #early: { step?: number; play?: boolean } = {};
  #edited = false;

  /** Null until the run has ended. */
  get result(): Result | null {
    return this.#stale ? null : this.stage.result;
  }

  /** Final once there is a result. */
  get stepCount(): number {
    return this.stage.playback.stepCount;
  }

  get step(): number {
    return this.#early.step ?? this.stage.moment.step ?? 0;
  }

  /** Pauses there. Set before the run has ended, it takes effect then. */
  set step(step: number) {
    this.pause();
    if (this.#stale || !this.stage.setup) this.#early.step = step;
    else this.stage.seek(step);
  }

  get playing(): boolean {
    return this.stage.playback.playing;
  }

  /** The puzzle as canonical text, with the reader's edits. */
  get text(): string {
    return this.stage.setup?.text ?? "";
  }

  /** The fragment, `#` included, of a link to what is shown. */
  get link(): string {
    return this.stage.setup ? encodeLink(this.stage.linkState(!this.playing)) : "";
  }

  /** The height at which the board would fill the element's width, within reason. */
  get preferredHeight(): number {
    const panes = this.renderRoot.querySelector(".panes");
    if (!panes) return this.clientHeight;
    const { width, height } = this.inputs.viewport.sceneSize;
    const rows = this.stage.panes.length === 2 ? 0.5 : 1;
    const board = Math.max(200, Math.min(480, (panes.clientWidth * height * rows) / width));
    return Math.round(this.clientHeight - panes.clientHeight + board);
  }

  play(): void {
    this.#setPlaying(true);
  }

  pause(): void {
    this.#setPlaying(false);
  }

  /** Runs now, even out of view. */
  solve(): Promise<Result> {
    return new Promise((resolve, reject) => {
      const error = this.#stale ? undefined : (this.stage.error ?? this.stage.panes[0]?.error);
      if (this.result) return resolve(this.result);
      if (error) return reject(error);
      const done = new AbortController();
      const listen = (name: string, settle: (detail: never) => void) => {
        const listener = (event: Event) => {
          done.abort();
          settle((event as CustomEvent).detail as never);
        };
        this.addEventListener(name, listener, { signal: done.signal });
      };
      listen("result", resolve);
      listen("error", reject);
      this.#wake();
    });
  }

  /** Opens a puzzle's text or a link. Resolves to false, and leaves the current puzzle, if it cannot be read. */
  async open(source: string, options: AnyOptions = {}): Promise<boolean> {
    this.#stale = false;
    try {
      const link = linkIn(source);
      return await this.stage.open(link ? openLink(link, options) : openText(source, options), cueOf(this, link));
    } catch (error) {
      this.stage.fail(error);
      return false;
    }
  }

  /** Back to what the markup says, without the reader's edits. */
  reset(): void {
    this.#stale = true;
    this.#wake();
  }

  /** The middle of a cell in the window's coordinates, for an article that points at it. */
  cellCentre(cell: Readonly<Point>): Point {
    return this.inputs.viewport.centreOf(cell);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#letGoOfSolver = solver.hold();
    this.#sight.observe(this);
    this.#size.observe(this);
    // The playground's children are its side column, and no puzzle.
    const content = !isOn(this, "immersive");
    this.#markup.observe(this, { attributes: true, childList: content, characterData: content, subtree: content });
    this.#scheme.addEventListener("change", this.#restyle);
    this.#present();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#letGoOfSolver?.();
    for (const observer of [this.#sight, this.#size, this.#markup]) observer.disconnect();
    this.#scheme.removeEventListener("change", this.#restyle);
    this.visible = false;
    this.#stale ||= !this.stage.setup;
    this.stage.release();
    this.inputs.viewport.release();
    this.requestUpdate();
  }

  protected override changed(cause: Cause): void {
    this.#edited = cause === "edit" || (this.#edited && cause !== "open");
    super.changed(cause);
  }

  protected footer() {
    if (this.inputs.pointer.immersive) return nothing;
    const base = this.getAttribute("playground") ?? GridLight.playground ?? "none";
    const address = (fragment = "") => base.replace(/#.*/s, "") + fragment;
    // The link is made when it is about to be used: encoding it on every frame would be wasted.
    const update = (event: Event) => {
      (event.currentTarget as HTMLAnchorElement).href = address(this.link || /#g\d.*/.exec(sourceOf(this))?.[0]);
    };
    const linked = base !== "none" && !/^\s*(?!https?:|file:)[a-z][\w+.\s-]*:/i.test(base);
    return html`${this.#edited ? html`<button @click=${() => this.reset()}>Reset</button>` : nothing}
      ${linked ? html`<a href=${address(this.#authoredFragment())} target="_blank" rel="noopener" @pointerdown=${update} @focus=${update} @click=${update}>Open in Gridlight</a>` : nothing}`;
  }

  /** Enough for the playground to open even where WebAssembly is forbidden and nothing could be read. */
  #authoredFragment(): string {
    const source = sourceOf(this).trim();
    if (source !== this.#authored.source) {
      this.#authored = { source, fragment: /#g\d+\..*/.exec(source)?.[0] ?? encodeLink({ text: source }) };
    }
    return this.#authored.fragment;
  }
  #authored = { source: "", fragment: "" };

  #setPlaying(play: boolean): void {
    if (this.#stale || !this.stage.setup) this.#early.play = play;
    else this.stage.setPlaying(play);
  }

  #see(entries: IntersectionObserverEntry[]): void {
    this.visible = entries[entries.length - 1].isIntersecting;
    if (this.visible) this.#wake();
    else this.inputs.viewport.release();
    this.restyle();
  }

  #wake(): void {
    const { stage } = this;
    if (!this.#stale) {
      if (stage.setup && stage.panes.length === 0) stage.show(stage.setup, stage.cue);
      return;
    }
    // While the page is still arriving, so may the rest of the puzzle.
    if (document.readyState === "loading" && !this.nextSibling) {
      document.addEventListener("DOMContentLoaded", () => this.#wake(), { once: true });
      return;
    }
    this.#markup.takeRecords();
    this.#stale = false;
    const source = sourceOf(this);
    if (!source.trim() || this.inputs.pointer.immersive) return;
    try {
      this.#present();
      const link = linkIn(source);
      const cue = cueOf(this, link);
      const reading = openAttributes(this, source, link).finally(() => {
        Object.assign(cue, this.#early, "step" in this.#early && { stepCount: undefined });
        this.#early = {};
      });
      stage.open(reading, cue);
    } catch (error) {
      stage.fail(error);
    }
  }

  #present(): void {
    const { stage, inputs } = this;
    try {
      const { area, pins, numbers, speed, loop, allowed } = presentationOf(this);
      Object.assign(inputs.viewport, { pins, numbers });
      inputs.viewport.camera.area = area;
      inputs.pointer.immersive = isOn(this, "immersive");
      Object.assign(stage.playback, { loop }, speed && { chosenSpeed: speed });
      stage.allowed = allowed;
      this.setQuiz(isOn(this, "quiz"));
    } catch (error) {
      stage.fail(error);
    }
    this.restyle();
  }

  #reread(records: MutationRecord[]): void {
    const names = records.map((record) => (record.target === this && record.attributeName) || "content");
    const running = this.stage.setup && !this.#stale;
    const moves = (name: string) => running && (name === "step" || name === "range");
    this.#present();
    if (names.some((name) => !PRESENTATION.test(name) && !IGNORED.test(name) && !moves(name))) {
      this.#stale = true;
      if (this.visible) this.#wake();
    } else if (names.some(moves)) {
      try {
        const { step, range } = cueOf(this);
        if (names.includes("range")) this.stage.setRange(range);
        if (names.includes("step") && step !== undefined) this.step = step;
      } catch (error) {
        this.stage.fail(error);
      }
    }
  }
}

/** A page may include the script twice. */
export function defineElement(): void {
  if (!customElements.get("grid-light")) customElements.define("grid-light", GridLight);
}

declare global {
  interface HTMLElementTagNameMap {
    "grid-light": GridLight;
  }
}
