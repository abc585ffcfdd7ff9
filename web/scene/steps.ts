/** Queries on a trace that the scenes of all kinds use. */
import { EventType, type Trace } from "../../wasm/api/trace.ts";

/** How many items of a queue, stack or layer are listed beside the board. */
export const LISTED = 8;

/** A stamp is the step at which something happened, or 0 if it never did. */
export const happened = (stamp: number, step: number): boolean => stamp !== 0 && stamp <= step;

export const waitingAfter = (trace: Trace, step: number): number => (step > 0 ? trace.waiting(step - 1) : 0);

/** The first expansion from this event on; undefined if there is none. */
export function nextTake(trace: Trace, from: number): number | undefined {
  for (let event = from; event < trace.length; event++) if (trace.type(event) === EventType.take) return event;
  return undefined;
}

/** How many of these numbers, which ascend, are less than the limit. */
export function countBelow(sorted: ArrayLike<number>, limit: number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (sorted[middle] < limit) low = middle + 1;
    else high = middle;
  }
  return low;
}
