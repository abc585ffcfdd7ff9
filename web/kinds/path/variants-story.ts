/** The pseudocode and explanations of iterative deepening, bidirectional search, Theta* and D* Lite. */
import { PathEvent } from "../../../wasm/api/kinds/path.ts";
import { EventType } from "../../../wasm/api/trace.ts";
import { pointOf } from "../../canvas/cells.ts";
import type { AlgorithmOf } from "../../contract/host.ts";
import type { SearchReplay } from "../../scene/search-replay.ts";
import { CodeLine, pseudocode } from "../../scene/search-story.ts";
import { amount, place } from "../../scene/wording.ts";

type Steps = AlgorithmOf<"path">["steps"];

const ASTAR = pseudocode("cost+estimate");

export const CODE: Partial<Record<Steps, string[]>> = {
  "sight-lines": [...ASTAR, "    if in sight, join to the parent"],
  repairs: ASTAR.with(CodeLine.start, "put the goal on the frontier").with(
    CodeLine.found,
    "  if it is the start, stop",
  ),
  "two-frontiers": [
    "start a frontier at each end",
    "in the smaller frontier:",
    ASTAR[CodeLine.take],
    "  stop if no meeting can be beaten",
    ...ASTAR.slice(CodeLine.moves),
    "  if both have it, note a meeting",
  ],
  rounds: [
    "bound = the start's heuristic",
    "for each round, from the start:",
    "  enter the cell",
    "  if it is the goal, stop",
    "  for each move, depth first:",
    "    skip it if over the bound",
    "  go back",
    "  raise bound to the least skipped",
  ],
  "depth-rounds": [
    "set the first depth limit",
    "for each round, from the start:",
    "  enter the cell",
    "  if it is the goal, stop",
    "  for each move, depth first:",
    "    skip it if past the limit",
    "  go back",
    "  if deepening, raise the limit",
  ],
};

/** Nothing for an event that means the same as in A*. */
export function explainVariant(replay: SearchReplay, steps: Steps | undefined, event: number) {
  const { trace, settings } = replay;
  const [type, name, cost] = [trace.type(event), replay.name(event), trace.cost(event)];
  const sum = `cost ${amount(cost)} + heuristic ${amount(trace.estimate(event))}`;
  const told = (sentence: string, line: number) => ({ sentence, line });
  if (steps === "depth-rounds") {
    // An event's frontier is the stack above its cell, whose size is the cell's depth.
    const [depth, round] = [trace.waiting(event), trace.detail(event)];
    if (type === EventType.take) return told(`Entered ${name}, at depth ${depth}.`, 2);
    if (type === PathEvent.overBound) return told(`Skipped ${name}: depth ${depth} is past the limit.`, 5);
    if (type === EventType.layer)
      return told(
        cost < 0 ? "There is no depth limit." : `Round ${round}: the depth limit is ${cost}.`,
        round > 1 ? 7 : 0,
      );
  }
  switch (type) {
    case PathEvent.sight: {
      const from = place(pointOf(settings.size, trace.parent(event)));
      const verdict = trace.detail(event)
        ? "is clear, so the path can go straight"
        : "is blocked, so the path must bend";
      return told(`The line from ${from} to ${name} ${verdict}.`, 7);
    }
    case PathEvent.meet:
      return told(`Both searches have reached ${name}: a path of cost ${amount(cost)}, the best so far.`, 7);
    case PathEvent.overBound:
      return told(`Skipped ${name}: ${sum} is over the bound.`, 5);
    case PathEvent.retreat: {
      const parent = trace.parent(event);
      const next =
        parent < 0
          ? "the round is over"
          : `back to ${place(pointOf(settings.size, parent % (settings.size.width * settings.size.height)))}`;
      return told(`Nothing more to try from ${name}; ${next}.`, 6);
    }
    case EventType.layer:
      return told(`Round ${trace.detail(event)}: the bound is ${amount(cost)}.`, trace.detail(event) > 1 ? 7 : 0);
  }
  if (steps === "rounds" && type === EventType.take) return told(`Entered ${name}: ${sum} is within the bound.`, 2);
  if (steps === "repairs" && type === EventType.start) return told(`Put the goal, ${name}, on the frontier.`, 0);
  if (steps !== "two-frontiers" || type > EventType.found) return undefined;
  if (type === EventType.found)
    return told(`No cell on either frontier can improve on the path through ${name}, of cost ${amount(cost)}.`, 3);
  const end = trace.detail(event) ? "goal" : "start";
  if (type === EventType.start) return told(`Put the ${end}, ${name}, on a frontier of its own.`, 0);
  if (type === EventType.take) return told(`From the ${end}, expanded ${name}: ${sum} is the lowest on that side.`, 2);
  return undefined;
}
