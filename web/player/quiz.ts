/** Asks for the cell that the search will take next, and keeps the score. */
import type { Point } from "../../wasm/api/types.ts";
import { place } from "../scene/wording.ts";
import type { Stage } from "./stage.ts";

export class Quiz {
  readonly #stage: Stage;
  #asked = 0;
  #right = 0;
  #missed = false;

  constructor(stage: Stage) {
    this.#stage = stage;
  }

  get #question() {
    return this.#stage.pane?.scene.question?.(this.#stage.playback.step);
  }

  get prompt(): string {
    const question = this.#question;
    const score = this.#asked > 0 ? ` ${this.#right} of ${this.#asked} right at the first try.` : "";
    return (
      (question ? (question.prompt ?? "Click the cell that the search will take next.") : "That was the last.") + score
    );
  }

  /** Goes to the next question; from the end of the run, to the first. */
  pose(fromStart = false): void {
    this.#stage.setPlaying(false);
    if (fromStart && !this.#question) this.#stage.seek(0);
    this.#stage.seek(this.#question?.step ?? this.#stage.playback.stepCount);
  }

  answer(cell: Point): void {
    const [stage, question] = [this.#stage, this.#question];
    if (!question || !stage.pane) return;
    if (question.step !== stage.playback.step) {
      this.pose();
      return;
    }
    const { scene } = stage.pane;
    const verdict = question.judge(cell);
    if (verdict === "wrong") {
      this.#missed = true;
      stage.host.say(
        `Not that one. ${(scene.inspect?.(cell, question.step)?.lines ?? [place(cell)]).slice(0, 2).join(": ")}.`,
      );
      return;
    }
    this.#asked++;
    this.#right += this.#missed ? 0 : 1;
    this.#missed = false;
    stage.seek(question.step + 1);
    this.pose();
    const praise = verdict === "tie" ? "As good: it is a tie, broken the other way." : "Right.";
    stage.host.say(`${praise} ${scene.explain?.(question.step + 1).sentence ?? ""}`);
  }
}
