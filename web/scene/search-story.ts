/** A frontier search in words. */
import { EventType, type Trace } from "../../wasm/api/trace.ts";
import type { AlgorithmSpec } from "../../wasm/api/types.ts";
import { amount, count, plural } from "./wording.ts";

/** What decides which waiting node is taken next. */
export type FrontierOrder = Exclude<AlgorithmSpec["order"], "none">;

/** As much of a SearchReplay as it takes to tell its story. */
interface Search {
  trace: Trace;
  settings: { order: FrontierOrder };
  name(event: number): string;
  parentOf(event: number): number;
}

/** The lines of `pseudocode`. */
export const CodeLine = { start: 0, loop: 1, take: 2, found: 3, moves: 4, reach: 5, improve: 6 } as const;

const TAKE: Record<FrontierOrder, string> = {
  queue: "take the oldest",
  stack: "take the newest",
  cost: "take the lowest cost",
  estimate: "take the lowest estimate",
  "cost+estimate": "take the lowest cost + estimate",
};

export function pseudocode(order: FrontierOrder): string[] {
  const improves = order !== "queue" && order !== "stack";
  return [
    "put the start on the frontier",
    "while anything is waiting:",
    `  ${TAKE[order]}`,
    "  if it is the goal, stop",
    "  for each move from it:",
    "    if new, add it to the frontier",
    ...(improves ? ["    if cheaper, update it"] : []),
  ];
}

function whyTaken({ trace, settings }: Search, event: number): string {
  const among = trace.waiting(event) + 1;
  if (among === 1) return "it is the only one waiting";
  const [cost, estimate] = [`cost ${amount(trace.cost(event))}`, `estimate ${amount(trace.estimate(event))}`];
  const reasons: Record<FrontierOrder, string> = {
    queue: "it is the oldest",
    stack: "it is the newest",
    cost: `${cost} is the lowest`,
    estimate: `${estimate} is the lowest`,
    "cost+estimate": `${cost} + ${estimate} is the lowest`,
  };
  return `${reasons[settings.order]} of ${count(among)} waiting`;
}

export const summaryWords = (trace: Trace, event: number): string =>
  `${plural(trace.detail(event), "more event")}, too many to keep one by one.`;

export function explainEvent(replay: Search, event: number): { sentence: string; line?: number } {
  const { trace } = replay;
  if (event < 0) return { sentence: "Nothing has been explored yet." };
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
      return { sentence: `Took ${name}: ${whyTaken(replay, event)}.`, line: CodeLine.take };
    case EventType.reach:
      return { sentence: `Reached ${name}${from} at cost ${cost}; it joins the frontier.`, line: CodeLine.reach };
    case EventType.improve:
      return { sentence: `Found a cheaper way to ${name}${from}: cost ${cost}.`, line: CodeLine.improve };
    default:
      return { sentence: `The search ends at ${name}, at cost ${cost}.`, line: CodeLine.found };
  }
}
