/** Union-find at work: sets merge in colour, and arrows show the trees that hold them. */

import { SetEvent } from "../../../wasm/api/kinds/regions.ts";
import { EventType } from "../../../wasm/api/trace.ts";
import type { Point } from "../../../wasm/api/types.ts";
import { numberOf, pointOf } from "../../canvas/cells.ts";
import type { Painter } from "../../canvas/painter.ts";
import type { Inspection, LegendEntry } from "../../contract/scene.ts";
import { digestOf } from "../../scene/digest.ts";
import { pointTowards } from "../../scene/search-layers.ts";
import { happened, LISTED, nextTake } from "../../scene/steps.ts";
import { count, place, plural } from "../../scene/wording.ts";
import type { MapSituation } from "./board.ts";
import { drawCave, smallRegionTint, tintEntry, tintsOf } from "./cave.ts";
import { Forest } from "./forest.ts";
import { CODE, explainForest, type Method } from "./forest-story.ts";
import { forestTree } from "./forest-tree.ts";
import type { RegionPicture } from "./picture.ts";
import { drawPointer, drawRoot, rootEntry } from "./pointers.ts";
import type { Work } from "./scan-scene.ts";

const SMALLEST_CELL = { arrowed: 11, rooted: 5 };
/** In a larger forest, arrows that went all the way to their parents would hide the map. */
const MOST_WITH_LONG_ARROWS = 30;
const LOOK_BACK = 20_000;

const SETS_ENTRY = tintEntry("Sets", [0, 1, 2]);
const PARENT_ENTRY: LegendEntry = {
  label: "Parent pointer",
  swatch: (painter) => painter.arrow([-0.35, 0], [0.35, 0], "muted", 0.09),
};
const CURRENT_ENTRY: LegendEntry = { label: "Current", swatch: (painter) => painter.outline([0, 0], "current") };

export function forestWork({ board, trace, result }: MapSituation, method: Method, picture?: RegionPicture): Work {
  const forest = digestOf(Forest, trace, board);
  const { takenAt, nodeOf, homeOf, births } = forest;
  const [isMaze, byRuns] = [method === "maze", method === "run-forest"];
  const home = (node: number) => pointOf(board, homeOf[node]);
  const tints = new Uint8Array(homeOf.length);
  for (const event of births) {
    const set = trace.node(event);
    if (!forest.lasts(set)) tints[set] = smallRegionTint(set + Math.floor(homeOf[set] / board.width));
    else if (picture) tints[set] = picture.tintAt(homeOf[set]);
  }

  function draw(painter: Painter, step: number): void {
    const [colours, { visited }, isOver] = [tintsOf(painter), painter.palette.pixel, step === trace.length];
    // Past the trace's cap, all that is known is how far the scan has come.
    const heat = step > 0 && trace.type(step - 1) === EventType.summary ? trace.payload(step - 1) : [];
    const scanned = isOver ? Infinity : (heat.at(-2) ?? -1);
    const floorOf = (cell: number) =>
      happened(takenAt[cell], step) ? colours[tints[forest.setOf(nodeOf[cell], step)]] : cell <= scanned ? visited : 0;
    const isUndug = isMaze && !isOver ? (cell: number) => !happened(takenAt[cell], step) : undefined;
    drawCave(painter, board, isOver && picture ? picture.floors(painter) : floorOf, isUndug);
  }

  /** The nodes in view, with their parents; none where the cells are too small, or the trace no longer knows. */
  function eachNode(painter: Painter, step: number, least: number, visit: (node: number, parent: number) => void) {
    if (painter.scale < least || painter.numbered || (trace.summarised && step === trace.length)) return;
    painter.eachVisible(board, (_x, _y, cell) => {
      const node = nodeOf[cell];
      if (happened(takenAt[cell], step) && homeOf[node] === cell) visit(node, forest.parentOf(node, step));
    });
  }

  function drawParents(painter: Painter, step: number): void {
    const width = Math.min(painter.atLeast(0.05, 1), 2.2 / painter.scale);
    eachNode(painter, step, SMALLEST_CELL.arrowed, (node, parent) => {
      if (node === parent) return;
      if (births.length > MOST_WITH_LONG_ARROWS) pointTowards(painter, home(node), home(parent));
      else drawPointer(painter, painter.place(home(node)), painter.place(home(parent)), "muted", width);
    });
  }

  function drawRoots(painter: Painter, step: number): void {
    eachNode(painter, step, SMALLEST_CELL.rooted, (node, parent) => {
      if (node === parent) drawRoot(painter, painter.place(home(node)));
    });
  }

  function drawEvent(painter: Painter, between: number): void {
    const step = Math.floor(between);
    if (step === 0 || step === trace.length || trace.cell(step - 1) < 0) return;
    const { type, node, parent, cell, detail } = trace.event(step - 1);
    const [[x, y], width] = [pointOf(board, cell), Math.min(painter.atLeast(0.1, 2), 4 / painter.scale)];
    const path =
      type === SetEvent.findRoot
        ? forest.chainOf(node, step)
        : type === SetEvent.unite || type === SetEvent.shorten
          ? [node, parent]
          : [];
    const places = path.map((each) => painter.place(home(each)));
    if (painter.scale < SMALLEST_CELL.arrowed) painter.line(places, "current", width);
    else for (const [hop, to] of places.slice(1).entries()) drawPointer(painter, places[hop], to, "current", width);
    if (type === EventType.take && detail > 1)
      painter.line([painter.place([x, y]), painter.place([x + detail - 1, y])], "current", width);
    painter.outline([x, y], "current");
  }

  function tally(step: number): string {
    const isOver = step === trace.length;
    const last = step - (isOver && !isMaze ? 2 : 1);
    const known = isOver && !isMaze ? result?.stats : undefined;
    const depth = known?.depth ?? (trace.summarised ? undefined : forest.depthsAt(step)?.deepest);
    const hops = known?.hops ?? (last < 0 ? 0 : trace.cost(last));
    const counts = [plural(setCount(step), "set"), depth !== undefined && `depth ${count(depth)}`, plural(hops, "hop")];
    return `${isOver ? "" : "So far: "}${counts.filter(Boolean).join(" · ")}`;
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

  function inspect(point: Point, step: number): Inspection {
    const cell = numberOf(board, point);
    const lines = picture?.describe(point) ?? [place(point)];
    if (!takenAt[cell]) return { lines };
    if (takenAt[cell] > step)
      return { lines: [lines[0], `Scanned later, at step ${takenAt[cell]}`], step: takenAt[cell] };
    const chain = forest.chainOf(nodeOf[cell], step).map(home);
    const where = `${plural(chain.length - 1, "pointer")} from its root, ${place(chain[chain.length - 1])}`;
    return {
      lines: [...(step === trace.length ? lines : [lines[0]]), chain.length > 1 ? where : "At the root of its set"],
      step: takenAt[cell],
      chain: [point, ...chain],
    };
  }

  function depthsByCell(step: number): Map<number, number> {
    const [depths, nodes] = [forest.depthsAt(step)?.depths, births.filter((event) => event < step)];
    return new Map(depths && nodes.map((event) => [trace.cell(event), depths[trace.node(event)]]));
  }

  return {
    draw,
    tally,
    layers: {
      regions: { legend: [SETS_ENTRY] },
      parents: { legend: [PARENT_ENTRY], draw: drawParents },
      roots: { legend: [rootEntry("Root")], draw: drawRoots },
      current: { legend: [CURRENT_ENTRY], draw: drawEvent },
    },
    story: {
      stepCount: trace.length,
      code: CODE[method],
      marks: forest.marks,
      explain: (step) => explainForest(forest, method, board, step - 1),
      waiting: (step) => ({ label: "Sets", items: listSets(step), total: setCount(step) }),
      frontierSize: setCount,
      inspect,
      numbers: depthsByCell,
      tree: () => ({
        ...forestTree(forest, board, tints),
        noun: byRuns ? "label" : "cell",
        tally,
        inspect: (node, step) => inspect(home(node), step),
      }),
      question(from) {
        const step = isMaze ? undefined : nextTake(trace, from);
        if (step === undefined) return undefined;
        const prompt = `Pick the ${byRuns ? "run" : "cell"} that the scan will reach next.`;
        return { step, prompt, judge: (cell) => (takenAt[numberOf(board, cell)] === step + 1 ? "right" : "wrong") };
      },
    },
  };
}
