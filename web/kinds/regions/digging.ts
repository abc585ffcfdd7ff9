/** A repair's walls in the order in which a miner would dig them: each tunnel from one end to the other. */
import type { Repair } from "../../../wasm/api/kinds/regions.ts";
import { isInside, numberOf, pointOf, type Size } from "../../canvas/cells.ts";
import type { Geometry } from "../../canvas/geometry.ts";

/** Past these, and for walls that no tunnel here has needed, the order is the core's. */
const MOST_FOLLOWED = 2000;

export interface Tunnel {
  /** From a floor cell, through walls, to a floor cell. */
  cells: number[];
  /** The step at which it breaks through. */
  step: number;
}

export interface Digging {
  tunnels: Tunnel[];
  /** The cell changed at each step. */
  order: number[];
  /** By cell: the step at which it changes, or 0. */
  changedAt: Int32Array;
}

/** Those that share a side: their middles are one unit apart, on squares and on hexagons. */
function neighboursOf(cell: number, size: Size, geometry: Geometry): number[] {
  const [x, y] = pointOf(size, cell);
  const [left, top] = geometry.place([x, y]);
  const found = [];
  for (let around = 0; around < 9; around++) {
    const other: [number, number] = [x + (around % 3) - 1, y + Math.floor(around / 3) - 1];
    const [across, down] = geometry.place(other);
    const isNext = Math.abs(Math.hypot(across - left, down - top) - 1) < 0.01;
    if (isNext && isInside(other, size)) found.push(numberOf(size, other));
  }
  return found;
}

export function diggingOf({ changed, tunnels: ends }: Repair, size: Size, geometry: Geometry): Digging {
  const digging: Digging = { tunnels: [], order: [], changedAt: new Int32Array(size.width * size.height) };
  const { tunnels, order, changedAt } = digging;
  const dig = (cell: number) => {
    if (changedAt[cell] < 0) changedAt[cell] = order.push(cell);
  };
  /** Searched backwards, so that it reads forwards. */
  const pathBetween = (from: number, to: number, isUsable: (cell: number) => boolean) => {
    const onward = new Map([[to, -1]]);
    for (const cell of onward.keys()) {
      for (const next of neighboursOf(cell, size, geometry)) {
        if (!onward.has(next) && (next === from || isUsable(next))) onward.set(next, cell);
      }
      if (!onward.has(from)) continue;
      const cells = [];
      for (let each = from; each >= 0; each = onward.get(each) ?? -1) cells.push(each);
      return cells;
    }
    return undefined;
  };
  // Until it is dug, a wall holds its place in `changed`, counted down from -1.
  for (const [index, cell] of changed.entries()) changedAt[cell] = -1 - index;
  for (let at = 0; at < Math.min(ends.length, 3 * MOST_FOLLOWED); at += 3) {
    const [from, to, length] = ends.subarray(at, at + 3);
    // The core lists a tunnel's own walls next. They lie further on only if an earlier tunnel found a path as short.
    const isListedBy = (last: number) => (cell: number) => changedAt[cell] !== 0 && -changedAt[cell] <= last;
    const cells =
      pathBetween(from, to, isListedBy(order.length + length)) ?? pathBetween(from, to, isListedBy(Infinity));
    if (!cells) break;
    cells.forEach(dig);
    tunnels.push({ cells, step: order.length });
  }
  changed.forEach(dig);
  return digging;
}
