/** A map's canonical text as cells, sides, portals and endpoints. tests/api/path-parity holds it to the core. */

import type { Point } from "../../../wasm/api/types.ts";
import { numberOf, pointOf, type Size } from "../../canvas/cells.ts";
import { Sheet } from "../../scene/sheet.ts";

/** A side, or a way to go, is its place in these. */
export const SIDES = ["north", "east", "south", "west"];
export const ARROWS = "^>v<";
export const HEADINGS: Point[] = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

export interface Portal {
  from: Point;
  to: Point;
  cost: number;
}

export interface Layout {
  /** Walls, arrows and digit costs, under the comments. */
  terrain: Sheet;
  start?: Point;
  goals: Point[];
  hex?: string;
  /** There are no diagonal steps unless an option asks for them. */
  fourWay?: boolean;
  portals: Portal[];
  /** By cell: a cost that its symbol does not show. */
  listed: Map<number, number>;
  /** By cell: its type of terrain, where the text lists types. */
  types: Map<number, number>;
  /** By cell: an arrow under a wall. */
  buried: Map<number, number>;
  /** By cell: a bit for each side by which it cannot be left. */
  barred: Map<number, number>;
}

export interface Ground {
  wall: boolean;
  cost: number;
  /** The only way out; -1 for any. */
  arrow: number;
}

/** A side of a cell: open, crossed only inwards or only outwards, or a thin wall. */
export const Edge = { open: 0, in: 1, out: 2, wall: 3 } as const;

export const plainLayout = (terrain: Sheet): Layout => ({
  terrain,
  goals: [],
  portals: [],
  listed: new Map(),
  types: new Map(),
  buried: new Map(),
  barred: new Map(),
});

export const pointsIn = (text: string): Point[] =>
  [...text.matchAll(/(\d+),\s*(\d+)/g)].map(([, x, y]) => [Number(x), Number(y)]);

export const portalsIn = (text: string): Portal[] =>
  [...text.matchAll(/(\d+),(\d+)>(\d+),(\d+)(?:=([\d.]+))?/g)].map(([, x, y, toX, toY, cost = 1]) => ({
    from: [Number(x), Number(y)],
    to: [Number(toX), Number(toY)],
    cost: Number(cost),
  }));

export function groundAt({ terrain, listed, buried }: Layout, at: Readonly<Point>): Ground {
  const [symbol = "#", cell] = [terrain.at(at), numberOf(terrain, at)];
  return {
    wall: symbol === "#",
    cost: listed.get(cell) ?? (Number(symbol) || 1),
    arrow: buried.get(cell) ?? ARROWS.indexOf(symbol),
  };
}

/** The east side of the last column is the west side of the first. */
export function beyond({ width, height }: Size, [x, y]: Readonly<Point>, side: number): Point {
  return [(x + HEADINGS[side][0] + width) % width, (y + HEADINGS[side][1] + height) % height];
}

export function edgeAt({ terrain, barred }: Layout, at: Readonly<Point>, side: number): number {
  const bit = (cell: Readonly<Point>, way: number) => ((barred.get(numberOf(terrain, cell)) ?? 0) >> way) & 1;
  return bit(at, side) + 2 * bit(beyond(terrain, at, side), side ^ 2);
}

/** Changes `barred` in place. */
export function setEdge({ terrain, barred }: Layout, at: Readonly<Point>, side: number, edge: number): void {
  const put = (point: Readonly<Point>, way: number, bit: number) => {
    const cell = numberOf(terrain, point);
    const bits = ((barred.get(cell) ?? 0) & ~(1 << way)) | (bit << way);
    if (bits) barred.set(cell, bits);
    else barred.delete(cell);
  };
  put(at, side, edge & 1);
  put(beyond(terrain, at, side), side ^ 2, edge >> 1);
}

/** Each thin wall and one-way side once, as the text names it. */
export function edgesOf(layout: Layout): { at: Point; side: number; edge: number }[] {
  const edges = [];
  for (const [cell, bits] of layout.barred) {
    const at = pointOf(layout.terrain, cell);
    for (let side = 0; side < 4; side++) {
      const edge = bits & (1 << side) && edgeAt(layout, at, side);
      if (edge === Edge.in) edges.push({ at: beyond(layout.terrain, at, side), side: side ^ 2, edge: Edge.out });
      else if (edge && (side === 1 || side === 2)) edges.push({ at, side, edge });
    }
  }
  return edges;
}

const LISTING = /^; (?:(cost|terrain) ([\d.]+)|(wall|one-way|arrow) (north|east|south|west)): (\d+[-,]\d[\d ,-]*)$/;

/** False for an ordinary comment. */
function takeLine(layout: Layout, line: string): boolean {
  const [, name, value] = /^; ([a-z ]+): (.*)/.exec(line) ?? [];
  const [, numbered, number, listing, sideName, runs] = LISTING.exec(line) ?? [];
  const { width, height } = layout.terrain;
  if (name === "start") layout.start = pointsIn(value)[0];
  else if (name === "goal") layout.goals = layout.goals.concat(pointsIn(value));
  else if (name === "hex" && /^(odd|even)-[rq]$/.test(value)) layout.hex = value;
  else if (name === "default diagonal" && value === "none") layout.fourWay = true;
  else if (name === "portals" && /^\d.*>/.test(value)) layout.portals = portalsIn(value);
  else if (!runs) return false;
  const side = SIDES.indexOf(sideName);
  for (const [, first, last = first, row] of runs?.matchAll(/(\d+)(?:-(\d+))?,(\d+)/g) ?? []) {
    for (let x = Number(first), y = Number(row); x <= Number(last) && x < width && y < height; x++) {
      if (number) layout[numbered === "cost" ? "listed" : "types"].set(y * width + x, Number(number));
      else if (listing === "arrow") layout.buried.set(y * width + x, side);
      else setEdge(layout, [x, y], side, listing === "wall" ? Edge.wall : Edge.out);
    }
  }
  return true;
}

/** Its floor cells are those that have a line. An edit turns it into a plain map, whose table is computed again. */
function runtimeLayout({ header, rows }: Sheet): Layout {
  const [[width, height], [x, y, ...goal], , ...table] = rows.map((row) => row.split(" ", 4).map(Number));
  const walls = new Sheet([...header, "; CodinGame runtime input"], Array(height).fill("#".repeat(width)));
  return { ...plainLayout(walls.with(table as Point[], ".")), start: [x, y], goals: [goal as Point] };
}

export function parseLayout(text: string): Layout {
  const sheet = Sheet.parse(text);
  if (sheet.rows[0]?.includes(" ")) return runtimeLayout(sheet);
  const [starts, goals] = [sheet.find("S"), sheet.find("G")];
  const layout: Layout = { ...plainLayout(sheet.with([...starts, ...goals], ".")), start: starts[0], goals };
  layout.terrain = layout.terrain.withHeader(sheet.header.filter((line) => !takeLine(layout, line)));
  return layout;
}
