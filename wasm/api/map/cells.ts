/** A loaded map's cells. While a call is under way, changes wait for their turn, and are read as if they were made. */
import type { Point } from "../common.ts";
import type { MapHandle } from "../engine/module.ts";
import type { Attachments, Puzzle } from "../engine/puzzle.ts";
import type { TapeReader } from "../engine/tape.ts";
import { InputError } from "../input-error.ts";
import type { CellState, Edge, Side } from "../kinds/path.ts";
import { type Area, costsOf, isCost, isPoint, isWhole, terrainOf, wallsOf } from "./grids.ts";

/**
 * With `wall` or `cost`, or with nothing at all, the cell is reset: a wall, or open at that cost or 1. With
 * `closed` it is a door, which keeps its cost unless it is given another. The other fields change only themselves.
 */
export type CellChange = {
  wall?: boolean;
  cost?: number;
  closed?: boolean;
  /** Its type, from 0 to 255, on a map that has terrain. */
  terrain?: number;
  /** The only way in which the cell can be left. */
  oneWay?: Side | "none";
} & { [Name in Side]?: Edge };

/** A rectangle's new walls and costs, row by row. Where a cost is missing, or is none, the cell keeps its own. */
interface Patch {
  x: number;
  y: number;
  width: number;
  height: number;
  walls?: ArrayLike<number>;
  costs?: ArrayLike<number>;
}

const isFlag = (value: unknown) => value === undefined || typeof value === "boolean";

/** Whether it is no more than a valid change of wall, door or cost. */
function isPlain(change: CellChange): boolean {
  for (const name in change) if (name !== "wall" && name !== "cost" && name !== "closed") return false;
  const { wall, cost, closed } = change;
  return (
    isFlag(wall) &&
    isFlag(closed) &&
    (wall === undefined || closed === undefined) &&
    (cost === undefined || isCost(cost))
  );
}

export class Cells {
  readonly #puzzle: Puzzle;
  readonly #map: MapHandle;
  readonly #tape: TapeReader;
  readonly #size: { width: number; height: number };
  readonly #waiting = new Set<Patch>();

  constructor(puzzle: Puzzle, map: MapHandle, tape: TapeReader, size: { width: number; height: number }) {
    this.#puzzle = puzzle;
    this.#map = map;
    this.#tape = tape;
    this.#size = size;
  }

  has(cell: unknown): cell is Point {
    return isPoint(cell) && cell[0] >= 0 && cell[1] >= 0 && cell[0] < this.#size.width && cell[1] < this.#size.height;
  }

  get(cell: Readonly<Point>): CellState {
    if (this.#puzzle.isDisposed || !this.has(cell)) return this.#puzzle.run("getCell", { cell: cell ?? "" }).cell;
    const state = this.#tape.read(this.#map.getCell(cell[0], cell[1]));
    for (const { x, y, width, height, walls, costs } of this.#waiting) {
      const [column, row] = [cell[0] - x, cell[1] - y];
      if (column < 0 || row < 0 || column >= width || row >= height) continue;
      const cost = costs?.[row * width + column];
      if (walls) state.wall = walls[row * width + column] !== 0;
      if (isCost(cost)) state.cost = cost;
    }
    return state;
  }

  set(cell: Readonly<Point>, change: CellChange): void {
    if (typeof change !== "object" || change === null) {
      const expected = "{ wall: true }, { wall: false }, { closed: true } or { cost: 0.01 to 10000 }";
      throw InputError.mismatch(`${change} as the cell's state`, expected);
    }
    if (!this.#puzzle.isDisposed && this.has(cell) && isPlain(change)) {
      const [x, y] = cell;
      const wall = change.closed ?? change.wall ?? false;
      const cost = change.closed !== undefined ? (change.cost ?? 0) : wall ? 1 : (change.cost ?? 1);
      if (this.#puzzle.queue.busy) {
        const request = { cell: [x, y], closed: wall, cost: cost || undefined };
        this.#wait({ x, y, width: 1, height: 1, walls: [Number(wall)], costs: [cost] }, "setCell", request);
        return;
      }
      if (this.#map.setCell(x, y, wall, cost)) return;
    }
    this.#puzzle.run("setCell", { ...change, cell });
  }

  setArea(area: Area, zeroIsWall: boolean): void {
    const { x, y, width, height, cells, costs: given, terrain } = area ?? {};
    if (![x, y, width, height].every(isWhole)) {
      throw InputError.mismatch(`an area of ${width} by ${height} at ${x},${y}`, "a whole x, y, width and height");
    }
    const [walls, costs] = [cells && wallsOf(cells, zeroIsWall), given && costsOf(given)];
    const patch = { x, y, width, height, walls, costs };
    const request = { cell: [x, y], size: [width, height] };
    const attachments = {
      areaCells: walls ?? new Uint8Array(),
      areaCosts: costs ?? new Uint8Array(),
      areaTerrain: terrainOf(terrain ?? []),
    };
    if (this.#puzzle.queue.busy && !terrain && this.#isValid(patch)) this.#wait(patch, "setArea", request, attachments);
    else this.#puzzle.run("setArea", request, undefined, attachments);
  }

  /** Whether the core is sure to take it. One that may be refused cannot wait, since its caller has to hear of that. */
  #isValid({ x, y, width, height, walls, costs }: Patch): boolean {
    const lists = [walls, costs].filter((list) => list !== undefined);
    const isInside = this.has([x, y]) && width > 0 && height > 0 && this.has([x + width - 1, y + height - 1]);
    if (!isInside || lists.length === 0 || lists.some(({ length }) => length !== width * height)) return false;
    return Array.from(costs ?? []).every((cost, i) => isCost(cost) || walls?.[i]);
  }

  #wait(patch: Patch, command: "setCell" | "setArea", request: object, attachments?: Attachments): void {
    const forget = () => this.#waiting.delete(patch);
    this.#waiting.add(patch);
    this.#puzzle.runAsync(command, request, undefined, attachments).catch((error) => {
      if (!this.#puzzle.isDisposed) throw error;
    });
    this.#puzzle.queue.add({ advance: forget, fail: forget });
  }
}
