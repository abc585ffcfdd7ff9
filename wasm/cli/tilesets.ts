/** A Tiled map's tilesets and templates: those that the user names, and those that lie where the map says. */
import { statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { filesNamedIn, standsFor } from "../import/tiled/references.ts";
import type { Invocation } from "./command.ts";
import { readOperand, readText } from "./files.ts";

const TILESET = /\.ts?[xj]$/i;

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** One that is given beside a map, rather than alone. */
export const isTilesetOperand = (operand: string, { operands }: Invocation): boolean =>
  TILESET.test(operand) && operands.some((other) => !TILESET.test(other));

/** Each as the map names it, and its path from here. */
async function referencesOf(map = ""): Promise<string[][]> {
  if (!/\.(tm[xj]|json|xml)$/i.test(map) || !isFile(map)) return [];
  const sources = filesNamedIn(await readText(map));
  return sources.map((source) => [source, resolve(dirname(map), source)]).filter(([, path]) => isFile(path));
}

/** With the tilesets' contents as the option `tilesets`. Those that the user names stand in for the map's own. */
export async function withTilesets(invocation: Invocation): Promise<Invocation> {
  const operands = invocation.operands.filter((operand) => !isTilesetOperand(operand, invocation));
  const named = [
    ...invocation.operands.filter((operand) => !operands.includes(operand)),
    ...String(invocation.options.tilesets ?? "")
      .split(",")
      .filter(Boolean),
  ];
  const own = (await referencesOf(operands[0])).filter(([source]) => !named.some((path) => standsFor(path, source)));
  const files = [...named.map((path) => [path, path]), ...own];
  if (files.length === 0) return invocation;
  const tilesets: Record<string, Uint8Array> = {};
  for (const [name, path] of files) tilesets[name] = await readOperand(path);
  return { ...invocation, operands, options: Object.assign(invocation.options, { tilesets }) };
}
