/** The four searches in words. */
import { SlideEvent } from "../../../wasm/api/kinds/slide.ts";
import { sideOf, WAYS } from "../../../wasm/api/kinds/slide-moves.ts";
import { EventType } from "../../../wasm/api/trace.ts";
import { CodeLine, explainEvent } from "../../scene/search-story.ts";
import { count, place, plural } from "../../scene/wording.ts";
import { type Exploration, isMove } from "./exploration.ts";
import type { Lattice } from "./lattice.ts";

/** The pseudocode of A* and IDA*, with the shared pseudocode's line numbers. A* `defers` what exceeds the limit. */
export function roundsCode(defers: boolean): string[] {
  return [
    "limit = the start's heuristic",
    "for each round, with a higher limit:",
    defers ? "  expand the deepest within the limit" : "  restart, and expand the newest",
    "  if it is solved, stop",
    "  for each slide of each pawn:",
    "    add it if moves + heuristic ≤ limit",
    defers ? "  keep the rest for a later round" : "    unless it was seen in this round",
  ];
}

export function explain(exploration: Exploration, board: Lattice, rounds: boolean, event: number) {
  const { trace, replay } = exploration;
  if (event < 0) return explainEvent(replay, event);
  const [type, depth, detail] = [trace.type(event), trace.cost(event), trace.detail(event)];
  const position = `position #${trace.node(event)}`;
  const sum = `${plural(depth, "move")} + at least ${trace.estimate(event)} more`;
  const move = isMove(type) && exploration.moveOf(event);
  if (move) {
    const fox = exploration.cellsOf(event).indexOf(trace.cell(event)) < board.foxes;
    const news = type === EventType.reach ? "is new" : rounds ? "is reached again" : "now takes fewer moves";
    const slide = `The ${fox ? "fox" : "monster"} at ${place(move.from)} slides ${WAYS[sideOf(move)]} to ${place(move.to)}`;
    return {
      sentence: `${slide}: ${position} ${news}, at ${rounds ? sum : plural(depth, "move")}.`,
      line: CodeLine.reach,
    };
  }
  if (type === EventType.take && rounds) {
    const why = detail ? " again, as the limit now allows more of its slides" : `: ${sum} is within the limit`;
    return { sentence: `Expanded ${position}${why}.`, line: CodeLine.take };
  }
  if (type === EventType.layer) {
    const sentence = rounds
      ? `No solution is shorter than ${plural(detail, "move")}, so that is this round's limit.`
      : `Next come the ${count(trace.waiting(event))} positions that are ${plural(detail, "move")} from the start.`;
    return { sentence, line: CodeLine.loop };
  }
  if (type === EventType.found) {
    return { sentence: `Solved: ${position} is ${plural(depth, "move")} from the start.`, line: CodeLine.found };
  }
  if (type === SlideEvent.sharpen) {
    const sentence = `The search has grown, so the heuristic now also counts the moves of ${plural(detail, "blocking monster")}.`;
    return { sentence, line: CodeLine.loop };
  }
  const last = exploration.moveOf(event);
  const name = last ? `${position}, found by a slide from ${place(last.from)} to ${place(last.to)}` : position;
  return explainEvent({ trace, settings: replay.settings, name: () => name, parentOf: () => -1 }, event);
}
