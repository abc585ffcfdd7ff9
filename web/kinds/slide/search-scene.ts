/** The search itself: the position in hand, where pawns have been, and how many positions lie at each depth. */

import { html } from "lit";
import { EventType } from "../../../wasm/api/trace.ts";
import type { Point } from "../../../wasm/api/types.ts";
import { numberOf, pointOf, samePoint } from "../../canvas/cells.ts";
import type { Painter } from "../../canvas/painter.ts";
import type { Question, Scene } from "../../contract/scene.ts";
import type { FrontierOrder } from "../../scene/search-story.ts";
import { happened, nextTake } from "../../scene/steps.ts";
import { count, place, plural } from "../../scene/wording.ts";
import { BOARD_LEGEND, coatOf, drawBoard, drawPawn, drawSlide, drawStarts } from "./drawing.ts";
import { Exploration, isMove } from "./exploration.ts";
import type { SlideSituation } from "./lattice.ts";
import { explain, roundsCode } from "./search-story.ts";

const ORDERS: Record<string, FrontierOrder> = { bfs: "queue", astar: "cost+estimate" };

const drawFoxTrack = (painter: Painter, cell: Point) => painter.disc(cell, 0.1, coatOf(true));
const drawNewMove = (painter: Painter, from: Point, to: Point) => {
  drawSlide(painter, from, to, "frontier");
  painter.outline(to, "frontier");
};

/** `whole` is the tally at the end, which says how many depths to leave room for. */
function depthChart(counts: number[], whole: number[], current: number) {
  const tallest = Math.max(1, ...counts);
  const bar = (depth: number, states = 0) =>
    html`<div title="Depth ${depth}: ${count(states)}" .style=${`flex:1;height:${states && 1 + (99 * states) / tallest}%;background:var(--${depth === current ? "current" : "muted"})`}></div>`;
  const summary = `${plural(counts[current] ?? 0, "position")} at depth ${current}`;
  return html`<h4>Positions per depth</h4>
    <div role="img" aria-label="By depth: ${counts.join(", ")}" .style=${`display:flex;align-items:end;gap:${whole.length > 40 ? 0 : 2}px;height:5em;border-bottom:1px solid var(--border)`}>
      ${whole.map((_, depth) => bar(depth, counts[depth]))}
    </div>
    <p class="note">Depths 0 to ${whole.length - 1}${current < whole.length ? `; ${summary}` : ""}.</p>`;
}

export function searchScene({ board, result, trace }: SlideSituation): Scene {
  const algorithm = result?.algorithm ?? "astar";
  const exploration = new Exploration(board, trace, ORDERS[algorithm] ?? "stack");
  const { replay } = exploration;
  const { pawnAt, foxAt, layers } = exploration.tracks;
  const shared = replay.narration();
  /** The event whose state is on the board, or -1. */
  const shown = (step: number) =>
    step > 0 && trace.type(step - 1) === EventType.found ? step - 1 : replay.current(step);

  function question(from: number): Question | undefined {
    let take = nextTake(trace, from);
    while (take !== undefined && trace.node(take) === 0) take = nextTake(trace, take + 1);
    const move = take !== undefined && exploration.moveOf(take);
    if (take === undefined || !move) return undefined;
    const judge = (cell: Point) => {
      let tied = false;
      if (algorithm === "astar") replay.eachWaiting(take, (event) => (tied ||= samePoint(replay.point(event), cell)));
      return samePoint(cell, move.to) ? "right" : tied ? "tie" : "wrong";
    };
    return {
      step: take,
      prompt: "Which waiting position is taken next? Click the cell where its last slide ends.",
      judge,
    };
  }

  return {
    ...shared,
    size: board,
    legend: [
      ...BOARD_LEGEND,
      { label: "A pawn has been here", swatch: "visited" },
      { label: "A fox has", swatch: (painter) => drawFoxTrack(painter, [0, 0]) },
      { label: "New position", swatch: (painter) => painter.outline([0, 0], "frontier") },
    ],
    code: algorithm.endsWith("astar") ? roundsCode(algorithm) : shared.code,
    marks: [
      ...shared.marks.filter(({ label }) => !label.includes("cheaper")),
      ...layers.slice(0, 40).map((event) => ({ step: event + 1, label: plural(trace.detail(event), "move") })),
    ],
    numbers: undefined,
    explain: (step) => explain(exploration, board, algorithm, step - 1),
    waiting: (step) => ({ ...shared.waiting(step), ...(algorithm === "astar" && { label: "Waiting or set aside" }) }),
    question,
    draw(painter, moment) {
      const step = Math.min(Math.floor(moment), trace.length);
      drawBoard(painter, board, (cell) => (happened(pawnAt[cell], step) ? painter.palette.pixel.visited : 0));
      if (painter.scale > 8)
        painter.eachVisible(board, (x, y, cell) => happened(foxAt[cell], step) && drawFoxTrack(painter, [x, y]));
      drawStarts(painter, board);
      const event = shown(step);
      const cells = event < 0 ? [] : exploration.cellsOf(event);
      const solved = event >= 0 && trace.type(event) === EventType.found;
      for (const { from, to } of event < 0 ? [] : exploration.wayTo(event)) {
        painter.line([from, to], solved ? "solution" : "current", painter.atLeast(0.05, 1.5));
      }
      for (let next = event + 1; next < step && isMove(trace.type(next)); next++) {
        drawNewMove(painter, pointOf(board, trace.detail(next)), replay.point(next));
      }
      for (const [pawn, { fox, at }] of board.pawns.entries())
        drawPawn(painter, event < 0 ? at : pointOf(board, cells[pawn]), fox);
    },
    inspect(cell, step) {
      const first = pawnAt[numberOf(board, cell)];
      if (!first) return { lines: [place(cell), "No pawn stops here in this search"] };
      const fox = foxAt[numberOf(board, cell)];
      const lines = [
        place(cell),
        `A pawn first stops here at step ${count(first)}`,
        fox ? `A fox at step ${count(fox)}` : trace.summarised ? "No fox in the steps that were kept" : "No fox does",
      ];
      if (first > step || trace.type(first - 1) !== EventType.reach) return { lines, step: first };
      // The slides of the pawn that got here, back to where it began.
      const chain = [cell];
      for (const { from, to } of exploration.wayTo(first - 1)) if (samePoint(to, chain[0])) chain.unshift(from);
      return { lines: [...lines, `The first got here on move ${trace.cost(first - 1)}`], step: first, chain };
    },
    panel(step) {
      const whole = result?.stats.statesPerDepth ?? [];
      if (whole.length === 0) return html``;
      const event = shown(Math.min(step, trace.length));
      return depthChart(
        step < trace.length ? exploration.statesPerDepth(step) : whole,
        whole,
        event < 0 ? 0 : trace.cost(event),
      );
    },
  };
}
