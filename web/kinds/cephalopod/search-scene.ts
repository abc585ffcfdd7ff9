/** The count at work, beside the board and the depth, which can be changed by clicking. */

import type { Point } from "../../../wasm/api/types.ts";
import type { Painter } from "../../canvas/painter.ts";
import type { Situation } from "../../contract/host.ts";
import type { Inspection, Question, Scene } from "../../contract/scene.ts";
import { LISTED, waitingAfter } from "../../scene/steps.ts";
import { count, plural } from "../../scene/wording.ts";
import { type Board, nameOf, unpack, write } from "./board.ts";
import { depthAt, drawChart } from "./chart.ts";
import { drawTray, label, roundedBox } from "./dice.ts";
import { Graph } from "./graph.ts";
import { type Node, Replay } from "./replay.ts";
import { drawMove, drawRules } from "./rules.ts";
import { layerName, type Steps, story } from "./story.ts";

const box = (x: number, y: number, width: number, height: number) => ({ x, y, width, height });

/** The board is always at the top left. `buttons` are the middles of − and +. */
const WIDE = {
  size: { width: 15.7, height: 8.5 },
  buttons: [
    [0.5, 3.6],
    [2.5, 3.6],
  ] satisfies Point[],
  button: 0.85,
  rules: box(0, 4.45, 3.2, 1),
  move: box(0, 5.7, 3, 2.8),
  graph: box(4, 0, 11, 8),
};
/** A phone has room for the rules or the move, and shows the move if the rules are off. */
const NARROW = {
  size: { width: 9.6, height: 8.5 },
  buttons: [
    [4.6, 0.6],
    [8, 0.6],
  ] satisfies Point[],
  button: 1.15,
  rules: box(3.7, 1.45, 5.2, 1.3),
  move: box(3.7, 1.25, 5.2, 1.7),
  graph: box(0, 3, 9, 5),
};

function drawDepth(painter: Painter, depth: number, { buttons, button }: typeof WIDE, editable: boolean): void {
  const [[left, y], [right]] = buttons;
  label(painter, depth < 1000 ? String(depth) : "any", [(left + right) / 2, y - 0.14], { size: 0.5, bold: true });
  label(painter, depth === 1 ? "move" : "moves", [(left + right) / 2, y + 0.28], { colour: "muted" });
  for (const [index, [x]] of editable ? buttons.entries() : []) {
    roundedBox(painter, [x - button / 2, y - button / 2], button, "floor", "muted");
    label(painter, "−+"[index], [x, y], { size: 0.55 });
  }
}

function frontierAt(replay: Replay, step: number) {
  const { trace } = replay;
  const name = (take: number) => nameOf(unpack(trace.node(take)));
  const total = waitingAfter(trace, step);
  if (step - 1 <= replay.diveFrom) {
    const layer = trace.detail(replay.owners[step - 1] ?? Math.max(0, step - 1));
    const next = replay.takes.filter((take) => take >= step && take < replay.diveFrom && trace.detail(take) === layer);
    const items = next.slice(0, LISTED).map((take) => `${name(take)} ×${count(replay.number(take))}`);
    return { label: "Layer", items, total };
  }
  const items = [];
  for (let take: number | undefined = replay.owners[step - 1]; take !== undefined; take = replay.callers[take]) {
    if ((replay.nodes[take]?.closed ?? 0) >= step)
      items.push(`${name(take)} after ${plural(trace.detail(take), "move")}`);
  }
  return { label: "Stack", items: items.slice(0, LISTED), total };
}

function inspectNode(replay: Replay, shown: Map<Node, Point>, node: Node, step: number, steps: Steps): Inspection {
  const ways = replay.ways(node, step);
  const merged = node.arrivals.filter(({ event }) => event < step).length;
  const lines = [`Reads ${nameOf(unpack(node.board))}, at ${layerName(steps, node.layer)}`];
  if (ways) lines.push(`Reached in ${plural(ways, "way")}`);
  if (merged > 1) lines.push(`${merged} moves merge here`);
  if (!node.ended && node.closed < step) lines.push(`Its games add up to ${replay.number(node.closed)}`);
  const chain: Point[] = [];
  for (let at: Node | undefined = node; at; at = at.arrivals[0]?.from) {
    const cell = shown.get(at);
    if (!cell) break;
    chain.unshift(cell);
  }
  return { lines, step: node.first + 1, chain };
}

/** Only while the graph shows the answer: past it, the boards are a sample. */
function questionFrom(replay: Replay, graph: Graph, from: number): Question | undefined {
  const { takes, nodes, diveFrom } = replay;
  const inView = (take: number) => [...graph.shown(take).keys()].some((node) => node === nodes[take]);
  const step = takes.find((take) => take >= from && take < graph.until && inView(take));
  if (step === undefined) return undefined;
  const judge = (cell: Point) => {
    const chosen = graph.nodeAt(cell, step);
    if (chosen === nodes[step]) return "right";
    const asGood =
      step < diveFrom && chosen && chosen.layer === nodes[step]?.layer && chosen.taken > step && !chosen.ended;
    return asGood ? "tie" : "wrong";
  };
  return { step, prompt: "Pick the board that the search will expand next.", judge };
}

export function searchScene({ board, algorithm, trace, host, narrow }: Situation<Board, "cephalopod">): Scene {
  const [replay, layout, steps] = [new Replay(trace), narrow ? NARROW : WIDE, algorithm?.steps ?? "layers"];
  const graph = new Graph(replay, layout.graph);
  const widest = replay.takes.reduce((best, take) => (trace.waiting(take) > trace.waiting(best) ? take : best), 0);
  const merges = replay.layers.flat().flatMap(({ arrivals }) => arrivals[1]?.event ?? []);
  const marks = [
    { step: merges.reduce((a, b) => Math.min(a, b), Infinity) + 1, label: "First merge" },
    { step: graph.until + 1, label: "Too many boards to draw" },
    { step: replay.diveFrom + 1, label: "Depth first from here" },
    { step: widest + 1, label: "Largest frontier" },
  ];
  return {
    size: layout.size,
    stepCount: trace.length,
    legend: [],
    ...story(replay, steps),
    marks: marks.filter(({ step }) => step < trace.length),
    draw(painter) {
      drawTray(painter, board.cells);
      drawDepth(painter, board.depth, layout, host.editable);
    },
    layers: [
      { name: "rules", label: "How a capture works", draw: (painter) => drawRules(painter, layout.rules) },
      {
        name: "move",
        label: "The latest move",
        draw(painter, step) {
          if (!narrow || !painter.shows("rules")) drawMove(painter, trace, Math.floor(step) - 1, layout.move);
        },
      },
      ...graph.layers(steps),
      {
        name: "chart",
        label: "Boards per depth",
        draw(painter, moment) {
          const step = Math.floor(moment);
          if (step > graph.until || !painter.shows("graph")) drawChart(painter, replay, layout.graph, step);
        },
      },
    ],
    waiting: (step) => frontierAt(replay, step),
    frontierSize: (step) => waitingAfter(trace, step),
    question: (step) => questionFrom(replay, graph, step),
    inspect(cell, step) {
      if (step <= graph.until) {
        const node = graph.nodeAt(cell, step);
        return node && inspectNode(replay, graph.shown(step), node, step, steps);
      }
      const depth = depthAt(replay, layout.graph, cell);
      if (depth === undefined) return undefined;
      return { lines: [`After ${plural(depth, "move")}`, plural(replay.boardsByDepth(step)[depth] ?? 0, "board")] };
    },
    press([x, y], reach) {
      const near = Math.max(layout.button / 2, reach);
      const pressed = layout.buttons.findIndex((at) => Math.abs(at[0] - x) <= near && Math.abs(at[1] - y) <= near);
      if (!host.editable || pressed < 0 || (x < 3 && y < 3)) return undefined;
      const depth = board.depth + (pressed ? 1 : -1);
      return { scrolls: true, end: () => depth >= 0 && host.edit(write({ ...board, depth })) };
    },
  };
}
