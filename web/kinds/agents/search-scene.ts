/** An algorithm at work: the board, and beside it a chart of the search. The last step shows the plan. */
import { EventType } from "../../../wasm/api/trace.ts";
import type { Point } from "../../../wasm/api/types.ts";
import { isInside } from "../../canvas/cells.ts";
import type { Painter } from "../../canvas/painter.ts";
import type { Scene } from "../../contract/scene.ts";
import { drawCard } from "../../scene/tree-picture.ts";
import { cardBy } from "../../scene/tree-scene.ts";
import type { AgentsSituation } from "./board.ts";
import { configurationStory } from "./configuration-story.ts";
import { constraintStory } from "./constraint-story.ts";
import { groundOf } from "./drawing.ts";
import { groupStory } from "./group-story.ts";
import { boardLayers, type Moment } from "./layers.ts";
import { linesAbout, verdictOf } from "./plan-scene.ts";
import { reservationStory } from "./reservation-story.ts";
import { standing, tracksOf } from "./tracks.ts";

const STORIES = {
  reservations: reservationStory,
  constraints: constraintStory,
  configurations: configurationStory,
  groups: groupStory,
};

export function scene(situation: AgentsSituation): Scene {
  const { board, result, algorithm, trace, narrow, shows } = situation;
  let length = 0;
  while (length < trace.length && trace.type(length) !== EventType.summary) length++;
  const card = cardBy(board, narrow);
  const story = algorithm && length > 0 ? STORIES[algorithm.steps]({ ...situation, length, card }) : undefined;
  const [start, end]: Moment[] = [standing(board), tracksOf(board, result)].map((tracks) => ({ tracks, time: 0 }));
  const told = (step: number) => Math.min(step, length);
  const showsPlan = (step: number, part?: number) => step > length && result?.status === "solved" && part === undefined;
  const momentAt = (step: number, part?: number) =>
    showsPlan(Math.floor(step), part) ? end : (story?.momentAt(told(step), part) ?? start);
  const marks = (side: "drawUnder" | "drawOver") => (painter: Painter, step: number) => {
    if (!showsPlan(Math.floor(step), painter.part)) story?.[side]?.(painter, told(step));
  };
  const isOnCard = ([x, y]: Point) => shows("chart") && isInside([x - card.x, y - card.y], card);
  const [patrols, ...others] = boardLayers(board, momentAt);

  function explain(step: number) {
    if (!result || step === 0) return { sentence: story?.opening ?? "The agents are on their starts." };
    if (story && step <= length) return story.explain(step - 1);
    const cut = length < trace.length ? "The rest of the search was too long to record. " : "";
    return { sentence: cut + verdictOf(result) };
  }

  return {
    get size() {
      return shows("chart") ? { width: card.x + card.width, height: card.y + card.height } : board;
    },
    stepCount: result ? length + 1 : 0,
    stepsPerSecond: story?.stepsPerSecond,
    legend: [],
    draw: groundOf(board),
    layers: [
      patrols,
      { name: "visited", label: "What the search has seen", draw: marks("drawUnder") },
      ...others,
      { name: "marks", label: "Conflicts and other marks", legend: story?.legend, draw: marks("drawOver") },
      {
        name: "chart",
        label: "The tree or chart",
        draw: (painter, step) => (story ? story.drawChart(painter, told(step)) : drawCard(painter, card, "")),
      },
    ],
    explain,
    code: story?.code,
    waiting: story && ((step) => story.waiting(told(step))),
    frontierSize: story && ((step) => story.frontierSize(told(step))),
    marks: story && [...story.marks, { step: length + 1, label: "The result" }],
    question: story?.question,
    pick: (at, step) => (isOnCard(at) ? story?.pick?.(at, told(Math.floor(step))) : undefined),
    inspect(cell, step, part) {
      const own = story?.inspect?.(cell, told(step), part);
      if (part !== undefined) return own;
      if (!isInside(cell, board)) return undefined;
      return { ...own, lines: [...linesAbout(board, momentAt(step), cell), ...(own?.lines ?? [])] };
    },
  };
}
