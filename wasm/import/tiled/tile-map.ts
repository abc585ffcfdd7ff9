/** A Tiled map, whether it came as XML or as JSON, and the decoding of its tiles. */
import { fromBase64 } from "../../api/bytes/base64.ts";
import { InputError, type Place } from "../../api/input-error.ts";
import type { Point } from "../../api/types.ts";
import { inflateTo } from "../inflate.ts";
import { shown } from "../wording.ts";

export interface Area {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** A whole layer, or one piece of an infinite map's layer. Its numbers are as written, and not yet checked. */
export interface Chunk extends Area {
  /** Text in the layer's encoding, or the tiles themselves. */
  data: string | unknown[];
  place(): Place;
}

/** Custom properties, by name, with their values as text. Of one whose value is a class, these are its members. */
export type Properties = Map<string, string>;

/** What a layer takes from the groups that hold it, together with its own. */
export interface Layer {
  /** With the names of its groups before it, as in "Level/Walls". */
  path: string;
  /** Its class. */
  type: string;
  properties: Properties;
  /** In pixels on the screen. */
  offset: Point;
}

/** The layer or group that these fields describe, inside a group. */
export function layerIn(group: Layer | undefined, own: Layer): Layer {
  return {
    path: group ? `${group.path}/${own.path}` : own.path,
    type: own.type || (group?.type ?? ""),
    properties: new Map([
      ...own.properties,
      ...[...(group?.properties ?? [])].filter(([name]) => !own.properties.has(name)),
    ]),
    offset: [(group?.offset[0] ?? 0) + (own.offset[0] || 0), (group?.offset[1] ?? 0) + (own.offset[1] || 0)],
  };
}

export interface TileLayer extends Layer {
  /** Its offset in whole cells. */
  shift: Point;
  encoding: string;
  compression: string;
  chunks: Chunk[];
}

export const SHAPES = ["ellipse", "capsule", "point", "polygon", "polyline", "text"] as const;

/** In pixels, and not yet checked. */
export interface MapObject extends Area {
  name: string;
  /** Its class. */
  type: string;
  properties: Properties;
  /** In degrees, clockwise around its x and y. */
  rotation: number;
  shape: "rectangle" | (typeof SHAPES)[number];
  /** Of a polygon or a polyline, from its x and y. */
  points: Point[];
  /** The tile that it shows, or 0; and its tileset's word for the point of the tile that x and y give. */
  tile: number;
  alignment: string;
}

/** What it leaves out comes from its template or its tile. */
export type WrittenObject = Partial<MapObject> & { properties: Properties; template?: string };

export interface Template {
  object: WrittenObject;
  tileset?: Tileset;
}

export interface ObjectLayer<Each = MapObject> extends Layer {
  objects: Each[];
}

export interface Tile {
  /** Within its tileset. */
  id: number;
  type: string;
  properties: Properties;
  hasShape: boolean;
}

export interface Tileset {
  /** The map's number for its tile 0. */
  first: number;
  /** The file that holds it; empty if the map does. */
  source: string;
  alignment: string;
  tileWidth: number;
  tileHeight: number;
  tiles: Tile[];
}

export interface TileMap<Each = WrittenObject> {
  orientation: string;
  infinite: boolean;
  width: number;
  height: number;
  tileWidth: number;
  tileHeight: number;
  /** Of a hexagonal map: "x" or "y", "odd" or "even", and the length in pixels of a side along that axis. */
  stagger: { axis: string; index: string; side: number };
  layers: TileLayer[];
  objectLayers: ObjectLayer<Each>[];
  tilesets: Tileset[];
  place(): Place;
}

/** The top four bits of a tile's number say how it is flipped or turned. */
export const TILE_BITS = 0x0fffffff;

function listedTiles(listed: unknown[], count: number): Uint32Array {
  if (listed.length !== count) throw new Error(`it has ${listed.length} tiles, but its size calls for ${count}`);
  return Uint32Array.from(listed, (entry) => {
    const tile = typeof entry === "string" && /^\s*\d+\s*$/.test(entry) ? Number(entry) : entry;
    if (typeof tile === "number" && tile >>> 0 === tile) return tile;
    throw new Error(`${shown(entry)} is not a tile's number`);
  });
}

function packedTiles(text: string, compression: string, count: number): Uint32Array {
  let bytes: Uint8Array<ArrayBuffer>;
  try {
    bytes = fromBase64(text);
  } catch {
    throw new Error("it is not base64");
  }
  if (compression === "zlib" || compression === "gzip") bytes = inflateTo(4 * count, bytes, compression);
  if (bytes.length !== 4 * count) throw new Error(`it has ${bytes.length} bytes, but its size calls for ${4 * count}`);
  // Little-endian, as is every machine that runs WebAssembly.
  return new Uint32Array(bytes.buffer);
}

/** Row by row, without their flip flags; 0 for an empty cell. The chunk's size must have been checked. */
export function tilesOf({ path, encoding, compression }: TileLayer, chunk: Chunk): Uint32Array {
  const { data, width, height } = chunk;
  const count = width * height;
  if (!["", "zlib", "gzip"].includes(compression)) {
    throw InputError.mismatch(`the compression ${shown(compression)}`, "zlib, gzip or none", chunk.place());
  }
  if (typeof data === "string" && encoding !== "csv" && encoding !== "base64") {
    throw InputError.mismatch(`the encoding ${shown(encoding)}`, "csv or base64", chunk.place());
  }
  try {
    const tiles =
      typeof data === "string" && encoding === "base64"
        ? packedTiles(data, compression, count)
        : listedTiles(
            typeof data === "string"
              ? data
                  .trim()
                  .replace(/,$/, "")
                  .split(",", count + 1)
              : data,
            count,
          );
    for (let i = 0; i < count; i++) tiles[i] &= TILE_BITS;
    return tiles;
  } catch (error) {
    const expected = `${width} by ${height} tiles`;
    const found = `a damaged layer, ${shown(path)} (${(error as Error).message})`;
    throw InputError.mismatch(found, expected, chunk.place());
  }
}
