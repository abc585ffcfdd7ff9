import type { Point, ResultOf } from "../types.ts";

export interface PathOptions {
  start?: Readonly<Point>;
  goal?: Readonly<Point>;
}

export interface PathSolution {
  /** First and last cell included; between two points, a straight or diagonal run. */
  path: Point[];
}

export type PathResult = ResultOf<"path", PathSolution>;

declare module "../types.ts" {
  interface Kinds {
    path: { algorithm: "astar"; options: PathOptions; result: PathResult };
  }
}
