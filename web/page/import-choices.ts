/** The readings of an input that has several, as pictures to choose from. */
import { html, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { keyed } from "lit/directives/keyed.js";
import { ref } from "lit/directives/ref.js";
import type { AnyOptions } from "../../wasm/api/types.ts";
import { intakeOf } from "../../wasm/import/importer.ts";
import type { Question } from "../../wasm/import/question.ts";
import { drawThumbnail } from "../element/thumbnail.ts";
import type { Opened } from "../player/opening.ts";
import { readIntake } from "./reading.ts";
import type { Workspace } from "./workspace.ts";

/** What is ambiguous, as a sentence. */
export const ambiguityOf = ({ reason }: Question): string => `${reason.replace(/^found/, "Found")}.`;

async function pictureOf(workspace: Workspace, { readings, choices }: Question, index: number): Promise<Opened> {
  const { kind, text } = (await readIntake(intakeOf(readings[index], choices[index].options), workspace)).setup;
  return {
    setup: {
      kind,
      text,
      options: { timeLimitMs: 200, memoryLimitMb: 64 },
      compare: [],
      hide: ["tally", "coordinates"],
    },
    notes: [],
  };
}

/** They are drawn one at a time, and only once for a question. */
export function choiceCards(
  workspace: Workspace,
  question: Question,
  pick: (options: AnyOptions) => void,
): TemplateResult {
  const cards = () => {
    let drawn = Promise.resolve();
    const all = question.choices.map(({ label, options }, index) => {
      const draw = (canvas?: Element) => {
        if (!(canvas instanceof HTMLCanvasElement)) return;
        const next = () => drawThumbnail(canvas, pictureOf(workspace, question, index), workspace.element.palette, 0);
        drawn = drawn.then(() => (canvas.isConnected ? next() : undefined));
      };
      return html`<button class="card" @click=${() => pick(options)}><canvas aria-hidden="true" ${ref(draw)}></canvas><span>${label}</span></button>`;
    });
    return keyed(question, all);
  };
  return html`<div class="cards choices" role="group" aria-label="Readings">${guard([question], cards)}</div>`;
}
