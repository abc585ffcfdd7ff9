/** How any of the ten searches is drawn at a step. */

import { PathEvent } from "../../../wasm/api/kinds/path.ts";
import { EventType } from "../../../wasm/api/trace.ts";
import type { Point } from "../../../wasm/api/types.ts";
import { pointOf } from "../../canvas/cells.ts";
import type { Painter } from "../../canvas/painter.ts";
import { cssOf, mix } from "../../canvas/palette.ts";
import type { LegendEntry } from "../../contract/scene.ts";
import { digestOf } from "../../scene/digest.ts";
import { SearchReplay } from "../../scene/search-replay.ts";
import type { FrontierOrder } from "../../scene/search-story.ts";
import { happened } from "../../scene/steps.ts";
import { amount } from "../../scene/wording.ts";
import type { PathSituation } from "./board.ts";
import { Footprints } from "./footprints.ts";
import { drawGround } from "./ground.ts";
import { explainOwn } from "./story.ts";

const ORDERS: Record<string, FrontierOrder | undefined> = {
  bfs: "queue",
  dfs: "stack",
  dijkstra: "cost",
  greedy: "estimate",
};
/** Older jumps than these leave only their jump points, so that a frame costs the same however long the run. */
const JUMPS_DRAWN = 3000;
const [VISITED, WAITING, FAINT, FROM_GOAL, BARE] = [0, 1, 2, 3, 4];

function tintsOf({ palette: { pixel } }: Painter): number[] {
  return [pixel.visited, pixel.frontier, mix(pixel.floor, pixel.visited, 0.5), mix(pixel.visited, pixel.goal, 0.25)];
}

const tintEntry = (label: string, tint: number): LegendEntry => ({
  label,
  swatch: (painter) => painter.square([0, 0], cssOf(tintsOf(painter)[tint])),
});

export const OWN_LEGEND: Record<string, LegendEntry | undefined> = {
  jps: tintEntry("Scanned", FAINT),
  idastar: tintEntry("Earlier rounds", FAINT),
  bidirectional: tintEntry("Visited from the goal", FROM_GOAL),
};

/** A jump of `jps+bb` is a diagonal run and then a straight one. */
function withCorner([x, y]: Point, to: Point): Point[] {
  const [across, down] = [to[0] - x, to[1] - y];
  const steps = Math.min(Math.abs(across), Math.abs(down));
  return [[x, y], [x + Math.sign(across) * steps, y + Math.sign(down) * steps], to];
}

export class SearchPicture {
  readonly replay: SearchReplay;
  readonly footprints: Footprints;
  readonly #situation: PathSituation;
  readonly #algorithm: string;

  constructor(situation: PathSituation, algorithm: string) {
    const { trace, board } = situation;
    this.#situation = situation;
    this.#algorithm = algorithm;
    this.footprints = digestOf(Footprints, trace, board);
    this.replay = new SearchReplay(trace, {
      size: board,
      order: ORDERS[algorithm] ?? "cost+estimate",
      explain: (event) => explainOwn(this.replay, algorithm, event),
    });
  }

  /** The events from the start to the cell that the search is at. */
  chain(step: number): number[] {
    const { trace } = this.#situation;
    const aside = step > 0 && [PathEvent.retreat, PathEvent.overBound].includes(trace.type(step - 1) as never);
    if (!aside) return this.replay.lineage(this.replay.current(step));
    return trace.parent(step - 1) < 0 ? [] : this.replay.lineage(this.footprints.latest(trace.parent(step - 1), step));
  }

  #tintOf(step: number): (cell: number) => number {
    const { replay, footprints } = this;
    const { reachedAt, takenAt, trace } = replay;
    const { scannedAt } = footprints;
    const round = footprints.rounds.findLast((began) => began <= step) ?? 0;
    const scans = this.#algorithm === "jps";
    const twoSided = this.#algorithm === "bidirectional";
    if (!scans && !twoSided && round === 0) {
      // With no branch, which scattered walls would make a coin toss. A stamp of 0, for never, wraps to the largest.
      const tints = Uint8Array.of(BARE, WAITING, VISITED);
      return (cell) => tints[+((reachedAt[cell] - 1) >>> 0 < step) + +((takenAt[cell] - 1) >>> 0 < step)];
    }
    return (cell) => {
      if (!happened(reachedAt[cell], step)) return scans && happened(scannedAt[cell], step) ? FAINT : BARE;
      if (!happened(takenAt[cell], step)) return WAITING;
      if (round > 0 && footprints.latest(cell, step) < round) return FAINT;
      return twoSided && trace.detail(takenAt[cell] - 1) === 1 ? FROM_GOAL : VISITED;
    };
  }

  #parentOf(event: number): Point {
    const { board, trace } = this.#situation;
    return pointOf(board, trace.parent(event) % board.costs.length);
  }

  #drawJumps(painter: Painter, step: number): void {
    const { replay, footprints } = this;
    const { trace } = replay;
    const { context } = painter;
    const nodes: number[] = [];
    for (let event = Math.max(0, step - JUMPS_DRAWN); event < step; event++) {
      if (trace.type(event) > EventType.improve || trace.parent(event) < 0) continue;
      if (footprints.latest(trace.cell(event), step) === event) nodes.push(event);
    }
    context.beginPath();
    for (const event of nodes) {
      const [from, ...rest] = withCorner(this.#parentOf(event), replay.point(event));
      context.moveTo(from[0] + 0.5, from[1] + 0.5);
      for (const [x, y] of rest) context.lineTo(x + 0.5, y + 0.5);
    }
    context.strokeStyle = painter.css("muted");
    context.lineWidth = painter.atLeast(0.05, 1);
    context.stroke();
    if (painter.scale >= 9) return;
    for (const event of nodes) {
      painter.disc(
        replay.point(event),
        2.2 / painter.scale,
        trace.type(event) === EventType.take ? "muted" : "frontier",
      );
    }
  }

  /** Close in: a tick towards each cell's parent, and closer still, its cost. */
  #drawDetail(painter: Painter, step: number, ticks: boolean): void {
    const { board, trace } = this.#situation;
    painter.eachVisible(board, (x, y, cell) => {
      const event = this.footprints.latest(cell, step);
      if (event < 0 || trace.parent(event) < 0) return;
      const [toX, toY] = this.#parentOf(event);
      if (ticks)
        painter.line(
          [
            [x, y],
            [x + (toX - x) * 0.36, y + (toY - y) * 0.36],
          ],
          "muted",
          painter.atLeast(0.03, 1),
        );
      if (painter.scale < 46 || painter.numbered) return;
      painter.text(amount(trace.cost(event)), [x - 0.44, y + 0.33], { size: 0.22, align: "left" });
    });
  }

  #drawEvent(painter: Painter, event: number): void {
    const { board, trace } = this.#situation;
    const type = trace.type(event);
    if (type === PathEvent.ruledOut || type === PathEvent.overBound) painter.fault(this.replay.point(event));
    const runs = type === PathEvent.scan ? trace.payload(event) : [];
    for (let i = 0; i < runs.length; i += 2) {
      painter.line([pointOf(board, runs[i]), pointOf(board, runs[i + 1])], "current", painter.atLeast(0.12, 1));
    }
  }

  draw(painter: Painter, step: number): void {
    const { replay } = this;
    const jumps = this.#algorithm.startsWith("jps");
    drawGround(painter, this.#situation.board, tintsOf(painter), this.#tintOf(step));
    if (jumps) this.#drawJumps(painter, step);
    if (painter.scale >= 20) this.#drawDetail(painter, step, !jumps);
    replay.drawFrontierDots(painter, step);
    if (step === 0 || step >= replay.trace.length) return;
    const chain = this.chain(step).map((event) => replay.point(event));
    painter.line(
      chain.flatMap((to, i) => withCorner(chain[i - 1] ?? to, to)),
      "current",
      painter.atLeast(0.1, 1.5),
    );
    if (chain.length > 0) painter.outline(chain[chain.length - 1], "current");
    this.#drawEvent(painter, step - 1);
  }
}
