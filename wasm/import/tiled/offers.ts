/** The walls to offer for a Tiled map that declares no collisions, likeliest first. */
import type { Proposal } from "../cells.ts";
import { shown } from "../wording.ts";
import { checkUnpackedSize, eachTile } from "./area.ts";
import { isNamedForGround, isNamedForPlatforms, isNamedForScenery, isNamedForWalls, solidityOf } from "./names.ts";
import type { Area, MapObject, TileLayer, TileMap } from "./tile-map.ts";
import { hasArea, namesOf } from "./walls.ts";

/** How many cells of a layer hold each tile. A tileset has far fewer tiles than are counted. */
function tallyOf(layer: TileLayer, area: Area): Map<number, number> {
  const counts = new Map<number, number>();
  eachTile([layer], area, (_, tile) => counts.size < 1 << 16 && counts.set(tile, (counts.get(tile) ?? 0) + 1));
  return counts;
}

function filledIn(layers: TileLayer[], area: Area): number {
  const seen = new Uint8Array(area.width * area.height);
  eachTile(layers, area, (cell) => {
    seen[cell] = 1;
  });
  return seen.reduce((sum, each) => sum + each, 0);
}

/** With `isCertain`, the first is the only reading: the map has a layer named for walls, or just one on a plain ground. */
export function offersFor(map: TileMap<MapObject>, area: Area): { offers: Proposal[]; isCertain: boolean } {
  checkUnpackedSize(map.layers);
  // The ground of an infinite map ends somewhere, which is no gap in it.
  const whole = map.infinite && map.layers.length > 1 ? filledIn(map.layers, area) : area.width * area.height;
  const layers = map.layers
    .map((layer) => ({ ...layer, tally: tallyOf(layer, area) }))
    .map((layer) => ({ ...layer, filled: [...layer.tally.values()].reduce((sum, count) => sum + count, 0) }))
    .filter(({ filled }) => filled > 0);
  const nameable = layers.filter(({ path, properties }) => path !== "" && !solidityOf(properties));
  const named = nameable.filter(({ path }) => isNamedForWalls(path));
  const isBackdrop = ({ path }: { path: string }) => isNamedForScenery(path) || isNamedForGround(path);
  const others = nameable.filter((layer) => layer.filled < whole && !named.includes(layer));
  const [fronts, backs] = [others.filter((layer) => !isBackdrop(layer)), others.filter(isBackdrop)];
  const shapes = map.objectLayers.filter(({ path, objects }) => path !== "" && objects.some(hasArea));
  const stoodOn = [...others, ...shapes].filter(({ path }) => isNamedForPlatforms(path) || isNamedForGround(path));
  const hasPlatforms = stoodOn.some((layer) => isNamedForPlatforms(layer.path) || "objects" in layer);

  const sets = [
    named,
    hasPlatforms ? stoodOn : [],
    [...named, ...fronts],
    ...[...fronts, ...backs, ...shapes].map((layer) => [layer]),
  ];
  const byLayers = sets
    .filter((set) => set.length === 1 || (set.length > 1 && set.every(({ path }) => !path.includes(","))))
    .map(
      (set): Proposal => ({
        label: `${namesOf(set)} for walls`,
        options: { layer: set.map(({ path }) => path).join() },
      }),
    );
  const [floor] = [...backs, ...fronts];
  const inverted = floor
    ? [{ label: `${shown(floor.path)} for floor`, options: { layer: floor.path, invert: true } }]
    : [];
  const byTiles = layers
    .filter(({ tally, filled }) => tally.size > 1 || filled < whole || layers.length === 1)
    .slice(0, 1)
    .flatMap(({ path, tally }) => {
      const commonest = [...tally]
        .sort((a, b) => b[1] - a[1])
        .slice(0, 2)
        .map(([tile]) => tile);
      const last = [...tally.keys()].reduce((a, b) => Math.max(a, b));
      const range = (least: number, most: number) => (least < most ? `${least}-${most}` : String(least));
      const but = (tile: number) => (tile > 1 ? `${range(1, tile - 1)},` : "") + range(tile + 1, last);
      return commonest.flatMap((tile) => [
        { label: `Tile ${tile} for floor, the other tiles for walls`, options: { layer: path, tiles: but(tile) } },
        { label: `Tile ${tile} for walls`, options: { layer: path, tiles: String(tile) } },
      ]);
    });
  const isOnPlainGround =
    layers.length > 1 &&
    fronts.length === 1 &&
    shapes.length === 0 &&
    layers.every((layer) => layer === fronts[0] || (layer.filled === whole && layer.tally.size === 1));
  return {
    offers: [...byLayers.slice(0, 8), ...inverted, ...byTiles],
    isCertain: named.length > 0 ? fronts.length === 0 : isOnPlainGround,
  };
}
