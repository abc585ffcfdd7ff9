/** The searches that are path's own, in words. */

import { PathEvent } from "../../../wasm/api/kinds/path.ts";
import { EventType, type Trace } from "../../../wasm/api/trace.ts";
import { pointOf } from "../../canvas/cells.ts";
import type { AlgorithmOf } from "../../contract/host.ts";
import { onDemand } from "../../contract/on-demand.ts";
import type { SearchReplay } from "../../scene/search-replay.ts";
import { CodeLine, explainEvent, pseudocode } from "../../scene/search-story.ts";
import { amount, place, plural } from "../../scene/wording.ts";
import { moveRemarks, standingRemarks } from "./remarks.ts";
import type { World } from "./world.ts";

type Steps = AlgorithmOf<"path">["steps"];

/** Depth first within a bound, on cost or on depth. */
export const isInRounds = (steps: Steps | undefined): boolean => steps === "rounds" || steps === "depth-rounds";

const ASTAR = pseudocode("cost+estimate");
const jumping = (how: string) => ASTAR.with(CodeLine.moves, `  ${how}:`);

export const CODE: Partial<Record<Steps, string[]>> = {
  scans: jumping("scan each direction for a jump point"),
  "table-jumps": jumping("look up the jump in each direction"),
  "bounded-jumps": jumping("each jump whose box has the goal"),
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

/** It goes just before the search's own lines. */
export const landmarksPart = onDemand(() => import("./landmarks.ts"));
export const LANDMARKS_CODE = "flood the map from each landmark";

const HEADING_NAMES = ["north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"];

/** With a turn cost, a state is a cell and a heading. */
export function stateName({ board, turnCost }: World, trace: Trace, event: number): string {
  const heading = turnCost && HEADING_NAMES[Math.floor(trace.node(event) / board.grades.length) - 1];
  return place(pointOf(board, trace.cell(event))) + (heading ? ` facing ${heading}` : "");
}

function explainStep(replay: SearchReplay, steps: Steps | undefined, event: number) {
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
    case PathEvent.scan:
      return told(
        `Scanned ${plural(trace.detail(event), "cell")} from ${name}, looking for a jump point.`,
        CodeLine.moves,
      );
    case PathEvent.ruledOut:
      return told(`Dropped the jump to ${name}: its goal bounds miss the goal.`, CodeLine.moves);
    case PathEvent.sight: {
      const from = place(pointOf(settings.size, trace.parent(event)));
      const verdict = trace.detail(event)
        ? "is clear, so the path can go straight"
        : "is blocked, so the path must bend";
      return told(`The line from ${from} to ${name} ${verdict}.`, 7);
    }
    case PathEvent.landmark:
      return told(landmarksPart.now?.explainLandmark(replay, event) ?? "", -1);
    case PathEvent.bound:
      return told(landmarksPart.now?.explainLandmark(replay, event) ?? "", CodeLine.take);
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
  if (steps !== "two-frontiers" || type > EventType.found) return explainEvent(replay, event);
  if (type === EventType.found)
    return told(`No cell on either frontier can improve on the path through ${name}, of cost ${amount(cost)}.`, 3);
  const end = trace.detail(event) ? "goal" : "start";
  if (type === EventType.start) return told(`Put the ${end}, ${name}, on a frontier of its own.`, 0);
  if (type === EventType.take) return told(`From the ${end}, expanded ${name}: ${sum} is the lowest on that side.`, 2);
  return explainEvent(replay, event);
}

/** What the search did, and then what the map's rules had to do with it. */
export function explainOwn(world: World, replay: SearchReplay, steps: Steps | undefined, event: number) {
  const [{ trace }, told] = [replay, explainStep(replay, steps, event)];
  const [type, parent] = [trace.type(event), replay.parentOf(event)];
  const moved = type === EventType.reach || type === EventType.improve || (isInRounds(steps) && parent >= 0);
  let remarks: string[] = [];
  if (moved && (steps === "frontier" || steps === "two-frontiers" || isInRounds(steps))) {
    // The search from the goal walks each step backwards.
    const [from, to] = steps === "two-frontiers" && trace.detail(event) ? [event, parent] : [parent, event];
    remarks = moveRemarks(world, replay.point(from), replay.point(to), trace.cost(event) - trace.cost(parent));
  } else if (type === EventType.take) {
    remarks = standingRemarks(world, replay.point(event));
  }
  return { ...told, sentence: [told.sentence, ...remarks].join(" ") };
}
