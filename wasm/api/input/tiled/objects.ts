/** A Tiled map's objects on its grid: shapes that cover cells, and points that stand in one. */
import { InputError } from "../../input-error.ts";
import type { Point } from "../../types.ts";
import { MAX_COVERED } from "../limits.ts";
import { goalRank, startRank } from "./names.ts";
import type { Area, MapObject, TileMap } from "./tile-map.ts";

/** From pixels to cells. An isometric map measures both axes by its tiles' height; hexagons overlap along theirs. */
function toCells({ orientation, tileWidth, tileHeight, stagger }: TileMap, area: Area, [x, y]: Point): Point {
  if (orientation !== "hexagonal")
    return [x / (orientation === "isometric" ? tileHeight : tileWidth) - area.x, y / tileHeight - area.y];
  const byRows = stagger.axis === "y";
  const [along, across, length, breadth] = byRows ? [y, x, tileHeight, tileWidth] : [x, y, tileWidth, tileHeight];
  const pitch = (length + stagger.side) / 2;
  const line = (along - (length - pitch) / 2) / pitch;
  const isShifted = (Math.floor(line) & 1) === (stagger.index === "odd" ? 1 : 0);
  const place = across / breadth - (isShifted ? 0.5 : 0);
  return byRows ? [place - area.x, line - area.y] : [line - area.x, place - area.y];
}

/** In pixels. */
function outlineOf({ x, y, width, height, rotation, shape, points, tile }: MapObject): Point[] {
  const top = tile ? -height : 0;
  const oval = (step: number): Point => [
    (width * (1 + Math.cos((step * Math.PI) / 16))) / 2,
    (height * (1 + Math.sin((step * Math.PI) / 16))) / 2,
  ];
  const box: Point[] = [
    [0, top],
    [width, top],
    [width, top + height],
    [0, top + height],
  ];
  const own =
    points.length > 0 ? points : shape === "ellipse" ? Array.from({ length: 32 }, (_, step) => oval(step)) : box;
  const [cos, sin] = [Math.cos((rotation * Math.PI) / 180), Math.sin((rotation * Math.PI) / 180)];
  return own.map(([dx, dy]) => [x + dx * cos - dy * sin, y + dx * sin + dy * cos]);
}

function cornersOf(map: TileMap, area: Area, object: MapObject): Point[] {
  const corners = outlineOf(object).map((point) => toCells(map, area, point));
  return corners.every(([x, y]) => Number.isFinite(x + y)) ? corners : [];
}

function boundsOf(corners: Point[], axis: number): [least: number, most: number] {
  return corners.reduce<Point>(
    ([least, most], corner) => [Math.min(least, corner[axis]), Math.max(most, corner[axis])],
    [Infinity, -Infinity],
  );
}

/** The cells whose middles lie from `least` to `most`; or the one in the middle, so that a thin wall is still a wall. */
function cellsBetween(least: number, most: number, size: number): [first: number, end: number] {
  const [first, end] = [Math.ceil(least - 0.5 - 1e-6), Math.ceil(most - 0.5 - 1e-6)];
  const middle = Math.floor((least + most) / 2);
  const [from, to] = first < end ? [first, end] : [middle, middle + 1];
  return [Math.max(from, 0), Math.max(0, Math.min(to, size))];
}

/** Marks the cells that these objects cover, or that their lines pass through. */
export function markObjects(map: TileMap, area: Area, objects: MapObject[], marked: Uint8Array): void {
  const { width, height } = area;
  let work = 0;
  const spend = (amount: number) => {
    work += amount;
    if (work > MAX_COVERED)
      throw InputError.mismatch("shapes that overlap too much", `at most ${MAX_COVERED} cells under them, the limit`);
  };
  const markRow = (y: number, least: number, most: number) => {
    const [first, end] = cellsBetween(least, most, width);
    spend(Math.max(0, end - first));
    marked.fill(1, y * width + first, y * width + end);
  };
  const fill = (corners: Point[]) => {
    const [top, bottom] = boundsOf(corners, 1);
    const [first, end] = cellsBetween(top, bottom, height);
    for (let y = first; y < end; y++) {
      spend(8 * corners.length);
      const level = y + 0.5 > top && y + 0.5 < bottom ? y + 0.5 : (top + bottom) / 2;
      const crossings = corners.flatMap(([x0, y0], index) => {
        const [x1, y1] = corners[(index + 1) % corners.length];
        return y0 <= level !== y1 <= level ? x0 + ((level - y0) * (x1 - x0)) / (y1 - y0) : [];
      });
      crossings.sort((a, b) => a - b);
      for (let at = 0; at < crossings.length; at += 2) markRow(y, crossings[at], crossings[at + 1]);
    }
  };
  const trace = ([x0, y0]: Point, [x1, y1]: Point) => {
    const steps = Math.ceil(4 * Math.max(Math.abs(x1 - x0), Math.abs(y1 - y0), 1));
    spend(steps);
    for (let step = 0.5; step < steps; step++) {
      const [x, y] = [Math.floor(x0 + ((x1 - x0) * step) / steps), Math.floor(y0 + ((y1 - y0) * step) / steps)];
      if (x >= 0 && x < width && y >= 0 && y < height) marked[y * width + x] = 1;
    }
  };
  for (const object of objects) {
    const corners = cornersOf(map, area, object);
    if (object.shape !== "polyline") fill(corners);
    else for (let at = 1; at < corners.length; at++) trace(corners[at - 1], corners[at]);
  }
}

export interface Endpoint {
  object: MapObject;
  cell: Point;
}

/** The objects that are best named for a start and for a goal, each by the cell under its middle, which must be open. */
export function endpointsOf(
  map: TileMap,
  area: Area,
  isOpen: (cell: Point) => boolean,
): { start?: Endpoint; goal?: Endpoint } {
  const best = (rankOf: (name: string) => number, other?: MapObject): Endpoint | undefined => {
    const ranked = map.objectLayers.flatMap(({ path, objects }) =>
      objects.flatMap((object) => {
        const rank =
          rankOf(`${object.name} ${object.type}`) || (objects.length === 1 && !object.name ? rankOf(path) : 0);
        const corners = rank > 0 && object !== other ? cornersOf(map, area, object) : [];
        const [x, y] = [0, 1]
          .map((axis) => boundsOf(corners, axis))
          .map(([least, most]) => Math.floor((least + most) / 2));
        return x >= 0 && x < area.width && y >= 0 && y < area.height && isOpen([x, y])
          ? { rank, object, cell: [x, y] satisfies Point }
          : [];
      }),
    );
    return ranked.sort((a, b) => b.rank - a.rank)[0];
  };
  const start = best(startRank);
  return { start, goal: best(goalRank, start?.object) };
}
