import type { Point } from "../../../wasm/api/types.ts";
import { isInside, numberOf, pointOf, type Size } from "../../canvas/cells.ts";
import type { Board } from "./board.ts";
import { edgesOf, type Layout, setEdge } from "./layout.ts";
import { textOf, withGround } from "./layout-text.ts";
import { withGoal } from "./tools.ts";

/** What is cut off goes; but an endpoint moves to the new edge, and opens its cell. */
export function resized(board: Board, size: Size): string {
  const inside = ([x, y]: Point): Point => [Math.min(x, size.width - 1), Math.min(y, size.height - 1)];
  const moved = (values: Map<number, number>) =>
    new Map(
      [...values].flatMap(([cell, value]): [number, number][] =>
        isInside(pointOf(board, cell), size) ? [[numberOf(size, pointOf(board, cell)), value]] : [],
      ),
    );
  const layout: Layout = {
    ...board,
    terrain: board.terrain.resized(size, "."),
    start: board.start && inside(board.start),
    goals: board.goals.map(inside).reduce(withGoal, []),
    portals: board.portals.filter(({ from, to }) => isInside(from, size) && isInside(to, size)),
    listed: moved(board.listed),
    types: moved(board.types),
    buried: moved(board.buried),
    barred: new Map(),
  };
  for (const { at, side, edge } of edgesOf(board)) if (isInside(at, size)) setEdge(layout, at, side, edge);
  const ends = layout.start ? [layout.start, ...layout.goals] : layout.goals;
  return textOf(withGround(layout, ends, (old) => ({ ...old, wall: false })));
}
