/** A grid with an object for each cell, as a program's own classes are saved. */
import { InputError, type Place } from "../../input-error.ts";
import { isRecord } from "../json.ts";
import { checkSides, shown } from "../maps/cells.ts";
import { flaggedSidesOf, listedSidesOf } from "./cell-sides.ts";
import { fieldOf, isFlag, keyIn, pointOf } from "./fields.ts";

type Cell = Record<string, unknown>;

const SOLID = /^(is_?)?(wall|blocked|block|obstacle|solid)$/i;
const OPEN = /^(is_?)?(walkable|passable|open|path|free)$/i;
const VALUE = /^((cell|tile)_?)?(type|value|val|kind|tile|state|status|symbol|char|content|terrain)$/i;
const COST = /^(cost|weight)$/i;
const START = /^(is_?)?(start|entrance)_?(point|node|cell)?$/i;
const GOAL = /^(is_?)?(goal|end|finish|exit|target)_?(point|node|cell)?$/i;

function describeOpen(cell: unknown): unknown {
  if (!isRecord(cell)) return "floor";
  if (fieldOf(cell, START) === true) return "start";
  if (fieldOf(cell, GOAL) === true) return "goal";
  const cost = fieldOf(cell, COST);
  return Number(cost) > 1 ? cost : "floor";
}

/** Says what any of the cells is, by the fields that the first one has. */
function describerOf(model: Cell): ((cell: Cell) => unknown) | undefined {
  const [solid, open, value, cost] = [SOLID, OPEN, VALUE, COST].map((names) => keyIn(model, names));
  const flag = [solid, open].find((key) => key !== undefined && isFlag(model[key]));
  const plain = value ?? cost;
  if (flag === undefined) return plain === undefined ? undefined : (cell) => cell[plain];
  return (cell) => (Boolean(cell[flag]) === (flag === solid) ? "wall" : describeOpen(cell));
}

/**
 * Gives any of the cells' sides, in the way that the first one does. A search's nodes often have an empty list of
 * neighbours, or a direction beside what they hold, and those are no sides.
 */
function sidesReaderOf(model: unknown): ((cell: unknown) => number | undefined) | undefined {
  if (flaggedSidesOf(model) !== undefined) return flaggedSidesOf;
  const saysWhatItIs =
    isRecord(model) &&
    [SOLID, OPEN, VALUE].some((names) => /^(string|number|boolean)$/.test(typeof fieldOf(model, names)));
  return listedSidesOf(model) && !saysWhatItIs ? listedSidesOf : undefined;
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

/** Whether a list holds such cells, or rows of them. With `isFlat`, each item is one cell, even if it is a list. */
export function holdsCellObjects([first]: unknown[], isFlat = false): boolean {
  const cell = Array.isArray(first) && !isFlat ? first[0] : first;
  if (!isRecord(cell)) return (isFlat || cell !== first) && flaggedSidesOf(cell) !== undefined;
  return (sidesReaderOf(cell) ?? describerOf(cell)) !== undefined;
}

/** A symbol for each cell, and if they give their sides, a number for each whose bits are those. `cut` makes rows of a flat list. */
export function rowsOfCellObjects(
  list: unknown[],
  cut: () => unknown[][],
  place: () => Place,
): { symbols: unknown[][]; sides?: unknown[][] } {
  const areRows = list.every(Array.isArray) && holdsCellObjects(list);
  const rows = placed(list.flat(), place) ?? (areRows ? list : cut());
  const [[model]] = rows;
  const each = (describe: (cell: unknown) => unknown) =>
    rows.map((row, y) =>
      row.map((cell, x) => {
        const symbol = describe(cell);
        if (symbol !== undefined) return symbol;
        throw InputError.mismatch(
          `${shown(cell)} as the cell ${x},${y}`,
          "the fields that the first cell has",
          place(),
        );
      }),
    );
  const sidesOf = sidesReaderOf(model);
  if (sidesOf) return { symbols: each(describeOpen), sides: each(sidesOf) };
  const describe = isRecord(model) ? describerOf(model) : undefined;
  return { symbols: each((cell) => (isRecord(cell) ? describe?.(cell) : undefined)) };
}
