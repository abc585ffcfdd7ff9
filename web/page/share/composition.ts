/**
 * The one description of the figure that is being shared. The form writes to it, and the preview shows it; what the
 * author then does in the preview is read back into it. Every snippet and file is derived from it, or drawn by the preview.
 */
import { encodeLink } from "../../../wasm/api/link/encode.ts";
import type { LinkState, OwnSearch } from "../../../wasm/api/link/format.ts";
import type { Controls } from "../../element/attributes.ts";
import type { Controlled } from "../../element/controlled.ts";
import { withoutUndefined } from "../../player/setup.ts";
import { type Attributes, type Figure, lookAttributes, spelledOut } from "../../share/figure.ts";
import { rehearse } from "../../share/rehearsal.ts";
import { heightsOf } from "../../share/reserve.ts";
import { type Extras, POST_WIDTH } from "../../share/tag.ts";
import type { Workspace } from "../workspace.ts";
import { asExercise, type Exercise } from "./exercises.ts";

/** A zoom is recorded once it has been still for this long. */
const REST_MS = 300;

export interface Description {
  /** What a link holds. */
  state: LinkState;
  exercise: Exercise;
  controls: Controls;
  theme: string;
  /** Undefined until the author chooses: a figure then plays unless it opens at a step. */
  autoplay?: boolean;
  quiz: boolean;
  loop: boolean;
  editable: boolean;
  fit: boolean;
  poster: boolean;
}

interface KeyedExtras {
  key: string;
  made: Promise<Extras>;
  value?: Extras;
}

export class Composition {
  readonly site = new URL(".", location.href).href;
  readonly preview = document.createElement("grid-light") as Controlled;
  description: Description;
  /** The run of the author's program, as a log. A figure holds it in the program's place. */
  readonly recorded: OwnSearch | undefined;
  readonly #workspace: Workspace;
  readonly #onChange: () => void;
  #extras: KeyedExtras | undefined;
  #zoomTimer = 0;
  #wasReady = false;

  constructor(workspace: Workspace, onChange: () => void) {
    const [{ element, pausedMidway, shown }, { preview }] = [workspace, this];
    element.pause();
    [this.#workspace, this.#onChange] = [workspace, onChange];
    this.recorded = shown.panes[0]?.own?.verdict?.recorded;
    const { exam, ...state } = element.linkState(pausedMidway);
    const exercise = exam || element.hasAttribute("quiz") ? "quiz" : "";
    const theme = element.getAttribute("theme") ?? "auto";
    this.description = {
      state,
      exercise,
      theme,
      controls: "standard",
      quiz: false,
      loop: false,
      editable: true,
      fit: true,
      poster: true,
    };
    preview.className = "post";
    preview.addEventListener("refresh", () => this.#follow());
    this.#show();
  }

  /** With any program, and as the exercise makes it. */
  get linkState(): LinkState {
    const { state, exercise } = this.description;
    return asExercise(state, exercise, this.#workspace.shown);
  }

  get link(): string {
    return `${this.site}index.html${encodeLink(this.linkState)}`;
  }

  get title(): string {
    return this.description.state.title || `${this.#workspace.studio.label} in Gridlight`;
  }

  get autoplay(): boolean {
    const { autoplay, quiz } = this.description;
    return !this.linkState.exam && !quiz && (autoplay ?? this.linkState.step === undefined);
  }

  get #figureState(): LinkState {
    const state = this.linkState;
    return state.own && !this.description.exercise ? { ...state, own: this.recorded ?? state.own } : state;
  }

  /** A figure runs no code, so one of an exercise to program has nothing to show. */
  get holdsProgram(): boolean {
    return (this.#figureState.own?.form ?? "log") !== "log";
  }

  /** A figure runs no rules either, so it shows nothing without its recording. */
  get holdsRules(): boolean {
    return this.#workspace.shown.kind.codeOf !== undefined;
  }

  /** The self-contained script that can show it. */
  get scriptName(): string {
    const [{ own, options, compare = [] }, { name, needsWholeScript }] = [this.linkState, this.#workspace.studio];
    const needsWhole =
      (own && !this.holdsRules) || [options, ...compare].some((pane) => pane && needsWholeScript?.(pane));
    return needsWhole ? "gridlight.js" : `gridlight-${name}.js`;
  }

  get #presentation(): Attributes {
    const { fit, loop, quiz, controls, editable, theme } = this.description;
    const on = (isOn: unknown) => (isOn ? "" : undefined);
    return withoutUndefined({
      fit: on(fit),
      autoplay: on(this.autoplay),
      loop: on(loop),
      quiz: on(quiz),
      explain: on(this.linkState.explain),
      controls: controls === "standard" ? undefined : controls,
      allow: editable ? undefined : "play",
      theme: theme === "auto" ? undefined : theme,
    });
  }

  get figure(): Figure {
    const [state, playground] = [this.#figureState, `${this.site}index.html`];
    return { attributes: { puzzle: encodeLink(state), ...this.#presentation, ...lookAttributes(state), playground } };
  }

  /** The same figure, for an author to read and edit. */
  get shortFigure(): Figure {
    return spelledOut(this.#figureState, this.#presentation);
  }

  /** Whether the preview shows the description, or has found that it cannot. */
  get ready(): boolean {
    const { status, shown } = this.preview.controller;
    const failed = !status.opening && Boolean(status.error ?? shown?.panes.some((pane) => pane.error));
    return !this.#zoomTimer && (this.preview.result !== null || failed);
  }

  /** The step that pictures show. A quiz opens at its first question, however far the preview's has gone. */
  get step(): number {
    return this.linkState.exam ? 0 : this.preview.step;
  }

  /** Pictures past the opening step, and files that hold the solution, would give it away. */
  get hidesSolution(): boolean {
    const { exercise, quiz, state } = this.description;
    return Boolean(exercise || quiz || state.challenge || this.preview.controller.shown?.setup.exam);
  }

  /** The recording, the poster and the heights. They take a second run, so they are made only when asked for. */
  extras(): KeyedExtras {
    const key = JSON.stringify(this.description);
    if (this.#extras?.key !== key) {
      const extras: KeyedExtras = { key, made: this.#makeExtras() };
      this.#extras = extras;
      extras.made.then((value) => {
        extras.value = value;
        this.#onChange();
      });
    }
    return this.#extras;
  }

  change(patch: Partial<Description>): void {
    this.description = { ...this.description, ...patch };
    this.#wasReady = false;
    this.#show();
    this.#onChange();
  }

  changeState(patch: Partial<LinkState>): void {
    this.change({ state: { ...this.description.state, ...patch } });
  }

  async #makeExtras(): Promise<Extras> {
    const [{ preview, figure, title }, { fit, poster }] = [this, this.description];
    // The preview says why a figure cannot run.
    const rehearsal = await rehearse(figure).catch(() => undefined);
    if (!rehearsal) return {};
    const extras = {
      description: title,
      poster: poster ? rehearsal.svg(POST_WIDTH) : undefined,
      recording: await rehearsal.recording(),
    };
    rehearsal.stage.release();
    return { ...extras, heights: fit && preview.isConnected ? heightsOf(preview) : undefined };
  }

  /** The preview stands at the step at which the figure opens, so it does not play by itself. */
  #show(): void {
    const { preview } = this;
    const wanted: Attributes = { class: preview.className, ...this.figure.attributes, autoplay: "false" };
    for (const name of preview.getAttributeNames()) if (!(name in wanted)) preview.removeAttribute(name);
    for (const [name, value] of Object.entries(wanted))
      if (preview.getAttribute(name) !== value) preview.setAttribute(name, value);
    if (preview.isConnected) preview.reset();
  }

  /** The author has drawn, scrubbed, zoomed, played or turned to another view. */
  #follow(): void {
    const [{ preview, description }, wasReady] = [this, this.#wasReady];
    if (preview.result !== null && !preview.playing) this.description = this.#described();
    const zoomed = preview.controller.area !== preview.controller.shown?.setup.area;
    if (zoomed && preview.result !== null) this.#takeZoom();
    this.#wasReady = this.ready;
    if (wasReady !== this.ready || JSON.stringify(description) !== JSON.stringify(this.description)) this.#onChange();
  }

  #described(): Description {
    const { preview, description } = this;
    const { state, exercise } = description;
    const { exam, step, ...shown } = preview.linkState(true);
    if (exercise)
      return {
        ...description,
        exercise: exercise === "quiz" && !exam ? "" : exercise,
        state: { ...state, text: shown.text, area: shown.area },
      };
    const isMidway = step !== undefined && step < preview.stepCount && !shown.challenge;
    const moment = {
      step: isMidway ? step : undefined,
      stepCount: isMidway || shown.range ? shown.stepCount : undefined,
    };
    const view = shown.challenge ? state.view : shown.view;
    return { ...description, quiz: preview.hasAttribute("quiz"), state: { ...shown, ...moment, view, own: state.own } };
  }

  /** A figure holds an area of whole cells and no camera, so the preview is shown that area in turn. */
  #takeZoom(): void {
    clearTimeout(this.#zoomTimer);
    this.#zoomTimer = window.setTimeout(() => {
      this.#zoomTimer = 0;
      this.change({});
    }, REST_MS);
  }
}
