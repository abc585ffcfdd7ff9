/** Which cells of a Tiled map are walls: as the caller chose, else as a game would have it, else by a guess. */
import { InputError } from "../../input-error.ts";
import { shown } from "../maps/cells.ts";
import { checkUnpackedSize, eachTile } from "./area.ts";
import {
  isNamedForCollision,
  isNamedForGround,
  isNamedForPlatforms,
  isNamedForScenery,
  isNamedForWalls,
  solidityOf,
} from "./names.ts";
import { markObjects } from "./objects.ts";
import type { Area, MapObject, ObjectLayer, TileLayer, TileMap } from "./tile-map.ts";

export interface Walls {
  /** A byte a cell. */
  marked: Uint8Array;
  /** What they are, to follow "with". */
  words: string;
  isGuess: boolean;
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
function layersNamed(map: TileMap, names: string): (TileLayer | ObjectLayer)[] {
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

const hasArea = ({ width, height, points }: MapObject) => (width > 0 && height > 0) || points.length > 1;

function wallsOf(map: TileMap, area: Area, chosen: (TileLayer | ObjectLayer)[], tiles = ""): Walls {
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
    isGuess: false,
    layer: pathsOf(chosen),
    tiles,
    layers,
    objects,
  };
}

export function chosenWalls(map: TileMap, area: Area, names: string, tiles: string): Walls {
  return wallsOf(map, area, names ? layersNamed(map, names) : map.layers, tiles);
}

/** All that a game would collide with; nothing if the map declares none. `solid` is by tile, with the reason for each. */
export function declaredWalls(map: TileMap, area: Area, solid: Map<number, string>): Walls | undefined {
  const says = ({ path, properties }: TileLayer | ObjectLayer, isNamed: (name: string) => boolean) =>
    solidityOf(properties)?.isSolid ?? isNamed(path);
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

function filledIn(layers: TileLayer[], area: Area): number {
  const seen = new Uint8Array(layers.length > 1 ? area.width * area.height : 0);
  let filled = 0;
  eachTile(layers, area, (cell) => {
    if (seen[cell] !== 1) filled++;
    if (layers.length > 1) seen[cell] = 1;
  });
  return filled;
}

/** A layer named for walls; else what is stood on; else one with gaps, scenery last; else all but the commonest tile. */
export function guessedWalls(map: TileMap, area: Area): Walls {
  const guess = (layers: (TileLayer | ObjectLayer)[], tiles = "") => ({
    ...wallsOf(map, area, layers, tiles),
    isGuess: true,
  });
  const { layers } = map;
  const named = layers.filter(({ path, properties }) => isNamedForWalls(path) && !solidityOf(properties));
  if (named.length) return guess(named);
  const stoodOn = map.objectLayers.filter(
    ({ path, objects }) => (isNamedForPlatforms(path) || isNamedForGround(path)) && objects.some(hasArea),
  );
  if (stoodOn.length) return guess(stoodOn);
  checkUnpackedSize(layers);
  // The ground of an infinite map ends somewhere, which is no gap in it.
  const whole = map.infinite && layers.length > 1 ? filledIn(layers, area) : area.width * area.height;
  const withGaps = layers.filter((layer) => {
    const filled = filledIn([layer], area);
    return filled > 0 && filled < whole;
  });
  const platforms = withGaps.filter(({ path }) => isNamedForPlatforms(path));
  if (platforms.length)
    return guess([...new Set([...withGaps.filter(({ path }) => isNamedForGround(path)), ...platforms])]);
  if (withGaps.length) return guess([withGaps.find(({ path }) => !isNamedForScenery(path)) ?? withGaps[0]]);
  const counts = new Map<number, number>();
  // A tileset has far fewer tiles than this, and a Map cannot hold as many as a layer can.
  eachTile([layers[0]], area, (_, tile) => counts.size < 1 << 16 && counts.set(tile, (counts.get(tile) ?? 0) + 1));
  if (counts.size === 0) return guess([layers[0]]);
  const [floor] = [...counts].reduce((most, each) => (each[1] > most[1] ? each : most));
  const last = [...counts.keys()].reduce((a, b) => Math.max(a, b), floor + 1);
  return guess([layers[0]], `${floor > 1 ? `1-${floor - 1},` : ""}${floor + 1}-${last}`);
}

/** Marks what lies beyond an infinite map's ground. It has no ground if all of its tiles are walls. */
export function markBeyondGround(map: TileMap, area: Area, marked: Uint8Array): boolean {
  const ground = new Uint8Array(marked.length);
  eachTile(map.layers, area, (cell) => {
    ground[cell] = 1;
  });
  if (!ground.some((isGround, cell) => isGround && !marked[cell]) || !ground.includes(0)) return false;
  for (let cell = 0; cell < ground.length; cell++) marked[cell] |= ground[cell] ^ 1;
  return true;
}
