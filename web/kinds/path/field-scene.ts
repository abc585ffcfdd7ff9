/** The cost of every cell: from the start, or to the nearest goal with the next step. */

import { html } from "lit";
import type { Point } from "../../../wasm/api/types.ts";
import { isInside, numberOf, pointOf } from "../../canvas/cells.ts";
import type { Painter } from "../../canvas/painter.ts";
import { cssOf, mix } from "../../canvas/palette.ts";
import type { Layer, Scene } from "../../contract/scene.ts";
import { amount, place, plural } from "../../scene/wording.ts";
import type { SituationAfter } from "./board.ts";
import { contoursLayer } from "./contours.ts";
import { crowdLayer } from "./crowd.ts";
import { costsLayer, drawGround, endpointsLayer, groundLines, groundScene } from "./ground.ts";
import { arrowEntry, arrowLines, strokeAll } from "./marks.ts";
import { routeLayers } from "./route.ts";
import { grab } from "./tools.ts";
import { rangeIn, World } from "./world.ts";

const SHADES = 32;
/** On a wider map, numbers wait to be asked for. */
const MOST_NUMBERED = 14;
/** Where cells are smaller than this many pixels, only every so many have an arrow. */
const ARROW_ROOM = 13;
const NO_COSTS = new Float64Array();

/** As visited cells are: pale near, deep far. */
function shadesOf({ palette: { pixel } }: Painter): number[] {
  const [near, far] = [mix(pixel.visited, pixel.floor, 0.8), mix(pixel.visited, pixel.accent, 0.4)];
  return Array.from({ length: SHADES }, (_, shade) => mix(near, far, shade / (SHADES - 1)));
}

function fieldSwatch(painter: Painter): void {
  for (const [index, shade] of shadesOf(painter).entries()) {
    painter.context.fillStyle = cssOf(shade);
    painter.context.fillRect(index / SHADES, 0, 1, 1);
  }
}

/** What both views have. `costs` is empty until there is a reply. */
function fieldOf(world: World, costs: Float64Array, wording: (cost: string) => string) {
  const { board } = world;
  const farthest = costs.reduce((most, cost) => (cost < Infinity ? Math.max(most, cost) : most), 0);
  const [costOf, perCost] = [(cell: number) => costs[cell] ?? Infinity, (SHADES - 1) / (farthest || 1)];
  let numbers: Map<number, number> | undefined;
  const scene: Scene = {
    ...groundScene(world),
    draw(painter) {
      const tintOf = (cell: number) => Math.min(costOf(cell) * perCost, SHADES) | 0;
      drawGround(
        painter,
        world,
        painter.shows("field") ? { tints: [...shadesOf(painter), undefined], tintOf } : undefined,
      );
    },
    numbers() {
      numbers ??= costs.reduce((all, cost, cell) => (cost < Infinity ? all.set(cell, cost) : all), new Map());
      return numbers;
    },
    inspect(cell) {
      if (!isInside(cell, board)) return undefined;
      const cost = costOf(numberOf(board, cell));
      return {
        lines: [place(cell), cost < Infinity ? wording(amount(cost)) : "Out of reach", ...groundLines(world, cell)],
      };
    },
  };
  const shade: Layer = {
    name: "field",
    label: "Shade by cost",
    legend: [{ label: "Near to far", swatch: fieldSwatch }],
  };
  return { scene, farthest, shade, contours: contoursLayer(world, farthest, () => costOf) };
}

export function distancesScene(situation: SituationAfter<"distances">): Scene {
  const [{ reply, board }, world] = [situation, new World(situation)];
  const field = fieldOf(world, reply?.distances ?? NO_COSTS, (cost) => `Cost ${cost} from the start`);
  const sentence = `The cost from the start to every cell. The farthest is at ${amount(field.farthest)}.`;
  return {
    ...field.scene,
    grab: (cell) => grab(board, cell, { goals: !world.floods }),
    layers: [
      field.shade,
      costsLayer(world),
      field.contours,
      ...routeLayers(world, situation, 0).map((layer) => ({ ...layer, hidden: true })),
      endpointsLayer(world),
      { name: "numbers", label: "Numbers", hidden: board.width > MOST_NUMBERED },
    ],
    explain: () => ({ sentence: reply?.status === "limit" ? reply.reason : reply ? sentence : "" }),
  };
}

function drawFlow(painter: Painter, world: World, next: Int32Array): void {
  const [{ board }, every, lines] = [world, Math.ceil(ARROW_ROOM / painter.scale), [] as Point[][]];
  const { left, top, right, bottom } = painter.visible(board);
  for (let y = top + ((every - (top % every)) % every); y < bottom; y += every) {
    for (let x = left + ((every - (left % every)) % every); x < right; x += every) {
      const onward = next[y * board.width + x];
      const to = onward >= 0 && pointOf(board, onward);
      if (!to || world.portalOf([x, y], to)) continue;
      const [at, way, reach] = [painter.place([x, y]), world.stepOf([x, y], to), 0.22 * every];
      lines.push(...(painter.numbered ? arrowLines(at, way, -0.36, 0.64) : arrowLines(at, way, reach, reach)));
    }
  }
  painter.context.globalAlpha = 0.75;
  strokeAll(painter, lines, "muted", painter.atLeast(0.05, 1));
}

export function flowScene(situation: SituationAfter<"flowField">): Scene {
  const [{ reply, host, choices, board }, world] = [situation, new World(situation)];
  const field = fieldOf(world, reply?.costs ?? NO_COSTS, (cost) => `Cost ${cost} to the goal`);
  const [next, range, isStill] = [reply?.next, rangeIn(choices), choices.crowd === "still"];
  const setRange = ({ target }: Event) => host.choose({ range: (target as HTMLInputElement).value || undefined });
  const within = range ? ` within ${range} of it` : "";
  const sentence = `One search from the ${world.goals.length > 1 ? "goals" : "goal"} gives the next step from all ${plural(reply?.stats.expanded ?? 0, "cell")}${within}. ${
    world.turnCost
      ? "A cell has one arrow for every heading, so the field ignores the turn cost."
      : "Each walker follows the arrow under it."
  }`;
  return {
    ...field.scene,
    grab: (cell) => grab(board, cell, { start: false }),
    layers: [
      field.shade,
      costsLayer(world),
      { ...field.contours, hidden: true },
      {
        name: "arrows",
        label: "Arrows",
        legend: [arrowEntry("Next step", [1, 0])],
        draw: (painter) => next && drawFlow(painter, world, next),
      },
      crowdLayer(world, situation, isStill),
      endpointsLayer(world, { withStart: false, withGoals: true }),
    ],
    explain: () => ({ sentence: reply?.status === "limit" ? reply.reason : reply ? sentence : "" }),
    panel: () => html`<div class="row">
      <label>Range <input type="number" min="1" step="any" placeholder="any" .value=${String(range ?? "")} @change=${setRange} /></label>
      <button ?hidden=${host.reducedMotion} @click=${() => host.choose({ crowd: isStill ? undefined : "still" })}>
        ${isStill ? "Start the crowd" : "Stop the crowd"}</button>
    </div>`,
  };
}
