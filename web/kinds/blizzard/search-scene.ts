/** A frontier search, event by event, each under the weather of its own minute. */

import { EventType, type Trace } from "../../../wasm/api/trace.ts";
import type { AnyOptions } from "../../../wasm/api/types.ts";
import type { Painter } from "../../canvas/painter.ts";
import { cssOf, mix } from "../../canvas/palette.ts";
import type { Assignment } from "../../contract/host.ts";
import type { Layer, LegendEntry, Scene } from "../../contract/scene.ts";
import { SearchReplay } from "../../scene/search-replay.ts";
import { CodeLine } from "../../scene/search-story.ts";
import { place } from "../../scene/wording.ts";
import { watchPanel } from "./controls.ts";
import { drawValley } from "./ground.ts";
import { frontierLayer, type Moment, valleyLayers, visitedLayer, visitedShading } from "./layers.ts";
import { goalOf, legsOf, type Valley, type ValleySituation } from "./valley.ts";

/** In an event's detail, beside its leg: a later leg has already begun. */
const OUTRUN = 1 << 16;
export const legOf = (trace: Trace, event: number): number => trace.detail(event) % OUTRUN;

/** For what shows one state at a time: A* replaces a search that expands whole minutes. */
export function stateByState({ options, algorithms }: Assignment<Valley, "blizzard">): AnyOptions {
  const chosen = algorithms.find(({ name, steps }) => name === options.algorithm && steps === "frontier");
  return { ...options, algorithm: (chosen ?? algorithms.find(({ order }) => order === "cost+estimate"))?.name };
}

const paleFrontier = ({ palette: { pixel } }: Painter) => mix(pixel.floor, pixel.frontier, 0.4);
const cornerDot = (painter: Painter, x: number, y: number) => painter.disc([x - 0.32, y - 0.32], 0.09, "frontier");
const OTHER_MINUTE: LegendEntry = {
  label: "Frontier at another minute",
  swatch: (painter) => {
    painter.square([0, 0], cssOf(paleFrontier(painter)));
    cornerDot(painter, 0, 0);
  },
};

const legWords = (situation: ValleySituation, event: number) =>
  legsOf(situation) > 1 ? `, trip ${Math.min(legsOf(situation), legOf(situation.trace, event) + 1)}` : "";

/** A node is a cell at a minute. */
function replayOf(situation: ValleySituation): SearchReplay {
  const { board, result, trace, algorithm } = situation;
  const replay: SearchReplay = new SearchReplay(trace, {
    size: board,
    order: !algorithm || algorithm.order === "none" ? "queue" : algorithm.order,
    name: (event) => `${place(replay.point(event))} at minute ${trace.cost(event)}${legWords(situation, event)}`,
    explain(event) {
      const [type, parent] = [trace.type(event), replay.parentOf(event)];
      if (event === trace.length - 1 && result && result.status !== "solved")
        return { sentence: result.reason, line: CodeLine.loop };
      if (type === EventType.take && trace.detail(event) >= OUTRUN) {
        return {
          sentence: `Dropped ${replay.name(event)}: the next trip has already started, so it cannot be faster.`,
          line: CodeLine.take,
        };
      }
      if (type !== EventType.reach || parent < 0) return undefined;
      const move = trace.cell(parent) === trace.cell(event) ? "waiting" : `a step from ${place(replay.point(parent))}`;
      return {
        sentence: `Reached ${replay.name(event)} by ${move}: that cell is clear at that minute.`,
        line: CodeLine.reach,
      };
    },
  });
  return replay;
}

export function searchScene(situation: ValleySituation): Scene {
  const { board, result, trace } = situation;
  const [legs, replay, best] = [legsOf(situation), replayOf(situation), result?.solution?.path];
  const narration = replay.narration();
  const marks = [...narration.marks];
  for (let event = 0, leg = 1; event < trace.length && leg < Math.min(legs, 30); event++) {
    if (trace.type(event) !== EventType.take || legOf(trace, event) !== leg) continue;
    marks.push({ step: event + 1, label: `Reaches the ${goalOf(leg++ - 1)}` });
  }
  const minuteAt = (step: number) => (step >= 1 ? trace.cost(Math.min(Math.floor(step), trace.length) - 1) : 0);
  // A cell is met at many minutes, so it can be both expanded and on the frontier. By cell: 2 if it is on it at the minute shown,
  // 1 if only at others.
  const frontier = new Uint8Array(board.width * board.height);

  let shown: (Moment & { step: number }) | undefined;

  /** Also fills `frontier`. Every layer asks, so the last answer is kept. */
  function momentAt(exact: number) {
    const step = Math.min(Math.floor(exact), trace.length);
    if (shown?.step === step && step > 0) return shown;
    const minute = minuteAt(step);
    frontier.fill(0);
    replay.eachWaiting(step, (event) => {
      const cell = trace.cell(event);
      frontier[cell] = Math.max(frontier[cell], trace.cost(event) === minute ? 2 : 1);
    });
    const inTrace = step > 0 && trace.type(step - 1) !== EventType.summary;
    const partial = inTrace ? replay.lineage(step - 1).map((event) => replay.point(event)) : [];
    const path = best && ((step === 0 && !situation.host.quizzing) || step === trace.length) ? best : partial;
    shown = { step, minute, path, leg: inTrace ? legWords(situation, step - 1) : "" };
    return shown;
  }

  function drawFrontier(painter: Painter, step: number): void {
    momentAt(step);
    painter.dots(board, (cell) => frontier[cell] === 2);
    if (painter.scale >= 14)
      painter.eachVisible(board, (x, y, cell) => frontier[cell] === 1 && cornerDot(painter, x, y));
  }

  const current: Layer = {
    name: "current",
    label: "Current cell",
    draw(painter, step) {
      const { path } = momentAt(step);
      if (step >= 1 && step < trace.length && path.length) painter.outline(path[path.length - 1], "current");
    },
  };

  return {
    ...narration,
    size: board,
    marks,
    legend: [],
    layers: [
      visitedLayer("Expanded"),
      frontierLayer("Frontier", drawFrontier, OTHER_MINUTE),
      current,
      ...valleyLayers(board, best ?? [], momentAt),
    ],
    draw(painter, exact) {
      const { step, minute } = momentAt(exact);
      const shades = painter.shows("frontier") ? [0, paleFrontier(painter), painter.palette.pixel.frontier] : [];
      const visited = visitedShading(painter, replay.takenAt, step, trace.length);
      drawValley(painter, board, minute, (cell) => shades[frontier[cell]] || visited(cell));
    },
    inspect(cell, step) {
      const found = narration.inspect(cell, step);
      return { ...found, lines: [...found.lines, board.conditions(cell, minuteAt(step))] };
    },
    panel: (step) => watchPanel(situation, minuteAt(step)),
  };
}
