/** What a union-find looked like at any step, from the events of core/map/set_events.hpp. */

import { SetEvent } from "../../../wasm/api/kinds/regions.ts";
import { EventType, type Trace } from "../../../wasm/api/trace.ts";
import type { Size } from "../../canvas/cells.ts";
import type { Digest } from "../../contract/kind.ts";

/** Past this many nodes, measuring every tree would not fit in a frame. */
const MOST_MEASURED = 100_000;

export class Forest implements Digest {
  readonly trace: Trace;
  /** By cell: the step at which it was scanned, or 0, and its node. */
  readonly takenAt: Int32Array;
  readonly nodeOf: Int32Array;
  /** By node: the first cell that it was given, or -1. */
  readonly homeOf: Int32Array;
  /** The event that made each node, in order. */
  readonly births: number[] = [];
  /** By event that took cells or united sets: the cells in that set afterwards. */
  readonly sizeAfter: Int32Array;

  // A set's root may change at every step, so sets go by a name that lasts: when two meet, the larger keeps its name.
  readonly #absorbedBy: Int32Array;
  readonly #absorbedAt: Int32Array;
  // Each node's changes of parent, as a list of steps from the latest back.
  readonly #lastChange: Int32Array;
  readonly #changeBefore: Int32Array;
  /** By set: its cells so far. */
  readonly #sizes: Int32Array;
  readonly #merge = { step: 0, size: 1, label: "Biggest merge" };
  readonly #find = { step: 0, size: 1, label: "Longest find" };
  #firstShortening = 0;
  #measured: { step: number; deepest: number; depths: Int32Array } | undefined;

  constructor(trace: Trace, { width, height }: Size) {
    let nodes = 0;
    for (let event = 0; event < trace.length; event++) nodes = Math.max(nodes, trace.node(event) + 1);
    this.trace = trace;
    this.takenAt = new Int32Array(width * height);
    this.nodeOf = new Int32Array(width * height);
    this.homeOf = new Int32Array(nodes).fill(-1);
    this.sizeAfter = new Int32Array(trace.length);
    this.#absorbedBy = new Int32Array(nodes);
    this.#absorbedAt = new Int32Array(nodes).fill(trace.length + 1);
    this.#lastChange = new Int32Array(nodes);
    this.#changeBefore = new Int32Array(trace.length);
    this.#sizes = new Int32Array(nodes);
  }

  get marks(): { step: number; label: string }[] {
    return [this.#merge, this.#find, { step: this.#firstShortening, label: "First path compression" }].filter(
      ({ step }) => step,
    );
  }

  take(begin: number, end: number): void {
    const [{ trace }, sizes, merge, find] = [this, this.#sizes, this.#merge, this.#find];
    for (let event = begin, step = begin + 1; event < end; event++, step++) {
      const type = trace.type(event);
      const node = trace.node(event);
      const detail = trace.detail(event);
      if (type === EventType.take) {
        const first = trace.cell(event);
        for (let cell = first; cell < first + detail; cell++) {
          this.takenAt[cell] = step;
          this.nodeOf[cell] = node;
        }
        if (this.homeOf[node] < 0) {
          this.homeOf[node] = first;
          this.births.push(event);
        }
        this.sizeAfter[event] = sizes[this.setOf(node, step)] += detail;
      } else if (type === SetEvent.unite) {
        const a = this.setOf(node, step);
        const b = this.setOf(trace.parent(event), step);
        const smaller = sizes[a] < sizes[b] || (sizes[a] === sizes[b] && a > b) ? a : b;
        if (sizes[smaller] > merge.size) Object.assign(merge, { step, size: sizes[smaller] });
        this.#absorbedBy[smaller] = a + b - smaller;
        this.#absorbedAt[smaller] = step;
        this.sizeAfter[event] = sizes[a + b - smaller] += sizes[smaller];
      } else if (type === SetEvent.findRoot && detail > find.size) {
        Object.assign(find, { step, size: detail });
      } else if (type === SetEvent.shorten) {
        this.#firstShortening ||= step;
      }
      if (type === SetEvent.unite || type === SetEvent.shorten) {
        this.#changeBefore[event] = this.#lastChange[node];
        this.#lastChange[node] = step;
      }
    }
  }

  /** The lasting name of the node's set. */
  setOf(node: number, step: number): number {
    let set = node;
    while (this.#absorbedAt[set] <= step) set = this.#absorbedBy[set];
    return set;
  }

  /** Whether no later union takes this name away. */
  lasts(set: number): boolean {
    return this.#absorbedAt[set] > this.trace.length;
  }

  /** A root is its own parent. */
  parentOf(node: number, step: number): number {
    let change = this.#lastChange[node];
    while (change > step) change = this.#changeBefore[change - 1];
    return change ? this.trace.parent(change - 1) : node;
  }

  /** From the node to its root. */
  chainOf(node: number, step: number): number[] {
    const chain = [node];
    for (let at = node; this.parentOf(at, step) !== at; chain.push(at)) at = this.parentOf(at, step);
    return chain;
  }

  /** By node, and the greatest; undefined if the forest is too large to measure. */
  depthsAt(step: number): { deepest: number; depths: Int32Array } | undefined {
    const nodes = this.homeOf.length;
    if (nodes > MOST_MEASURED) return undefined;
    if (this.#measured?.step === step) return this.#measured;
    const depths = new Int32Array(nodes);
    const below: number[] = [];
    let deepest = 0;
    for (let node = 0; node < nodes; node++) {
      let top = node;
      for (; depths[top] === 0 && this.parentOf(top, step) !== top; top = this.parentOf(top, step)) below.push(top);
      for (let depth = depths[top] + 1; below.length > 0; depth++) depths[below.pop() as number] = depth;
      deepest = Math.max(deepest, depths[node]);
    }
    this.#measured = { step, deepest, depths };
    return this.#measured;
  }
}
