/** Tiled's JSON. */
import type { JSONPath } from "jsonc-parser";
import { isRecord } from "../json/parse.ts";
import { placeOfPath } from "../json/place.ts";
import { shiftOf } from "./geometry.ts";
import {
  type Chunk,
  type Layer,
  layerIn,
  type Properties,
  SHAPES,
  type Template,
  TILE_BITS,
  type TileMap,
  type Tileset,
  type WrittenObject,
} from "./tile-map.ts";

type Fields = Record<string, unknown>;

const textOf = (value: unknown, fallback = "") => (typeof value === "string" ? value : fallback);
const numberOf = (value: unknown) => (typeof value === "number" ? value : Number.NaN);
const entriesOf = (list: unknown): Fields[] =>
  Array.isArray(list) ? list.map((entry) => (isRecord(entry) ? entry : {})) : [];

/** Before Tiled 1.2 they were an object, and now they are a list. */
function propertiesOf(given: unknown): Properties {
  const pairs = isRecord(given) ? Object.entries(given) : entriesOf(given).map(({ name, value }) => [name, value]);
  return new Map(
    pairs.flatMap(([name, value]) =>
      isRecord(value) ? [...propertiesOf(value)] : [[textOf(name), String(value ?? "")] as const],
    ),
  );
}

function readObject(object: Fields): WrittenObject {
  const [text, number] = [
    (name: string) => textOf(object[name]) || undefined,
    (name: string) => (name in object ? numberOf(object[name]) : undefined),
  ];
  const outline = object.polygon ?? object.polyline;
  return {
    ...{
      name: text("name"),
      type: text("type") ?? text("class"),
      template: text("template"),
      properties: propertiesOf(object.properties),
    },
    ...{
      x: number("x"),
      y: number("y"),
      width: number("width"),
      height: number("height"),
      rotation: number("rotation"),
    },
    shape: SHAPES.find((shape) => object[shape]),
    points: outline ? entriesOf(outline).map((point) => [numberOf(point.x), numberOf(point.y)]) : undefined,
    tile: "gid" in object ? numberOf(object.gid) & TILE_BITS : undefined,
  };
}

export const isJsonTileset = (json: Fields): boolean => json.type === "tileset" || "tilecount" in json;

/** In a map or in a file of its own. Before Tiled 1.2, tiles and their properties were two objects. */
export function readJsonTileset({
  tiles,
  tileproperties,
  firstgid,
  source,
  objectalignment,
  tilewidth,
  tileheight,
}: Fields): Tileset {
  const byId = (given: unknown) => (isRecord(given) ? Object.entries(given) : []);
  const listed: Fields[] = [
    ...entriesOf(tiles),
    ...byId(tiles).map(([id, tile]) => ({ ...(isRecord(tile) && tile), id: Number(id) })),
    ...byId(tileproperties).map(([id, properties]) => ({ id: Number(id), properties })),
  ];
  return {
    first: numberOf(firstgid),
    source: textOf(source),
    alignment: textOf(objectalignment),
    tileWidth: numberOf(tilewidth),
    tileHeight: numberOf(tileheight),
    tiles: listed.map((tile) => ({
      id: numberOf(tile.id),
      type: textOf(tile.type) || textOf(tile.class),
      properties: propertiesOf(tile.properties),
      hasShape: isRecord(tile.objectgroup) && entriesOf(tile.objectgroup.objects).length > 0,
    })),
  };
}

export const readJsonTemplate = ({ object, tileset }: Fields): Template => ({
  object: readObject(isRecord(object) ? object : {}),
  tileset: isRecord(tileset) ? readJsonTileset(tileset) : undefined,
});

export function readTmj(root: Fields, text: string): TileMap {
  const map: TileMap = {
    orientation: textOf(root.orientation, "orthogonal"),
    infinite: root.infinite === true,
    width: numberOf(root.width),
    height: numberOf(root.height),
    tileWidth: numberOf(root.tilewidth),
    tileHeight: numberOf(root.tileheight),
    stagger: {
      axis: textOf(root.staggeraxis, "y"),
      index: textOf(root.staggerindex, "odd"),
      side: numberOf(root.hexsidelength),
    },
    layers: [],
    objectLayers: [],
    tilesets: entriesOf(root.tilesets).map(readJsonTileset),
    place: () => placeOfPath(text, []),
  };
  const readChunk = ({ x = 0, y = 0, width, height, data }: Fields, at: JSONPath): Chunk => ({
    x: numberOf(x),
    y: numberOf(y),
    width: numberOf(width),
    height: numberOf(height),
    data: typeof data === "string" || Array.isArray(data) ? data : [],
    place: () => placeOfPath(text, [...at, "data"]),
  });
  const readGroup = (fields: Fields, groupAt: JSONPath, group?: Layer) => {
    for (const [index, child] of entriesOf(fields.layers).entries()) {
      const at = [...groupAt, "layers", index];
      const own = { path: textOf(child.name), type: textOf(child.class), properties: propertiesOf(child.properties) };
      const layer = layerIn(group, { ...own, offset: [numberOf(child.offsetx), numberOf(child.offsety)] });
      if (child.type === "group") readGroup(child, at, layer);
      if (child.type === "objectgroup")
        map.objectLayers.push({ ...layer, objects: entriesOf(child.objects).map(readObject) });
      if ((child.type ?? "tilelayer") !== "tilelayer") continue;
      const chunks =
        child.chunks || map.infinite
          ? entriesOf(child.chunks).map((chunk, number) => readChunk(chunk, [...at, "chunks", number]))
          : [readChunk({ width: root.width, height: root.height, ...child }, at)];
      const [encoding, compression] = [textOf(child.encoding, "csv"), textOf(child.compression)];
      map.layers.push({ ...layer, shift: shiftOf(map, layer.offset), encoding, compression, chunks });
    }
  };
  readGroup(root, []);
  return map;
}
