/** The search itself: the current position, where pawns have been, and how many positions lie at each depth. */

import { html } from "lit";
import { EventType } from "../../../wasm/api/trace.ts";
import type { Point } from "../../../wasm/api/types.ts";
import { numberOf, pointOf, samePoint } from "../../canvas/cells.ts";
import type { ColourName } from "../../canvas/colours.ts";
import type { Painter } from "../../canvas/painter.ts";
import type { Layer, Quantity, Question, Scene } from "../../contract/scene.ts";
import { visitedShades } from "../../scene/search-replay.ts";
import { happened, nextTake } from "../../scene/steps.ts";
import { count, place, plural } from "../../scene/wording.ts";
import { coatOf, drawBoard, drawSlide, slideSign } from "./drawing.ts";
import { Exploration, isMove } from "./exploration.ts";
import type { SlideSituation } from "./lattice.ts";
import { boardOf, endpointsLayer, LANE, pawnsLayer } from "./layers.ts";
import { explain, roundsCode } from "./search-story.ts";
import { grabShown } from "./tools.ts";

const PAW =
  "M.41.6q.09-.17.18 0q-.09.04-.18 0M.37.47a.035.04 0 1 0 0-.001M.465.41a.035.04 0 1 0 0-.001M.56.47a.035.04 0 1 0 0-.001";

function drawPaw(painter: Painter, at: Point, size = 1.3): void {
  painter.enlarged(at, size, () => painter.shape(PAW, { fill: coatOf(true) }));
}

/** `whole` is the tally at the end, which says how many depths to leave room for. */
function depthChart(counts: number[], whole: number[], current: number) {
  const tallest = Math.max(1, ...counts);
  const bar = (depth: number, states = 0) =>
    html`<div title="Depth ${depth}: ${count(states)}" .style=${`flex:1;height:${states && 1 + (99 * states) / tallest}%;background:var(--${depth === current ? "current" : "muted"})`}></div>`;
  const summary = `${plural(counts[current] ?? 0, "position")} at depth ${current}`;
  return html`<p><b>Positions per depth</b></p>
    <div role="img" aria-label="By depth: ${counts.join(", ")}" .style=${`display:flex;align-items:end;gap:${whole.length > 40 ? 0 : 2}px;height:5em;border-bottom:1px solid var(--border)`}>
      ${whole.map((_, depth) => bar(depth, counts[depth]))}
    </div>
    <p class="note">Depths 0 to ${whole.length - 1}${current < whole.length ? `; ${summary}` : ""}.</p>`;
}

export function searchScene({ board, result, trace, algorithm }: SlideSituation): Scene {
  const order = !algorithm || algorithm.order === "none" ? "cost+estimate" : algorithm.order;
  const [rounds, defers] = [algorithm?.steps === "rounds", order === "cost+estimate"];
  const exploration = new Exploration(board, trace, order);
  const { replay } = exploration;
  const { pawnAt, foxAt, layers, byNode } = exploration.tracks;
  const shared = replay.narration();
  /** While a node of the tree is pointed at, the board shows its position. */
  const shown = (step: number, node = -1) => byNode[node] ?? exploration.shownAt(step);
  const placesAt = (step: number, node?: number) => exploration.placesOf(shown(step, node));
  const latest = pawnAt.reduce((most, step) => Math.max(most, step), 1);

  /** Of the position in which a fox first stopped in each cell. */
  function numbers(step: number, quantity: Quantity): Map<number, number> {
    const values = new Map<number, number>();
    for (const [cell, first] of foxAt.entries()) {
      if (!happened(first, step)) continue;
      const event = first === 1 ? byNode[0] : first - 1;
      values.set(
        cell,
        (quantity === "estimate" ? 0 : trace.cost(event)) + (quantity === "cost" ? 0 : trace.estimate(event)),
      );
    }
    return values;
  }

  /** The path to the current position, which is the solution once it is solved. */
  const pathLayer = (name: string, label: string, colour: ColourName, solved: boolean): Layer => ({
    name,
    label,
    legend: solved && !result?.solution ? [] : [slideSign(label, colour)],
    draw(painter, step) {
      const event = shown(step, painter.part);
      if (event < 0 || solved !== (trace.type(event) === EventType.found)) return;
      for (const move of exploration.pathTo(event)) drawSlide(painter, move, colour, LANE, 0.045);
    },
  });

  function question(from: number): Question | undefined {
    let take = nextTake(trace, from);
    while (take !== undefined && trace.node(take) === 0) take = nextTake(trace, take + 1);
    const move = take !== undefined && exploration.moveOf(take);
    if (take === undefined || !move) return undefined;
    const judge = (cell: Point) => {
      let tied = false;
      if (defers) replay.eachWaiting(take, (event) => (tied ||= samePoint(replay.point(event), cell)));
      return samePoint(cell, move.to) ? "right" : tied ? "tie" : "wrong";
    };
    return {
      step: take,
      prompt: "Which position will the search expand next? Pick the cell where its last slide ends.",
      judge,
    };
  }

  return {
    ...shared,
    ...boardOf(board),
    layers: [
      {
        name: "visited",
        label: "Where pawns have stopped",
        legend: [{ label: "A pawn stopped here", swatch: "visited" }],
      },
      endpointsLayer(board),
      {
        name: "tracks",
        label: "Where a fox has stopped",
        legend: [{ label: "A fox stopped here", swatch: (painter) => drawPaw(painter, [0, 0], 2.4) }],
        draw(painter, step) {
          if (painter.scale < 14 || painter.numbered) return;
          painter.eachVisible(board, (x, y, cell) => happened(foxAt[cell], step) && drawPaw(painter, [x, y]));
        },
      },
      pathLayer("current", "Current path", "current", false),
      pathLayer("path", "Solution", "solution", true),
      {
        name: "frontier",
        label: "Slides to new positions",
        legend: [slideSign("New position", "frontier")],
        draw(painter, step) {
          if (painter.part !== undefined) return;
          for (let next = exploration.shownAt(step) + 1; next + 1 <= step && isMove(trace.type(next)); next++) {
            drawSlide(painter, { from: pointOf(board, trace.detail(next)), to: replay.point(next) }, "frontier");
            painter.disc(replay.point(next), 0.17, "frontier");
          }
        },
      },
      pawnsLayer(board, placesAt, false),
    ],
    grab: (cell, step) => grabShown(board, placesAt(step), cell),
    code: rounds ? roundsCode(defers) : shared.code,
    marks: [
      ...shared.marks.filter(({ label }) => !label.includes("cheaper")),
      ...layers.slice(0, 40).map((event) => ({ step: event + 1, label: plural(trace.detail(event), "move") })),
    ],
    numbers,
    explain: (step) => explain(exploration, board, rounds, step - 1),
    waiting: (step) => ({ ...shared.waiting(step), ...(defers && { label: "Frontier, with later rounds" }) }),
    question,
    tree: () => ({ ...shared.tree(), noun: "position" }),
    draw(painter, step) {
      const shades = painter.shows("visited") ? visitedShades(painter.palette) : [];
      const shade = (first: number) => shades[Math.round(Math.sqrt(first / latest) * (shades.length - 1))];
      drawBoard(painter, board, (cell) => (happened(pawnAt[cell], step) ? shade(pawnAt[cell]) : 0));
    },
    inspect(cell, step) {
      const first = pawnAt[numberOf(board, cell)];
      if (!first) return { lines: [place(cell), "No pawn stops here in this search"] };
      const fox = foxAt[numberOf(board, cell)];
      const lines = [
        place(cell),
        `A pawn first stops here at step ${count(first)}`,
        fox
          ? `A fox first stops here at step ${count(fox)}`
          : trace.summarised
            ? "No fox stops here in the recorded steps"
            : "No fox stops here",
      ];
      if (first > step || trace.type(first - 1) !== EventType.reach) return { lines, step: first };
      // The slides of the pawn that got here, back to where it began.
      const chain = [cell];
      for (const { from, to } of exploration.pathTo(first - 1)) if (samePoint(to, chain[0])) chain.unshift(from);
      return { lines: [...lines, `First reached on move ${trace.cost(first - 1)}`], step: first, chain };
    },
    panel(step) {
      const whole = result?.stats.statesPerDepth ?? [];
      if (whole.length === 0) return html``;
      const event = exploration.shownAt(Math.min(step, trace.length));
      return depthChart(
        step < trace.length ? exploration.statesPerDepth(step) : whole,
        whole,
        event < 0 ? 0 : trace.cost(event),
      );
    },
  };
}
