import type { Generated, KindTypes, Limited, Point, Reading, Reply, ResultOf } from "../common.ts";
import type { Declared } from "../generated/blizzard.ts";
import type { Judged, Successors } from "../judgement.ts";

export type BlizzardOptions = Declared["options"];

export interface BlizzardSolution {
  /** The walker's cell at each minute from 0, walls counted. */
  path: Point[];
  /** The minute at which each leg ends. */
  arrivals: number[];
}

export interface BlizzardStats {
  /** `bfs` and `astar`: the states that were put on the frontier. */
  reached?: number;
  /** `bitset`: the last minute searched. */
  minutes?: number;
}

export type BlizzardResult = ResultOf<"blizzard", BlizzardSolution, BlizzardStats>;

export interface BlizzardWeather extends Reply {
  status?: undefined;
  text: string;
  /** The cells that are written as a digit. A text with any cannot be read back. */
  overlaps: number;
  /** The weather repeats after this many minutes. */
  period: number;
}

/**
 * The fastest route from the walker's position. Its answer is the minute at which the last leg would end, and its path
 * starts at the walker.
 */
export type BlizzardHint = { kind: null; algorithm: string | null; stats: BlizzardStats & { expanded: number } } & (
  | { status: "solved"; answer: number; solution: BlizzardSolution; optimal: boolean }
  | { status: "unsolvable" | "limit"; answer: null; solution: null; reason: string; limit?: string }
);

export interface BlizzardWalk extends Reply {
  status?: undefined;
  /** The last three mean that a move broke the rules; the route was followed up to it. */
  ending: "walking" | "arrived" | "hit" | "wall" | "jump";
  reason: string;
  /** The number of legal moves, and the cells that they lead through. */
  minute: number;
  path: Point[];
  legsDone: number;
  /** Where the move that broke the rules led. */
  fault: Point | null;
  /** The cells on which the walker may end the next minute. */
  safe: Point[];
  /** If asked for, unless the walker has arrived. */
  hint?: BlizzardHint;
}

type Commands = Omit<Declared["commands"], "walk"> & {
  walk: Omit<Declared["commands"]["walk"], "route"> & { route?: string | readonly Point[] };
};

export type BlizzardTypes = KindTypes<
  Omit<Declared, "commands"> & { commands: Commands },
  {
    read: Reading;
    solve: BlizzardResult;
    successors: Successors;
    judge: Judged<BlizzardResult>;
    generate: Generated;
    weather: BlizzardWeather | (Reply & Limited);
    walk: BlizzardWalk | (Reply & Limited);
  }
>;
