/** The two pictures of a count: the graph of its boards while that is small, and then the sizes of its layers. */
import type { Point } from "../../../wasm/api/types.ts";
import type { Painter } from "../../canvas/painter.ts";
import { count } from "../../scene/wording.ts";
import { unpack } from "./board.ts";
import { drawBoard } from "./dice.ts";
import { AREA, type Node, type Replay } from "./replay.ts";

const SIDE = 0.84;
const SAMPLES = 5;
const CHART = { top: 3.3, bottom: 8.1 };

function drawEdge(painter: Painter, [x0, y0]: Point, [x1, y1]: Point, current: boolean): void {
  const { context } = painter;
  const [from, to] = [x0 + 0.5 + SIDE / 2, x1 + 0.5 - SIDE / 2];
  context.strokeStyle = painter.css(current ? "current" : "muted");
  context.lineWidth = current ? painter.atLeast(0.06, 2) : painter.atLeast(0.018, 0.7);
  context.beginPath();
  context.moveTo(from, y0 + 0.5);
  context.bezierCurveTo((from + to) / 2, y0 + 0.5, (from + to) / 2, y1 + 0.5, to, y1 + 0.5);
  context.stroke();
}

export type Standing = "frontier" | "visited" | "current" | "solution";

/** A mark besides the colour: a dot while it waits, and a star where games end. */
export function drawNode(painter: Painter, board: number, [x, y]: Point, standing: Standing): void {
  drawBoard(painter, unpack(board), [x + (1 - SIDE) / 2, y + (1 - SIDE) / 2], SIDE, standing);
  const corner: Point = [x - SIDE / 2, y - SIDE / 2];
  if (standing === "frontier") painter.disc(corner, 0.09, standing);
  if (standing === "solution") painter.text("★", corner, { colour: standing, halo: true, size: 0.3 });
  if (standing === "current") painter.outline([x, y], standing);
}

export function drawGraph(painter: Painter, replay: Replay, step: number, word: string): void {
  const shown = replay.layers.flat().filter(({ first }) => first < step);
  const current = replay.nodes[replay.owners[step - 1]];
  for (const { arrivals, at } of shown) {
    for (const { event, from } of arrivals) {
      if (event < step) drawEdge(painter, from.at as Point, at as Point, event === step - 1);
    }
  }
  const standingOf = (node: Node): Standing => {
    if (node === current) return "current";
    if (node.ended && node.closed < step) return "solution";
    return (node.taken > replay.diveFrom ? node.closed : node.taken) < step ? "visited" : "frontier";
  };
  for (const node of shown) drawNode(painter, node.board, node.at as Point, standingOf(node));
  for (const node of shown) {
    const [ways, [x, y]] = [replay.ways(node, step), node.at as Point];
    if (ways) painter.text(`×${count(ways)}`, [x + 0.42, y + 0.36], { size: 0.25, bold: true, halo: true });
  }
  for (const [first] of replay.layers) {
    painter.text(`${word} ${first.layer}`, [(first.at as Point)[0], 0], { size: 0.3, colour: "muted" });
  }
}

export function drawChart(painter: Painter, replay: Replay, step: number): void {
  const { context } = painter;
  const left = AREA.left - 0.5;
  const latest = replay.takes.filter((take) => take < step).slice(-SAMPLES);
  painter.text("Some of the latest boards", [left, -0.25], { align: "left", colour: "muted" });
  for (const [i, take] of latest.entries()) {
    drawBoard(painter, unpack(replay.trace.node(take)), [AREA.left + i * 2.25, 0.6], 1.9);
  }

  const [now, final] = [replay.boardsByDepth(step), replay.boardsByDepth(replay.trace.length)];
  const [tallest, pitch] = [Math.max(1, ...final), AREA.columns / Math.max(8, final.length)];
  const height = (boards = 0) =>
    boards ? painter.atLeast((boards / tallest) * (CHART.bottom - CHART.top - 0.3), 1) : 0;
  const before = replay.boardsByDepth(latest.at(-2) ?? 0);
  const labelEvery = final.length > 50 ? 10 : final.length > 14 ? 5 : 1;
  final.forEach((boards, depth) => {
    const x = AREA.left + (depth + 0.08) * pitch;
    const growing = step < replay.trace.length && now[depth] !== before[depth];
    context.fillStyle = painter.css("line");
    context.fillRect(x, CHART.bottom, 0.84 * pitch, -height(boards));
    context.fillStyle = painter.css(growing ? "frontier" : "visited");
    context.fillRect(x, CHART.bottom, 0.84 * pitch, -height(now[depth]));
    if (depth % labelEvery === 0)
      painter.text(String(depth), [x + 0.42 * pitch - 0.5, CHART.bottom - 0.25], { size: 0.3 });
  });
  const [total, widest] = [now.reduce((sum, boards) => sum + boards, 0), Math.max(0, ...now)];
  painter.text(`${count(total)} boards in all, ${count(widest)} in the widest layer`, [left, 2.6], { align: "left" });
  painter.text("moves played", [left + AREA.columns / 2, CHART.bottom + 0.15], { size: 0.3, colour: "muted" });
}

/** The depth whose bar stands in the middle of this cell. */
export function depthAt(replay: Replay, [x, y]: Point): number | undefined {
  const depths = replay.boardsByDepth(replay.trace.length).length;
  const depth = Math.floor(((x + 0.5 - AREA.left) / AREA.columns) * Math.max(8, depths));
  return y >= Math.floor(CHART.top) && depth >= 0 && depth < depths ? depth : undefined;
}
