/** A walker in fog: what it has seen, the search behind its latest plan, that plan, and where it has been. */
import { FogEvent } from "../../../../wasm/api/generated/constants.ts";
import type { Point } from "../../../../wasm/api/types.ts";
import { isInside, numberOf, pointOf, samePoint } from "../../../canvas/cells.ts";
import type { Painter } from "../../../canvas/painter.ts";
import { cssOf, mix, type Palette } from "../../../canvas/palette.ts";
import type { Layer, LegendEntry, Question, Scene } from "../../../contract/scene.ts";
import { digestOf } from "../../../scene/digest.ts";
import { happened } from "../../../scene/steps.ts";
import { place } from "../../../scene/wording.ts";
import { Grade, type PathSituation } from "../board.ts";
import { drawFixtures } from "../fixtures.ts";
import { drawUnit, groundLines } from "../ground.ts";
import { along, entries, lineEntry } from "../marks.ts";
import { drawTerrainMarks, groundPixel } from "../terrain.ts";
import { World } from "../world.ts";
import { codeOf, explainWalk, repairs } from "./story.ts";
import { isExpansion, Walk } from "./walk.ts";

const [LEAST_STEPS_A_SECOND, MOST_SECONDS, MOST_MARKS] = [5, 20, 40];
/** Places among the tints. */
const [BARE, KEPT, EXPANDED, FRONTIER, RAISED] = [0, 1, 2, 3, 4];

const fogOf = ({ pixel, dark }: Palette) => mix(pixel.floor, pixel.muted, dark ? 0.2 : 0.3);

function tintsOf({ pixel: { floor, visited, accent, frontier, current } }: Palette): (number | undefined)[] {
  return [undefined, mix(floor, visited, 0.45), mix(visited, accent, 0.3), frontier, mix(floor, current, 0.5)];
}

/** The user still sees the true ground, faintly. */
function foggyPixel(palette: Palette, grade: number, tint: number | undefined): number {
  const assumed = tint === undefined ? fogOf(palette) : mix(tint, fogOf(palette), 0.4);
  return grade === 1 ? assumed : mix(assumed, groundPixel(palette, grade), grade === Grade.wall ? 0.28 : 0.35);
}

const entry = (label: string, pixelOf: (palette: Palette) => number | undefined): LegendEntry => ({
  label,
  swatch: (painter) => painter.square([0, 0], cssOf(pixelOf(painter.palette) ?? 0)),
});
const tintEntry = (label: string, tint: number) => entry(label, (palette) => tintsOf(palette)[tint]);

function drawWalker(painter: Painter, at: Point): void {
  const radius = painter.atLeast(0.34, 4.5);
  painter.disc(at, radius * 1.25, "floor");
  painter.disc(at, radius, "current");
}

class FogPicture {
  readonly walk: Walk;
  readonly stepCount: number;
  readonly #situation: PathSituation;
  readonly #world: World;

  constructor(situation: PathSituation, world: World) {
    [this.#situation, this.#world] = [situation, world];
    this.walk = digestOf(Walk, situation.trace, situation.board);
    this.stepCount = this.walk.steps.length + 1;
  }

  /** The step that is being shown, or is on its way, and how much of it has happened. */
  #moment(fraction: number) {
    const number = Math.min(Math.ceil(fraction), this.walk.steps.length);
    return { step: this.walk.steps[number - 1], share: Math.min(1, fraction - number + 1) };
  }

  #points(cells: ArrayLike<number>): Point[] {
    return Array.from(cells, (cell) => pointOf(this.#situation.board, cell));
  }

  /** By cell, its latest event in the search that is shown. At the end there is none. */
  searched(fraction: number): Map<number, number> {
    const { step, share } = this.#moment(fraction);
    if (!step?.plan || fraction >= this.stepCount) return new Map();
    return this.walk.searched(step.plan, step.type === "plan" ? share : 1);
  }

  draw(painter: Painter, fraction: number): void {
    const [{ board, trace }, { seenAt, expandedAt }, { palette, shows }] = [this.#situation, this.walk, painter];
    const [step, searched, tints] = [Math.floor(fraction), this.searched(fraction), tintsOf(palette)];
    const pixels = Int32Array.from({ length: 2 * tints.length * Grade.count }, (_, index) => {
      const [grade, tint] = [(index >> 1) % Grade.count, tints[Math.floor(index / 2 / Grade.count)]];
      return (index & 1 ? groundPixel : foggyPixel)(palette, grade, tint);
    });
    const [hasFog, hasVisited, hasFrontier] = [shows("fog"), shows("visited"), shows("frontier")];
    const keeps = hasVisited && repairs(this.#situation) && fraction < this.stepCount;
    const isClear = (cell: number) => !hasFog || happened(seenAt[cell], step);
    const tintOf = (cell: number) => {
      const event = searched.get(cell);
      if (event === undefined) return keeps && happened(expandedAt[cell], step) ? KEPT : BARE;
      if (!isExpansion(trace.type(event))) return hasFrontier ? FRONTIER : BARE;
      return hasVisited ? (trace.type(event) === FogEvent.raise ? RAISED : EXPANDED) : BARE;
    };
    painter.cells(board, (cell) => pixels[2 * (tintOf(cell) * Grade.count + board.grades[cell]) + +isClear(cell)]);
    painter.gridLines(board);
    drawTerrainMarks(painter, board, isClear);
    drawFixtures(painter, this.#world);
    if (!painter.numbered) painter.dots(board, (cell) => tintOf(cell) === FRONTIER);
  }

  /** What it has walked, and ahead of it the rest of its plan. */
  drawPaths(painter: Painter, fraction: number): void {
    const [{ trace, result, host }, world] = [this.#situation, this.#world];
    const { step } = this.#moment(Math.floor(fraction));
    const whole = fraction >= this.stepCount ? result?.solution?.path : undefined;
    const walked = whole ?? this.#points(this.walk.trail.slice(0, (step?.moves ?? 0) + 1));
    const isReplanning = fraction % 1 > 0 && this.#moment(fraction).step?.type === "plan";
    if (step?.plan && step.plan.route >= 0 && !whole && !isReplanning && !host.quizzing) {
      const ahead = this.#points(trace.payload(step.plan.route).subarray(step.moves - step.plan.moves));
      for (const stroke of world.strokesOf(ahead))
        painter.line(stroke, "current", painter.atLeast(0.11, 2), painter.atLeast(0.16, 3));
    }
    for (const stroke of world.strokesOf(walked)) painter.route(stroke);
  }

  drawWalker(painter: Painter, fraction: number): void {
    const [world, { step, share }] = [this.#world, this.#moment(fraction)];
    if (!step || (fraction >= this.stepCount && this.#situation.result?.status === "solved")) return;
    const [to, from = to] = this.#points(this.walk.trail.slice(Math.max(0, step.moves - 1), step.moves + 1)).reverse();
    const glides = step.type === "move" && !world.portalOf(from, to);
    const at = along(painter.place(to), world.stepOf(from, to), glides ? share - 1 : 0);
    drawUnit(painter, world, at, "current");
    drawWalker(painter, at);
  }

  question(from: number): Question | undefined {
    const [{ board, trace }, { steps }] = [this.#situation, this.walk];
    // After each plan, which is when the answer may have changed.
    const step = steps.findIndex(
      ({ type }, index) => index >= from && type === "move" && steps[index - 1].type === "plan",
    );
    if (step < 0) return undefined;
    const next = pointOf(board, trace.cell(steps[step].event));
    return {
      step,
      prompt: "Pick the cell to which the walker will move next.",
      judge: (cell) => (samePoint(cell, next) ? "right" : "wrong"),
    };
  }
}

/** `bare` is the search's scene with no steps. Its layers keep their names. */
export function withFog(bare: Scene, situation: PathSituation): Scene {
  const [{ board, trace }, world] = [situation, new World(situation)];
  const picture = new FogPicture(situation, world);
  const { walk, stepCount } = picture;
  const own: Record<string, Partial<Layer> | undefined> = {
    fog: { legend: [entry("Not yet seen", fogOf)] },
    visited: {
      legend: entries(
        tintEntry("Expanded in this plan", EXPANDED),
        repairs(situation) && tintEntry("Kept from earlier plans", KEPT),
        repairs(situation) && tintEntry("Cost discarded", RAISED),
      ),
    },
    frontier: { legend: bare.layers?.find(({ name }) => name === "frontier")?.legend },
    path: {
      legend: [lineEntry("Walked", "solution"), lineEntry("Planned", "current", 0.11, 0.16)],
      draw: (painter, step) => picture.drawPaths(painter, step),
    },
    current: {
      legend: [{ label: "Walker", swatch: (painter) => drawWalker(painter, [0, 0]) }],
      draw: (painter, step) => picture.drawWalker(painter, step),
    },
  };
  const layers = (bare.layers ?? []).map(({ name, label, ...rest }) => ({
    name,
    label,
    ...(name === "costs" || name === "endpoints" ? rest : own[name]),
  }));
  return {
    ...bare,
    stepCount,
    stepsPerSecond: Math.max(LEAST_STEPS_A_SECOND, stepCount / MOST_SECONDS),
    // The walker goes over its own trail, and over the start.
    layers: layers.sort((a, b) => Number(a.name === "current") - Number(b.name === "current")),
    draw: (painter, step) => picture.draw(painter, step),
    code: codeOf(situation),
    explain: (step) => explainWalk(situation, walk, step),
    marks: walk.steps
      .flatMap(({ type, plan }, index) => (type === "plan" ? { step: index + 1, label: `Plan ${plan?.number}` } : []))
      .slice(0, MOST_MARKS),
    frontierSize(step) {
      const { plan } = walk.steps[step - 1] ?? {};
      return plan && plan.end > plan.begin + 1 ? trace.waiting(plan.end - 2) : 0;
    },
    question: (step) => picture.question(step),
    numbers(step, quantity) {
      const value = (event: number, order: number) =>
        quantity === "order"
          ? order + 1
          : (quantity === "estimate" ? 0 : trace.cost(event)) + (quantity === "cost" ? 0 : trace.estimate(event));
      return new Map([...picture.searched(step)].map(([cell, event], order) => [cell, value(event, order)]));
    },
    inspect(cell, step) {
      if (!isInside(cell, board)) return undefined;
      const seenAt = walk.seenAt[numberOf(board, cell)];
      const isSeen = happened(seenAt, step);
      const known = isSeen ? `Seen at step ${seenAt}` : "Not yet seen, so assumed to be floor";
      return { lines: [place(cell), known, ...groundLines(world, cell)], step: isSeen ? seenAt : undefined };
    },
  };
}
