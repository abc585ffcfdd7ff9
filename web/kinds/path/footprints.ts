/** What a trace did to each cell, beyond when it was reached and taken: its latest values, and when it was scanned. */
import { PathEvent } from "../../../wasm/api/kinds/path.ts";
import { EventType, type Trace } from "../../../wasm/api/trace.ts";
import type { Size } from "../kind.ts";

export class Footprints {
  /** By cell: the step at which it was first scanned, or 0. */
  readonly scannedAt: Int32Array;
  /** The steps at which the rounds of IDA* began. */
  readonly rounds: number[] = [];
  /** By cell, the step of its last event; and by step, the step of the same cell's event before. */
  readonly #last: Int32Array;
  readonly #earlier: Int32Array;

  constructor(trace: Trace, { width, height }: Size) {
    this.scannedAt = new Int32Array(width * height);
    this.#last = new Int32Array(width * height);
    this.#earlier = new Int32Array(trace.length + 1);
    for (let event = 0; event < trace.length; event++) {
      const type = trace.type(event);
      if (type <= EventType.improve) {
        this.#earlier[event + 1] = this.#last[trace.cell(event)];
        this.#last[trace.cell(event)] = event + 1;
      } else if (type === EventType.layer) {
        this.rounds.push(event + 1);
      } else if (type === PathEvent.scan) {
        const runs = trace.payload(event);
        for (let i = 0; i < runs.length; i += 2) this.#stampRun(runs[i], runs[i + 1], width, event + 1);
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
    let at = this.#last[cell];
    while (at > step) at = this.#earlier[at];
    return at - 1;
  }
}
