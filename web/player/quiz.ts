/** Asks for the cell that the search will expand next, and keeps the score. */
import type { Point } from "../../wasm/api/types.ts";
import type { Size } from "../canvas/cells.ts";
import type { Host } from "../contract/host.ts";
import type { View } from "../contract/kind.ts";
import type { Scene } from "../contract/scene.ts";
import { place } from "../scene/wording.ts";
import type { Playback } from "./playback.ts";

/** The part of a stage that a quiz needs. */
interface Stage {
  readonly host: Host;
  readonly playback: Playback;
  readonly pane: { scene: Scene } | undefined;
  readonly view: View<Size>;
  readonly views: View<Size>[];
  seek(step: number): void;
  setPlaying(playing: boolean): void;
}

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

  /** Empty before the first answer. */
  get score(): string {
    return this.#asked > 0 ? ` ${this.#right} of ${this.#asked} right on the first try.` : "";
  }

  get prompt(): string {
    const question = this.#question;
    const asked = question
      ? (question.prompt ?? "Pick the cell that the search will expand next.")
      : "That was the last question.";
    return asked + this.score;
  }

  /** Once the panes have run. False if it has first turned to the view that shows the search, which runs them again. */
  start(beforeTurning?: () => void): boolean {
    const stage = this.#stage;
    const search = stage.views.find((view) => view.showsSearch);
    if (search && !stage.pane?.scene.question && !stage.view.showsSearch) {
      beforeTurning?.();
      stage.host.showView(search.name);
      return false;
    }
    this.pose(true);
    return true;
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
    const praise = verdict === "tie" ? "Also right: it ties with the cell that the search chose." : "Right.";
    stage.host.say(`${praise} ${scene.explain?.(question.step + 1).sentence ?? ""}`);
  }
}
