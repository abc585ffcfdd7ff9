/** What stands on the map besides its cells: thin walls, ledges, one-way cells, portals, and edges that meet. */
import type { Point } from "../../../wasm/api/types.ts";
import { pointOf } from "../../canvas/cells.ts";
import type { Painter } from "../../canvas/painter.ts";
import type { LegendEntry } from "../../contract/scene.ts";
import { ARROWS, Edge, edgeAt, edgesOf, HEADINGS, type Portal } from "./layout.ts";
import { along, chevron, entries, lineEntry, strokeAll } from "./marks.ts";
import type { World } from "./world.ts";

/** More portals than this would be a hairball, so each then shows its arc only when it is pointed at. */
const MOST_ARCS = 8;
/** Far out, more sides than this are a blur, and slow. */
const MOST_SIDES_FAR_OUT = 20_000;

interface Side {
  at: Point;
  side: number;
}

function lineOf({ at, side }: Side): Point[] {
  const middle = along(at, HEADINGS[side], 0.5);
  return [-0.5, 0.5].map((reach) => along(middle, HEADINGS[(side + 1) % 4], reach));
}

function drawThinWalls(painter: Painter, walls: Side[]): void {
  strokeAll(painter, walls.map(lineOf), "wall", painter.atLeast(0.16, 1));
}

/** A line with teeth that point the way in which it is crossed. */
function drawLedges(painter: Painter, ledges: Side[]): void {
  const teeth = ledges.flatMap(({ at, side }) =>
    [-0.25, 0.25].map((offset) => {
      const tip = along(along(at, HEADINGS[side], 0.7), HEADINGS[(side + 1) % 4], offset);
      return chevron(tip, along([0, 0], HEADINGS[side], 0.2), 0.7);
    }),
  );
  strokeAll(painter, ledges.map(lineOf), "text", painter.atLeast(0.07, 1));
  strokeAll(painter, teeth, "text", painter.atLeast(0.04, 1));
  painter.context.fillStyle = painter.css("text");
  painter.context.fill();
}

function drawOneWayCells(painter: Painter, cells: Side[]): void {
  const heads = cells.flatMap(({ at, side }) =>
    [0, 0.3].map((reach) => chevron(along(at, HEADINGS[side], reach), along([0, 0], HEADINGS[side], 0.26))),
  );
  strokeAll(painter, heads, "text", painter.atLeast(0.09, 1));
}

function drawSides(painter: Painter, { board, wraps }: World): void {
  const [walls, ledges]: Side[][] = [[], []];
  const visit = (x: number, y: number, cell: number) => {
    for (let side = 0, bits = board.barred.get(cell) ?? 0; bits; side++, bits >>= 1) {
      const [at, next] = [[x, y] as Point, along([x, y], HEADINGS[side], 1)];
      const edge = bits & 1 && edgeAt(board, at, side);
      const isInner = board.terrain.at(next) !== undefined;
      if (edge === Edge.wall && (side < 2 || !isInner)) walls.push({ at, side });
      if (edge === Edge.in && (isInner || wraps[1 - (side % 2)])) ledges.push({ at: next, side: side ^ 2 });
    }
  };
  if (painter.scale >= 5) painter.eachVisible(board, visit);
  else if (board.barred.size < MOST_SIDES_FAR_OUT)
    for (const cell of board.barred.keys()) visit(...pointOf(board, cell), cell);
  drawThinWalls(painter, walls);
  drawLedges(painter, ledges);
}

/** A bow from one place to another, as a line of places. */
export function arcOf(from: Point, to: Point): Point[] {
  const way = along(to, from, -1);
  return Array.from({ length: 25 }, (_, index) => {
    const share = index / 24;
    return along(along(from, way, share), [way[1], -way[0]], 0.5 * share * (1 - share));
  });
}

/** An entrance is a ring around a dark mouth, and an exit the ring alone. */
function drawPortalEnd(painter: Painter, at: Point, isEntrance: boolean): void {
  const radius = painter.atLeast(0.42, 4);
  painter.disc(at, radius, "accent");
  painter.disc(at, radius * 0.76, "floor");
  if (isEntrance) painter.disc(at, radius * 0.56, "accent");
}

function drawPortals(painter: Painter, portals: Portal[]): void {
  for (const { to } of portals) drawPortalEnd(painter, painter.place(to), false);
  for (const { from } of portals) drawPortalEnd(painter, painter.place(from), true);
  for (const { from, to, cost } of portals) {
    if (portals.length > MOST_ARCS && ![from, to].some((end) => String(end) === String(painter.pointer))) continue;
    const end = painter.place(to);
    const arc = arcOf(painter.place(from), end).filter((at) => Math.hypot(...along(at, end, -1)) > 0.5);
    const last = arc[arc.length - 1];
    if (!last) continue;
    const way = along([0, 0], along(end, last, -1), 1 / Math.hypot(...along(end, last, -1)));
    painter.line(arc, "accent", painter.atLeast(0.05, 1.2), painter.atLeast(0.1, 3));
    painter.arrow(along(end, way, -1), along(end, way, -0.42), "accent", painter.atLeast(0.07, 1.5));
    if (cost !== 1 && painter.scale >= 12)
      painter.text(String(cost), arc[arc.length >> 1], {
        size: painter.atLeast(0.4, 11),
        colour: "accent",
        halo: true,
      });
  }
}

function drawSeams(painter: Painter, { size: { width, height }, wraps }: World): void {
  const corners = [-0.5, width - 0.5].map((x) => [-0.5, height - 0.5].map((y): Point => [x, y]));
  const across = [0, 1].map((end) => corners.map((side) => side[end]));
  for (const seam of [...(wraps[0] ? corners : []), ...(wraps[1] ? across : [])])
    painter.line(seam, "accent", 3 / painter.scale, 5 / painter.scale);
}

export function drawFixtures(painter: Painter, world: World): void {
  const { board } = world;
  if (board.hasArrows && painter.scale >= 6) {
    const cells: Side[] = [];
    painter.eachVisible(board, (x, y) => {
      const side = ARROWS.indexOf(board.terrain.rows[y][x]);
      if (side >= 0) cells.push({ at: painter.place([x, y]), side });
    });
    drawOneWayCells(painter, cells);
  }
  if (board.barred.size > 0) drawSides(painter, world);
  drawSeams(painter, world);
  drawPortals(painter, world.portals);
}

export const FIXTURES = {
  thinWall: { label: "Thin wall", swatch: (painter) => drawThinWalls(painter, [{ at: [-0.5, 0], side: 1 }]) },
  ledge: { label: "Ledge", swatch: (painter) => drawLedges(painter, [{ at: [0, -0.6], side: 2 }]) },
  oneWay: { label: "One way", swatch: (painter) => drawOneWayCells(painter, [{ at: [0, 0], side: 1 }]) },
  portal: { label: "Portal", swatch: (painter) => drawPortalEnd(painter, [0, 0], true) },
} satisfies Record<string, LegendEntry>;

export function fixtureLegend({ board, portals, wraps }: World): LegendEntry[] {
  const edges = new Set(edgesOf(board).map(({ edge }) => edge));
  return entries(
    edges.has(Edge.wall) && FIXTURES.thinWall,
    edges.has(Edge.out) && FIXTURES.ledge,
    board.hasArrows && FIXTURES.oneWay,
    portals.length && FIXTURES.portal,
    wraps.includes(true) && lineEntry("Edges that meet", "accent", 0.14, 0.16),
  );
}
