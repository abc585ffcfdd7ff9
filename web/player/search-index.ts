/** The tables from which any step of a frontier search can be shown without replaying the steps before it. */
import { EventType, type Trace } from "../../wasm/api/trace.ts";

export interface SearchIndex {
  /** By cell: the step at which it first joined the frontier, and was first taken; 0 if never. */
  reachedAt: Int32Array;
  takenAt: Int32Array;
  /** By event that put a node on the frontier: the event that took it off or bettered it. 0 for other events. */
  until: Int32Array;
  /** By event: the step at which its node's parent was taken, or 0. */
  parentStep: Int32Array;
  /** Steps, or 0 for what never happened. */
  found: number;
  firstImproved: number;
  widest: number;
}

const NEVER = 0x7fffffff;
const { take, improve, found, summary } = EventType;

export const isPush = (type: number): boolean => type <= improve && type !== take;

function grown(table: Int32Array, index: number): Int32Array {
  const larger = new Int32Array(Math.max(index + 1, 2 * table.length));
  larger.set(table);
  return larger;
}

/** One pass: there may be two million events, and the page waits for it. */
export function indexSearch(trace: Trace, cells: number): SearchIndex {
  const { length } = trace;
  const reachedAt = new Int32Array(cells);
  const takenAt = new Int32Array(cells);
  const until = new Int32Array(length);
  const parentStep = new Int32Array(length);
  const index = { reachedAt, takenAt, until, parentStep, found: 0, firstImproved: 0, widest: 0 };
  // By node: the step of its latest event.
  let latest: Int32Array = new Int32Array(cells);
  let mostWaiting = -1;
  for (let event = 0; event < length; event++) {
    const type = trace.type(event);
    const step = event + 1;
    if (trace.waiting(event) > mostWaiting) {
      mostWaiting = trace.waiting(event);
      index.widest = step;
    }
    if (type === summary) stampHeat(index, trace.payload(event), step);
    const node = trace.node(event);
    if (type > found || node < 0) continue;

    const cell = trace.cell(event);
    if (type === found) index.found = step;
    else if (cell >= 0 && reachedAt[cell] === 0) reachedAt[cell] = step;
    if (type === take && cell >= 0 && takenAt[cell] === 0) takenAt[cell] = step;
    if (type === improve && index.firstImproved === 0) index.firstImproved = step;

    if (node >= latest.length) latest = grown(latest, node);
    const parent = trace.parent(event);
    if (parent >= 0) parentStep[event] = latest[parent];
    const previous = latest[node] - 1;
    if (previous >= 0 && until[previous] === NEVER) until[previous] = event;
    if (type !== take && type !== found) until[event] = NEVER;
    latest[node] = step;
  }
  return index;
}

function stampHeat({ reachedAt, takenAt }: SearchIndex, heat: Int32Array, step: number): void {
  for (let i = 0; i < heat.length; i += 2) {
    reachedAt[heat[i]] ||= step;
    takenAt[heat[i]] ||= step;
  }
}
