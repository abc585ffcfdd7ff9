/** A map saved by Tiled, as .tmx or .tmj. Walls are the filled cells of a layer, or the cells that hold certain tiles. */
import { optionText } from "../../engine/request.ts";
import { InputError } from "../../input-error.ts";
import { type Container, optionSpec } from "../container.ts";
import { checkSize } from "../limits.ts";
import { checkSides, INVERT, isInverted, mapText, refuseWallsOption, shown } from "../maps/cells.ts";
import { type Area, type TileLayer, type TileMap, tilesOf } from "../maps/tile-map.ts";
import { readTmj } from "../maps/tmj.ts";
import { readTmx } from "../maps/tmx.ts";

const LAYER = optionSpec({ name: "layer", type: "text", help: "Tiled: the layer or layers whose tiles are walls" });
const TILES = optionSpec({ name: "tiles", type: "text", help: "Tiled: the tiles that are walls, such as 1,9-12" });

const WALL_NAME = /colli[sd]|wall|block|obstacle|solid/i;

/** The map's own size; for an infinite map, the rectangle round the chunks of all its layers. */
function areaOf({ infinite, width, height, layers, place }: TileMap): Area {
  if (!infinite) checkSides(width, height, "a map", place);
  let [left, top, right, bottom] = infinite ? [Infinity, Infinity, -Infinity, -Infinity] : [0, 0, width, height];
  for (const chunk of layers.flatMap((layer) => layer.chunks)) {
    checkSides(chunk.width, chunk.height, "a layer", chunk.place);
    const [x, y, endX, endY] = [chunk.x, chunk.y, chunk.x + chunk.width, chunk.y + chunk.height];
    if ((x | 0) !== x || (y | 0) !== y || (!infinite && (x < 0 || y < 0 || endX > width || endY > height))) {
      const found = `${chunk.width} by ${chunk.height} tiles at ${x},${y}`;
      throw InputError.mismatch(found, `tiles inside the map, which is ${width} by ${height}`, chunk.place());
    }
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, endX), Math.max(bottom, endY)];
  }
  if (left === Infinity) throw InputError.mismatch("an infinite map with no tiles", "a tile or more", place());
  checkSides(right - left, bottom - top, "a map", place);
  return { x: left, y: top, width: right - left, height: bottom - top };
}

function checkUnpackedSize(layers: TileLayer[]): void {
  const count = layers.flatMap(({ chunks }) => chunks).reduce((sum, { width, height }) => sum + width * height, 0);
  checkSize(4 * count, "layers that unpack to data");
}

/** Visits each filled cell. */
function eachTile(layers: TileLayer[], area: Area, visit: (cell: number, tile: number) => void): void {
  checkUnpackedSize(layers);
  for (const layer of layers) {
    for (const chunk of layer.chunks) {
      const tiles = tilesOf(layer, chunk);
      for (let y = 0, at = 0; y < chunk.height; y++) {
        const first = (chunk.y - area.y + y) * area.width + chunk.x - area.x;
        for (let x = 0; x < chunk.width; x++, at++) if (tiles[at] !== 0) visit(first + x, tiles[at]);
      }
    }
  }
}

/** A name is a layer's own, its path, or that of a group that holds it. */
function layersNamed(layers: TileLayer[], names: string): TileLayer[] {
  const named = (name: string) => {
    const exact = layers.filter(({ path }) => path === name);
    return exact.length
      ? exact
      : layers.filter(({ path }) => `/${path}/`.toLowerCase().includes(`/${name.toLowerCase()}/`));
  };
  return (named(names).length ? [names] : names.split(",")).flatMap((name) => {
    const found = named(name.trim());
    if (found.length) return found;
    const known = layers.slice(0, 30).map(({ path }) => shown(path));
    throw InputError.mismatch(`the layer ${shown(name.trim())}`, `a tile layer of this map: ${known.join(", ")}`);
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

/** For a caller who chose nothing: a layer named for walls; else one with gaps; else all but the commonest tile. */
function guessWalls(layers: TileLayer[], area: Area): { layers: TileLayer[]; tiles: string } {
  const named = layers.filter(({ path }) => WALL_NAME.test(path));
  if (named.length) return { layers: named, tiles: "" };
  checkUnpackedSize(layers);
  const withGaps = layers.find((layer) => {
    let filled = 0;
    eachTile([layer], area, () => filled++);
    return filled > 0 && filled < area.width * area.height;
  });
  if (withGaps) return { layers: [withGaps], tiles: "" };
  const counts = new Map<number, number>();
  // A tileset has far fewer tiles than this, and a Map cannot hold as many as a layer can.
  eachTile([layers[0]], area, (_, tile) => counts.size < 1 << 16 && counts.set(tile, (counts.get(tile) ?? 0) + 1));
  if (counts.size === 0) return { layers: [layers[0]], tiles: "" };
  const [floor] = [...counts].reduce((most, each) => (each[1] > most[1] ? each : most));
  const last = [...counts.keys()].reduce((a, b) => Math.max(a, b), floor + 1);
  return { layers: [layers[0]], tiles: `${floor > 1 ? `1-${floor - 1},` : ""}${floor + 1}-${last}` };
}

export default {
  options: [LAYER, TILES, INVERT],
  claims({ text, json }) {
    const { layers, tiles } = (json ?? {}) as Record<string, unknown>;
    return json === undefined ? /^\s*</.test(text) : Array.isArray(layers) && !Array.isArray(tiles);
  },
  unpack({ text, json }, options) {
    refuseWallsOption(options, "the option layer or tiles, for a Tiled map");
    const inverted = isInverted(options);
    const map = json === undefined ? readTmx(text) : readTmj(json as Record<string, unknown>, text);
    if (map.orientation !== "orthogonal" && map.orientation !== "isometric") {
      const found = `a map whose orientation is ${shown(map.orientation)}`;
      throw InputError.mismatch(found, "a square grid: orthogonal or isometric", map.place());
    }
    if (map.layers.length === 0) throw InputError.mismatch("a map with no tile layer", "one or more", map.place());
    const area = areaOf(map);

    const [names, given] = [optionText(options.layer ?? ""), optionText(options.tiles ?? "").trim()];
    const { layers, tiles } =
      names || given
        ? { layers: names ? layersNamed(map.layers, names) : map.layers, tiles: given }
        : guessWalls(map.layers, area);
    const isChosen = tiles ? tileTest(tiles) : () => true;
    const marked = new Uint8Array(area.width * area.height);
    eachTile(layers, area, (cell, tile) => {
      if (isChosen(tile)) marked[cell] = 1;
    });

    const used = layers.map(({ path }) => path).join(",");
    const which = `${tiles ? `the tiles ${tiles}` : "the filled cells"} of ${shown(used)}`;
    const notes = [`Read a Tiled map, with ${which} as ${inverted ? "open cells" : "walls"}.`];
    if (!names && !given) notes.push("That is a guess: choose the walls with the option layer or tiles.");
    if (area.x !== 0 || area.y !== 0) notes.push(`The cell 0,0 is the map's tile ${area.x},${area.y}.`);
    const choices = [...new Set([...map.layers.map(({ path }) => path), used])];
    return {
      text: mapText(marked, area.width, inverted),
      notes,
      settings: [
        { ...LAYER, type: "choice", choices, fallback: used },
        { ...TILES, fallback: tiles },
        { ...INVERT, fallback: String(inverted) },
      ],
    };
  },
} satisfies Container;
