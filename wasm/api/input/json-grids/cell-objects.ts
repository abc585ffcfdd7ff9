/** A grid with an object for each cell, as a program's own classes are saved. */
import { InputError, type Place } from "../../input-error.ts";
import { isRecord } from "../json.ts";
import { checkSides, shown } from "../maps/cells.ts";
import { fieldOf, keyIn, pointOf } from "./fields.ts";

type Cell = Record<string, unknown>;

const SIDES = ["north|n|top|up", "east|e|right", "south|s|bottom|down", "west|w|left"].map(
  (names) => new RegExp(`^(has|is|can)?_?(wall|open|go)?_?(${names})_?(wall|open)?$`, "i"),
);
const SOLID = /^(is_?)?(wall|blocked|block|obstacle|solid)$/i;
const OPEN = /^(is_?)?(walkable|passable|open|path|free)$/i;
const VALUE = /^((cell|tile)_?)?(type|value|val|kind|tile|state|status|symbol|char|content|terrain)$/i;
const COST = /^(cost|weight)$/i;
const START = /^(is_?)?(start|entrance)_?(point|node|cell)?$/i;
const GOAL = /^(is_?)?(goal|end|finish|exit|target)_?(point|node|cell)?$/i;

const isFlag = (value: unknown) => typeof value === "boolean" || value === 0 || value === 1;

/** A flag for each of a cell's four sides, as the bits of a number. */
function sideBitsOf(cell: unknown, depth = 0): number | undefined {
  const flags = isRecord(cell) ? SIDES.map((names) => fieldOf(cell, names)) : cell;
  if (Array.isArray(flags) && flags.length === 4 && flags.every(isFlag))
    return flags.reduce((bits: number, flag, side) => bits | (flag ? 1 << side : 0), 0);
  const inner = isRecord(cell) && depth === 0 && fieldOf(cell, /wall|side|border|edge|passage|door/i);
  return inner ? sideBitsOf(inner, 1) : undefined;
}

/** Says what any of the cells is, by the fields that the first one has. */
function describerOf(model: Cell): ((cell: Cell) => unknown) | undefined {
  const [solid, open, value, cost] = [SOLID, OPEN, VALUE, COST].map((names) => keyIn(model, names));
  const flag = [solid, open].find((key) => key !== undefined && isFlag(model[key]));
  const plain = value ?? cost;
  if (flag === undefined) return plain === undefined ? undefined : (cell) => cell[plain];
  return (cell) => {
    if (Boolean(cell[flag]) === (flag === solid)) return "wall";
    if (fieldOf(cell, START) === true) return "start";
    if (fieldOf(cell, GOAL) === true) return "goal";
    return cost !== undefined && Number(cell[cost]) > 1 ? cell[cost] : "floor";
  };
}

/** Cells that say where they are, in rows. They may count from 0 or from 1. */
function placed(cells: unknown[], place: () => Place): unknown[][] | undefined {
  const points = cells.flatMap((cell) => pointOf(cell) ?? []);
  if (points.length < cells.length) return undefined;
  const [[left, right], [top, bottom]] = (["x", "y"] as const).map((axis) =>
    points.reduce(
      ([least, most], point) => [Math.min(least, point[axis]), Math.max(most, point[axis])],
      [Infinity, -Infinity],
    ),
  );
  const [width, height] = [right - left + 1, bottom - top + 1];
  const { size } = new Set(points.map(({ x, y }) => (y - top) * width + x - left));
  if (size !== width * height) return undefined;
  checkSides(width, height, "a grid", place);
  const rows = Array.from({ length: height }, () => new Array<unknown>(width));
  for (const [index, { x, y }] of points.entries()) rows[y - top][x - left] = cells[index];
  return rows;
}

/** Whether a list holds such cells, or rows of them. */
export function holdsCellObjects([first]: unknown[]): boolean {
  const cell = Array.isArray(first) ? first[0] : first;
  if (!isRecord(cell)) return cell !== first && sideBitsOf(cell) !== undefined;
  return sideBitsOf(cell) !== undefined || describerOf(cell) !== undefined;
}

/** A symbol for each cell, or with `areSides` a number whose bits are its sides. `cut` makes rows of a flat list. */
export function rowsOfCellObjects(
  list: unknown[],
  cut: () => unknown[][],
  place: () => Place,
): { rows: unknown[][]; areSides: boolean } {
  const rows = placed(list.flat(), place) ?? (list.every(Array.isArray) ? list : cut());
  const [[model]] = rows;
  const areSides = sideBitsOf(model) !== undefined;
  const describe = isRecord(model) ? describerOf(model) : undefined;
  const symbolOf = (cell: unknown, x: number, y: number) => {
    const symbol = areSides ? sideBitsOf(cell) : isRecord(cell) ? describe?.(cell) : undefined;
    if (symbol !== undefined) return symbol;
    throw InputError.mismatch(`${shown(cell)} as the cell ${x},${y}`, "the fields that the first cell has", place());
  };
  return { rows: rows.map((row, y) => row.map((cell, x) => symbolOf(cell, x, y))), areSides };
}
