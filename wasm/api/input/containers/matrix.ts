/** A grid as JSON: a list of rows, or an object that holds one, or `{ width, height, cells }`. */
import type { JSONPath } from "jsonc-parser";
import { InputError } from "../../input-error.ts";
import type { Container } from "../container.ts";
import { interpret } from "../grid/interpret.ts";
import { readStrings } from "../grid/read-text.ts";
import { cellsOfRows } from "../grid/rows.ts";
import { SYMBOLS } from "../grid/symbols-option.ts";
import { isRecord } from "../json.ts";
import { placeOfPath } from "../json-place.ts";
import { checkSides, shown } from "../maps/cells.ts";

const GRID_NAME = /grid|map|maze|cells|matrix|rows|board|layout|level|data|tiles|walls|world|terrain|field/i;

interface Found {
  path: JSONPath;
  list: unknown[];
  /** The object that holds it. */
  holder: Record<string, unknown>;
}

/** The first list that is named as a grid would be, in this object or in one that it holds. */
function findGrid(json: unknown, path: JSONPath = []): Found | undefined {
  if (
    !isRecord(json) ||
    Array.isArray(json.layers) ||
    (Array.isArray(json.tiles) && isRecord(json.tiles[0])) ||
    path.length > 2
  )
    return undefined;
  const entries = Object.entries(json);
  const lists = entries.flatMap(([name, list]) => {
    const isGrid =
      Array.isArray(list) &&
      (name === "cells" || (GRID_NAME.test(name) && list.length > 0 && list[0] !== null && !isRecord(list[0])));
    const isCoordinates = /wall/i.test(name) && isGrid && list[0]?.length === 2;
    return isGrid && !isCoordinates ? { path: [...path, name], list, holder: json } : [];
  });
  const found = lists.find(({ list }) => Array.isArray(list[0])) ?? lists[0];
  return found ?? entries.slice(0, 64).flatMap(([name, inner]) => findGrid(inner, [...path, name]) ?? [])[0];
}

function rowsOfFlatGrid({ path, list, holder }: Found, text: string): unknown[][] {
  const place = (name: string) => placeOfPath(text, [...path.slice(0, -1), name]);
  const [width, height] = [/^(width|w|cols|columns)$/i, /^(height|h|rows)$/i].map((names, axis) => {
    const name = Object.keys(holder).find((key) => names.test(key)) ?? ["width", "height"][axis];
    const side = holder[name];
    if (typeof side !== "number") throw InputError.mismatch(`${shown(side)} as the ${name}`, "a number", place(name));
    return side;
  });
  checkSides(width, height, "a grid", () => place("width"));
  if (list.length !== width * height) {
    const expected = `${width * height}: the width times the height`;
    throw InputError.mismatch(`${list.length} cells`, expected, placeOfPath(text, path));
  }
  return Array.from({ length: height }, (_, y) => list.slice(y * width, (y + 1) * width));
}

const isStrings = (list: unknown[]): list is string[] =>
  list.every((row) => typeof row === "string") && list.some((row) => row.length > 1);

export default {
  options: [SYMBOLS],
  // A flat list is left to the reader of literals, which takes its lines for rows.
  claims: ({ json }) =>
    Array.isArray(json) ? json.length === 0 || typeof json[0] === "object" : findGrid(json) !== undefined,
  unpack({ json, text }, options) {
    const found = findGrid(json);
    const { path = [], list = Array.isArray(json) ? json : [] } = found ?? {};
    const isFlat = found && !Array.isArray(list[0]) && !isStrings(list);
    const rows = isFlat ? rowsOfFlatGrid(found, text) : list;
    const width = Array.isArray(rows[0]) ? rows[0].length : 1;
    checkSides(width, rows.length, "a matrix", () => placeOfPath(text, path));
    const placeOf = ([y, x]: number[]) => {
      if (isFlat) return placeOfPath(text, [...path, y * width + x]);
      return placeOfPath(text, x === undefined ? [...path, y] : [...path, y, x]);
    };
    const firstLine = isStrings(rows) ? (placeOf([0]).line ?? 1) : 0;
    const unpacked = isStrings(rows)
      ? readStrings(
          rows.map((row, y) => ({ text: row, number: firstLine + y, offset: 0 })),
          options,
        )
      : interpret(cellsOfRows(rows, placeOf), options);
    const ignored = Object.keys(found?.holder ?? {}).filter((name) => /start|goal|end|exit|target/i.test(name));
    if (ignored.length > 0) {
      unpacked.notes.push(
        `Ignored ${ignored.slice(0, 4).map(shown).join(" and ")}: give the endpoints as the options start and goal.`,
      );
    }
    return unpacked;
  },
} satisfies Container;
