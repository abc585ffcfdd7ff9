/** Draws a stage and takes the reader's input. <grid-light> adds the life cycle and the public face. */
import { html, LitElement, nothing, type TemplateResult } from "lit";
import { type Palette, readPalette } from "../canvas/palette.ts";
import { Editor } from "../editor/editor.ts";
import type { Pane } from "../player/pane.ts";
import { Quiz } from "../player/quiz.ts";
import { type Cause, Stage } from "../player/stage.ts";
import { isOn } from "./attributes.ts";
import { KeyboardInput } from "./keyboard-input.ts";
import { layout } from "./layout.ts";
import { drawSwatch, iconButton, type SwatchCanvas, swatchOf } from "./parts/buttons.ts";
import { comparison, figureLine } from "./parts/figures.ts";
import { caption, explanation } from "./parts/narration.ts";
import { type Inputs, panes } from "./parts/panes.ts";
import { toolButtons, viewTabs } from "./parts/toolbar.ts";
import { drawTimeline, transport } from "./parts/transport.ts";
import { PointerInput } from "./pointer-input.ts";
import { theme } from "./theme.ts";
import { Viewport } from "./viewport.ts";

/** While playing, the words change this often, and only the canvases change on every frame. */
const WORDS_EVERY_MS = 120;
const LONGEST_FRAME_MS = 250;
/** The values of the `controls` attribute, from least to most. */
const CONTROLS = ["none", "minimal", "standard", "full"];
const Controls = { none: 0, minimal: 1, standard: 2, full: 3 };
const ZOOM_ICONS = { in: "M4 10h12M10 4v12", out: "M4 10h12", fit: "M3 7V3h4M13 3h4v4M17 13v4h-4M7 17H3v-4" };

export abstract class Player extends LitElement {
  static override styles = [theme, layout];

  /** `stage` and `inputs` are for the playground, and are no part of the public interface. */
  readonly stage = new Stage({
    refresh: () => this.#refresh(),
    changed: (cause) => this.changed(cause),
    settled: () => this.#settled(),
    failed: (error) => this.dispatchEvent(new CustomEvent("error", { detail: error })),
  });
  readonly inputs = this.#createInputs();
  protected visible = false;
  #palette: Palette | undefined;
  #frame = 0;
  #lastFrameAt = 0;
  #wordsAt = 0;
  #reportedStep = -1;

  /** The link to the playground, and whatever else ends the last row. */
  protected abstract footer(): unknown;

  protected changed(cause: Cause): void {
    if (cause === "open" || cause === "view") {
      this.inputs.viewport.camera.reset();
      this.inputs.viewport.pointer = undefined;
      if (cause === "view") this.#all(".side")[0]?.scrollTo(0, 0);
    }
    this.dispatchEvent(new CustomEvent("puzzlechange", { detail: { cause } }));
  }

  get palette(): Palette {
    this.#palette ??= readPalette(this.renderRoot.querySelector(".root") as Element);
    return this.#palette;
  }

  /** After the colours may have changed. */
  protected restyle(): void {
    this.#palette = undefined;
    this.#refresh();
  }

  /** Starts or ends the quiz, in the view that shows the search. */
  protected setQuiz(on: boolean): void {
    const { stage, inputs } = this;
    if (on === (inputs.editor.quiz !== undefined)) return;
    inputs.editor.quiz = on ? new Quiz(stage) : undefined;
    if (on && stage.settled) this.#startQuiz();
    this.#refresh();
  }

  #startQuiz(): void {
    const { stage } = this;
    const search = stage.views.find((view) => view.showsSearch);
    if (!stage.pane?.scene.question && search && !stage.view.showsSearch) stage.host.showView(search.name);
    else this.inputs.editor.quiz?.pose(true);
  }

  #createInputs(): Inputs {
    const { stage } = this;
    const editor = new Editor(stage);
    const viewport = new Viewport(stage, () => this.#all(".board canvas"));
    return {
      editor,
      viewport,
      pointer: new PointerInput(stage, editor, viewport),
      keyboard: new KeyboardInput(stage, editor, viewport),
    };
  }

  #all<T extends Element>(selector: string): T[] {
    return [...(this.renderRoot?.querySelectorAll<T>(selector) ?? [])];
  }

  #settled(): void {
    if (this.inputs.editor.quiz) this.#startQuiz();
    this.#reportedStep = -1;
    const { result } = this.stage;
    if (result) this.dispatchEvent(new CustomEvent("result", { detail: result, bubbles: true }));
    this.#reportStep();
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

  protected override updated(): void {
    this.#wordsAt = performance.now();
    this.#requestFrame();
    this.dispatchEvent(new Event("refresh"));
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

  protected override render(): TemplateResult {
    const { pane } = this.stage;
    const scheme = ["light", "dark"].find((name) => name === this.getAttribute("theme"));
    const role = this.inputs.pointer.immersive ? "immersive" : "embedded";
    const empty = html`<div class="column">
      <div class="panes"></div>${caption(this.stage)}<div class="legend">${this.footer()}</div>
    </div>`;
    return html`<div class="frame"><div class="root themed ${role} ${scheme}">
      ${pane ? html`${this.#renderBoard(pane)}${this.#renderDetails(pane)}` : empty}
    </div></div>`;
  }

  get #controls(): number {
    const named = CONTROLS.indexOf(this.getAttribute("controls") ?? "");
    return named >= 0 ? named : this.inputs.pointer.immersive ? Controls.full : Controls.standard;
  }

  #renderBoard(pane: Pane): TemplateResult {
    const { stage, inputs } = this;
    const { editor, pointer } = inputs;
    const { scene } = pane;
    const [some, standard, full] = [Controls.minimal, Controls.standard, Controls.full].map((c) => this.#controls >= c);
    const title = pointer.immersive ? undefined : stage.setup?.title;
    return html`<div class="column">
      ${title ? html`<div class="title">${title}</div>` : nothing}
      ${standard ? html`<div class="bar">${viewTabs(stage)}${toolButtons(stage, editor, full)}</div>` : nothing}
      ${some && stage.panes.length === 1 ? figureLine(stage, pane, full) : nothing}
      ${panes(stage, inputs)}
      ${some && stage.panes.length > 1 ? comparison(stage) : nothing}
      ${some || stage.error || pane.error ? caption(stage, editor.quiz) : nothing}
      ${some && !((stage.view.plays || stage.view.readOnly) && stage.playback.stepCount === 0) ? transport(stage, full) : nothing}
      <div class="legend">
        ${standard ? scene.legend.map((entry) => html`<span>${swatchOf(entry)}${entry.label}</span>`) : nothing}
        <div class="group end">${standard ? this.#switches(full) : nothing}${this.footer()}</div>
      </div>
    </div>`;
  }

  /** The playground fills the two slots, so that the page has one side column and not two. */
  #renderDetails({ scene }: Pane): TemplateResult | typeof nothing {
    const { stage, inputs } = this;
    const step = stage.cue ? scene.stepCount : Math.min(stage.playback.step, scene.stepCount);
    const explains = isOn(this, "explain") && (scene.code || scene.waiting);
    const panel =
      this.#controls >= Controls.full ||
      stage.view.plays ||
      (this.#controls === Controls.standard && stage.panes.length === 1)
        ? scene.panel?.(step)
        : undefined;
    if (!panel && !explains && !this.querySelector(":scope > [slot]:not([hidden])")) return nothing;
    const needed = explains || stage.view.plays;
    return html`<div class="side ${needed ? "needed" : ""}" role="group" tabindex="0" aria-label="Details">
      ${explains ? html`<div class="details">${explanation(scene, step, !inputs.editor.quiz)}</div>` : nothing}
      <slot name="before"></slot>
      ${panel ? html`<div class="details">${panel}</div>` : nothing}
      <slot name="after"></slot>
    </div>`;
  }

  #switches(full: boolean): TemplateResult {
    const { stage, inputs } = this;
    const { viewport, editor } = inputs;
    const toggle = (name: string, label: string, on: boolean) => {
      const flip = () => (on ? this.removeAttribute(name) : this.setAttribute(name, ""));
      return html`<button aria-pressed=${on} @click=${flip}>${label}</button>`;
    };
    const scene = stage.pane?.scene;
    const canQuiz = full && !stage.host.challenge;
    return html`
      ${scene?.code || scene?.waiting ? toggle("explain", "Explain", isOn(this, "explain")) : nothing}
      ${canQuiz || editor.quiz ? toggle("quiz", "Quiz", editor.quiz !== undefined) : nothing}
      ${full ? iconButton("Zoom out", ZOOM_ICONS.out, () => viewport.zoom(1 / 1.6)) : nothing}
      ${full ? iconButton("Zoom in", ZOOM_ICONS.in, () => viewport.zoom(1.6)) : nothing}
      ${full || viewport.camera.moved ? iconButton("Fit the board", ZOOM_ICONS.fit, () => viewport.fit()) : nothing}`;
  }
}
