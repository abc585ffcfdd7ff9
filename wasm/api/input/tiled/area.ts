/** The rectangle of cells that a Tiled map becomes, and its tiles within it. */
import { InputError } from "../../input-error.ts";
import { checkSize } from "../limits.ts";
import { checkSides } from "../maps/cells.ts";
import { type Area, type TileLayer, type TileMap, tilesOf } from "./tile-map.ts";

/** The map's own size; for an infinite map, the rectangle round the chunks of all its layers. */
export function areaOf({ infinite, width, height, layers, place }: TileMap): Area {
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

export function checkUnpackedSize(layers: TileLayer[]): void {
  const count = layers.flatMap(({ chunks }) => chunks).reduce((sum, { width, height }) => sum + width * height, 0);
  checkSize(4 * count, "layers that unpack to data");
}

/** Visits each filled cell. */
export function eachTile(layers: TileLayer[], area: Area, visit: (cell: number, tile: number) => void): void {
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
