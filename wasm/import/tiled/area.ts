/** The rectangle of cells that a Tiled map becomes, and its tiles within it. */
import { checkSize } from "../../api/bytes/limits.ts";
import { InputError } from "../../api/input-error.ts";
import { checkSides } from "../cells.ts";
import { type Area, type MapObject, type TileLayer, type TileMap, tilesOf } from "./tile-map.ts";

/** The map's own size; for an infinite map, the rectangle around the chunks of all its layers. */
export function areaOf({ infinite, width, height, layers, place }: TileMap<MapObject>): Area {
  const hasOwnSize = !infinite || layers.every(({ chunks }) => chunks.length === 0);
  if (hasOwnSize) checkSides(width, height, "a map", place);
  let [left, top, right, bottom] = !hasOwnSize ? [Infinity, Infinity, -Infinity, -Infinity] : [0, 0, width, height];
  for (const chunk of layers.flatMap((layer) => layer.chunks)) {
    checkSides(chunk.width, chunk.height, "a layer", chunk.place);
    const [x, y, endX, endY] = [chunk.x, chunk.y, chunk.x + chunk.width, chunk.y + chunk.height];
    if ((x | 0) !== x || (y | 0) !== y || (!infinite && (x < 0 || y < 0 || endX > width || endY > height))) {
      const found = `${chunk.width} by ${chunk.height} tiles at ${x},${y}`;
      throw InputError.mismatch(found, `tiles inside the map, which is ${width} by ${height}`, chunk.place());
    }
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, endX), Math.max(bottom, endY)];
  }
  checkSides(right - left, bottom - top, "a map", place);
  return { x: left, y: top, width: right - left, height: bottom - top };
}

export function checkUnpackedSize(layers: TileLayer[]): void {
  const count = layers.flatMap(({ chunks }) => chunks).reduce((sum, { width, height }) => sum + width * height, 0);
  checkSize(4 * count, "layers that unpack to data");
}

/** Visits each filled cell, except those that a layer's offset moves off the map. */
export function eachTile(layers: TileLayer[], area: Area, visit: (cell: number, tile: number) => void): void {
  checkUnpackedSize(layers);
  for (const layer of layers) {
    for (const chunk of layer.chunks) {
      const tiles = tilesOf(layer, chunk);
      const [left, top] = [chunk.x + layer.shift[0] - area.x, chunk.y + layer.shift[1] - area.y];
      for (let y = Math.max(0, -top); y < Math.min(chunk.height, area.height - top); y++) {
        for (let x = Math.max(0, -left); x < Math.min(chunk.width, area.width - left); x++) {
          if (tiles[y * chunk.width + x] !== 0) visit((top + y) * area.width + left + x, tiles[y * chunk.width + x]);
        }
      }
    }
  }
}
