/** A frontier search in words. */
import { EventType, type Trace } from "../../wasm/api/trace.ts";
import type { AlgorithmSpec } from "../../wasm/api/types.ts";
import { amount, count, plural } from "./wording.ts";

/** What decides which node of the frontier is expanded next. */
export type FrontierOrder = Exclude<AlgorithmSpec["order"], "none">;

/** The part of a SearchReplay that the sentences need. */
interface Search {
  trace: Trace;
  settings: { order: FrontierOrder };
  name(event: number): string;
  parentOf(event: number): number;
}

/** The lines of `pseudocode`. */
export const CodeLine = { start: 0, loop: 1, take: 2, found: 3, moves: 4, reach: 5, improve: 6 } as const;

const NEXT_NODE: Record<FrontierOrder, string> = {
  queue: "the oldest node",
  stack: "the newest node",
  cost: "the lowest cost g",
  estimate: "the lowest heuristic h",
  "cost+estimate": "the lowest f = g + h",
};

export function pseudocode(order: FrontierOrder): string[] {
  const improves = order !== "queue" && order !== "stack";
  return [
    "put the start on the frontier",
    "while the frontier is not empty:",
    `  expand ${NEXT_NODE[order]}`,
    "  if it is the goal, stop",
    "  for each move from it:",
    "    if new, add it to the frontier",
    ...(improves ? ["    if cheaper, update its cost"] : []),
  ];
}

function whyExpanded({ trace, settings }: Search, event: number): string {
  const among = trace.waiting(event) + 1;
  if (among === 1) return "it is the only one on the frontier";
  const [cost, estimate] = [`cost ${amount(trace.cost(event))}`, `heuristic ${amount(trace.estimate(event))}`];
  const reasons: Record<FrontierOrder, string> = {
    queue: "it is the oldest",
    stack: "it is the newest",
    cost: `${cost} is the lowest`,
    estimate: `${estimate} is the lowest`,
    "cost+estimate": `${cost} + ${estimate} is the lowest`,
  };
  return `${reasons[settings.order]} of ${count(among)} on the frontier`;
}

export const summaryWords = (trace: Trace, event: number): string =>
  `${plural(trace.detail(event), "more event")}, too many to record one by one.`;

export function explainEvent(replay: Search, event: number): { sentence: string; line?: number } {
  const { trace } = replay;
  if (event < 0) return { sentence: "The search has not started." };
  const type = trace.type(event);
  if (type === EventType.summary) {
    return {
      sentence: summaryWords(trace, event),
      line: CodeLine.loop,
    };
  }
  if (type > EventType.found) {
    return { sentence: type === EventType.layer ? `Round ${trace.detail(event)} begins.` : "", line: CodeLine.loop };
  }
  const [name, cost, parent] = [replay.name(event), amount(trace.cost(event)), replay.parentOf(event)];
  const from = parent < 0 ? "" : ` from ${replay.name(parent)}`;
  switch (type) {
    case EventType.start:
      return { sentence: `Put the start, ${name}, on the frontier.`, line: CodeLine.start };
    case EventType.take:
      return { sentence: `Expanded ${name}: ${whyExpanded(replay, event)}.`, line: CodeLine.take };
    case EventType.reach:
      return { sentence: `Reached ${name}${from} at cost ${cost}; it joins the frontier.`, line: CodeLine.reach };
    case EventType.improve:
      return { sentence: `Found a cheaper path to ${name}${from}: cost ${cost}.`, line: CodeLine.improve };
    default:
      return { sentence: `The search ends at ${name}, at cost ${cost}.`, line: CodeLine.found };
  }
}
