/** The searches that are path's own, in words. */

import { PathEvent } from "../../../wasm/api/kinds/path.ts";
import { EventType, type Trace } from "../../../wasm/api/trace.ts";
import { pointOf } from "../../canvas/cells.ts";
import type { AlgorithmOf } from "../../contract/host.ts";
import { onDemand } from "../../contract/on-demand.ts";
import type { SearchReplay } from "../../scene/search-replay.ts";
import { CodeLine, explainEvent, pseudocode } from "../../scene/search-story.ts";
import { place, plural } from "../../scene/wording.ts";
import { moveRemarks, standingRemarks } from "./remarks.ts";
import type { World } from "./world.ts";

type Steps = AlgorithmOf<"path">["steps"];

/** Depth first within a bound, on cost or on depth. */
export const isInRounds = (steps: Steps | undefined): boolean => steps === "rounds" || steps === "depth-rounds";

const jumping = (how: string) => pseudocode("cost+estimate").with(CodeLine.moves, `  ${how}:`);

const JUMPING: Partial<Record<Steps, string[]>> = {
  scans: jumping("scan each direction for a jump point"),
  "table-jumps": jumping("look up the jump in each direction"),
  "bounded-jumps": jumping("each jump whose box has the goal"),
};

export const variantsPart = onDemand(() => import("./variants-story.ts"));
export const isVariant = (steps: Steps | undefined): boolean =>
  steps !== undefined && steps !== "frontier" && !JUMPING[steps];

export const codeOf = (steps: Steps): string[] | undefined => JUMPING[steps] ?? variantsPart.now?.CODE[steps];

export const landmarksPart = onDemand(() => import("./landmarks.ts"));
/** It goes just before the search's own lines. */
export const LANDMARKS_CODE = "flood the map from each landmark";

const HEADING_NAMES = ["north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"];

/** With a turn cost, a state is a cell and a heading. */
export function stateName({ board, turnCost }: World, trace: Trace, event: number): string {
  const heading = turnCost && HEADING_NAMES[Math.floor(trace.node(event) / board.grades.length) - 1];
  return place(pointOf(board, trace.cell(event))) + (heading ? ` facing ${heading}` : "");
}

function explainStep(replay: SearchReplay, steps: Steps | undefined, event: number) {
  const { trace } = replay;
  const [type, name] = [trace.type(event), replay.name(event)];
  const told = (sentence: string, line: number) => ({ sentence, line });
  switch (type) {
    case PathEvent.scan:
      return told(
        `Scanned ${plural(trace.detail(event), "cell")} from ${name}, looking for a jump point.`,
        CodeLine.moves,
      );
    case PathEvent.ruledOut:
      return told(`Dropped the jump to ${name}: its goal bounds miss the goal.`, CodeLine.moves);
    case PathEvent.landmark:
      return told(landmarksPart.now?.explainLandmark(replay, event) ?? "", -1);
    case PathEvent.bound:
      return told(landmarksPart.now?.explainLandmark(replay, event) ?? "", CodeLine.take);
  }
  return variantsPart.now?.explainVariant(replay, steps, event) ?? explainEvent(replay, event);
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
