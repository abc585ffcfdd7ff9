/** A run's events, as core/trace/event.hpp lays them out. */
import { EventType, EVENT_WORDS as WORDS } from "./generated/constants.ts";
import { joined } from "./joined.ts";

export { EVENT_WORDS as WORDS, EventType, TRACE_CAP } from "./generated/constants.ts";

export interface TraceBatch {
  events: Int32Array;
  payload: Int32Array;
}

export interface TraceEvent {
  /** One of `EventType`, or of the kind's own events. */
  type: number;
  node: number;
  parent: number;
  /** `y * width + x`, or -1. */
  cell: number;
  /** The cost so far, g. */
  cost: number;
  /** The heuristic, h. */
  estimate: number;
  /** The size of the frontier after the event. */
  waiting: number;
  /** Its meaning depends on the kind. */
  detail: number;
  payload: Int32Array;
}

export function joinBatches(batches: TraceBatch[]): TraceBatch {
  if (batches.length === 1) return batches[0];
  const whole = (part: keyof TraceBatch) =>
    joined(
      Int32Array,
      batches.map((batch) => batch[part]),
    );
  return { events: whole("events"), payload: whole("payload") };
}

/** Events are numbered from 0; at step n, the first n have happened. Reading a field allocates nothing. */
export class Trace {
  readonly length: number;
  readonly words: TraceBatch;
  readonly #ints: Int32Array;
  readonly #floats: Float32Array;

  constructor(words: TraceBatch = { events: new Int32Array(0), payload: new Int32Array(0) }) {
    const { events } = words;
    this.words = words;
    this.length = events.length / WORDS;
    this.#ints = events;
    this.#floats = new Float32Array(events.buffer, events.byteOffset, events.length);
  }

  type(index: number): number {
    return this.#ints[index * WORDS];
  }
  node(index: number): number {
    return this.#ints[index * WORDS + 1];
  }
  parent(index: number): number {
    return this.#ints[index * WORDS + 2];
  }
  cell(index: number): number {
    return this.#ints[index * WORDS + 3];
  }
  cost(index: number): number {
    return this.#floats[index * WORDS + 4];
  }
  estimate(index: number): number {
    return this.#floats[index * WORDS + 5];
  }
  waiting(index: number): number {
    return this.#ints[index * WORDS + 6];
  }
  detail(index: number): number {
    return this.#ints[index * WORDS + 7];
  }

  payload(index: number): Int32Array {
    const { payload } = this.words;
    const at = this.#ints[index * WORDS + 8];
    return at < 0 ? payload.subarray(0, 0) : payload.subarray(at + 1, at + 1 + payload[at]);
  }

  event(index: number): TraceEvent {
    return {
      type: this.type(index),
      node: this.node(index),
      parent: this.parent(index),
      cell: this.cell(index),
      cost: this.cost(index),
      estimate: this.estimate(index),
      waiting: this.waiting(index),
      detail: this.detail(index),
      payload: this.payload(index),
    };
  }

  /** Whether the run outgrew the cap, so that the trace ends in summaries. */
  get summarised(): boolean {
    let last = this.length - 1;
    while (last >= 0 && (this.type(last) === EventType.found || this.type(last) === EventType.layer)) last--;
    return last >= 0 && this.type(last) === EventType.summary;
  }
}
