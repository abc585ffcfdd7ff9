/**
 * Reading is written once, as generators, and run either at once or in slices. A step yields nothing where it may be
 * paused, or a call for the core, which is in this thread for the library and in a worker for the page.
 */
import type { Attachments } from "../api/engine/puzzle.ts";
import { SLICE_MS, yieldToEventLoop } from "../api/engine/yield.ts";
import type { AnyOptions, Command, Reply, ReplyOf } from "../api/types.ts";

export interface CoreCall {
  command: Command;
  text: string;
  options: AnyOptions;
  attachments?: Attachments;
}

export type Steps<Outcome> = Generator<CoreCall | undefined, Outcome, never>;

/** Throws the core's InputError. */
export function* ask<Name extends Command>(call: CoreCall & { command: Name }): Steps<ReplyOf<Name>> {
  return yield call;
}

/** Counts work, in cells or characters, and says when there has been about a millisecond of it. */
export class WorkMeter {
  #work = 0;

  shouldPause(work: number): boolean {
    this.#work += work;
    if (this.#work < 1 << 15) return false;
    this.#work = 0;
    return true;
  }
}

export class OutOfTime extends Error {
  readonly timeMs: number;

  constructor(timeMs: number) {
    super("Reading the input ran out of time.");
    this.timeMs = timeMs;
  }
}

/** Throws OutOfTime at the first pause after `timeLimitMs`. */
export function runAtOnce<Outcome>(
  steps: Steps<Outcome>,
  core: (call: CoreCall) => Reply,
  timeLimitMs = Infinity,
): Outcome {
  const deadline = timeLimitMs === Infinity ? Infinity : performance.now() + timeLimitMs;
  let step = steps.next();
  while (!step.done) {
    if (!step.value && performance.now() > deadline) throw new OutOfTime(performance.now() - deadline + timeLimitMs);
    let answer: Reply | undefined;
    try {
      answer = step.value && core(step.value);
    } catch (error) {
      step = steps.throw(error);
      continue;
    }
    step = steps.next(answer as never);
  }
  return step.value;
}

/** As `runAtOnce`, but other work runs every few milliseconds. That time does not count against the limit. */
export async function runInSlices<Outcome>(
  steps: Steps<Outcome>,
  core: (call: CoreCall) => Reply | Promise<Reply>,
  { timeLimitMs = Infinity, signal }: { timeLimitMs?: number; signal?: AbortSignal } = {},
): Promise<Outcome> {
  let [spent, began] = [0, performance.now()];
  let step = steps.next();
  while (!step.done) {
    const slice = performance.now() - began;
    if (!step.value && spent + slice > timeLimitMs) throw new OutOfTime(spent + slice);
    if (slice >= SLICE_MS) {
      await yieldToEventLoop();
      signal?.throwIfAborted();
      [spent, began] = [spent + slice, performance.now()];
    }
    let answer: Reply | undefined;
    try {
      answer = step.value && (await core(step.value));
    } catch (error) {
      step = steps.throw(error);
      continue;
    }
    step = steps.next(answer as never);
  }
  return step.value;
}
