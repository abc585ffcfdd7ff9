/** `bfs` and `astar`, event by event, each under the weather of its own minute. */

import { EventType, type Trace } from "../../../wasm/api/trace.ts";
import type { Painter } from "../../canvas/painter.ts";
import { cssOf, mix } from "../../canvas/palette.ts";
import type { LegendEntry, Scene } from "../../contract/scene.ts";
import { SEARCH_LEGEND, SearchReplay } from "../../scene/search-replay.ts";
import { CodeLine } from "../../scene/search-story.ts";
import { happened } from "../../scene/steps.ts";
import { place } from "../../scene/wording.ts";
import { watchPanel } from "./controls.ts";
import { drawClock, drawValley, drawWalk, VALLEY_LEGEND } from "./drawing.ts";
import { goalOf } from "./route-scene.ts";
import { legsOf, type ValleySituation } from "./valley.ts";

/** In an event's detail, beside its leg: a later leg has already begun. */
const OUTRUN = 1 << 16;
export const legOf = (trace: Trace, event: number): number => trace.detail(event) % OUTRUN;

const paleFrontier = ({ palette: { pixel } }: Painter) => mix(pixel.floor, pixel.frontier, 0.4);
const cornerDot = (painter: Painter, x: number, y: number) => painter.disc([x - 0.32, y - 0.32], 0.09, "frontier");
const ELSEWHEN: LegendEntry = {
  label: "Waiting at another minute",
  swatch: (painter) => {
    painter.square([0, 0], cssOf(paleFrontier(painter)));
    cornerDot(painter, 0, 0);
  },
};

export function searchScene(situation: ValleySituation): Scene {
  const { board, result, trace } = situation;
  const legs = legsOf(situation);
  const legWords = (event: number) => (legs > 1 ? `, leg ${Math.min(legs, legOf(trace, event) + 1)}` : "");
  const replay: SearchReplay = new SearchReplay(trace, {
    size: board,
    order: result?.algorithm === "bfs" ? "queue" : "cost+estimate",
    name: (event) => `${place(replay.point(event))} at minute ${trace.cost(event)}${legWords(event)}`,
    explain(event) {
      const [type, parent] = [trace.type(event), replay.parentOf(event)];
      if (event === trace.length - 1 && result && result.status !== "solved")
        return { sentence: result.reason, line: CodeLine.loop };
      if (type === EventType.take && trace.detail(event) >= OUTRUN) {
        return {
          sentence: `Dropped ${replay.name(event)}: a later leg has begun, and it cannot catch up.`,
          line: CodeLine.take,
        };
      }
      if (type !== EventType.reach || parent < 0) return undefined;
      const move = trace.cell(parent) === trace.cell(event) ? "waiting" : `a step from ${place(replay.point(parent))}`;
      return { sentence: `Reached ${replay.name(event)} by ${move}: no blizzard is there then.`, line: CodeLine.reach };
    },
  });
  const narration = replay.narration();
  const marks = [...narration.marks];
  for (let event = 0, leg = 1; event < trace.length && leg < Math.min(legs, 30); event++) {
    if (trace.type(event) !== EventType.take || legOf(trace, event) !== leg) continue;
    marks.push({ step: event + 1, label: `Reaches the ${goalOf(leg++ - 1)}` });
  }
  const minuteAt = (step: number) => (step >= 1 ? trace.cost(Math.min(Math.floor(step), trace.length) - 1) : 0);
  // A cell is met at many minutes, so it can be visited and waiting at once. By cell: 2 if it waits at the minute shown,
  // 1 if only at others.
  const waiting = new Uint8Array(board.width * board.height);

  return {
    ...narration,
    size: board,
    marks,
    legend: [...SEARCH_LEGEND, ELSEWHEN, ...VALLEY_LEGEND],
    draw(painter, exact) {
      const step = Math.min(Math.floor(exact), trace.length);
      const { frontier, visited, floor } = painter.palette.pixel;
      const minute = minuteAt(step);
      const [seen, shades] = [mix(floor, visited, 0.7), [0, paleFrontier(painter), frontier]];
      waiting.fill(0);
      replay.eachWaiting(step, (event) => {
        const cell = trace.cell(event);
        waiting[cell] = Math.max(waiting[cell], trace.cost(event) === minute ? 2 : 1);
      });
      const shade = (cell: number) => shades[waiting[cell]] || (happened(replay.takenAt[cell], step) ? seen : 0);
      drawValley(painter, board, minute, shade, (cell) => waiting[cell] === 2);
      if (painter.scale >= 14)
        painter.eachVisible(board, (x, y, cell) => waiting[cell] === 1 && cornerDot(painter, x, y));
      if (step === 0 && result?.solution) drawWalk(painter, board, result.solution.path, 0);
      const inTrace = step > 0 && trace.type(step - 1) !== EventType.summary;
      const way =
        step === trace.length && result?.solution
          ? result.solution.path
          : inTrace
            ? replay.lineage(step - 1).map((event) => replay.point(event))
            : [];
      if (way.length) {
        drawWalk(painter, board, way, way.length - 1);
        painter.outline(way[way.length - 1], "current");
      }
      drawClock(painter, board, `Minute ${minute}${inTrace ? legWords(step - 1) : ""}`);
    },
    inspect(cell, step) {
      const found = narration.inspect(cell, step);
      return { ...found, lines: [...found.lines, board.conditions(cell, minuteAt(step))] };
    },
    panel: (step) => watchPanel(situation, minuteAt(step), true),
  };
}
