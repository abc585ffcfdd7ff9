/** How a search is drawn at a step, by what its descriptor says of its steps. */

import { PathEvent } from "../../../wasm/api/kinds/path.ts";
import { EventType, type Trace } from "../../../wasm/api/trace.ts";
import type { Point } from "../../../wasm/api/types.ts";
import { pointOf } from "../../canvas/cells.ts";
import type { Painter } from "../../canvas/painter.ts";
import { cssOf, mix } from "../../canvas/palette.ts";
import type { AlgorithmOf } from "../../contract/host.ts";
import { onDemand } from "../../contract/on-demand.ts";
import type { Layer, LegendEntry } from "../../contract/scene.ts";
import { digestOf } from "../../scene/digest.ts";
import { searchLayers } from "../../scene/search-layers.ts";
import { SearchReplay, visitedShades } from "../../scene/search-replay.ts";
import { happened } from "../../scene/steps.ts";
import type { PathSituation } from "./board.ts";
import { Footprints } from "./footprints.ts";
import { drawUnit, type Tinting } from "./ground.ts";
import { along, arrowEntry, arrowLines, chevron, entries, lineEntry, strokeAll } from "./marks.ts";
import { explainOwn, isInRounds, stateName } from "./story.ts";
import type { World } from "./world.ts";

const contoursPart = onDemand(() => import("./contours.ts"));

/** Older jumps and lines than these are left out, so that a frame costs the same however long the run. */
const EVENTS_DRAWN = 3000;
const ARROWS_FROM_SCALE = 13;
const INSETS_FROM_SCALE = 11;
/** Places among the tints; those of visited cells come last. */
const [BARE, FRONTIER, FAINT, FROM_GOAL, VISITED] = [0, 1, 2, 3, 4];

function tintsOf({ palette, shows }: Painter, faintLayer: string): Tinting["tints"] {
  const { floor, frontier, muted, goal } = palette.pixel;
  const on = (layer: string) => (tint: number) => (shows(layer) ? tint : undefined);
  return [
    undefined,
    on("frontier")(frontier),
    on(faintLayer)(mix(floor, muted, 0.16)),
    ...[mix(floor, goal, 0.22), ...visitedShades(palette)].map(on("visited")),
  ];
}

const tintEntry = (label: string, tint: number): LegendEntry => ({
  label,
  swatch: (painter) => painter.square([0, 0], cssOf(tintsOf(painter, "visited")[tint] ?? 0)),
});

/** A jump within goal bounds is a diagonal run and then a straight one. */
function withCorner([x, y]: Point, to: Point): Point[] {
  const [across, down] = [to[0] - x, to[1] - y];
  const steps = Math.min(Math.abs(across), Math.abs(down));
  return [[x, y], [x + Math.sign(across) * steps, y + Math.sign(down) * steps], to];
}

export class SearchPicture {
  readonly replay: SearchReplay;
  readonly footprints: Footprints;
  readonly #world: World;
  readonly #refresh: () => void;
  readonly #trace: Trace;
  readonly #steps: AlgorithmOf<"path">["steps"] | undefined;
  readonly #solution: AlgorithmOf<"path">["solution"] | undefined;

  constructor(world: World, { trace, board, algorithm, host }: PathSituation) {
    this.#refresh = host.refresh;
    const { steps, solution, order = "none" } = algorithm ?? {};
    [this.#world, this.#trace, this.#steps, this.#solution] = [world, trace, steps, solution];
    this.footprints = digestOf(Footprints, trace, board);
    this.replay = new SearchReplay(trace, {
      size: board,
      order: order === "none" ? "cost+estimate" : order,
      name: (event) => stateName(world, trace, event),
      explain: (event) => explainOwn(world, this.replay, steps, event),
    });
  }

  /** The events from the start to the cell that the search is at. */
  chain(step: number): number[] {
    const [trace, { replay }] = [this.#trace, this];
    const type = step > 0 && trace.type(step - 1);
    if (type !== PathEvent.retreat && type !== PathEvent.overBound) return replay.lineage(replay.current(step));
    return replay.lineage(replay.historyOf(trace.parent(step - 1)).findLast((event) => event < step) ?? -1);
  }

  /** On terrain a frontier cell gets a small tile, around which the ground still shows. */
  #insets(painter: Painter): boolean {
    return this.#world.board.costs.length > 0 && painter.scale >= INSETS_FROM_SCALE;
  }

  tinting(painter: Painter, step: number): Tinting {
    const [{ reachedAt, takenAt, trace }, { footprints }] = [this.replay, this];
    const tints = tintsOf(painter, this.#steps === "scans" ? "scans" : "visited");
    if (this.#insets(painter)) tints[FRONTIER] = undefined;
    const perStep = (tints.length - VISITED) / (trace.length + 1);
    // With no branch, which scattered walls would make a coin toss. A stamp of 0, for never, wraps to the largest.
    const plain = (cell: number) =>
      +((reachedAt[cell] - 1) >>> 0 < step) +
      +((takenAt[cell] - 1) >>> 0 < step) * (VISITED - FRONTIER + ((takenAt[cell] * perStep) | 0));
    const round = footprints.rounds.findLast((began) => began <= step) ?? 0;
    const special: Record<string, Tinting["tintOf"] | undefined> = {
      scans: (cell) => plain(cell) || (happened(footprints.scannedAt[cell], step) ? FAINT : BARE),
      rounds: (cell) => plain(cell) && (footprints.latest(cell, step) < round ? FAINT : plain(cell)),
      "two-frontiers": (cell) => (plain(cell) > FRONTIER && trace.detail(takenAt[cell] - 1) ? FROM_GOAL : plain(cell)),
    };
    return { tints, tintOf: special[isInRounds(this.#steps) ? "rounds" : (this.#steps ?? "")] ?? plain };
  }

  #parentOf(event: number): Point {
    const { board } = this.#world;
    return pointOf(board, this.#trace.parent(event) % board.grades.length);
  }

  /** Of the latest events, those that give a cell the parent that it has at this step. */
  #recentLinks(step: number): number[] {
    const [trace, links] = [this.#trace, [] as number[]];
    for (let event = Math.max(0, step - EVENTS_DRAWN); event < step; event++) {
      if (trace.type(event) > EventType.improve || trace.parent(event) < 0) continue;
      if (this.footprints.latest(trace.cell(event), step) === event) links.push(event);
    }
    return links;
  }

  #drawJumps(painter: Painter, step: number): void {
    const [{ replay }, links] = [this, this.#recentLinks(step)];
    const jumps = links.map((event) => withCorner(this.#parentOf(event), replay.point(event)));
    strokeAll(painter, jumps, "muted", painter.atLeast(0.05, 1));
    for (const event of links) {
      const isTaken = this.#trace.type(event) === EventType.take;
      if (!painter.numbered && (isTaken || painter.scale < 9))
        painter.disc(replay.point(event), painter.atLeast(0.13, 2.2), isTaken ? "muted" : "frontier");
    }
  }

  /** Among numbers, an arrow keeps to the cell's edge. */
  #drawArrows(painter: Painter, step: number): void {
    const [world, lines] = [this.#world, [] as Point[][]];
    if (painter.scale < ARROWS_FROM_SCALE) return;
    painter.eachVisible(world.board, (x, y, cell) => {
      const event = this.replay.latestOn(cell, step);
      if (event < 0 || this.#trace.parent(event) < 0) return;
      if (painter.shows("frontier") && !happened(this.replay.takenAt[cell], step) && !painter.numbered) return;
      const [at, parent] = [painter.place([x, y]), this.#parentOf(event)];
      const way = world.stepOf([x, y], parent);
      if (world.portalOf(parent, [x, y])) return;
      lines.push(...(painter.numbered ? arrowLines(at, way, -0.36, 0.64) : arrowLines(at, way, 0.2, 0.2)));
    });
    painter.context.globalAlpha = 0.7;
    strokeAll(painter, lines, "muted", painter.atLeast(0.045, 1));
  }

  /** With a turn cost a cell is on the frontier once for each heading, and each is an arrowhead. */
  #drawHeadings(painter: Painter, step: number): void {
    const heads: Point[][] = [];
    this.replay.eachWaiting(step, (event) => {
      if (this.#trace.parent(event) < 0) return;
      const [from, to] = [this.#parentOf(event), this.replay.point(event)];
      const way = this.#world.stepOf(from, to);
      const unit = along([0, 0], way, 0.12 / Math.hypot(...way));
      if (!this.#world.portalOf(from, to)) heads.push(chevron(along(painter.place(to), unit, -2.4), unit));
    });
    strokeAll(painter, heads, "text", painter.atLeast(0.045, 1));
  }

  #drawFrontier(painter: Painter, step: number): void {
    const [{ board, turnCost }, { replay }] = [this.#world, this];
    if (this.#insets(painter)) {
      painter.eachVisible(board, (x, y, cell) => {
        if (happened(replay.reachedAt[cell], step) && !happened(replay.takenAt[cell], step))
          painter.square([x, y], "frontier", 0.22);
      });
    }
    if (turnCost && painter.scale >= 18) this.#drawHeadings(painter, step);
    else replay.drawFrontierDots(painter, step);
  }

  /** The lines that cells have kept, and over them those that the current cell is testing. */
  #drawSight(painter: Painter, step: number): void {
    const [trace, { replay }] = [this.#trace, this];
    const lineOf = (event: number) => [this.#parentOf(event), replay.point(event)];
    painter.context.globalAlpha = 0.3;
    strokeAll(painter, this.#recentLinks(step).map(lineOf), "accent", painter.atLeast(0.025, 0.8));
    painter.context.globalAlpha = 1;
    for (let event = replay.current(step) + 1; event < step; event++) {
      if (trace.type(event) !== PathEvent.sight) continue;
      const [width, dash] = [painter.atLeast(0.07, 1.5), painter.atLeast(0.12, 3)];
      if (trace.detail(event)) painter.line(lineOf(event), "accent", width);
      else painter.line(lineOf(event), "warning", width, dash);
    }
  }

  #drawCurrent(painter: Painter, step: number): void {
    const [world, trace, { replay }] = [this.#world, this.#trace, this];
    if (step === 0 || step >= trace.length) return;
    const chain = this.chain(step).map((event) => replay.point(event));
    const way = this.#solution === "jumps" ? chain.flatMap((to, i) => withCorner(chain[i - 1] ?? to, to)) : chain;
    const [last, type] = [chain.at(-1), trace.type(step - 1)];
    // A flood has no current path, and numbers need the room.
    if (!world.floods && !painter.numbered)
      strokeAll(painter, world.strokesOf(way), "current", painter.atLeast(0.09, 1.5));
    if (last) painter.outline(last, "current");
    if (last) drawUnit(painter, world, last, "current");
    if (type === PathEvent.ruledOut || type === PathEvent.overBound)
      painter.fault(painter.place(replay.point(step - 1)));
  }

  #drawScan(painter: Painter, step: number): void {
    const [{ board }, trace] = [this.#world, this.#trace];
    const runs = step > 0 && trace.type(step - 1) === PathEvent.scan ? trace.payload(step - 1) : [];
    for (let i = 0; i < runs.length; i += 2)
      painter.line([pointOf(board, runs[i]), pointOf(board, runs[i + 1])], "current", painter.atLeast(0.12, 1));
  }

  #contours(): Layer {
    const [trace, { replay, footprints }] = [this.#trace, this];
    const costsAt = (step: number) => (cell: number) => {
      const event = replay.latestOn(cell, step);
      return event < 0 ? Infinity : trace.cost(event);
    };
    let made: Layer | undefined;
    const layer = () => (made ??= contoursPart.now?.contoursLayer(this.#world, footprints.highestCost, costsAt));
    return {
      name: "contours",
      label: "Contour lines",
      hidden: true,
      get legend() {
        return layer()?.legend;
      },
      draw: (painter, step) =>
        layer() ? made?.draw?.(painter, step) : contoursPart.load().then(this.#refresh, String),
    };
  }

  layers(): Layer[] {
    const [steps, jumps, { turnCost }] = [this.#steps, this.#solution === "jumps", this.#world];
    const { visited, frontier, parents, current } = searchLayers(this.replay);
    const drawing = (draw: (painter: Painter, step: number) => void) => ({
      draw: (painter: Painter, step: number) => draw(painter, Math.floor(step)),
    });
    const faded = entries(
      isInRounds(steps) && tintEntry("Earlier rounds", FAINT),
      steps === "two-frontiers" && tintEntry("Expanded from the goal", FROM_GOAL),
    );
    return [
      { ...visited, legend: [...(visited.legend ?? []), ...faded] },
      {
        name: "scans",
        label: "Scanned cells",
        legend: entries(steps === "scans" && tintEntry("Scanned", FAINT)),
        ...drawing((painter, step) => this.#drawScan(painter, step)),
      },
      this.#contours(),
      {
        ...parents,
        hidden: steps === "sight-lines" || turnCost > 0,
        legend: [jumps ? lineEntry("Jump", "muted", 0.09) : arrowEntry("Came from", [-1, 0])],
        ...drawing((painter, step) => (jumps ? this.#drawJumps(painter, step) : this.#drawArrows(painter, step))),
      },
      {
        ...frontier,
        legend: isInRounds(steps) ? [] : frontier.legend,
        ...drawing((painter, step) => this.#drawFrontier(painter, step)),
      },
      {
        name: "sight",
        label: "Sight lines",
        ...(steps === "sight-lines" && {
          legend: [lineEntry("In sight", "accent", 0.1), lineEntry("Out of sight", "warning", 0.1, 0.16)],
          ...drawing((painter, step) => this.#drawSight(painter, step)),
        }),
      },
      { ...current, ...drawing((painter, step) => this.#drawCurrent(painter, step)) },
    ];
  }
}
