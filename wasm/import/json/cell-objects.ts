/** A grid with an object for each cell, as a program's own classes are saved. */
import { InputError, type Place } from "../../api/input-error.ts";
import { type Cells, checkSides, NUMBERS, numberOf } from "../cells.ts";
import { asWallBits } from "../formats/wall-bits.ts";
import { type Steps, WorkMeter } from "../steps.ts";
import { meaningOfCost } from "../symbols-option.ts";
import { flaggedSidesOf, listedSidesOf } from "./cell-sides.ts";
import { AXIS_NAMES, fieldOf, isFlag, isIndex, keyIn, pointOf } from "./fields.ts";
import { isRecord } from "./parse.ts";
import { cellsOfRows } from "./rows.ts";

type Cell = Record<string, unknown>;

const SOLID = /^(is_?)?(wall|blocked|block|obstacle|solid)$/i;
const OPEN = /^(is_?)?(walkable|passable|open|path|free)$/i;
const VALUE = /^((cell|tile)_?)?(type|value|val|kind|tile|state|status|symbol|char|content|terrain)$/i;
const COST = /^(cost|weight)$/i;
const START = /^(is_?)?(start|entrance)_?(point|node|cell)?$/i;
const GOAL = /^(is_?)?(goal|end|finish|exit|target)_?(point|node|cell)?$/i;

/** Says what a cell that is not a wall holds. Any cell may have these fields. */
function describerOfOpen(): (cell: unknown) => unknown {
  // By a field's place in the last cell, since most cells have the same fields.
  const fields: { key: string; role: number }[] = [];
  return (cell) => {
    let described: unknown = "floor";
    if (!isRecord(cell)) return described;
    let place = 0;
    for (const key in cell) {
      if (fields[place]?.key !== key)
        fields[place] = { key, role: [START, GOAL, COST].findIndex((names) => names.test(key)) };
      const { role } = fields[place++];
      if (role < 0) continue;
      const value = cell[key];
      if (value === true && role < 2) return role === 0 ? "start" : "goal";
      if (role === 2 && Number(value) > 0 && value !== 1) described = value;
    }
    return described;
  };
}

/**
 * Says what any of the cells is, by the fields that the first one has. Only a plain value's meaning is not declared.
 */
function describerOf(model: Cell): { describe(cell: unknown): unknown; isDeclared: boolean } | undefined {
  const [solid, open, value, cost] = [SOLID, OPEN, VALUE, COST].map((names) => keyIn(model, names));
  const flag = [solid, open].find((key) => key !== undefined && isFlag(model[key]));
  const [plain, describeOpen] = [value ?? cost, describerOfOpen()];
  if (flag !== undefined) {
    const describe = (cell: unknown) =>
      !isRecord(cell) ? undefined : Boolean(cell[flag]) === (flag === solid) ? "wall" : describeOpen(cell);
    return { describe, isDeclared: true };
  }
  return plain === undefined
    ? undefined
    : { describe: (cell) => (isRecord(cell) ? cell[plain] : undefined), isDeclared: value === undefined };
}

/**
 * Gives any of the cells' sides, in the way that the first one does. A search's nodes often have an empty list of
 * neighbours, or a direction beside what they hold, and those are not sides.
 */
function sidesReaderOf(model: unknown): ((cell: unknown) => number | undefined) | undefined {
  if (flaggedSidesOf(model) !== undefined) return flaggedSidesOf;
  const saysWhatItIs =
    isRecord(model) &&
    [SOLID, OPEN, VALUE].some((names) => /^(string|number|boolean)$/.test(typeof fieldOf(model, names)));
  return listedSidesOf(model) && !saysWhatItIs ? listedSidesOf : undefined;
}

/** Whether each cell's place is its place in the rows, as it most often is. */
function* areInOrder(rows: unknown[][], xKey: string, yKey: string): Steps<boolean> {
  const meter = new WorkMeter();
  for (const [y, row] of rows.entries()) {
    if (!row.every((cell, x) => isRecord(cell) && cell[xKey] === x && cell[yKey] === y)) return false;
    if (meter.shouldPause(row.length)) yield;
  }
  return true;
}

/** Cells that say where they are, in rows. They may count from 0 or from 1. */
function* placed(groups: unknown[][], place: () => Place): Steps<unknown[][] | undefined> {
  const [[model]] = groups;
  if (!isRecord(model) || !pointOf(model)) return undefined;
  const [xKey = "", yKey = ""] = AXIS_NAMES.map((names) => keyIn(model, names));
  if (yield* areInOrder(groups, xKey, yKey)) return groups;
  const count = groups.reduce((sum, { length }) => sum + length, 0);
  const [xs, ys, cells, meter] = [
    new Float64Array(count),
    new Float64Array(count),
    new Array<unknown>(count),
    new WorkMeter(),
  ];
  let [left, top, right, bottom, index] = [Infinity, Infinity, 0, 0, 0];
  for (const group of groups) {
    for (const cell of group) {
      const point =
        isRecord(cell) && isIndex(cell[xKey]) && isIndex(cell[yKey]) ? { x: cell[xKey], y: cell[yKey] } : pointOf(cell);
      if (!point) return undefined;
      left = Math.min(left, point.x);
      right = Math.max(right, point.x);
      top = Math.min(top, point.y);
      bottom = Math.max(bottom, point.y);
      xs[index] = point.x;
      ys[index] = point.y;
      cells[index++] = cell;
      if (meter.shouldPause(2)) yield;
    }
  }
  const [width, height] = [right - left + 1, bottom - top + 1];
  if (width * height !== count) return undefined;
  checkSides(width, height, "a grid", place);
  const rows = Array.from({ length: height }, () => new Array<unknown>(width));
  for (let at = 0; at < count; at++) rows[ys[at] - top][xs[at] - left] = cells[at];
  return rows.some((row) => row.includes(undefined)) ? undefined : rows;
}

/** Whether a list holds such cells, or rows of them. With `isFlat`, each item is one cell, even if it is a list. */
export function holdsCellObjects([first]: unknown[], isFlat = false): boolean {
  const cell = Array.isArray(first) && !isFlat ? first[0] : first;
  if (!isRecord(cell)) return (isFlat || cell !== first) && flaggedSidesOf(cell) !== undefined;
  return (sidesReaderOf(cell) ?? describerOf(cell)) !== undefined;
}

/** A number in a field named for costs is one. */
const declared = (symbol: string) =>
  symbol === NUMBERS ? "costs" : Number.isNaN(numberOf(symbol)) ? undefined : meaningOfCost(numberOf(symbol));

/** `cut` makes rows of a flat list. */
export function* cellsOfObjects(list: unknown[], cut: () => unknown[][], place: () => Place): Steps<Cells> {
  const areRows = list.every(Array.isArray) && holdsCellObjects(list);
  const rows = (yield* placed(areRows ? list : [list], place)) ?? (areRows ? list : cut());
  const [[model]] = rows;
  const [sidesOf, describer] = [sidesReaderOf(model), isRecord(model) ? describerOf(model) : undefined];
  const { describe, isDeclared } =
    sidesOf || !describer ? { describe: describerOfOpen(), isDeclared: true } : describer;
  const cells = {
    ...(yield* cellsOfRows(rows, place, describe)),
    form: "an object for each cell",
    ...(isDeclared && { declared }),
  };
  if (!sidesOf) return cells;
  const maze = yield* asWallBits(yield* cellsOfRows(rows, place, sidesOf), 10, "known");
  if (maze) return { ...cells, exits: maze.exits, doors: maze.doors };
  throw InputError.mismatch("cells with four sides each", "neighbours to agree on the side between them", place());
}
