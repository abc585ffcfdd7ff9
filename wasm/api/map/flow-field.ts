import type { Limited, Point, Reply, Stats } from "../common.ts";
import { InputError } from "../input-error.ts";
import type { PathTypes } from "../kinds/path.ts";
import { isPoint } from "./grids.ts";

/** The way to the nearest goal from every cell, as the map was. If it met a limit, its arrays are empty. */
export type FlowField = Reply & {
  stats: Stats;
  /** Row by row, the cost of going to the nearest goal; Infinity where none is in reach. */
  costs: Float64Array;
  /** Row by row, the index of the cell to step to; -1 at a goal, and where none is in reach. */
  nextCells: Int32Array;
  /** The cell to step to; null at a goal, and where none is in reach. */
  next(cell: Readonly<Point>): Point | null;
} & ({ status: "solved" } | Limited);

export function flowFieldOf(
  reply: PathTypes["commands"]["flowField"]["reply"],
  width: number,
  height: number,
): FlowField {
  const { costs = new Float64Array(), next: nextCells = new Int32Array() } = reply;
  const next = (cell: Readonly<Point>): Point | null => {
    if (!isPoint(cell) || cell[0] < 0 || cell[1] < 0 || cell[0] >= width || cell[1] >= height) {
      throw InputError.mismatch(`the cell ${cell}`, `a cell from 0,0 to ${width - 1},${height - 1}`);
    }
    const index = nextCells[cell[1] * width + cell[0]];
    return index >= 0 ? [index % width, Math.floor(index / width)] : null;
  };
  return { ...reply, costs, nextCells, next };
}
