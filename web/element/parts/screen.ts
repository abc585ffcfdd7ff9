/** All that the element shows, in order. What stands above the board has a fixed height, so that the board never moves. */
import { html, nothing, type TemplateResult } from "lit";
import { isShown, legendOf } from "../../player/layers.ts";
import type { Pane } from "../../player/pane.ts";
import type { Stage } from "../../player/stage.ts";
import { CONTROLS, type Controls } from "../attributes.ts";
import { swatchOf } from "./buttons.ts";
import { headline } from "./figures.ts";
import { caption, needsAttention } from "./narration.ts";
import { type Inputs, panes } from "./panes.ts";
import { detailsPart, settingsMenu } from "./settings.ts";
import { toolButtons, viewChoice } from "./toolbar.ts";
import { transport } from "./transport.ts";

/** The least `controls` at which each of the words shows unasked. */
const WORDS_FROM: Record<string, Controls> = { figures: "minimal", sentence: "minimal", legend: "standard" };

const reaches = (controls: Controls, level: Controls) => CONTROLS.indexOf(controls) >= CONTROLS.indexOf(level);
export const isHiddenWith = (controls: Controls, words: string): boolean => !reaches(controls, WORDS_FROM[words]);

export interface Screen {
  stage: Stage;
  inputs: Inputs;
  immersive: boolean;
  /** The poster still stands. */
  posted: boolean;
  controls: Controls;
  explain: boolean;
  mistakes: string[];
  footer: unknown;
  toggle(attribute: "explain" | "quiz", on: boolean): void;
}

/** The playground always has its words: a link's layers are for its board. */
const says = ({ stage, controls, immersive }: Screen, name: string) =>
  immersive || isShown(stage.setup ?? {}, { name, hidden: isHiddenWith(controls, name) });

function switchButton({ toggle }: Screen, name: "explain" | "quiz", label: string, on: boolean): TemplateResult {
  return html`<button aria-pressed=${on} @click=${() => toggle(name, !on)}>${label}</button>`;
}

function legend({ stage }: Screen): TemplateResult[] {
  const entries = stage.panes.flatMap(({ scene }, index) => legendOf(scene, stage.lookOf(index)));
  const distinct = new Map(entries.map((entry) => [entry.label, entry]));
  return [...distinct.values()].map((entry) => html`<span>${swatchOf(entry)}${entry.label}</span>`);
}

export function hasTimeline({ panes, view, playback, cue }: Stage): boolean {
  if (panes.every(({ work }) => work.view.still)) return false;
  return !((view.plays || view.readOnly) && playback.stepCount === 0) || Boolean(cue && !view.plays);
}

function column(screen: Screen, pane: Pane): TemplateResult {
  const { stage, inputs, immersive, controls, toggle } = screen;
  const [{ editor, viewport }, { scene }] = [inputs, pane];
  const [some, standard, full] = [reaches(controls, "minimal"), reaches(controls, "standard"), controls === "full"];
  const title = immersive ? undefined : stage.setup?.title;
  const exam = stage.setup?.exam;
  const figures = says(screen, "figures") && !stage.view.plays && !exam;
  const timed = !exam && hasTimeline(stage);
  const quiz = full && !stage.challenge ? switchButton(screen, "quiz", "Quiz", stage.quiz !== undefined) : nothing;
  const settings = settingsMenu(stage, viewport, full, immersive ? html`<span class="closes">${quiz}</span>` : nothing);
  const endQuiz = () => {
    const score = stage.quiz?.score;
    toggle("quiz", false);
    if (exam) stage.note({ exam: undefined }, "layers");
    if (score) stage.say(`The quiz has ended.${score}`);
  };
  const bar =
    standard && !exam
      ? html`<div class="bar">${immersive && !stage.challenge ? html`<slot name="views"></slot>` : viewChoice(stage)}<div class="group end">${toolButtons(stage, editor, full, endQuiz)}<slot name="edits"></slot></div></div>`
      : nothing;
  const result = html`<div class="result">
    ${figures && stage.panes.length === 1 ? headline(stage, pane, !immersive) : nothing}<slot name="algorithm"></slot>
  </div>`;
  const explains = standard && (scene.code || scene.waiting);
  return html`<div class="column">
    ${title ? html`<div class="title">${title}</div>` : nothing}
    ${immersive || (figures && stage.panes.length === 1) ? result : nothing}
    ${panes(stage, inputs, figures)}
    ${some && timed ? html`<div class="controls">${transport(stage)}${standard ? settings : nothing}</div>` : nothing}
    ${says(screen, "sentence") || stage.quiz || needsAttention(stage) ? caption(stage, stage.quiz, endQuiz) : nothing}
    ${bar}
    <div class="foot">
      <div class="legend">${says(screen, "legend") ? legend(screen) : nothing}</div>
      <div class="group">
        ${explains ? switchButton(screen, "explain", "Explain", screen.explain) : nothing}
        ${immersive ? nothing : quiz}${full && !timed && !exam ? settings : nothing}${screen.footer}
      </div>
    </div>
  </div>`;
}

/** The playground fills the two slots, so that the page has one side column and not two. */
function side({ stage, immersive, controls, explain }: Screen, pane: Pane): TemplateResult | typeof nothing {
  const [{ scene }, several, full] = [pane, stage.panes.length > 1, controls === "full"];
  const step = stage.cue ? scene.stepCount : Math.min(stage.playback.step, scene.stepCount);
  const explains = explain && (scene.code || scene.waiting);
  if (stage.setup?.exam) return nothing;
  const details = detailsPart.now;
  const panel = full || stage.view.plays || (controls === "standard" && !several) ? scene.panel?.(step) : undefined;
  const figures =
    full && !stage.view.plays && (several ? details?.comparison(stage) : details?.furtherFigures(stage, pane));
  if (!panel && !explains && !figures && !immersive) return nothing;
  return html`<div class="side ${explains || stage.view.plays || full ? "needed" : ""}" role="group" tabindex="0" aria-label="Details">
    ${explains ? html`<div class="details">${details?.explanation(scene, step, !stage.quiz)}</div>` : nothing}
    ${panel && stage.view.plays ? html`<div class="details first">${panel}</div>` : nothing}
    <slot name="before"></slot>
    ${figures || nothing}
    ${panel && !stage.view.plays ? html`<div class="details">${panel}</div>` : nothing}
    <slot name="after"></slot>
  </div>`;
}

/** The boards where they will stay, and empty rows round them: the controls would double the time to the first frame. */
function sketch({ stage, inputs }: Screen): TemplateResult {
  const exam = stage.setup?.exam;
  return html`<div class="column" inert>
      <div class="result"></div>${panes(stage, inputs, false)}
      <div class="controls" ?hidden=${exam || stage.view.plays || !hasTimeline(stage)}></div><p class="caption"></p>
      <div class="bar" ?hidden=${exam}></div><div class="foot"><span class="legend"></span></div>
    </div><div class="side" ?hidden=${exam}></div>`;
}

export function screen(screen: Screen): TemplateResult {
  const { stage, mistakes, posted } = screen;
  const { pane } = stage;
  const waiting = html`<div class="column">
    ${posted ? html`<slot name="poster"></slot>` : html`<div class="panes unfilled"></div>`}
    ${needsAttention(stage) ? html`${caption(stage)}<div class="foot">${screen.footer}</div>` : nothing}
  </div>`;
  const body = stage.sketched
    ? sketch(screen)
    : pane && !posted
      ? html`${column(screen, pane)}${side(screen, pane)}`
      : waiting;
  return html`<div class="body">${body}</div>
    ${mistakes.length > 0 ? html`<div class="mistakes warning" role="alert">${mistakes.map((each) => html`<p>${each}</p>`)}</div>` : nothing}`;
}
