import type { Point, ResultOf } from "../types.ts";

export interface SlideOptions {
  maxMoves?: number;
}

export interface SlideSolution {
  moves: { from: Point; to: Point }[];
}

export type SlideResult = ResultOf<"slide", SlideSolution>;

declare module "../types.ts" {
  interface Kinds {
    slide: { algorithm: "bfs" | "dfs" | "astar" | "idastar"; options: SlideOptions; result: SlideResult };
  }
}
