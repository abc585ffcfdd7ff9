/** One algorithm on the puzzle: has its source run it, and holds the scene that shows it. */
import { Trace } from "../../wasm/api/trace.ts";
import type { Progress, Result } from "../../wasm/api/types.ts";
import type { Size } from "../canvas/cells.ts";
import type { Assignment, Host, Situation } from "../contract/host.ts";
import type { Job, KindView, View } from "../contract/kind.ts";
import type { Scene } from "../contract/scene.ts";
import type { Run, RunRequest, RunSource } from "../contract/source.ts";
import { digestInSlices } from "../scene/digest.ts";
import type { OwnRun } from "./own-run.ts";

/** How long an edit may leave the last picture up, so that a quick solve replaces it without a flicker. */
const GRACE_MS = 70;
/** What an untrusted link may use before it asks for confirmation. The memory is the solver's default. */
export const UNCONFIRMED_LIMITS = { seconds: 5, megabytes: 256 };

const NO_TRACE = new Trace();

export interface Work extends Assignment<Size> {
  kind: KindView;
  view: View<Size>;
  /** Changes when the scene must be made again although nothing else has. */
  revision: number;
  unconfirmed: boolean;
  /** The puzzle holds code that the reader has not yet run. */
  waits?: boolean;
  /** In place of the pane's usual source. */
  own?: OwnRun;
  shows(layer: string): boolean;
}

const keyOf = ({ options, choices, revision, waits }: Work) => JSON.stringify([options, choices, revision, waits]);

function jobOf(work: Work, result: Result): Job | null {
  const { view, options } = work;
  if (view.job !== undefined) return view.job?.(options, result, work) ?? null;
  return {
    command: "solve",
    options: { ...(view.solves?.(work) ?? options), algorithm: result.algorithm },
    traced: true,
  };
}

export class Pane {
  /** These three exist once `run` has been called. */
  work!: Work;
  situation!: Situation<Size>;
  scene!: Scene;
  /** Known before the trace is. */
  result: Result | null = null;
  progress: Progress | undefined;
  error: Error | undefined;
  /** "large", "long" and "unrun": it asks for confirmation before it runs. */
  state: "running" | "done" | "cancelled" | "large" | "long" | "unrun" = "running";

  readonly #source: RunSource;
  readonly #host: Host;
  readonly #onSettled: () => void;
  #controller = new AbortController();
  #lastRun: Promise<unknown> = Promise.resolve();
  #grace: ReturnType<typeof setTimeout> | undefined;
  /** The last runs, by request, so that changing the view does not solve again. */
  #solved: { key: string; result: Result } | undefined;
  #shown: { key: string; run: Run } | undefined;

  constructor(source: RunSource, host: Host, onSettled: () => void) {
    this.#source = source;
    this.#host = host;
    this.#onSettled = onSettled;
  }

  run(work: Work): void {
    const previous: Work | undefined = this.work;
    const samePuzzle =
      previous?.kind === work.kind &&
      previous.text === work.text &&
      previous.own === work.own &&
      previous.log === work.log;
    const isCurrent =
      this.state === "done" || (this.state !== "cancelled" && previous?.unconfirmed === work.unconfirmed);
    if (samePuzzle && previous.view === work.view && keyOf(previous) === keyOf(work) && isCurrent) return;
    if (!samePuzzle) this.#solved = this.#shown = undefined;
    this.work = work;
    const large = work.unconfirmed && Number(work.options.memoryLimitMb) > UNCONFIRMED_LIMITS.megabytes;
    const held = work.waits || work.own?.waits ? "unrun" : large && "large";
    this.#restart(held || "running");
    this.error = undefined;
    if (!held && previous?.view === work.view && this.situation.result) {
      this.#grace ??= setTimeout(() => this.#show(null), GRACE_MS);
    } else {
      this.#show(null);
    }
    if (held) return;
    // One call at a time: edits that come faster than the solver are skipped, not queued.
    const { signal } = this.#controller;
    this.#lastRun = this.#lastRun.then(() => (signal.aborted ? undefined : this.#solve(work, signal)));
  }

  /** Shows the board, and runs nothing. */
  sketch(work: Work): void {
    this.work = work;
    this.#show(null);
  }

  /** Makes the scene again for another width, with no new run. */
  reshape(narrow: boolean): void {
    this.work = { ...this.work, narrow };
    if (this.state === "running") {
      if (!this.situation.result) this.#show(null);
      return;
    }
    this.#restart(this.state);
    this.#show(this.result, this.result ? this.#shown?.run : undefined);
  }

  cancel(state: "cancelled" | "long" = "cancelled"): void {
    if (this.state !== "running") return;
    this.#restart(state);
    this.#show(null);
  }

  dispose(): void {
    this.#controller.abort();
    clearTimeout(this.#grace);
  }

  #restart(state: Pane["state"]): void {
    this.#controller.abort();
    this.#controller = new AbortController();
    this.state = state;
    this.progress = undefined;
  }

  async #solve(work: Work, signal: AbortSignal): Promise<void> {
    const { kind, view, board, text } = work;
    const began = performance.now();
    const onProgress = (progress: Progress) => {
      if (signal.aborted) return;
      this.progress = progress;
      if (work.unconfirmed && performance.now() - began > 1000 * UNCONFIRMED_LIMITS.seconds) this.cancel("long");
      this.#host.refresh();
    };
    const ask = async <Name extends Job["command"]>(job: Job<Name>): Promise<Run<Name>> => {
      const request: RunRequest<Name> = { ...job, text, options: { ...job.options, kind: kind.name } };
      const run = await (work.own ?? this.#source).run(request, { signal, onProgress });
      signal.throwIfAborted();
      return run;
    };
    try {
      const options = { ...kind.defaults?.(work), ...(view.solves?.(work) ?? work.options) };
      const asked = JSON.stringify(options);
      if (this.#solved?.key !== asked) {
        const logged = await view.logs?.result(work.log ?? "", board);
        signal.throwIfAborted();
        this.#solved = {
          key: asked,
          result: logged ?? (await ask({ command: "solve", options, traced: false })).reply,
        };
      }
      const { result } = this.#solved;
      this.result = result;
      const job = jobOf(work, result);
      const key = JSON.stringify(job);
      if (this.#shown?.key !== key) this.#shown = job ? { key, run: await ask(job) } : undefined;
      const [run, algorithm] = [this.#shown?.run, this.#algorithmOf(result)];
      await view.load?.(result, algorithm);
      await digestInSlices((algorithm && view.digests?.(algorithm)) ?? [], run?.trace ?? NO_TRACE, board, signal);
      signal.throwIfAborted();
      this.#show(result, run);
    } catch (error) {
      if (signal.aborted) return;
      this.error = error as Error;
      this.#show(null);
    }
    this.state = "done";
    this.progress = undefined;
    this.#onSettled();
  }

  #algorithmOf(result: Result | null) {
    const { own, algorithms } = this.work;
    if (own && result) return own.algorithmAmong(algorithms);
    return algorithms.find(({ name }) => name === result?.algorithm);
  }

  #show(result: Result | null, run?: Run): void {
    clearTimeout(this.#grace);
    this.#grace = undefined;
    const { view, board, text, options, choices, log, algorithms, narrow, shows } = this.work;
    const outcome = { result, algorithm: this.#algorithmOf(result), reply: run?.reply, trace: run?.trace ?? NO_TRACE };
    const situation = {
      board,
      text,
      options,
      choices,
      log,
      algorithms,
      narrow,
      shows,
      ...outcome,
      host: this.#host,
      signal: this.#controller.signal,
    };
    const scene = view.scene(situation);
    [this.result, this.situation, this.scene] = [result, situation, (result && this.work.own?.over(scene)) || scene];
    this.#host.refresh();
  }
}
