import type { Point, ResultOf } from "../types.ts";

export interface BlizzardOptions {
  legs?: number;
}

export interface BlizzardSolution {
  path: Point[];
}

export type BlizzardResult = ResultOf<"blizzard", BlizzardSolution>;

declare module "../types.ts" {
  interface Kinds {
    blizzard: { algorithm: "bfs" | "astar" | "bitset"; options: BlizzardOptions; result: BlizzardResult };
  }
}
