/** Union-find at work: sets merge in colour, and arrows show the trees that hold them. */

import { SetEvent } from "../../../wasm/api/kinds/regions.ts";
import { EventType } from "../../../wasm/api/trace.ts";
import type { Point } from "../../../wasm/api/types.ts";
import { numberOf, pointOf } from "../../canvas/cells.ts";
import type { Colour, Painter } from "../../canvas/painter.ts";
import type { LegendEntry, Scene } from "../../contract/scene.ts";
import { digestOf } from "../../scene/digest.ts";
import { happened, LISTED, nextTake } from "../../scene/steps.ts";
import { count, place, plural } from "../../scene/wording.ts";
import { type MapSituation, WALL } from "./board.ts";
import { Forest } from "./forest.ts";
import { CODE, explainForest, type Method } from "./forest-story.ts";
import { lesserTint, type RegionPicture, tintEntry, tintOf, tintsOf, WALL_ENTRY } from "./picture.ts";

const ARROW_SCALE = 7;
const LOOK_BACK = 20_000;

function drawRoot(painter: Painter, cell: Point): void {
  painter.disc(cell, 0.3, "text");
  painter.disc(cell, 0.17, "floor");
}

/** It stops short of the parent's centre, so that the head shows. */
function drawPointer(painter: Painter, from: Point, to: Point, colour: Colour, width: number): void {
  const share = 1 - 0.32 / Math.hypot(to[0] - from[0], to[1] - from[1]);
  painter.arrow(from, [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share], colour, width);
}

const LEGEND: LegendEntry[] = [
  WALL_ENTRY,
  tintEntry("A set", 0),
  { label: "Root", swatch: (painter) => drawRoot(painter, [0, 0]) },
  { label: "To parent", swatch: (painter) => painter.arrow([-0.4, 0], [0.4, 0], "text", 0.1) },
  { label: "Current", swatch: (painter) => painter.outline([0, 0], "current") },
];

export function forestScene({ board, trace, result }: MapSituation, method: Method, picture?: RegionPicture): Scene {
  const forest = digestOf(Forest, trace, board);
  const { takenAt, nodeOf, homeOf } = forest;
  const home = (node: number) => pointOf(board, homeOf[node]);
  const captionHeight = Math.max(board.height, board.width * 0.8) / 14;
  const tints = new Uint8Array(homeOf.length);
  for (let set = 0; set < tints.length; set++) {
    if (homeOf[set] < 0) continue;
    if (!forest.lasts(set)) tints[set] = lesserTint(set + Math.floor(homeOf[set] / board.width));
    else if (picture) tints[set] = tintOf(picture.labelling, picture.labelling.labels[homeOf[set]]);
  }

  function drawSets(painter: Painter, step: number): void {
    const [colours, { wall, floor, visited }] = [tintsOf(painter), painter.palette.pixel];
    const isOver = step === trace.length;
    // Past the trace's cap, all that is known is how far the scan has come.
    const heat = step > 0 && trace.type(step - 1) === EventType.summary ? trace.payload(step - 1) : [];
    const scanned = isOver ? Infinity : method === "maze" ? -1 : (heat.at(-2) ?? -1);
    const ahead = method === "maze" ? wall : floor;
    painter.cells(board, (cell) => {
      if (happened(takenAt[cell], step)) return colours[tints[forest.setOf(nodeOf[cell], step)]];
      return board.codes[cell] === WALL ? wall : cell <= scanned ? visited : ahead;
    });
    painter.gridLines(board);
  }

  function drawTrees(painter: Painter, step: number): void {
    const roots: Point[] = [];
    painter.eachVisible(board, (x, y, cell) => {
      if (!happened(takenAt[cell], step) || homeOf[nodeOf[cell]] !== cell) return;
      const parent = forest.parentOf(nodeOf[cell], step);
      if (parent === nodeOf[cell]) {
        roots.push([x, y]);
        return;
      }
      const to = home(parent);
      // Long arrows are faint, or a flat tree's hundreds of them would hide the map.
      painter.context.globalAlpha = Math.max(0.16, 0.8 / Math.sqrt(Math.hypot(to[0] - x, to[1] - y)));
      drawPointer(painter, [x, y], to, "text", painter.atLeast(0.055, 1));
    });
    painter.context.globalAlpha = 1;
    for (const root of roots) drawRoot(painter, root);
  }

  function drawEvent(painter: Painter, step: number): void {
    const { type, node, parent, cell, detail } = trace.event(step - 1);
    if (cell < 0) return;
    const [[x, y], width] = [pointOf(board, cell), painter.atLeast(0.12, 2)];
    if (type === SetEvent.findRoot) painter.route(forest.chainOf(node, step).map(home), "current");
    if (type === SetEvent.unite || type === SetEvent.shorten)
      drawPointer(painter, home(node), home(parent), "current", width);
    if (type === EventType.take && detail > 1)
      painter.line(
        [
          [x, y],
          [x + detail - 1, y],
        ],
        "current",
        width,
      );
    painter.outline([x, y], "current");
  }

  function caption(step: number): string {
    const last = Math.min(step, trace.length - (trace.type(trace.length - 1) === EventType.found ? 1 : 0)) - 1;
    const [sets, hops] = last < 0 ? [0, 0] : [trace.waiting(last), trace.cost(last)];
    const depth = trace.summarised ? undefined : forest.depthAt(step);
    const known = depth ?? (step === trace.length && method !== "maze" ? result?.stats.depth : undefined);
    return `${plural(sets, "set")} · ${known === undefined ? "" : `tree depth ${count(known)} · `}${plural(hops, "pointer hop")}`;
  }

  /** Those that grew most recently. */
  function listSets(step: number): string[] {
    const items = new Map<number, string>();
    for (let event = step - 1; event >= Math.max(0, step - LOOK_BACK) && items.size < LISTED; event--) {
      if (forest.sizeAfter[event] === 0) continue;
      const set = forest.setOf(trace.node(event), step);
      if (items.has(set)) continue;
      const root = forest.chainOf(trace.node(event), step).pop() as number;
      items.set(set, `root ${place(home(root))}  ${plural(forest.sizeAfter[event], "cell")}`);
    }
    return [...items.values()];
  }

  function setCount(step: number): number {
    if (step === 0) return 0;
    return trace.type(step - 1) === EventType.found ? trace.detail(step - 1) : trace.waiting(step - 1);
  }

  return {
    size: { width: board.width, height: board.height + captionHeight },
    stepCount: trace.length,
    legend: LEGEND,
    code: CODE[method],
    marks: forest.marks,
    draw(painter, between) {
      const step = Math.floor(between);
      const ended = step === trace.length ? picture : undefined;
      if (ended) ended.drawCells(painter);
      else drawSets(painter, step);
      if (painter.scale >= ARROW_SCALE && !(trace.summarised && ended)) drawTrees(painter, step);
      if (step > 0 && step < trace.length) drawEvent(painter, step);
      ended?.drawNumbers(painter);
      const middle: Point = [(board.width - 1) / 2, board.height - 0.5 + captionHeight * 0.6];
      const size = Math.min(painter.atLeast(captionHeight * 0.5, 12), 20 / painter.scale);
      painter.text(caption(step), middle, { size, bold: true });
    },
    explain: (step) => explainForest(forest, method, board, step - 1),
    waiting: (step) => ({ label: "Sets", items: listSets(step), total: setCount(step) }),
    frontierSize: setCount,
    inspect(point, step) {
      const cell = numberOf(board, point);
      const lines = picture?.describe(point) ?? [place(point)];
      if (!takenAt[cell]) return { lines };
      if (takenAt[cell] > step)
        return { lines: [lines[0], `Taken later, at step ${takenAt[cell]}`], step: takenAt[cell] };
      const chain = forest.chainOf(nodeOf[cell], step).map(home);
      const where = `${plural(chain.length - 1, "pointer")} from its root, ${place(chain[chain.length - 1])}`;
      return {
        lines: [...(step === trace.length ? lines : [lines[0]]), chain.length > 1 ? where : "At the root of its set"],
        step: takenAt[cell],
        chain: [point, ...chain],
      };
    },
    question(from) {
      const step = nextTake(trace, from);
      if (step === undefined) return undefined;
      const prompt = `Click the ${method === "runs" ? "run" : "cell"} that the scan takes next.`;
      return { step, prompt, judge: (cell) => (takenAt[numberOf(board, cell)] === step + 1 ? "right" : "wrong") };
    },
  };
}
