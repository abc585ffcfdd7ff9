/** The tables from which any step of a frontier search can be shown without replaying the steps before it. */

import { EventType, type Trace } from "../../wasm/api/trace.ts";
import type { Size } from "../canvas/cells.ts";
import type { Digest } from "../contract/kind.ts";

const NEVER = 0x7fffffff;
const { take, improve, found, summary } = EventType;

export const isPush = (type: number): boolean => type <= improve && type !== take;

function grown(table: Int32Array, index: number): Int32Array {
  const larger = new Int32Array(Math.max(index + 1, 2 * table.length));
  larger.set(table);
  return larger;
}

export class SearchIndex implements Digest {
  /** By cell: the step at which it first joined the frontier, and was first expanded; 0 if never. */
  readonly reachedAt: Int32Array;
  readonly takenAt: Int32Array;
  /** By event that put a node on the frontier: the event that expanded it or found it a cheaper path. 0 for other events. */
  readonly until: Int32Array;
  /** By event: the step at which its node's parent was expanded, or 0. */
  readonly parentStep: Int32Array;
  /** By event: the step of its node's event before it, or 0. */
  readonly earlierStep: Int32Array;
  /** The cells of the nodes that went back on the frontier after they were expanded. */
  readonly reopened = new Set<number>();
  /** Steps, or 0 for what never happened. */
  found = 0;
  firstImproved = 0;
  widest = 0;
  readonly #trace: Trace;
  /** By node: the step of its latest event. */
  #latest: Int32Array;
  #largestFrontier = -1;

  constructor(trace: Trace, { width, height }: Size) {
    this.#trace = trace;
    this.reachedAt = new Int32Array(width * height);
    this.takenAt = new Int32Array(width * height);
    this.#latest = new Int32Array(width * height);
    this.until = new Int32Array(trace.length);
    this.earlierStep = new Int32Array(trace.length);
    this.parentStep = new Int32Array(trace.length);
  }

  take(begin: number, end: number): void {
    const [trace, { reachedAt, takenAt, until, parentStep }] = [this.#trace, this];
    for (let event = begin; event < end; event++) {
      const type = trace.type(event);
      const step = event + 1;
      if (trace.waiting(event) > this.#largestFrontier) {
        this.#largestFrontier = trace.waiting(event);
        this.widest = step;
      }
      if (type === summary) this.#stampHeat(trace.payload(event), step);
      const node = trace.node(event);
      if (type > found || node < 0) continue;
      const cell = trace.cell(event);
      if (type === found) this.found = step;
      else if (cell >= 0 && reachedAt[cell] === 0) reachedAt[cell] = step;
      if (type === take && cell >= 0 && takenAt[cell] === 0) takenAt[cell] = step;
      if (type === improve) this.firstImproved ||= step;
      if (node >= this.#latest.length) this.#latest = grown(this.#latest, node);
      const parent = trace.parent(event);
      if (parent >= 0) parentStep[event] = this.#latest[parent];
      const previous = this.#latest[node] - 1;
      this.earlierStep[event] = previous + 1;
      // An expansion need not name the parent again.
      if (type === take && parent < 0 && previous >= 0) parentStep[event] = parentStep[previous];
      if (previous >= 0 && until[previous] === NEVER) until[previous] = event;
      else if (previous >= 0 && isPush(type)) this.reopened.add(cell);
      if (type !== take && type !== found) until[event] = NEVER;
      this.#latest[node] = step;
    }
  }

  /** A node's latest event by this step, or -1. */
  latestOf(node: number, step: number): number {
    let latest = this.#latest[node] ?? 0;
    while (latest > step) latest = this.earlierStep[latest - 1];
    return latest - 1;
  }

  /** All that happened to a node, as events in order. */
  historyOf(node: number): number[] {
    const events = [];
    for (let step = this.#latest[node]; step > 0; step = this.earlierStep[step - 1]) events.push(step - 1);
    return events.reverse();
  }

  #stampHeat(heat: Int32Array, step: number): void {
    for (let i = 0; i < heat.length; i += 2) {
      this.reachedAt[heat[i]] ||= step;
      this.takenAt[heat[i]] ||= step;
    }
  }
}
