/** Where in a JSON object its grid is. */
import type { JSONPath } from "jsonc-parser";
import { holdsCellObjects } from "./cell-objects.ts";
import { isRecord } from "./parse.ts";

const GRID_NAME =
  /grid|map|maze|lab[iye]r|cells|node(s|_?list)|matri[xz]|rows|board|layout|level|data|tiles|walls|world|terrain|field/i;

export interface Located {
  path: JSONPath;
  list: unknown[];
  /** The object that holds it. */
  holder: Record<string, unknown>;
  /** The names of any other grids in that object. */
  others?: string[];
}

function isNamedGrid(name: string, list: unknown[]): boolean {
  const [first] = list;
  if (name === "cells") return true;
  if (!GRID_NAME.test(name) || list.length === 0 || first === null) return false;
  if (/wall/i.test(name) && (isRecord(first) || (first as unknown[]).length === 2)) return false;
  return !isRecord(first) || holdsCellObjects(list);
}

/** Some programs can save a list of lists only with each row in an object of its own. */
function unwrapped(list: unknown[]): unknown[] {
  const rowIn = (item: unknown) =>
    isRecord(item) && Object.keys(item).length === 1 ? Object.values(item)[0] : undefined;
  const isRow = (row: unknown) => (Array.isArray(row) || typeof row === "string") && row.length > 2;
  return list.length > 1 && list.every((item) => isRow(rowIn(item))) ? list.map(rowIn) : list;
}

/** Too wide for a list of points or of colours. */
const isMatrix = (list: unknown[]) =>
  list.length > 4 &&
  list.every((row) => Array.isArray(row) && row.length > 4 && row.length === (list[0] as unknown[]).length);

/** The first list that is named as a grid would be, or else the only matrix, in this object, in one that it holds, or in one of its levels. */
export function findGrid(json: unknown, level: number, path: JSONPath = []): Located | undefined {
  // Tiled's maps have layers. Its tilesets and Unfox's boards have objects for tiles.
  if (
    !isRecord(json) ||
    Array.isArray(json.layers) ||
    (Array.isArray(json.tiles) && isRecord(json.tiles[0])) ||
    path.length > 2
  )
    return undefined;
  const entries = Object.entries(json);
  const lists = entries.flatMap(([name, list]) =>
    Array.isArray(list) ? { name, path: [...path, name], list: unwrapped(list), holder: json } : [],
  );
  const named = lists.filter(({ name, list }) => isNamedGrid(name, list));
  const matrices = lists.filter(({ list }) => isMatrix(list));
  const innerOf = ([name, inner]: [string, unknown]) =>
    Array.isArray(inner)
      ? findGrid(inner[level], level, [...path, name, level])
      : findGrid(inner, level, [...path, name]);
  const [first, ...others] = named.filter(({ list }) => Array.isArray(list[0]));
  return (
    (first && { ...first, others: others.map(({ name }) => name) }) ??
    named[0] ??
    (matrices.length === 1 ? matrices[0] : undefined) ??
    entries.slice(0, 64).flatMap((entry) => innerOf(entry) ?? [])[0]
  );
}

/** A bare list is the grid itself, unless it is a list of levels. */
export function findGridInList(json: unknown[], level: number): Located {
  const itself = { path: [], list: json, holder: {} };
  const holdsMatrices = Array.isArray(json[0]) && Array.isArray(json[0][0]);
  if (holdsCellObjects(json)) return itself;
  if (holdsMatrices && Array.isArray(json[level])) return { path: [level], list: json[level], holder: {} };
  const list = unwrapped(json);
  return list === json ? (findGrid(json[level], level, [level]) ?? itself) : { ...itself, list };
}

/** Those of an object that has just two. */
export function findTwoMatrices(json: unknown): unknown[][] | undefined {
  const matrices = isRecord(json) ? Object.values(json).filter((list) => Array.isArray(list) && isMatrix(list)) : [];
  return matrices.length === 2 ? (matrices as unknown[][]) : undefined;
}
