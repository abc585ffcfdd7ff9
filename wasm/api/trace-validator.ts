/** Whether a trace is well formed, and so safe to play. It does not say whether the search was right. */
import { EventType, type Trace, WORDS } from "./trace.ts";

export interface TraceFault {
  /** From 1. */
  step: number;
  reason: string;
}

export interface TraceRules {
  /** How many cells the board has. */
  cells: number;
  /** It is a frontier search: only a frontier node is expanded, and only an expanded node is a parent. */
  frontier?: boolean;
}

function layoutFault(trace: Trace, event: number, cells: number): string | undefined {
  const [type, cell, { events, payload }] = [trace.type(event), trace.cell(event), trace.words];
  const at = events[(event + 1) * WORDS - 1];
  if (type < 0 || (type > EventType.summary && type < EventType.firstOwn)) return `there is no event of type ${type}`;
  if (cell < -1 || cell >= cells) return `cell ${cell} is off the board`;
  if (Number.isNaN(trace.cost(event) + trace.estimate(event))) return "its cost or heuristic is not a number";
  if (at >= 0 && !(payload[at] >= 0 && at + payload[at] < payload.length)) return "its payload runs past the end";
  return undefined;
}

/** The first fault, or null. */
export function validateTrace(trace: Trace, { cells, frontier }: TraceRules): TraceFault | null {
  if (!Number.isInteger(trace.length)) return { step: Math.ceil(trace.length), reason: "the event is cut short" };
  const [onFrontier, expanded] = [new Set<number>(), new Set<number>()];
  let checksFrontier = frontier;
  const frontierFault = (event: number) => {
    const [type, node, parent] = [trace.type(event), trace.node(event), trace.parent(event)];
    if (type === EventType.summary) checksFrontier = false;
    if (!checksFrontier || type > EventType.improve) return undefined;
    if (node < 0) return "it has no node";
    if (type === EventType.take) {
      expanded.add(node);
      return onFrontier.delete(node) ? undefined : `node ${node} is expanded, but is not on the frontier`;
    }
    const known = onFrontier.has(node) || expanded.has(node);
    onFrontier.add(node);
    if (type === EventType.improve && !known) return `node ${node} is improved before it is reached`;
    return type === EventType.start || expanded.has(parent)
      ? undefined
      : `its parent, node ${parent}, was never expanded`;
  };
  for (let event = 0; event < trace.length; event++) {
    const reason = layoutFault(trace, event, cells) ?? frontierFault(event);
    if (reason) return { step: event + 1, reason };
  }
  return null;
}
