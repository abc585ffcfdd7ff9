/** The tiles that a map's tilesets make solid. A tileset in a file of its own has to be given: nothing is ever loaded. */
import { InputError } from "../../input-error.ts";
import { optionSpec } from "../container.ts";
import { decodeText } from "../encoding.ts";
import { isRecord, parseJson } from "../json.ts";
import { checkSize } from "../limits.ts";
import { shown } from "../maps/cells.ts";
import { isNamedForWalls, solidityOf } from "./names.ts";
import type { Tile, Tileset } from "./tile-map.ts";
import { readJsonTiles } from "./tmj.ts";
import { readXmlTiles } from "./tmx.ts";
import { readXml } from "./xml.ts";

export const TILESETS = optionSpec({
  name: "tilesets",
  type: "text",
  label: "Tilesets",
  help: "Tiled: the map's .tsx or .tsj files, with commas between, if they are not where it says",
});

export interface SolidTiles {
  /** By the map's number for a tile, what makes it solid, in words. */
  reasons: Map<number, string>;
  /** The files that the map names, and that were not given. */
  missing: string[];
}

/** Without its folders and its extension, since a tileset may be saved in either format. */
export const stemOf = (file: string) => (file.split(/[\\/]/).at(-1) ?? "").replace(/\.\w+$/, "").toLowerCase();

function readTileset(name: string, content: unknown): Tile[] {
  if (typeof content !== "string" && !(content instanceof Uint8Array)) {
    throw InputError.mismatch(`something else as the tileset ${shown(name)}`, "its text or its bytes");
  }
  checkSize(content.length, "a tileset");
  const text = typeof content === "string" ? content.replace(/^\uFEFF/, "") : decodeText(content, []);
  try {
    const json = text.trimStart().startsWith("<") ? undefined : parseJson(text);
    if (isRecord(json)) return readJsonTiles(json);
    const root = json === undefined ? readXml(text).root : undefined;
    if (root?.name === "tileset") return readXmlTiles(root);
    throw InputError.mismatch("something else", "a Tiled tileset");
  } catch (error) {
    throw error instanceof InputError ? new InputError(`in the tileset ${shown(name)}: ${error.message}`) : error;
  }
}

function reasonOf({ properties, type, hasShape }: Tile): string | undefined {
  const stated = solidityOf(properties);
  if (stated) return stated.isSolid ? `the property ${shown(stated.property)}` : undefined;
  return hasShape ? "a collision shape" : isNamedForWalls(type) ? `the class ${shown(type)}` : undefined;
}

export function solidTiles(tilesets: Tileset[], option: unknown = {}): SolidTiles {
  if (!isRecord(option))
    throw InputError.mismatch(
      `${shown(option)} for the option tilesets`,
      "each file's name and content, as { name: content }",
    );
  const names = new Map(Object.keys(option).map((name) => [stemOf(name), name]));
  const solid: SolidTiles = { reasons: new Map(), missing: [] };
  const read = new Set<string>();
  for (const { first, source, tiles } of tilesets) {
    const name = Object.hasOwn(option, source) ? source : names.get(stemOf(source));
    if (source && name === undefined) solid.missing.push(source);
    const isGiven = source && name !== undefined && !read.has(name);
    if (isGiven) read.add(name);
    for (const tile of isGiven ? readTileset(name, option[name]) : tiles) {
      const reason = reasonOf(tile);
      if (reason) solid.reasons.set(first + tile.id, reason);
    }
  }
  return solid;
}
