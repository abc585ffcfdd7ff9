/** Minute by minute: every cell that the walker could be on, and the fastest route through them. */

import type { Point } from "../../../wasm/api/types.ts";
import { numberOf, pointOf } from "../../canvas/cells.ts";
import type { Inspection, Layer, Question, Scene } from "../../contract/scene.ts";
import { digestOf } from "../../scene/digest.ts";
import { happened, LISTED } from "../../scene/steps.ts";
import { place, plural } from "../../scene/wording.ts";
import { Clouds } from "./clouds.ts";
import { watchPanel } from "./controls.ts";
import { drawValley } from "./ground.ts";
import { frontierLayer, visitedLayer, visitedShading } from "./layers.ts";
import { moveWords, routeScene } from "./route-scene.ts";
import { goalOf, type Valley, type ValleySituation } from "./valley.ts";

const CODE = [
  "frontier = the trip's first cell",
  "each minute:",
  "  add every neighbouring cell",
  "  remove those under a blizzard",
  "  if it holds the goal, the trip ends",
  "  if it repeats, there is no route",
  "trace the route back from the goal",
];
const Line = { start: 0, spread: 3, arrive: 4, repeat: 5, walkBack: 6 };

function cellsOf(valley: Valley, wanted: (cell: number) => boolean, most: number): Point[] {
  const cells: Point[] = [];
  for (let cell = 0; cell < valley.width * valley.height && cells.length < most; cell++) {
    if (wanted(cell)) cells.push(pointOf(valley, cell));
  }
  return cells;
}

function inspect(valley: Valley, clouds: Clouds, cell: Point, minute: number): Inspection {
  const lines = [place(cell), valley.conditions(cell, minute)];
  const first = clouds.stamps[numberOf(valley, cell)] - 1;
  if (!(first >= 0)) return { lines };
  const now = clouds.holds(minute, cell);
  lines.push(now ? "The walker could be here now" : "Not reachable now", `First reachable at minute ${first}`);
  return { lines, step: first, chain: now ? clouds.chain(minute, cell) : undefined };
}

function question(valley: Valley, clouds: Clouds, from: number): Question | undefined {
  for (let step = from; clouds.isKept(step + 1); step++) {
    const [now, next] = [clouds.at(step), clouds.at(step + 1)];
    if (clouds.leg(step) !== clouds.leg(step + 1) || !cellsOf(valley, (cell) => next(cell) && !now(cell), 1).length)
      continue;
    return {
      step,
      prompt: "Pick a cell that joins the frontier in the next minute.",
      judge: (cell) => (clouds.holds(step + 1, cell) && !clouds.holds(step, cell) ? "right" : "wrong"),
    };
  }
  return undefined;
}

export function cloudScene(situation: ValleySituation): Scene {
  const { board, result, trace, host } = situation;
  const clouds = digestOf(Clouds, trace, board);
  const route = routeScene(situation, result?.answer ?? Math.max(0, clouds.last));
  const { path = [], arrivals = [] } = result?.solution ?? {};

  function explain(minute: number) {
    const leg = arrivals.indexOf(minute);
    const ends = minute >= route.stepCount;
    if (ends && result && result.status !== "solved") return { sentence: result.reason, line: Line.repeat };
    if (minute === 0) return { sentence: "Minute 0: the walker can only be in the entrance.", line: Line.start };
    if (leg >= 0) {
      const next = ends ? "The route is traced back from there." : "The next trip starts from that cell.";
      return {
        sentence: `Minute ${minute}: the frontier reaches the ${goalOf(leg)}. ${next}`,
        line: ends ? Line.walkBack : Line.arrive,
      };
    }
    const cloud = clouds.isKept(minute)
      ? `${plural(clouds.size(minute), "cell is", "cells are")} reachable, as far as ${place(clouds.leader(minute))}`
      : "the run is too long to record this frontier";
    const walker = path.length && !host.quizzing ? `; the fastest route ${moveWords(path, minute)}` : "";
    return { sentence: `Minute ${minute}: ${cloud}${walker}.`, line: Line.spread };
  }

  const afterTheQuiz = (layer: Layer): Layer => ({
    ...layer,
    draw: (painter, minute) => (!host.quizzing || minute >= route.stepCount) && layer.draw?.(painter, minute),
  });

  // The search stops as soon as it sees the goal, so the last minute has no cloud of its own.
  const cloudAt = (minute: number) => clouds.at(Math.round(minute));
  const leader: Layer = {
    name: "current",
    label: "Nearest to the goal",
    hidden: true,
    legend: [{ label: "Nearest to the goal", swatch: (painter) => painter.outline([0, 0], "current") }],
    draw(painter, minute) {
      if (clouds.isKept(Math.round(minute))) painter.outline(clouds.leader(Math.round(minute)), "current");
    },
  };

  return {
    ...route,
    layers: [
      visitedLayer("Reached earlier"),
      frontierLayer("Frontier", (painter, minute) => painter.dots(board, cloudAt(minute))),
      leader,
      ...route.layers.map((layer) => (["route", "walker"].includes(layer.name) ? afterTheQuiz(layer) : layer)),
    ],
    code: CODE,
    draw(painter, minute) {
      const [inCloud, frontier] = [cloudAt(minute), painter.shows("frontier") && painter.palette.pixel.frontier];
      const visited = visitedShading(painter, clouds.stamps, Math.round(minute) + 1, clouds.last + 1);
      drawValley(painter, board, minute, (cell) => (inCloud(cell) && frontier) || visited(cell));
    },
    numbers(minute, quantity) {
      const firsts = new Map<number, number>();
      for (const [cell, stamp] of clouds.stamps.entries())
        if (happened(stamp, minute + 1)) firsts.set(cell, quantity === "estimate" ? 0 : stamp - 1);
      return firsts;
    },
    explain,
    frontierSize: (minute) => clouds.size(minute),
    waiting: (minute) => ({
      label: "Frontier",
      items: cellsOf(board, clouds.at(minute), LISTED).map(place),
      total: clouds.size(minute),
    }),
    inspect: (cell, minute) => inspect(board, clouds, cell, minute),
    question: (minute) => question(board, clouds, minute),
    panel: () => watchPanel(situation),
  };
}
