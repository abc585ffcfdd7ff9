/** What a trace did to each cell, beyond when it was reached and expanded: its latest values, and when it was scanned. */

import { PathEvent } from "../../../wasm/api/kinds/path.ts";
import { EventType, type Trace } from "../../../wasm/api/trace.ts";
import type { Size } from "../../canvas/cells.ts";
import type { Digest } from "../../contract/kind.ts";

export class Footprints implements Digest {
  /** By cell: the step at which it was first scanned, or 0. */
  readonly scannedAt: Int32Array;
  /** The steps at which the rounds of a deepening search began. */
  readonly rounds: number[] = [];
  /** The highest cost at which a cell was expanded. */
  highestCost = 0;
  /** By cell, the step of its last event; and by step, the step of the same cell's event before. Only detail needs it. */
  #history: { last: Int32Array; earlier: Int32Array } | undefined;
  readonly #trace: Trace;
  readonly #width: number;

  constructor(trace: Trace, { width, height }: Size) {
    this.#trace = trace;
    this.scannedAt = new Int32Array(width * height);
    this.#width = width;
  }

  take(begin: number, end: number): void {
    const trace = this.#trace;
    for (let event = begin; event < end; event++) {
      const type = trace.type(event);
      if (type === EventType.take) {
        this.highestCost = Math.max(this.highestCost, trace.cost(event));
      } else if (type === EventType.layer) {
        this.rounds.push(event + 1);
      } else if (type === PathEvent.scan) {
        const runs = trace.payload(event);
        for (let i = 0; i < runs.length; i += 2) this.#stampRun(runs[i], runs[i + 1], this.#width, event + 1);
      }
    }
  }

  #stampRun(first: number, last: number, width: number, step: number): void {
    const rise = Math.sign(Math.floor(last / width) - Math.floor(first / width));
    const stride = Math.sign((last % width) - (first % width)) + rise * width;
    for (let cell = first; cell !== last; cell += stride) this.scannedAt[cell] ||= step;
    this.scannedAt[last] ||= step;
  }

  /** The last event that gave this cell a cost and a parent, up to this step; -1 if there is none. */
  latest(cell: number, step: number): number {
    this.#history ??= this.#link();
    const { last, earlier } = this.#history;
    let at = last[cell];
    while (at > step) at = earlier[at];
    return at - 1;
  }

  #link() {
    const trace = this.#trace;
    const last = new Int32Array(this.scannedAt.length);
    const earlier = new Int32Array(trace.length + 1);
    for (let event = 0; event < trace.length; event++) {
      if (trace.type(event) > EventType.improve) continue;
      earlier[event + 1] = last[trace.cell(event)];
      last[trace.cell(event)] = event + 1;
    }
    return { last, earlier };
  }
}
