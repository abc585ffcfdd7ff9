/** A Tiled map's objects on its grid: shapes that cover cells, and points that stand in one. */
import { MAX_COVERED } from "../../api/bytes/limits.ts";
import { InputError } from "../../api/input-error.ts";
import type { Point } from "../../api/types.ts";
import { shown } from "../wording.ts";
import { outlineOf } from "./geometry.ts";
import { goalRank, startRank } from "./names.ts";
import type { Area, MapObject, TileMap } from "./tile-map.ts";

const cornersOf = (map: TileMap<MapObject>, area: Area, object: MapObject, offset: Point): Point[] =>
  outlineOf(map, object, offset).map(([x, y]) => [x - area.x, y - area.y]);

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
export function markObjects(map: TileMap<MapObject>, area: Area, objects: MapObject[], marked: Uint8Array): void {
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
  const wanted = new Set(objects);
  for (const { objects: own, offset } of map.objectLayers) {
    for (const object of own.filter((each) => wanted.has(each))) {
      const corners = cornersOf(map, area, object, offset);
      if (object.shape !== "polyline") fill(corners);
      else for (let at = 1; at < corners.length; at++) trace(corners[at - 1], corners[at]);
    }
  }
}

export interface Endpoint {
  object: MapObject;
  cell: Point;
}

/** The objects that are best named for a start and for a goal, each by the cell under its middle, which must be open. */
export function endpointsOf(
  map: TileMap<MapObject>,
  area: Area,
  isOpen: (cell: Point) => boolean,
  notes: string[],
): { start?: Endpoint; goal?: Endpoint } {
  const best = (role: string, rankOf: (name: string) => number, other?: MapObject): Endpoint | undefined => {
    const ranked = map.objectLayers
      .flatMap(({ path, objects, offset }) =>
        objects.flatMap((object) => {
          const rank =
            rankOf(`${object.name} ${object.type}`) || (objects.length === 1 && !object.name ? rankOf(path) : 0);
          if (rank === 0 || object === other || object.shape === "text") return [];
          const corners = cornersOf(map, area, object, offset);
          const [x, y] = [0, 1]
            .map((axis) => boundsOf(corners, axis))
            .map(([least, most]) => Math.floor((least + most) / 2));
          return { rank, object, cell: [x, y] satisfies Point };
        }),
      )
      .sort((a, b) => b.rank - a.rank);
    const found = ranked.find(
      ({ cell: [x, y] }) => x >= 0 && x < area.width && y >= 0 && y < area.height && isOpen([x, y]),
    );
    const skipped = found ? undefined : ranked[0]?.object;
    if (skipped)
      notes.push(`Skipped the object ${shown(skipped.name || skipped.type)} as the ${role}: it is not on the floor.`);
    return found;
  };
  const start = best("start", startRank);
  return { start, goal: best("goal", goalRank, start?.object) };
}
