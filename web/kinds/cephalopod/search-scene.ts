/** The count at work, beside the board and the depth, which can be changed by clicking. */

import { EventType } from "../../../wasm/api/trace.ts";
import type { Point } from "../../../wasm/api/types.ts";
import type { Painter } from "../../canvas/painter.ts";
import type { Situation } from "../../contract/host.ts";
import type { Inspection, LegendEntry, Question, Scene } from "../../contract/scene.ts";
import { LISTED, waitingAfter } from "../../scene/steps.ts";
import { count, plural } from "../../scene/wording.ts";
import { type Board, nameOf, pointOf, setDepth, unpack } from "./board.ts";
import { drawBoard, drawDie, roundedBox } from "./dice.ts";
import { depthAt, drawChart, drawGraph, drawNode, type Standing } from "./pictures.ts";
import { AREA, type Node, Replay } from "./replay.ts";
import { layerWord, story } from "./story.ts";

const CLOSE_UP: Point = [0, 5.6];

const LEGEND: LegendEntry[] = Object.entries({
  frontier: "Waiting",
  current: "Current",
  visited: "Done",
  solution: "Games end",
}).map(([standing, label]) => ({ label, swatch: (painter) => drawNode(painter, 0, [0, 0], standing as Standing) }));

function drawStart(painter: Painter, { cells, depth }: Board, editable: boolean): void {
  roundedBox(painter, [0, 0], 3, "floor", "line");
  for (const [cell, pips] of cells.entries()) drawDie(painter, pips, pointOf(cell));
  painter.text(depth < 1000 ? String(depth) : "any", [1, 2.95], { size: 0.5, bold: true });
  painter.text("moves", [1, 3.35], { size: 0.28, colour: "muted" });
  for (const x of editable ? [0, 2] : []) {
    roundedBox(painter, [x + 0.12, 3.16], 0.76, "floor", "muted");
    painter.text(x ? "+" : "−", [x, 3.04], { size: 0.55 });
  }
}

/** The board of the latest event, with the cell just played. */
function drawCloseUp(painter: Painter, { trace }: Replay, event: number): void {
  if (event < 0 || trace.node(event) < 0 || trace.type(event) === EventType.found) return;
  const [x, y] = CLOSE_UP;
  painter.text(trace.parent(event) < 0 ? "This board" : "leads to", [x + 1, y - 0.8], { colour: "muted" });
  drawBoard(painter, unpack(trace.node(event)), CLOSE_UP, 3);
  if (trace.cell(event) < 0) return;
  const [column, row] = pointOf(trace.cell(event));
  roundedBox(painter, [x + 0.06 + column * 0.96, y + 0.06 + row * 0.96], 0.96, undefined, "current", 0.08);
}

function waitingAt(replay: Replay, step: number) {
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
    if ((replay.nodes[take] as Node).closed >= step) items.push(`${name(take)} at ${trace.detail(take)}`);
  }
  return { label: "Stack", items: items.slice(0, LISTED), total };
}

function inspectNode(replay: Replay, node: Node, step: number, word: string): Inspection {
  const ways = replay.ways(node, step);
  const merged = node.arrivals.filter(({ event }) => event < step).length;
  const lines = [`${nameOf(unpack(node.board))} at ${word} ${node.layer}`];
  if (ways) lines.push(`Reached in ${plural(ways, "way")}`);
  if (merged > 1) lines.push(`${merged} moves merge here`);
  if (!node.ended && node.closed < step) lines.push(`Its games add up to ${replay.number(node.closed)}`);
  const chain: Point[] = [];
  for (let at: Node | undefined = node; at?.at; at = at.arrivals[0]?.from) chain.unshift(at.at);
  return { lines, step: node.first + 1, chain };
}

/** Only while the graph shows: past it, the boards are a sample. */
function questionFrom(replay: Replay, from: number): Question | undefined {
  const step = replay.takes.find((take) => take >= from && take < replay.graphUntil && take > replay.takes[0]);
  if (step === undefined) return undefined;
  const next = replay.nodes[step] as Node;
  const judge = (cell: Point) => {
    const chosen = nodeAt(replay, cell, step + 1);
    if (chosen === next) return "right";
    const asGood = step < replay.diveFrom && chosen?.layer === next.layer && chosen.taken > step && !chosen.ended;
    return asGood ? "tie" : "wrong";
  };
  return { step, prompt: "Which board does the search take next?", judge };
}

function nodeAt(replay: Replay, [x, y]: Point, step: number): Node | undefined {
  return replay.layers.flat().find(({ at, first }) => first < step && at?.[0] === x && at[1] === y);
}

export function searchScene({ board, result, trace, host }: Situation<Board, "cephalopod">): Scene {
  const replay = new Replay(trace);
  const algorithm = result?.algorithm ?? "symmetric";
  const word = layerWord(algorithm);
  const widest = replay.takes.reduce((best, take) => (trace.waiting(take) > trace.waiting(best) ? take : best), 0);
  const merge = replay.layers.flat().flatMap(({ arrivals }) => arrivals[1]?.event ?? []);
  const marks = [
    { step: Math.min(...merge) + 1, label: "First merge" },
    { step: replay.graphUntil + 1, label: "Too many boards to draw" },
    { step: replay.diveFrom + 1, label: "Depth first from here" },
    { step: widest + 1, label: "Most boards waiting" },
  ];
  return {
    size: { width: AREA.left + AREA.columns + 0.3, height: AREA.top + AREA.rows },
    stepCount: trace.length,
    legend: LEGEND,
    ...story(replay, algorithm),
    marks: marks.filter(({ step }) => step < trace.length),
    draw(painter, fraction) {
      const step = Math.floor(fraction);
      drawStart(painter, board, host.editable);
      drawCloseUp(painter, replay, step - 1);
      if (step <= replay.graphUntil) drawGraph(painter, replay, step, word);
      else drawChart(painter, replay, step);
    },
    waiting: (step) => waitingAt(replay, step),
    frontierSize: (step) => waitingAfter(trace, step),
    question: (step) => questionFrom(replay, step),
    inspect(cell, step) {
      if (step <= replay.graphUntil) {
        const node = nodeAt(replay, cell, step);
        return node && inspectNode(replay, node, step, word);
      }
      const depth = depthAt(replay, cell);
      if (depth === undefined) return undefined;
      return { lines: [`After ${plural(depth, "move")}`, plural(replay.boardsByDepth(step)[depth] ?? 0, "board")] };
    },
    press([x, y]) {
      if (!host.editable || Math.floor(y) !== 3 || ![0, 2].includes(Math.floor(x))) return undefined;
      setDepth(host, board, board.depth + Math.floor(x) - 1);
      return {};
    },
  };
}
