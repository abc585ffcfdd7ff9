/** A grid given as its size and the places of its walls. */
import { InputError, type Place } from "../../api/input-error.ts";
import type { AnyOptions } from "../../api/types.ts";
import { type Cells, checkSides, selectCells } from "../cells.ts";
import { choiceOption, PAIR_ORDER, refuseSymbolOptions } from "../options.ts";
import type { Steps } from "../steps.ts";
import { shown } from "../wording.ts";
import { ENDPOINT_NAMES, fieldOf, isIndex, isPair, keyIn, pointIn, pointOf, SIDE_NAMES } from "./fields.ts";
import { isRecord } from "./parse.ts";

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

const firstOf = ({ rowFirst }: Order) => (rowFirst ? "row" : "column");

/** There are two grids if the pairs fit in either order. The likelier has them in the order of the size. */
export function* readWallList(list: WallList, options: AnyOptions, place: () => Place): Steps<Cells[]> {
  const { width, height, isRowFirst, walls, holder } = list;
  refuseSymbolOptions(options, "neither, for a list of walls");
  checkSides(width, height, "a grid", place);
  const pointOn = (value: unknown, { rowFirst, base }: Order) => {
    const { x = -1, y = -1 } = pointIn(value, rowFirst) ?? {};
    return Math.min(x, y) >= base && x < width + base && y < height + base ? [x - base, y - base] : undefined;
  };
  const chosen = choiceOption(options, PAIR_ORDER);
  const rowFirsts = chosen ? [chosen === "row-first"] : [isRowFirst, !isRowFirst];
  const orders = [0, 1].flatMap((base) => rowFirsts.map((rowFirst) => ({ rowFirst, base })));
  const fitting = orders.filter((each) => walls.every((wall) => pointOn(wall, each)));
  if (fitting.length === 0) {
    const outside = walls.find((wall) => !pointOn(wall, orders[0]));
    throw InputError.mismatch(`the wall ${shown(outside)}`, `a cell of the ${width} by ${height} grid`, place());
  }
  const cellsIn = (order: Order) => {
    const indexes = new Uint16Array(width * height);
    for (const [x, y] of walls.map((wall) => pointOn(wall, order) ?? [])) indexes[y * width + x] = 1;
    const [start, goal] = ENDPOINT_NAMES.map((names) => pointOn(fieldOf(holder, names), order));
    const written = {
      form: `a list of walls${walls.some(isPair) ? `, with the ${firstOf(order)} first` : ""}`,
      placeOf: place,
      symbols: ["floor", "wall"],
      indexes,
      ends: (start ?? goal) && { start, goal, isColumnFirst: true },
      notes: order.base === 1 ? ["Its rows and columns count from 1."] : [],
    };
    return selectCells(written, width, height, (x, y) => y * width + x);
  };
  const ends = ENDPOINT_NAMES.map((names) => fieldOf(holder, names)).filter(isPair);
  const whole = fitting.filter((each) => each.base === fitting[0].base && ends.every((end) => pointOn(end, each)));
  // In a square, the other order is the same map in a mirror.
  const isAmbiguous = whole.length > 1 && width !== height && walls.some((wall) => isPair(wall) && wall[0] !== wall[1]);
  if (!isAmbiguous) return [yield* cellsIn(whole[0] ?? fitting[0])];
  const found: Cells[] = [];
  for (const order of whole) {
    const first = firstOf(order);
    const proposal = { label: `Pairs with the ${first} first`, options: { pairOrder: `${first}-first` } };
    found.push({ ...(yield* cellsIn(order)), proposal });
  }
  return found;
}
