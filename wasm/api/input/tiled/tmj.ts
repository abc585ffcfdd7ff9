/** Tiled's JSON. */
import type { JSONPath } from "jsonc-parser";
import { isRecord } from "../json.ts";
import { placeOfPath } from "../json-place.ts";
import {
  type Chunk,
  type MapObject,
  type ObjectLayer,
  type Properties,
  TILE_BITS,
  type Tile,
  type TileLayer,
  type TileMap,
} from "./tile-map.ts";

type Fields = Record<string, unknown>;

const textOf = (value: unknown, fallback = "") => (typeof value === "string" ? value : fallback);
const numberOf = (value: unknown) => (typeof value === "number" ? value : Number.NaN);
const entriesOf = (list: unknown): Fields[] => (Array.isArray(list) ? list.map((entry) => entry ?? {}) : []);

/** Before Tiled 1.2 they were an object, and now they are a list. */
function propertiesOf(given: unknown): Properties {
  const pairs = isRecord(given) ? Object.entries(given) : entriesOf(given).map(({ name, value }) => [name, value]);
  return new Map(pairs.map(([name, value]) => [textOf(name), typeof value === "object" ? "" : String(value)]));
}

function readObject(object: Fields): MapObject {
  const { x = 0, y = 0, width = 0, height = 0, rotation = 0, gid = 0 } = object;
  return {
    name: textOf(object.name),
    type: textOf(object.type) || textOf(object.class),
    properties: propertiesOf(object.properties),
    x: numberOf(x),
    y: numberOf(y),
    width: numberOf(width),
    height: numberOf(height),
    rotation: numberOf(rotation),
    shape: (["ellipse", "point", "polygon", "polyline"] as const).find((shape) => object[shape]) ?? "rectangle",
    points: entriesOf(object.polygon ?? object.polyline).map((point) => [numberOf(point.x), numberOf(point.y)]),
    tile: numberOf(gid) & TILE_BITS,
  };
}

export const isJsonTileset = (json: Fields): boolean => json.type === "tileset" || "tilecount" in json;

/** Of a tileset, in a map or in a file of its own. Before Tiled 1.2, tiles and their properties were two objects. */
export function readJsonTiles({ tiles, tileproperties }: Fields): Tile[] {
  const byId = (given: unknown) => (isRecord(given) ? Object.entries(given) : []);
  const listed: Fields[] = [
    ...entriesOf(tiles),
    ...byId(tiles).map(([id, tile]) => ({ ...(isRecord(tile) && tile), id: Number(id) })),
    ...byId(tileproperties).map(([id, properties]) => ({ id: Number(id), properties })),
  ];
  return listed.map((tile) => ({
    id: numberOf(tile.id),
    type: textOf(tile.type) || textOf(tile.class),
    properties: propertiesOf(tile.properties),
    hasShape: isRecord(tile.objectgroup) && entriesOf(tile.objectgroup.objects).length > 0,
  }));
}

export function readTmj(map: Fields, text: string): TileMap {
  const objectLayers: ObjectLayer[] = [];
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
      const properties = propertiesOf(layer.properties);
      if (layer.type === "objectgroup")
        objectLayers.push({ path, properties, objects: entriesOf(layer.objects).map(readObject) });
      if ((layer.type ?? "tilelayer") !== "tilelayer") return [];
      const chunks =
        layer.chunks || map.infinite === true
          ? entriesOf(layer.chunks).map((chunk, number) => readChunk(chunk, [...at, "chunks", number]))
          : [readChunk({ width: map.width, height: map.height, ...layer }, at)];
      return {
        path,
        properties,
        encoding: textOf(layer.encoding, "csv"),
        compression: textOf(layer.compression),
        chunks,
      };
    });

  return {
    orientation: textOf(map.orientation, "orthogonal"),
    infinite: map.infinite === true,
    width: numberOf(map.width),
    height: numberOf(map.height),
    tileWidth: numberOf(map.tilewidth),
    tileHeight: numberOf(map.tileheight),
    stagger: {
      axis: textOf(map.staggeraxis, "y"),
      index: textOf(map.staggerindex, "odd"),
      side: numberOf(map.hexsidelength),
    },
    layers: layersIn(map, "", []),
    objectLayers,
    tilesets: entriesOf(map.tilesets).map((tileset) => ({
      first: numberOf(tileset.firstgid),
      source: textOf(tileset.source),
      tiles: readJsonTiles(tileset),
    })),
    place: () => placeOfPath(text, []),
  };
}
