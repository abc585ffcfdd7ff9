/** Draws a stage and takes the reader's input. <grid-light> adds the life cycle and the public interface. */

import { html, type TemplateResult } from "lit";
import type { LinkState } from "../../wasm/api/link/format.ts";
import { type Palette, readPalette } from "../canvas/palette.ts";
import { onDemand } from "../contract/on-demand.ts";
import { Editor } from "../editor/editor.ts";
import type { Cause } from "../player/host.ts";
import { Quiz } from "../player/quiz.ts";
import { RecordedSource } from "../player/recorded-source.ts";
import { Stage } from "../player/stage.ts";
import { isOn, presentationOf } from "./attributes.ts";
import { KeyboardInput } from "./keyboard-input.ts";
import { Mistakes } from "./mistakes.ts";
import { type Fitting, PaneLayout } from "./pane-layout.ts";
import { drawSwatch, type SwatchCanvas } from "./parts/buttons.ts";
import type { Inputs } from "./parts/panes.ts";
import { screen } from "./parts/screen.ts";
import { drawTimeline } from "./parts/transport.ts";
import type { Picture } from "./picture.ts";
import { PointerInput } from "./pointer-input.ts";
import { Rendering } from "./rendering.ts";
import { numbersPart } from "./scene-drawing.ts";
import { Viewport } from "./viewport.ts";

/** While playing, the words change this often, and only the canvases change on every frame. */
const WORDS_EVERY_MS = 120;
const LONGEST_FRAME_MS = 250;

const picturePart = onDemand(() => import("./picture.ts"));

export abstract class Player extends Rendering {
  protected readonly source = new RecordedSource();
  protected readonly stage = new Stage(
    {
      refresh: () => this.#refresh(),
      changed: (cause) => this.changed(cause),
      settled: () => this.settled(),
      failed: (error) => this.failed(error),
      edited: () => this.edited(),
      reveal: () => this.#panes?.scrollIntoView({ block: "nearest" }),
    },
    this.source,
  );
  protected readonly inputs = this.#createInputs();

  protected visible = false;
  /** The poster, if there is one, has been replaced. */
  protected live = false;
  readonly #layout = new PaneLayout(this.stage);
  #palette: Palette | undefined;
  #frame = 0;
  #lastFrameAt = 0;
  #wordsAt = 0;
  #reportedStep = -1;
  /** The next change of view is the quiz's own. */
  #quizTurnsView = false;

  /** The link to the playground, and whatever else ends the last row. */
  protected abstract footer(): unknown;
  /** What is wrong with the markup, as sentences. */
  protected abstract get mistakes(): string[];
  protected abstract edited(): void;

  protected changed(cause: Cause): void {
    if (cause === "open" || cause === "view") {
      this.inputs.viewport.camera.reset();
      this.inputs.viewport.pointer = undefined;
      if (cause === "view") this.#all(".side")[0]?.scrollTo(0, 0);
    }
    // An author's quiz is for whatever the markup opens; a reader's is for the run on which it was begun.
    const leaves = cause === "view" || (this.#fitting.immersive && (cause === "open" || cause === "restore"));
    if (leaves && !this.#quizTurnsView) this.#endQuiz();
    else if (this.stage.quiz && cause !== "layers" && cause !== "range") this.stage.quiz = new Quiz(this.stage);
    this.#quizTurnsView = false;
    this.dispatchEvent(new CustomEvent("puzzlechange", { detail: { cause } }));
  }

  protected failed(error: Error): void {
    this.dispatchEvent(new CustomEvent("error", { detail: error }));
  }

  protected settled(): void {
    this.live = true;
    if (this.stage.quiz && this.#wantsQuiz) this.#startQuiz();
    else this.followQuiz();
    this.#reportedStep = -1;
    const { result } = this.stage;
    if (result) this.dispatchEvent(new CustomEvent("result", { detail: result, bubbles: true }));
    this.#refresh();
  }

  /** This, `linkState`, `picture` and `relayout` are for the playground, and are not public. */
  get palette(): Palette {
    this.#palette ??= readPalette(this.renderRoot.querySelector(".root") as Element);
    return this.#palette;
  }

  /** With the zoom and the pseudocode, which the stage does not know of. */
  linkState(withStep: boolean): LinkState {
    const { area } = this.inputs.viewport;
    const explain = isOn(this, "explain") || undefined;
    return { ...this.stage.linkState(withStep), area: area && [area.x, area.y, area.width, area.height], explain };
  }

  async picture(width: number): Promise<Picture> {
    const [{ Picture }] = await Promise.all([picturePart.load(), numbersPart.load()]);
    return new Picture(this.stage, this.inputs.viewport, this.palette, width);
  }

  /** Takes the size that it now has, without waiting for the browser to report it. */
  relayout(): void {
    this.requestUpdate();
    this.performUpdate();
  }

  /** The height at which the board would fill the element's width, within reason. */
  get preferredHeight(): number {
    const panes = this.#panes;
    if (!panes || !this.stage.pane) return this.clientHeight;
    const { scrollHeight } = this.#all(".root")[0];
    return Math.round(scrollHeight - panes.clientHeight + this.#layout.preferredHeight(panes));
  }

  /** After the colours may have changed. */
  protected restyle(): void {
    this.#palette = undefined;
    this.#refresh();
  }

  /** The attribute asks for a quiz, and so does a link that hides its answer. */
  get #wantsQuiz(): boolean {
    return isOn(this, "quiz") || Boolean(this.stage.setup?.exam);
  }

  /** Starts or ends the quiz, in the view that shows the search. One that goes on keeps its score. */
  protected followQuiz(on = this.#wantsQuiz): void {
    const { stage } = this;
    if (on === stage.quizzing) return;
    stage.quiz = on ? new Quiz(stage) : undefined;
    if (on && stage.settled) this.#startQuiz();
    this.#refresh();
  }

  #endQuiz(): void {
    this.removeAttribute("quiz");
    this.followQuiz(false);
  }

  #startQuiz(): void {
    this.stage.quiz?.start(() => {
      this.#quizTurnsView = true;
    });
  }

  #createInputs(): Inputs {
    const { stage } = this;
    const editor = new Editor(stage);
    const viewport = new Viewport(stage, () => this.#all(".board canvas"));
    const freeze = () => this.#panes && this.#layout.freeze(this.#panes);
    return {
      editor,
      viewport,
      pointer: new PointerInput(stage, editor, viewport, freeze),
      keyboard: new KeyboardInput(stage, editor, viewport),
    };
  }

  #all<T extends Element>(selector: string): T[] {
    return [...(this.renderRoot?.querySelectorAll<T>(selector) ?? [])];
  }

  get #panes(): HTMLElement | undefined {
    return this.#all<HTMLElement>(".panes")[0];
  }

  get #fitting(): Fitting {
    return { immersive: isOn(this, "immersive"), fit: isOn(this, "fit"), explain: isOn(this, "explain") };
  }

  #reportStep(): void {
    const { cue, playback } = this.stage;
    const { step, stepCount } = playback;
    if (cue || step === this.#reportedStep || !this.stage.setup) return;
    this.#reportedStep = step;
    this.dispatchEvent(new CustomEvent("step", { detail: { step, stepCount }, bubbles: true }));
  }

  #refresh(): void {
    this.requestUpdate();
    this.#reportStep();
  }

  protected willUpdate(): void {
    if (!this.inputs.pointer.pressing) this.#layout.measure(this.clientWidth, this.#fitting);
  }

  protected updated(): void {
    this.#wordsAt = performance.now();
    this.#requestFrame();
    if (this.inputs.pointer.pressing) return;
    this.dispatchEvent(new Event("refresh"));
    if (this.#panes) this.#layout.arrange(this, this.#panes, this.#fitting);
  }

  #requestFrame(): void {
    if (this.visible) this.#frame ||= requestAnimationFrame((time) => this.#drawFrame(time));
  }

  #drawFrame(time: number): void {
    const { stage } = this;
    const { playback } = stage;
    const elapsed = Math.min(time - (this.#lastFrameAt || time), LONGEST_FRAME_MS);
    const wasMoving = playback.moving;
    this.#frame = 0;
    if (!this.visible) return;
    playback.advance(elapsed / 1000);
    this.#lastFrameAt = playback.moving ? time : 0;
    if (playback.moving) this.#requestFrame();
    const { palette } = this;
    this.inputs.viewport.draw(palette);
    for (const timeline of this.#all(".timeline")) drawTimeline(timeline, stage, palette);
    for (const swatch of this.#all<SwatchCanvas>(".swatch")) drawSwatch(swatch, palette);
    if (wasMoving && (!playback.moving || time - this.#wordsAt > WORDS_EVERY_MS)) this.requestUpdate();
    this.#reportStep();
  }

  protected render(): TemplateResult {
    const { stage, inputs } = this;
    const fitting = this.#fitting;
    const { controls, theme } = presentationOf(this, new Mistakes());
    const posted = !this.live && this.querySelector(':scope > [slot="poster"]') !== null;
    const classes = [
      theme,
      fitting.immersive ? "immersive" : "embedded",
      stage.narrow && "narrow",
      this.#layout.stacked && "stacked",
      (this.#layout.flows(fitting) || posted) && "flows",
      posted && "posted",
    ];
    const content = screen({
      stage,
      inputs,
      immersive: fitting.immersive,
      posted,
      controls: controls ?? (fitting.immersive ? "full" : "standard"),
      explain: isOn(this, "explain"),
      mistakes: this.mistakes,
      footer: this.footer(),
      toggle: (name, on) =>
        on ? this.setAttribute(name, "") : name === "quiz" ? this.#endQuiz() : this.removeAttribute(name),
    });
    // A change of colours in the page reaches the probe as a transition, which is the only notice that CSS gives.
    return html`<div class="frame"><div class="root themed ${classes.filter(Boolean).join(" ")}"
      @keydown=${(event: KeyboardEvent) => inputs.keyboard.elsewhere(event)}>
      ${content}<i class="probe" @transitionend=${() => this.restyle()}></i>
    </div></div>`;
  }
}
