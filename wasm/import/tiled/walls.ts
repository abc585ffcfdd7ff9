/** Which cells of a Tiled map are walls: as the caller chose, or as the map declares. */
import { InputError } from "../../api/input-error.ts";
import { shown } from "../wording.ts";
import { eachTile } from "./area.ts";
import { isNamedForCollision, isNamedForWalls, solidityOf } from "./names.ts";
import { markObjects } from "./objects.ts";
import type { Area, MapObject, ObjectLayer, TileLayer, TileMap } from "./tile-map.ts";

export interface Walls {
  /** A byte a cell. */
  marked: Uint8Array;
  /** What they are, to follow "with". */
  words: string;
  /** The options that would choose the same, as far as any can. */
  layer: string;
  tiles: string;
  /** The tile layers that were taken whole or in part, and the objects. */
  layers: TileLayer[];
  objects: MapObject[];
}

export const namesOf = (layers: { path: string }[]): string =>
  layers
    .slice(0, 8)
    .map(({ path }) => shown(path))
    .join(", ") + (layers.length > 8 ? " and others" : "");

const pathsOf = (layers: { path: string }[]) => layers.map(({ path }) => path).join(",");

/** A name is a layer's own, its path, or that of a group that holds it. */
function layersNamed(map: TileMap<MapObject>, names: string): (TileLayer | ObjectLayer)[] {
  const named = (name: string) =>
    [map.layers, map.objectLayers]
      .flatMap((layers: (TileLayer | ObjectLayer)[]) => [
        layers.filter(({ path }) => path === name),
        layers.filter(({ path }) => `/${path}/`.toLowerCase().includes(`/${name.toLowerCase()}/`)),
      ])
      .find(({ length }) => length > 0);
  return (named(names) ? [names] : names.split(",")).flatMap((name) => {
    const found = named(name.trim());
    if (found) return found;
    const known = [...map.layers, ...map.objectLayers].slice(0, 30).map(({ path }) => shown(path));
    throw InputError.mismatch(`the layer ${shown(name.trim())}`, `a layer of this map: ${known.join(", ")}`);
  });
}

function tileTest(list: string): (tile: number) => boolean {
  const ranges = (list.match(/[^\s,]+/g) ?? []).map((word) => {
    const [, least, most = least] = /^(\d+)(?:-(\d+))?$/.exec(word) ?? [];
    if (Number(least) >= 1 && Number(least) <= Number(most)) return [Number(least), Number(most)];
    throw InputError.mismatch(`${shown(word)} for the option tiles`, "numbers from 1, or ranges, such as 1,9-12");
  });
  return (tile) => ranges.some(([least, most]) => tile >= least && tile <= most);
}

/** A text is a note to the reader, wherever it stands. */
export const hasArea = ({ width, height, points, shape }: MapObject): boolean =>
  shape !== "text" && shape !== "point" && ((width > 0 && height > 0) || points.length > 1);

function wallsOf(map: TileMap<MapObject>, area: Area, chosen: (TileLayer | ObjectLayer)[], tiles = ""): Walls {
  const layers = chosen.filter((layer) => "chunks" in layer);
  const groups = chosen.filter((layer) => "objects" in layer);
  const objects = groups
    .flatMap((layer) => layer.objects)
    .filter((object) => hasArea(object) && solidityOf(object.properties)?.isSolid !== false);
  const isChosen = tiles ? tileTest(tiles) : () => true;
  const marked = new Uint8Array(area.width * area.height);
  eachTile(layers, area, (cell, tile) => {
    if (isChosen(tile)) marked[cell] = 1;
  });
  markObjects(map, area, objects, marked);
  const words = [
    layers.length > 0 && `${tiles ? `the tiles ${tiles}` : "the filled cells"} of ${shown(pathsOf(layers))}`,
    groups.length > 0 && `the shapes of ${shown(pathsOf(groups))}`,
  ];
  return {
    marked,
    words: words.filter(Boolean).join(" and "),
    layer: pathsOf(chosen),
    tiles,
    layers,
    objects,
  };
}

export function chosenWalls(map: TileMap<MapObject>, area: Area, names: string, tiles: string): Walls {
  return wallsOf(map, area, names ? layersNamed(map, names) : map.layers, tiles);
}

/** All that a game would collide with; nothing if the map declares none. `solid` is by tile, with the reason for each. */
export function declaredWalls(map: TileMap<MapObject>, area: Area, solid: Map<number, string>): Walls | undefined {
  const says = ({ path, type, properties }: TileLayer | ObjectLayer, isNamed: (name: string) => boolean) =>
    solidityOf(properties)?.isSolid ?? (isNamed(path) || isNamedForWalls(type));
  const groups = map.objectLayers.filter((layer) => says(layer, isNamedForWalls) && layer.objects.some(hasArea));
  const walls = wallsOf(map, area, [...map.layers.filter((layer) => says(layer, isNamedForCollision)), ...groups]);

  const reasons = new Set<string>();
  const others = map.objectLayers.filter((layer) => !groups.includes(layer)).flatMap(({ objects }) => objects);
  const loose = others.filter((object) => {
    return (
      hasArea(object) &&
      (solidityOf(object.properties)?.isSolid ??
        (solid.has(object.tile) || isNamedForWalls(`${object.name} ${object.type}`)))
    );
  });
  markObjects(map, area, loose, walls.marked);
  eachTile(solid.size > 0 ? map.layers : [], area, (cell, tile) => {
    const reason = solid.get(tile);
    if (reason === undefined) return;
    reasons.add(reason);
    walls.marked[cell] = 1;
  });
  const words = [
    reasons.size > 0 && `the tiles that have ${[...reasons].slice(0, 4).join(" or ")}`,
    walls.words,
    loose.length > 0 && `${loose.length} solid object${loose.length > 1 ? "s" : ""}`,
  ].filter(Boolean);
  if (words.length === 0) return undefined;
  const isByLayers = words.length === 1 && walls.words !== "";
  return {
    ...walls,
    words: words.join(" and "),
    layer: isByLayers ? walls.layer : "",
    layers: reasons.size > 0 ? map.layers : walls.layers,
    objects: [...walls.objects, ...loose],
  };
}

/** Marks what lies beyond an infinite map's ground. It has no ground if all of its tiles are walls. */
export function markBeyondGround(map: TileMap<MapObject>, area: Area, marked: Uint8Array): boolean {
  const ground = new Uint8Array(marked.length);
  eachTile(map.layers, area, (cell) => {
    ground[cell] = 1;
  });
  if (!ground.some((isGround, cell) => isGround && !marked[cell]) || !ground.includes(0)) return false;
  for (let cell = 0; cell < ground.length; cell++) marked[cell] |= ground[cell] ^ 1;
  return true;
}
