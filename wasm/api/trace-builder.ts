/** Writes a trace, for a search that is not the core's. */
import { EventType, Trace, type TraceEvent, WORDS } from "./trace.ts";

export type NewEvent = Pick<TraceEvent, "type"> &
  Partial<Omit<TraceEvent, "payload">> & { payload?: ArrayLike<number> };

export class TraceBuilder {
  #ints = new Int32Array(64 * WORDS);
  #floats = new Float32Array(this.#ints.buffer);
  #length = 0;
  readonly #payload: number[] = [];
  readonly #frontier = new Set<number>();

  get length(): number {
    return this.#length;
  }

  /** Left out, `waiting` is counted from the events so far, and the other fields are -1 or 0. */
  add({
    type,
    node = -1,
    parent = -1,
    cell = -1,
    cost = 0,
    estimate = 0,
    waiting,
    detail = 0,
    payload = [],
  }: NewEvent): this {
    if (type === EventType.take) this.#frontier.delete(node);
    else if (type <= EventType.improve) this.#frontier.add(node);
    const at = this.#length++ * WORDS;
    if (at === this.#ints.length) {
      const larger = new Int32Array(2 * at);
      larger.set(this.#ints);
      [this.#ints, this.#floats] = [larger, new Float32Array(larger.buffer)];
    }
    const offset = payload.length > 0 ? this.#payload.length : -1;
    this.#ints.set([type, node, parent, cell, 0, 0, waiting ?? this.#frontier.size, detail, offset], at);
    this.#floats.set([cost, estimate], at + 4);
    if (offset >= 0) this.#payload.push(payload.length);
    for (let i = 0; i < payload.length; i++) this.#payload.push(payload[i]);
    return this;
  }

  build(): Trace {
    return new Trace({ events: this.#ints.slice(0, this.#length * WORDS), payload: Int32Array.from(this.#payload) });
  }
}
