/** One algorithm on the puzzle: runs it, and holds the scene that shows it. */

import { Trace } from "../../wasm/api/trace.ts";
import type { AnyOptions, Progress, Result } from "../../wasm/api/types.ts";
import type { Size } from "../canvas/cells.ts";
import type { Host, Job, KindView, Scene, Situation, View } from "../kinds/kind.ts";
import { type Answer, solver } from "../solver/client.ts";
import { digestInSlices } from "./digest.ts";

/** How long an edit may leave the last picture up, so that a quick solve replaces it without a flicker. */
const GRACE_MS = 70;
const NO_ANSWER: Answer = { reply: undefined, trace: new Trace() };

export interface Assignment {
  kind: KindView;
  view: View<Size>;
  board: Size;
  text: string;
  options: AnyOptions;
}

function jobOf({ view, options }: Assignment, result: Result): Job | null {
  if (view.job !== undefined) return view.job?.(options, result) ?? null;
  return { command: "solve", options: { ...options, algorithm: result.algorithm }, traced: true };
}

export class Pane {
  /** `situation` and `scene` exist once `run` has been called. */
  situation!: Situation<Size>;
  scene!: Scene;
  /** Known before the trace is. */
  result: Result | null = null;
  progress: Progress | undefined;
  error: Error | undefined;
  state: "running" | "done" | "cancelled" = "running";

  readonly #host: Host;
  readonly #onSettled: () => void;
  #assignment: Assignment | undefined;
  #controller = new AbortController();
  #lastRun: Promise<unknown> = Promise.resolve();
  #grace = 0;
  /** The answers of the last run, by order, so that changing the view does not solve again. */
  #answers = new Map<string, Answer>();

  constructor(host: Host, onSettled: () => void) {
    this.#host = host;
    this.#onSettled = onSettled;
  }

  run(assignment: Assignment): void {
    const previous = this.#assignment;
    const sameJob = previous?.view === assignment.view && previous.text === assignment.text;
    const sameOptions = JSON.stringify(previous?.options) === JSON.stringify(assignment.options);
    if (sameJob && sameOptions && this.state !== "cancelled") return;
    if (previous?.text !== assignment.text) this.#answers.clear();
    this.#assignment = assignment;
    this.#controller.abort();
    this.#controller = new AbortController();
    this.state = "running";
    this.progress = this.error = undefined;
    if (previous?.view === assignment.view && this.situation.result) {
      this.#grace ||= window.setTimeout(() => this.#showBoard(), GRACE_MS);
    } else {
      this.#showBoard();
    }
    // One call at a time: edits that come faster than the solver are skipped, not queued.
    const { signal } = this.#controller;
    this.#lastRun = this.#lastRun.then(() => (signal.aborted ? undefined : this.#solve(assignment, signal)));
  }

  cancel(): void {
    if (this.state !== "running") return;
    this.#controller.abort();
    this.#controller = new AbortController();
    this.state = "cancelled";
    this.#showBoard();
  }

  dispose(): void {
    this.#controller.abort();
    clearTimeout(this.#grace);
  }

  async #solve(assignment: Assignment, signal: AbortSignal): Promise<void> {
    const { kind, view, board, text, options } = assignment;
    const used = new Map<string, Answer>();
    const onProgress = (progress: Progress) => {
      this.progress = progress;
      this.#host.refresh();
    };
    const ask = async (job: Job): Promise<Answer> => {
      const key = JSON.stringify(job);
      const order = { ...job, text, options: { ...job.options, kind: kind.name } };
      const answer = this.#answers.get(key) ?? (await solver.run(order, { signal, onProgress }));
      signal.throwIfAborted();
      used.set(key, answer);
      return answer;
    };
    try {
      const result = (await ask({ command: "solve", options, traced: false })).reply as Result;
      this.result = result;
      const job = jobOf(assignment, result);
      const answer = job ? await ask(job) : NO_ANSWER;
      await digestInSlices(view.digests?.(result) ?? [], answer.trace, board, signal);
      signal.throwIfAborted();
      this.#show(result, answer);
      this.#answers = used;
    } catch (error) {
      if (signal.aborted) return;
      this.error = error as Error;
      this.#showBoard();
    }
    this.state = "done";
    this.progress = undefined;
    this.#onSettled();
  }

  #showBoard(): void {
    this.result = null;
    this.#show(null, NO_ANSWER);
  }

  #show(result: Result | null, answer: Answer): void {
    clearTimeout(this.#grace);
    this.#grace = 0;
    const { view, board, text, options } = this.#assignment as Assignment;
    this.result = result;
    this.situation = { board, text, options, result, ...answer, host: this.#host, signal: this.#controller.signal };
    this.scene = view.scene(this.situation);
    this.#host.refresh();
  }
}
