import type { Limited, Point, Reply, Stats } from "../common.ts";
import { InputError } from "../input-error.ts";
import type { PathTypes } from "../kinds/path.ts";
import { isPoint } from "./grids.ts";

/** A flow field without its method: what arrives when one is posted to or from a worker. */
export type FlowFieldData = Reply & {
  stats: Stats;
  width: number;
  height: number;
  /** Row by row, the cost of going to the nearest goal; Infinity where none is in reach. */
  costs: Float64Array;
  /** Row by row, the index of the cell to step to; -1 at a goal, and where none is in reach. */
  nextCells: Int32Array;
} & ({ status: "solved" } | Limited);

/** The path to the nearest goal from every cell, as the map was. If it met a limit, its arrays are empty. */
export type FlowField = FlowFieldData & {
  /** The cell to step to; null at a goal, and where none is in reach. It throws if the field met a limit. */
  next(cell: Readonly<Point>): Point | null;
};

/** Gives a posted flow field its `next` again. The arrays are shared, not copied. */
export function flowFieldFrom(data: FlowFieldData): FlowField {
  const { width, height, nextCells } = data ?? {};
  if (!ArrayBuffer.isView(nextCells)) throw InputError.mismatch("something else as the flow field", "a posted one");
  const next = (cell: Readonly<Point>): Point | null => {
    if (data.status !== "solved") throw new Error(`This flow field is unfinished. ${data.reason}`);
    if (!isPoint(cell) || cell[0] < 0 || cell[1] < 0 || cell[0] >= width || cell[1] >= height) {
      throw InputError.mismatch(`the cell ${cell}`, `a cell from 0,0 to ${width - 1},${height - 1}`);
    }
    const index = nextCells[cell[1] * width + cell[0]];
    if (index === undefined) throw new Error("This flow field's arrays were transferred to another thread.");
    return index >= 0 ? [index % width, Math.floor(index / width)] : null;
  };
  // A structured clone refuses a function, but skips a property that is not enumerable.
  return Object.defineProperty({ ...data, next }, "next", { enumerable: false });
}

export function flowFieldOf(
  reply: PathTypes["commands"]["flowField"]["reply"],
  width: number,
  height: number,
): FlowField {
  const { costs = new Float64Array(), next: nextCells = new Int32Array() } = reply;
  return flowFieldFrom({ ...reply, width, height, costs, nextCells });
}
