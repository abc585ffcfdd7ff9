/** Runs the calls on one puzzle in order, one time slice at a time. */
import { SLICE_MS, yieldToEventLoop } from "./yield.ts";

export interface Call {
  signal?: AbortSignal;
  /** Works for about a millisecond. True once the call has ended. */
  advance(): boolean;
  /** Before a wait. It may add calls to the queue, or finish it. */
  report?(): void;
  /** It will not be advanced again. */
  fail(error: unknown): void;
}

export class CallQueue {
  readonly #calls: Call[] = [];
  #running = false;

  get busy(): boolean {
    return this.#calls.length > 0;
  }

  /** If nothing is ahead of it, it has its first slice at once. */
  add(call: Call): void {
    this.#calls.push(call);
    if (!this.#running) void this.#run();
  }

  /** Finishes every call synchronously. */
  finish(): void {
    while (this.busy) this.#step();
  }

  failAll(error: unknown): void {
    for (const call of this.#calls.splice(0)) call.fail(error);
  }

  async #run(): Promise<void> {
    this.#running = true;
    while (this.busy) {
      const began = performance.now();
      while (this.busy && performance.now() - began < SLICE_MS) this.#step();
      const [call] = this.#calls;
      if (!call) break;
      this.#attempt(call, () => call.report?.());
      await yieldToEventLoop();
      const aborted = this.#calls.filter(({ signal }) => signal?.aborted);
      for (const each of aborted) this.#attempt(each, () => each.signal?.throwIfAborted());
    }
    this.#running = false;
  }

  #step(): void {
    const [call] = this.#calls;
    this.#attempt(call, () => {
      call.signal?.throwIfAborted();
      if (call.advance()) this.#calls.shift();
    });
  }

  #attempt(call: Call, action: () => void): void {
    try {
      action();
    } catch (error) {
      const place = this.#calls.indexOf(call);
      if (place >= 0) this.#calls.splice(place, 1)[0].fail(error);
    }
  }
}
