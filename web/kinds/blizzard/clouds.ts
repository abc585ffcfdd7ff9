/** The layers of a `bitset` trace, by minute. */

import { EventType, type Trace } from "../../../wasm/api/trace.ts";
import type { Point } from "../../../wasm/api/types.ts";
import { pointOf } from "../../canvas/cells.ts";
import { HEADINGS, type Valley } from "./valley.ts";

export class Clouds {
  /** The last minute that has a layer, or -1. */
  readonly last: number = -1;
  readonly #valley: Valley;
  readonly #trace: Trace;
  readonly #events: number[] = [];
  readonly #payloads: Int32Array[] = [];

  constructor(valley: Valley, trace: Trace) {
    this.#valley = valley;
    this.#trace = trace;
    for (let event = 0; event < trace.length; event++) {
      if (trace.type(event) !== EventType.layer) continue;
      this.last = trace.detail(event);
      this.#events[this.last] = event;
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

  /** One way back from a cell of the cloud to where its leg began. */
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
