/** The run in words: the sentence under the board, and the pseudocode and queue beside it. */
import { html, nothing, type TemplateResult } from "lit";
import { InputError } from "../../../wasm/api/input-error.ts";
import { UNCONFIRMED_LIMITS } from "../../player/pane.ts";
import type { Quiz } from "../../player/quiz.ts";
import type { Stage } from "../../player/stage.ts";
import { progressText } from "../../scene/wording.ts";

function sentenceOf(stage: Stage, quiz?: Quiz): string {
  const { pane, playback, message } = stage;
  if (pane?.state === "unrun")
    return stage.setup?.own?.form === "log" ? "Paste or drop a log." : "The program has not been run.";
  if (!pane || stage.cue) return message;
  if (quiz) return `${message} ${quiz.prompt}`;
  if (message) return message;
  const { scene, result, situation } = pane;
  const step = Math.min(playback.step, scene.stepCount);
  const ended = step === scene.stepCount && !stage.view.plays;
  const verdict = ended && result ? pane.work.own?.verdict : undefined;
  const sentence =
    verdict?.sentence ||
    (ended && result?.status !== "solved" && result?.reason) ||
    scene.explain?.(step).sentence ||
    "";
  const shortened = ended && situation.trace.summarised;
  return shortened ? `${sentence} The run was too long to record in full, so its end is summarised.` : sentence;
}

const NEEDS_CONFIRMATION = {
  large: `This link asks for more memory than the usual ${UNCONFIRMED_LIMITS.megabytes} MB, so its search has not started.`,
  long: `This link's search ran for ${UNCONFIRMED_LIMITS.seconds} seconds without finishing, so it was stopped.`,
};

/** There is an error or a question, which shows even in a figure that has no text. */
export const needsAttention = ({ error, panes }: Stage): boolean =>
  error !== undefined || panes.some((pane) => pane.error || (pane.state !== "running" && pane.state !== "done"));

/** Sentences are announced only while paused: nobody can listen to sixty a second. */
export function caption(stage: Stage, quiz?: Quiz, endQuiz?: () => void): TemplateResult {
  const lack = stage.setup && stage.kind.lacks?.(stage.board);
  const fault = lack ? undefined : stage.panes.find((pane) => pane.error)?.error;
  // A place in the canonical text means nothing to someone who is drawing.
  const error = stage.error ?? (fault instanceof InputError ? new InputError(fault.reason) : fault);
  const progress = stage.panes.find((pane) => pane.state === "running" && pane.progress)?.progress;
  const cancelled = stage.panes.some((pane) => pane.state === "cancelled");
  const [unconfirmed] = stage.panes.flatMap(({ state }) =>
    state === "large" || state === "long" ? NEEDS_CONFIRMATION[state] : [],
  );
  const isVerdict = stage.pane?.work.own?.verdict && stage.playback.step >= stage.pane.scene.stepCount;
  const dismiss = () => {
    stage.error = undefined;
    stage.host.refresh();
  };
  const sentence = error
    ? ""
    : progress
      ? `Working: ${progressText(progress)}`
      : (unconfirmed ?? lack ?? sentenceOf(stage, quiz));
  return html`<p class="caption">
    <span role="alert" class="warning" ?hidden=${!error}>${error?.message}</span>
    <span class="sentence ${isVerdict ? "whole" : quiz || unconfirmed ? "asking" : ""}" aria-live=${stage.playback.playing || progress ? "off" : "polite"}>${sentence}</span>
    ${stage.error && stage.setup ? html`<button @click=${dismiss}>Dismiss</button>` : nothing}
    ${progress ? html`<button @click=${() => stage.cancel()}>Cancel</button>` : nothing}
    ${cancelled ? html`<button @click=${() => stage.resume()}>Solve again</button>` : nothing}
    ${stage.panes[0]?.state === "unrun" && stage.setup?.own?.form !== "log" ? html`<button class="primary" @click=${() => stage.runOwn()}>Run the program</button>` : nothing}
    ${unconfirmed ? html`<button class="primary" @click=${() => stage.resume()}>Run it anyway</button>` : nothing}
    ${quiz ? html`<button @click=${endQuiz}>End the quiz</button>` : nothing}
  </p>`;
}
