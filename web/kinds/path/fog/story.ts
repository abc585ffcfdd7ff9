/** A walk in fog, in words. */
import { pointOf } from "../../../canvas/cells.ts";
import { amount, count, place, plural } from "../../../scene/wording.ts";
import type { PathSituation } from "../board.ts";
import type { Plan, Step, Walk } from "./walk.ts";

export const repairs = ({ algorithm }: PathSituation): boolean => algorithm?.steps === "repairs";

export const codeOf = (situation: PathSituation): string[] => [
  "look; assume unseen cells are floor",
  repairs(situation) ? "search from the goal to here" : "search from here to the goal",
  "until at the goal:",
  "  move along the path, and look",
  "  if anything is not as assumed:",
  repairs(situation) ? "    repair the costs that changed" : "    search again from scratch",
];

function planSentence(situation: PathSituation, { number, route, expanded, total }: Plan): string {
  const how = number === 1 ? "" : repairs(situation) ? " repaired the last search, and" : " started from scratch, and";
  const work = `Plan ${number}${how} expanded ${plural(expanded, "cell")}${number > 1 ? ` (${count(total)} in all)` : ""}.`;
  return route < 0 ? work : `${work} Its path costs ${amount(situation.trace.cost(route))}.`;
}

function ending({ result, trace }: PathSituation): string {
  if (result?.status !== "solved") return result?.reason ?? "";
  const { replans = 0, expanded } = result.stats;
  const skipped = trace.summarised ? "The rest of the walk was too long to record. " : "";
  return `${skipped}The walker has arrived, at cost ${amount(result.answer)}, after ${plural(replans, "replan")} and ${plural(expanded, "expansion")}.`;
}

export function explainWalk(situation: PathSituation, walk: Walk, at: number): { sentence: string; line?: number } {
  const { trace, board } = situation;
  const step: Step | undefined = walk.steps[at - 1];
  if (at === 0) return { sentence: "The walker knows only the size of the map, and where its goal is." };
  if (!step) return { sentence: ending(situation) };
  const { type, event, plan, surprises } = step;
  if (type === "look") {
    const sentence = `The walker sees ${plural(trace.payload(event).length, "cell")}, and assumes that the rest are floor.`;
    return { sentence, line: 0 };
  }
  if (type === "plan" && plan) return { sentence: planSentence(situation, plan), line: plan.number > 1 ? 5 : 1 };
  const moved = `Moved to ${place(pointOf(board, trace.cell(event)))}, at cost ${amount(trace.cost(event))} so far.`;
  if (surprises === 0) return { sentence: moved, line: 3 };
  return { sentence: `${moved} It sees ${plural(surprises, "cell")} that it did not expect.`, line: 4 };
}
