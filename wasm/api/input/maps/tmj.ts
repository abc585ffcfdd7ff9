/** Tiled's JSON. */
import type { JSONPath } from "jsonc-parser";
import { placeOfPath } from "../json-place.ts";
import type { Chunk, TileLayer, TileMap } from "./tile-map.ts";

type Fields = Record<string, unknown>;

const textOf = (value: unknown, fallback = "") => (typeof value === "string" ? value : fallback);
const numberOf = (value: unknown) => (typeof value === "number" ? value : Number.NaN);
const entriesOf = (list: unknown): Fields[] => (Array.isArray(list) ? list.map((entry) => entry ?? {}) : []);

export function readTmj(map: Fields, text: string): TileMap {
  const readChunk = ({ x = 0, y = 0, width, height, data }: Fields, at: JSONPath): Chunk => ({
    x: numberOf(x),
    y: numberOf(y),
    width: numberOf(width),
    height: numberOf(height),
    data: typeof data === "string" || Array.isArray(data) ? data : [],
    place: () => placeOfPath(text, [...at, "data"]),
  });
  const layersIn = (group: Fields, prefix: string, groupAt: JSONPath): TileLayer[] =>
    entriesOf(group.layers).flatMap((layer, index) => {
      const [path, at] = [prefix + textOf(layer.name), [...groupAt, "layers", index]];
      if (layer.type === "group") return layersIn(layer, `${path}/`, at);
      if ((layer.type ?? "tilelayer") !== "tilelayer") return [];
      const chunks =
        layer.chunks || map.infinite === true
          ? entriesOf(layer.chunks).map((chunk, number) => readChunk(chunk, [...at, "chunks", number]))
          : [readChunk({ width: map.width, height: map.height, ...layer }, at)];
      return { path, encoding: textOf(layer.encoding, "csv"), compression: textOf(layer.compression), chunks };
    });

  return {
    orientation: textOf(map.orientation, "orthogonal"),
    infinite: map.infinite === true,
    width: numberOf(map.width),
    height: numberOf(map.height),
    layers: layersIn(map, "", []),
    place: () => placeOfPath(text, []),
  };
}
