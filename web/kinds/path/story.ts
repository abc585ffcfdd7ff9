/** The searches that are path's own, in words. */

import { PathEvent } from "../../../wasm/api/kinds/path.ts";
import { EventType } from "../../../wasm/api/trace.ts";
import { pointOf } from "../../canvas/cells.ts";
import type { SearchReplay } from "../../scene/search-replay.ts";
import { CodeLine, explainEvent, pseudocode } from "../../scene/search-story.ts";
import { amount, place, plural } from "../../scene/wording.ts";

const ASTAR = pseudocode("cost+estimate");
const jumping = (how: string) => ASTAR.with(CodeLine.moves, `  ${how}:`);

export const CODE: Record<string, string[] | undefined> = {
  jps: jumping("scan each way for a jump point"),
  "jps+": jumping("look up the jump each way"),
  "jps+bb": jumping("each jump whose box has the goal"),
  bidirectional: [
    "start a frontier at each end",
    "in the smaller frontier:",
    ASTAR[CodeLine.take],
    "  stop if no meeting can be beaten",
    ...ASTAR.slice(CodeLine.moves),
    "  if both have it, note a meeting",
  ],
  idastar: [
    "bound = the start's estimate",
    "for each round, from the start:",
    "  enter the cell",
    "  if it is the goal, stop",
    "  for each move, depth first:",
    "    skip it if over the bound",
    "  go back",
    "  raise bound to the least skipped",
  ],
};

export function explainOwn(replay: SearchReplay, algorithm: string, event: number) {
  const { trace, settings } = replay;
  const [type, name, cost] = [trace.type(event), replay.name(event), trace.cost(event)];
  const sum = `cost ${amount(cost)} + estimate ${amount(trace.estimate(event))}`;
  const told = (sentence: string, line: number) => ({ sentence, line });
  switch (type) {
    case PathEvent.scan:
      return told(
        `Scanned ${plural(trace.detail(event), "cell")} from ${name}, looking for a jump point.`,
        CodeLine.moves,
      );
    case PathEvent.ruledOut:
      return told(`Dropped the jump to ${name}: its goal bounds miss the goal.`, CodeLine.moves);
    case PathEvent.meet:
      return told(`Both searches have reached ${name}: a path of cost ${amount(cost)}, the best so far.`, 7);
    case PathEvent.overBound:
      return told(`Skipped ${name}: ${sum} is over the bound.`, 5);
    case PathEvent.retreat: {
      const parent = trace.parent(event);
      const next = parent < 0 ? "the round is over" : `back to ${place(pointOf(settings.size, parent))}`;
      return told(`Nothing more to try from ${name}; ${next}.`, 6);
    }
    case EventType.layer:
      return told(`Round ${trace.detail(event)}: the bound is ${amount(cost)}.`, trace.detail(event) > 1 ? 7 : 0);
  }
  if (algorithm === "idastar" && type === EventType.take)
    return told(`Entered ${name}: ${sum} is within the bound.`, 2);
  if (algorithm !== "bidirectional" || type > EventType.found) return undefined;
  if (type === EventType.found)
    return told(`Nothing waiting can beat the path through ${name}, of cost ${amount(cost)}.`, 3);
  const end = trace.detail(event) ? "goal" : "start";
  if (type === EventType.start) return told(`Put the ${end}, ${name}, on a frontier of its own.`, 0);
  if (type === EventType.take) return told(`From the ${end}, took ${name}: ${sum} is the lowest on that side.`, 2);
  return explainEvent(replay, event);
}
