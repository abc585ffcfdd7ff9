/** The answer on the map: the path, with its turns, its portals and the room that it needs, and the smoothed path. */
import type { Route } from "../../../wasm/api/kinds/path.ts";
import type { Point } from "../../../wasm/api/types.ts";
import type { Painter } from "../../canvas/painter.ts";
import type { Layer } from "../../contract/scene.ts";
import type { PathSituation } from "./board.ts";
import { arcOf } from "./fixtures.ts";
import { HEADINGS } from "./layout.ts";
import { entries, lineEntry } from "./marks.ts";
import type { World } from "./world.ts";

const isAhead = (a: Point, b: Point) => Math.abs(a[0] * b[1] - a[1] * b[0]) < 1e-6 && a[0] * b[0] + a[1] * b[1] > 0;

/** The cells at which the heading changes. A portal keeps it. */
function turnsOf(world: World, path: Point[]): Point[] {
  let heading: Point | undefined = HEADINGS[world.facing];
  return path.slice(0, -1).filter((from, index) => {
    if (world.portalOf(from, path[index + 1])) return false;
    const before = heading;
    heading = world.stepOf(from, path[index + 1]);
    return before && !isAhead(before, heading);
  });
}

/** Its lines, between its leaps. */
const piecesOf = ({ path, leaps = [] }: Route): Point[][] =>
  [0, ...leaps].map((begin, index) => path.slice(begin, leaps[index]));

/** A bead on the path. */
function drawTurn(painter: Painter, at: Point): void {
  const radius = painter.atLeast(0.24, 3.5);
  painter.disc(at, radius, "solution");
  painter.disc(at, radius * 0.55, "floor");
}

function drawSwept(painter: Painter, { unitSize }: World, path: Point[]): void {
  const { context } = painter;
  context.beginPath();
  for (const [x, y] of path) context.rect(x, y, unitSize, unitSize);
  context.fillStyle = painter.css("solution");
  context.globalAlpha = 0.2;
  context.fill();
  context.globalAlpha = 1;
}

/** They show from the step `end` on. */
export function routeLayers(world: World, { result, algorithm }: PathSituation, end: number): Layer[] {
  const { path = [], smoothed } = result?.solution ?? {};
  const anyAngle = algorithm?.solution === "lines";
  const [strokes, turns] = [world.strokesOf(path), world.turnCost ? turnsOf(world, path) : []];
  const leaps = path.flatMap((to, index) => (index > 0 && world.portalOf(path[index - 1], to)) || []);
  const straightened = smoothed && !anyAngle ? piecesOf(smoothed) : [];
  return [
    {
      name: "path",
      label: "Path",
      legend: entries(
        path.length && lineEntry("Path", "solution"),
        turns.length && { label: "Turn", swatch: (painter) => drawTurn(painter, [0, 0]) },
      ),
      draw(painter, step) {
        if (step < end) return;
        if (world.unitSize > 1 && !anyAngle) drawSwept(painter, world, path);
        for (const { from, to } of leaps) {
          const arc = arcOf(painter.place(from), painter.place(to));
          painter.line(arc, "solution", painter.atLeast(0.12, 2), painter.atLeast(0.16, 3));
        }
        for (const stroke of strokes) {
          // Numbers have to be read over it.
          if (painter.numbered) painter.line(stroke, "solution", painter.atLeast(0.1, 2));
          else painter.route(stroke);
        }
        for (const turn of anyAngle ? path.slice(1, -1) : turns) drawTurn(painter, painter.place(turn));
      },
    },
    {
      name: "smoothed",
      label: "Smoothed path",
      legend: entries(straightened.length && lineEntry("Smoothed", "text", 0.14, 0.18)),
      draw(painter, step) {
        for (const stroke of step < end ? [] : straightened)
          painter.line(stroke, "text", painter.atLeast(0.1, 2), painter.atLeast(0.18, 4));
      },
    },
  ];
}
