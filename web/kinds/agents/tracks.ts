/** Where agents and guards are at any time. */
import type { AgentsResult } from "../../../wasm/api/kinds/agents.ts";
import type { Point } from "../../../wasm/api/types.ts";
import { numberOf, pointOf, type Size } from "../../canvas/cells.ts";
import type { Board } from "./board.ts";

/** An agent's cell at each time, by number. It stays on the last. */
export type Track = ArrayLike<number> & Iterable<number>;

export const cellOn = (track: Track, time: number): number => track[Math.min(time, track.length - 1)];

/** At an even speed, so that an agent which keeps going does not stutter. */
export const between = ([x, y]: Readonly<Point>, to: Readonly<Point>, share: number): Point => [
  x + (to[0] - x) * share,
  y + (to[1] - y) * share,
];

export function placeOn(board: Size, track: Track, time: number): Point {
  const whole = Math.floor(time);
  return between(pointOf(board, cellOn(track, whole)), pointOf(board, cellOn(track, whole + 1)), time - whole);
}

export function guardAt(route: Point[], time: number): Point {
  const whole = Math.floor(time);
  return between(route[whole % route.length], route[(whole + 1) % route.length], time - whole);
}

export const standing = (board: Board): Track[] => board.agents.map(({ start }) => [numberOf(board, start)]);

/** Each up to its last arrival. With no plan, the agents stay on their starts. */
export function tracksOf(board: Board, result: AgentsResult | null): Track[] {
  if (!result?.solution) return standing(board);
  const { paths, cells, costs, makespan } = result.solution;
  return costs.map(
    (cost, agent) =>
      cells?.subarray(agent * (makespan + 1), agent * (makespan + 1) + cost + 1) ??
      paths[agent].slice(0, cost + 1).map((cell) => numberOf(board, cell)),
  );
}
