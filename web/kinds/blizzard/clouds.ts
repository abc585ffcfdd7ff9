/** The frontiers of a search that goes minute by minute. A cloud is all the cells that are reachable at one minute. */

import { EventType, type Trace } from "../../../wasm/api/trace.ts";
import type { Point } from "../../../wasm/api/types.ts";
import { pointOf } from "../../canvas/cells.ts";
import type { Digest } from "../../contract/kind.ts";
import { HEADINGS, type Valley } from "./valley.ts";

export class Clouds implements Digest {
  /** The last minute that has a layer, or -1. */
  last = -1;
  /** By cell: one more than the first minute at which it was reachable; 0 if it never was. */
  readonly stamps: Int32Array;
  readonly #valley: Valley;
  readonly #trace: Trace;
  readonly #events: number[] = [];
  readonly #payloads: Int32Array[] = [];
  /** The cells that have a stamp, laid out as a payload is. */
  readonly #stamped: Int32Array;

  constructor(trace: Trace, valley: Valley) {
    this.#valley = valley;
    this.#trace = trace;
    this.stamps = new Int32Array(valley.width * valley.height);
    this.#stamped = new Int32Array(2 + (this.stamps.length >> 5));
  }

  take(begin: number, end: number): void {
    for (let event = begin; event < end; event++) {
      if (this.#trace.type(event) !== EventType.layer) continue;
      this.last = this.#trace.detail(event);
      this.#events[this.last] = event;
      const bits = this.#trace.payload(event);
      for (let word = 1; word < bits.length; word++) {
        for (let fresh = bits[word] & ~this.#stamped[word]; fresh; fresh &= fresh - 1)
          this.stamps[32 * word - 1 - Math.clz32(fresh & -fresh)] = this.last + 1;
        this.#stamped[word] |= bits[word];
      }
    }
  }

  /** The leg, then a bit a cell. Empty or just the leg, once the trace has outgrown its cap. */
  #payload(minute: number): Int32Array | undefined {
    const event = this.#events[minute];
    if (event !== undefined) this.#payloads[minute] ??= this.#trace.payload(event);
    return this.#payloads[minute];
  }

  isKept(minute: number): boolean {
    return (this.#payload(minute)?.length ?? 0) > 1;
  }

  leg(minute: number): number | undefined {
    return this.#payload(minute)?.[0];
  }

  size(minute: number): number {
    return minute in this.#events ? this.#trace.waiting(this.#events[minute]) : 0;
  }

  /** The cell that is nearest the goal. */
  leader(minute: number): Point {
    return pointOf(this.#valley, this.#trace.cell(this.#events[minute]));
  }

  holds(minute: number, [x, y]: Readonly<Point>): boolean {
    const { width } = this.#valley;
    return x >= 0 && x < width && y >= 0 && this.at(minute)(y * width + x);
  }

  at(minute: number): (cell: number) => boolean {
    const bits = this.isKept(minute) ? (this.#payload(minute) as Int32Array) : [];
    return (cell) => ((bits[1 + (cell >> 5)] >> cell) & 1) === 1;
  }

  /** One path back from a cell of the cloud to where its leg began. */
  chain(minute: number, cell: Point): Point[] {
    const chain = [cell];
    for (let before = minute - 1; this.leg(before) === this.leg(minute); before--) {
      const [x, y] = chain[chain.length - 1];
      const near: Point[] = [[x, y], ...HEADINGS.map(({ dx, dy }): Point => [x + dx, y + dy])];
      chain.push(near.find((each) => this.holds(before, each)) ?? [x, y]);
    }
    return chain.reverse();
  }
}
