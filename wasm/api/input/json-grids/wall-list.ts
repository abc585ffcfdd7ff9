/** A grid given as its size and the places of its walls. */
import { InputError, type Place } from "../../input-error.ts";
import type { AnyOptions } from "../../types.ts";
import type { Unpacked } from "../container.ts";
import { isRecord } from "../json.ts";
import { checkSides, mapText, refuseSymbolOptions, shown } from "../maps/cells.ts";
import { kindByEndpoints } from "../maps/endpoints.ts";
import { ENDPOINT_NAMES, fieldOf, isIndex, isPair, keyIn, pointIn, pointOf, SIDE_NAMES } from "./fields.ts";

const WALLS = /wall|obst[aá]c|block|barrier|pared|muros|murs/i;

export interface WallList {
  width: number;
  height: number;
  /** Whether the size is in rows and columns, as a pair then is. */
  isRowFirst: boolean;
  walls: unknown[];
  holder: Record<string, unknown>;
}

interface Order {
  rowFirst: boolean;
  /** The number of the first row and column. */
  base: number;
}

/** An object with more than a place is a rectangle or a thin wall. */
const isPlace = (value: unknown) => isPair(value) || (pointOf(value) && Object.keys(value as object).length === 2);

export function findWallList(json: unknown): WallList | undefined {
  if (!isRecord(json) || json.layers || json.tiles) return undefined;
  const walls = Object.entries(json).find(([name, list]) => WALLS.test(name) && Array.isArray(list))?.[1];
  const side = fieldOf(json, /^((grid|maze|map)_?)?size$/i);
  const [width, height] = SIDE_NAMES.map((names) => fieldOf(json, names) ?? side);
  if (!Array.isArray(walls) || !walls.every(isPlace) || !isIndex(width) || !isIndex(height)) return undefined;
  return { width, height, isRowFirst: keyIn(json, /rows$/i) !== undefined, walls, holder: json };
}

export function readWallList(
  { width, height, isRowFirst, walls, holder }: WallList,
  options: AnyOptions,
  place: () => Place,
): Unpacked {
  refuseSymbolOptions(options, "neither, for a list of walls");
  checkSides(width, height, "a grid", place);
  const cellOf = (value: unknown, { rowFirst, base }: Order) => {
    const { x = -1, y = -1 } = pointIn(value, rowFirst) ?? {};
    return Math.min(x, y) >= base && x < width + base && y < height + base ? (y - base) * width + x - base : -1;
  };
  const orders = [0, 1].flatMap((base) => [isRowFirst, !isRowFirst].map((rowFirst) => ({ rowFirst, base })));
  const order = orders.find((each) => walls.every((wall) => cellOf(wall, each) >= 0));
  if (!order) {
    const outside = walls.find((wall) => cellOf(wall, orders[0]) < 0);
    throw InputError.mismatch(`the wall ${shown(outside)}`, `a cell of the ${width} by ${height} grid`, place());
  }
  const marked = new Uint8Array(width * height);
  for (const wall of walls) marked[cellOf(wall, order)] = 1;
  const ends = ENDPOINT_NAMES.map((names) => cellOf(fieldOf(holder, names), order));
  const hasEndpoints = ends.every((cell) => marked[cell] === 0);
  const [start, goal] = ends.map((cell) => `${cell % width},${Math.floor(cell / width)}`);
  const notes = [
    `Read as a list of walls${walls.some(isPair) ? `, with the ${order.rowFirst ? "row" : "column"} first` : ""}.`,
  ];
  if (order.base === 1) notes.push("Its rows and columns count from 1.");
  return {
    text: (hasEndpoints ? `; start: ${start}\n; goal: ${goal}\n` : "") + mapText(marked, width, false),
    kind: kindByEndpoints({ start: hasEndpoints, goal: hasEndpoints }, options, notes),
    notes,
  };
}
