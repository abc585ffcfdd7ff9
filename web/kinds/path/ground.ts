/** What every view of a map has: the board itself, and the layers of its costs and its endpoints. */
import type { Point } from "../../../wasm/api/types.ts";
import type { Painter } from "../../canvas/painter.ts";
import type { Layer, Scene } from "../../contract/scene.ts";
import { place } from "../../scene/wording.ts";
import { Grade, gradeOf } from "./board.ts";
import { drawFixtures, fixtureLegend } from "./fixtures.ts";
import { Edge, edgeAt, groundAt, HEADINGS, SIDES } from "./layout.ts";
import { along, entries } from "./marks.ts";
import { costWords, drawTerrainMarks, groundPixel, hasMixedTerrain, terrainLegend, terrainOf } from "./terrain.ts";
import type { World } from "./world.ts";

/** Colours laid over the ground. */
export interface Tinting {
  /** Undefined for bare ground. */
  tints: (number | undefined)[];
  /** A place in `tints`. */
  tintOf(cell: number): number;
}

const BARE: Tinting = { tints: [undefined], tintOf: () => 0 };

export function drawGround(painter: Painter, world: World, { tints, tintOf } = BARE): void {
  const [{ board }, { grades }] = [world, world.board];
  const pixels = Int32Array.from({ length: tints.length * Grade.count }, (_, index) =>
    groundPixel(painter.palette, index % Grade.count, tints[Math.floor(index / Grade.count)]),
  );
  painter.cells(board, (cell) => pixels[tintOf(cell) * Grade.count + grades[cell]]);
  painter.gridLines(board);
  drawTerrainMarks(painter, board);
  drawFixtures(painter, world);
}

/** A scene of the bare board, for a view to add to. */
export const groundScene = (world: World): Scene => ({
  size: world.size,
  geometry: world.geometry,
  stepCount: 0,
  legend: [...terrainLegend(world), ...fixtureLegend(world)],
  draw: (painter) => drawGround(painter, world),
});

export const costsLayer = (world: World): Layer => ({
  name: "costs",
  label: "The cost of each cell",
  hidden: !hasMixedTerrain(world.board) && !(world.board.types.size > 0 && world.terrainCosts.length > 0),
  draw(painter) {
    if (painter.scale < 20) return;
    painter.eachVisible(world.board, (x, y, cell) => {
      const cost = world.costAt([x, y]);
      if (world.board.grades[cell] === Grade.wall || cost === 1) return;
      const text = String(+cost.toPrecision(3) || "∞");
      const size = Math.min(painter.atLeast(0.24, 10), 1.5 / text.length);
      painter.text(text, along(painter.place([x, y]), [0.42, -0.24], 1), { size, align: "right" });
    });
  },
});

/** The cells that a big unit covers when it stands at this one. */
export function drawUnit(painter: Painter, { unitSize }: World, [x, y]: Point, colour: string): void {
  const { context } = painter;
  if (unitSize === 1) return;
  context.beginPath();
  context.roundRect(x + 0.05, y + 0.05, unitSize - 0.1, unitSize - 0.1, 0.4);
  context.strokeStyle = painter.css(colour);
  context.lineWidth = painter.atLeast(0.09, 2);
  context.stroke();
}

export function endpointsLayer(world: World, { withStart = true, withGoals = !world.floods } = {}): Layer {
  const [start, goals] = [withStart ? world.start : undefined, withGoals ? world.goals : []];
  return {
    name: "endpoints",
    label: "Start and goal",
    legend: entries(
      start && { label: "Start", swatch: (painter) => painter.start([0, 0]) },
      goals.length && { label: "Goal", swatch: (painter) => painter.goal([0, 0]) },
    ),
    draw(painter) {
      if (start) {
        const [at, facing] = [painter.place(start), HEADINGS[world.facing]];
        drawUnit(painter, world, start, "start");
        if (facing) painter.arrow(at, along(at, facing, painter.atLeast(0.95, 14)), "start", painter.atLeast(0.11, 2));
        painter.start(at);
      }
      for (const goal of goals) {
        drawUnit(painter, world, goal, "goal");
        painter.goal(painter.place(goal));
      }
    },
  };
}

/** For the pointer: what is special about a cell, a line for each thing. */
export function groundLines(world: World, at: Point): string[] {
  const [{ board, portals }, paid] = [world, world.costAt(at)];
  const { wall, cost, arrow } = groundAt(board, at);
  if (wall) return ["A wall"];
  const terrain = terrainOf(gradeOf(cost));
  const sides = (edge: number, words: string) => {
    const names = SIDES.filter((_, side) => edgeAt(board, at, side) === edge);
    return names.length > 0 && `${words}: ${names.join(", ")}`;
  };
  return [
    (terrain || paid !== 1) && `${terrain?.name ?? "Floor"} (${costWords([paid])})`,
    arrow >= 0 && `It can be left only to the ${SIDES[arrow]}`,
    sides(Edge.wall, "Thin wall"),
    sides(Edge.out, "Ledge down"),
    sides(Edge.in, "Ledge too high to climb"),
    ...portals.map(({ from, to, cost }) => String(from) === String(at) && `Portal to ${place(to)} (cost ${cost})`),
  ].filter((line) => typeof line === "string");
}
