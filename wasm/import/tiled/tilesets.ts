/** A map's tilesets and templates. Those in files of their own have to be given: nothing is ever loaded. */
import { decodeText } from "../../api/bytes/decode.ts";
import { checkSize } from "../../api/bytes/limits.ts";
import { InputError } from "../../api/input-error.ts";
import { isRecord, parseJson } from "../json/parse.ts";
import type { Steps } from "../steps.ts";
import { shown } from "../wording.ts";
import { isNamedForWalls, solidityOf } from "./names.ts";
import { standsFor, stemOf } from "./references.ts";
import type { MapObject, Template, Tile, TileMap, Tileset, WrittenObject } from "./tile-map.ts";
import { readJsonTemplate, readJsonTileset } from "./tmj.ts";
import { readXmlTemplate, readXmlTileset } from "./tmx.ts";
import { readXml } from "./xml.ts";

/** The files that a map names. */
function filesNamedBy({ tilesets, objectLayers }: TileMap): string[] {
  const templates = objectLayers.flatMap(({ objects }) => objects.map(({ template }) => template ?? ""));
  return [...new Set([...tilesets.map(({ source }) => source), ...templates])].filter(Boolean);
}

function* readFile(name: string, content: unknown): Steps<Tileset | Template> {
  if (typeof content !== "string" && !(content instanceof Uint8Array)) {
    throw InputError.mismatch(`something else as the tileset ${shown(name)}`, "its text or its bytes");
  }
  checkSize(content.length, "a tileset");
  const text = typeof content === "string" ? content.replace(/^\uFEFF/, "") : decodeText(content);
  try {
    const json = text.trimStart().startsWith("<") ? undefined : yield* parseJson(text);
    if (isRecord(json)) return isRecord(json.object) ? readJsonTemplate(json) : readJsonTileset(json);
    const root = json === undefined ? readXml(text).root : undefined;
    if (root?.name === "tileset") return readXmlTileset(root);
    if (root?.name === "template") return readXmlTemplate(root);
    throw InputError.mismatch("something else", "a Tiled tileset or template");
  } catch (error) {
    const what = /\.t[xj]$/i.test(name) ? "template" : "tileset";
    throw error instanceof InputError ? new InputError(`in the ${what} ${shown(name)}: ${error.message}`) : error;
  }
}

export class MissingTemplate extends InputError {
  readonly missing: string[];

  constructor(missing: string[], file: string) {
    super(`the map uses the template ${shown(file)}, which was not given: give it beside the map`);
    this.missing = missing;
  }
}

function reasonOf({ properties, type, hasShape }: Tile): string | undefined {
  const stated = solidityOf(properties);
  if (stated) return stated.isSolid ? `the property ${shown(stated.property)}` : undefined;
  return hasShape ? "a collision shape" : isNamedForWalls(type) ? `the class ${shown(type)}` : undefined;
}

export interface Resolved {
  /** Each object has what it inherits from its template and its tile. */
  map: TileMap<MapObject>;
  /** By the map's number for a tile, what makes it solid, in words. */
  solid: Map<number, string>;
  /** The tilesets that the map names, and that were not given. */
  missing: string[];
}

/** `given` is the option `tilesets`. */
export function* resolve(written: TileMap, given: unknown = {}): Steps<Resolved> {
  if (!isRecord(given)) {
    throw InputError.mismatch(
      `${shown(given)} for the option tilesets`,
      "each file's name and content, as { name: content }",
    );
  }
  const [files, read, named] = [
    new Map<string, Tileset | Template>(),
    new Map<string, Tileset | Template>(),
    filesNamedBy(written),
  ];
  for (const source of named) {
    const name = Object.hasOwn(given, source) ? source : Object.keys(given).find((each) => standsFor(each, source));
    if (name === undefined) continue;
    const file = read.get(name) ?? (yield* readFile(name, given[name]));
    read.set(name, file);
    files.set(source, file);
  }
  const missing = named.filter((source) => !files.has(source));
  const tilesets = written.tilesets.map((own) => {
    const file = files.get(own.source);
    return file && "tiles" in file ? { ...file, first: own.first, source: own.source } : own;
  });
  const tiles = new Map(tilesets.flatMap(({ first, tiles }) => tiles.map((tile) => [first + tile.id, tile] as const)));

  const inherited = ({ template: source }: WrittenObject): WrittenObject | undefined => {
    if (!source) return undefined;
    const template = files.get(source);
    if (!template || !("object" in template)) throw new MissingTemplate(missing, source);
    // The template numbers its tile by a tileset of its own, which the map has too.
    const { object, tileset } = template;
    const first = tilesets.find((each) => tileset && stemOf(each.source) === stemOf(tileset.source))?.first ?? 1;
    return { ...object, tile: object.tile && object.tile - (tileset?.first ?? 1) + first };
  };
  const objectOf = (own: WrittenObject): MapObject => {
    const base = inherited(own);
    const field = <Name extends keyof WrittenObject>(name: Name) => own[name] ?? base?.[name];
    const number = field("tile") ?? 0;
    const [tile, tileset] = [tiles.get(number), number ? tilesets.findLast(({ first }) => first <= number) : undefined];
    return {
      name: field("name") ?? "",
      type: field("type") || (tile?.type ?? ""),
      properties: new Map([...(tile?.properties ?? []), ...(base?.properties ?? []), ...own.properties]),
      x: own.x ?? 0,
      y: own.y ?? 0,
      width: field("width") || (number ? tileset?.tileWidth || written.tileWidth : 0),
      height: field("height") || (number ? tileset?.tileHeight || written.tileHeight : 0),
      rotation: field("rotation") ?? 0,
      shape: field("shape") ?? "rectangle",
      points: field("points") ?? [],
      tile: number,
      alignment: tileset?.alignment ?? "",
    };
  };
  const objectLayers = written.objectLayers.map((layer) => ({ ...layer, objects: layer.objects.map(objectOf) }));
  const solid = new Map(
    [...tiles].flatMap(([number, tile]) => (reasonOf(tile) ? [[number, reasonOf(tile) ?? ""] as const] : [])),
  );
  return { map: { ...written, tilesets, objectLayers }, solid, missing };
}
