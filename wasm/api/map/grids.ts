/** A caller's cells, costs and queries, checked and packed as the core takes them. */

import { checkSize } from "../bytes/limits.ts";
import type { Point } from "../common.ts";
import type { Attachments } from "../engine/puzzle.ts";
import { InputError } from "../input-error.ts";

export interface Grid {
  width: number;
  height: number;
  /** Row by row; 0 is open, anything else a wall. */
  cells: Uint8Array | ArrayLike<number | boolean>;
  /** Row by row, from 0.01 to 10,000. */
  costs?: Uint8Array | ArrayLike<number>;
  /** Row by row, each cell's type from 0 to 255, to which a query's `terrainCosts` gives a cost. */
  terrain?: Uint8Array | ArrayLike<number>;
}

/** A goal of a flow field, and what it costs to end there. That may be negative. */
export interface ValuedGoal {
  cell: Readonly<Point>;
  cost: number;
}

/** A rectangle of a map, with its top left at `x` and `y`. What is left out of its lists stays as it is. */
export type Area = { x: number; y: number } & Omit<Grid, "cells"> & Partial<Pick<Grid, "cells">>;

/** Start x, start y, goal x and goal y for each query; or a start and a goal for each. */
export type Queries = Int32Array | readonly (readonly [start: Readonly<Point>, goal: Readonly<Point>])[];

export const isWhole = (value: unknown): value is number => typeof value === "number" && (value | 0) === value;
export const isPoint = (cell: unknown): cell is Point =>
  Array.isArray(cell) && cell.length === 2 && isWhole(cell[0]) && isWhole(cell[1]);
export const isCost = (cost: unknown): cost is number => typeof cost === "number" && cost >= 0.01 && cost <= 10_000;

export const isList = (value: unknown): value is ArrayLike<unknown> =>
  Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);
const isBytes = (value: unknown): value is Uint8Array =>
  ArrayBuffer.isView(value) && "BYTES_PER_ELEMENT" in value && value.BYTES_PER_ELEMENT === 1;

/** Fills a new array. An empty place counts as 0. */
function converted<List extends Uint8Array | Float64Array>(
  given: unknown,
  name: string,
  List: new (length: number) => List,
  convert: (value: number) => number,
): List {
  if (!isList(given)) throw InputError.mismatch(`something else as the grid's ${name}`, "a Uint8Array, or any list");
  checkSize(given.length, "a grid");
  const list = new List(given.length);
  for (let i = 0; i < list.length; i++) {
    const value = Number(given[i] ?? 0);
    if (Number.isNaN(value)) throw InputError.mismatch(`"${given[i]}" at place ${i} of the ${name}`, "a number");
    list[i] = convert(value);
  }
  return list;
}

/** 1 for a wall, in a new array. */
export const wallsOf = (cells: unknown, zeroIsWall = false): Uint8Array =>
  converted(cells, "cells", Uint8Array, (value) => Number((value === 0) === zeroIsWall));
export const costsOf = (costs: unknown): Float64Array => converted(costs, "costs", Float64Array, (value) => value);

/** In a new array. It may be given as rows. */
export const terrainOf = (terrain: unknown): Uint8Array =>
  converted(
    isList(terrain) && isList(terrain[0]) ? (terrain as number[][]).flatMap((row) => [...row]) : terrain,
    "terrain",
    Uint8Array,
    (type) => {
      if ((type & 255) === type) return type;
      throw InputError.mismatch(`${type} in the terrain`, "a whole number from 0 to 255");
    },
  );

export function goalAttachments(goals: readonly (ValuedGoal | Readonly<Point>)[]): Attachments {
  const [goalCells, goalCosts] = [new Int32Array(2 * goals.length), new Float64Array(goals.length)];
  for (let i = 0; i < goals.length; i++) {
    const { cell = goals[i], cost = 0 } = (goals[i] ?? {}) as Partial<ValuedGoal>;
    if (!isPoint(cell) || typeof cost !== "number")
      throw InputError.mismatch(`something else as goal ${i}`, "{ cell: [x, y], cost }");
    goalCells[2 * i] = cell[0];
    goalCells[2 * i + 1] = cell[1];
    goalCosts[i] = cost;
  }
  return { goalCells, goalCosts };
}

export function attachmentsOf({ width, height, cells, costs, terrain }: Grid): Attachments {
  if (!isWhole(width) || !isWhole(height)) {
    throw InputError.mismatch(`a grid of ${width} by ${height}`, "a whole width and height within the limit");
  }
  for (const list of [cells, costs]) if (isBytes(list)) checkSize(list.length, "a grid");
  return {
    extent: Int32Array.of(width, height),
    cells: isBytes(cells) ? cells : wallsOf(cells),
    ...(terrain && { terrain: terrainOf(terrain) }),
    ...(costs && (costs instanceof Uint8Array ? { costs } : { realCosts: costsOf(costs) })),
  };
}

/** In an array of their own, since they may have to wait for their turn. */
export function packed(queries: Queries): Int32Array {
  const wellFormed = Array.isArray(queries)
    ? queries.every((pair) => pair?.length === 2 && pair.every(isPoint))
    : queries instanceof Int32Array && queries.length % 4 === 0;
  if (!wellFormed) {
    throw InputError.mismatch("something else as the queries", "[start, goal] pairs, or an Int32Array of four a query");
  }
  return queries instanceof Int32Array ? queries.slice() : Int32Array.from(queries.flat(2));
}
