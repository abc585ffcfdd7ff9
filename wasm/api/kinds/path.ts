import type { Limited, Point, Reply, ResultOf, Stats, UnlessLimited } from "../types.ts";
import type { MapReadingOptions, MapRecipe } from "./regions.ts";

export type PathAlgorithm =
  "bfs" | "dfs" | "dijkstra" | "greedy" | "astar" | "bidirectional" | "idastar" | "jps" | "jps+" | "jps+bb";

export interface PathOptions extends MapReadingOptions {
  start?: Readonly<Point>;
  goal?: Readonly<Point>;
  /** The path ends at the closest of these. */
  goals?: readonly Readonly<Point>[];
  /** A diagonal step needs both cells beside it open (the default), one, or neither; or is not allowed. */
  diagonal?: "strict" | "loose" | "any" | "none";
  /** `auto` is octile, or Manhattan without diagonals. */
  heuristic?: "auto" | "octile" | "manhattan" | "euclidean" | "chebyshev" | "none";
  /** Multiplies the estimate; from 0 to 100. */
  weight?: number;
  /** Among equals: nearest the goal (the default), first in, or last in. */
  ties?: "nearest" | "first" | "last";
  /** For `jps+`: after a straight jump, try only the turns that a wall forces (the default), or all four. */
  turns?: "forced" | "all";
  /** If the goal cannot be reached, go to the reachable cell nearest to it. */
  nearest?: boolean;
  /** Also give the path pulled taut. */
  smooth?: boolean;
  /** Begin the trace with the building of the jump table. */
  preprocessing?: boolean;
}

export interface PathSolution {
  /** First and last cell included; between two points, a straight or diagonal run. */
  path: Point[];
  /** With `smooth`: some of the path's cells, joined by lines at any angle, and the length of those lines. */
  smoothed?: { path: Point[]; length: number };
}

export type PathResult = ResultOf<"path", PathSolution, { reached?: number; scanned?: number }> & {
  /** The path stops short of a goal that cannot be reached; `reason` says where. */
  nearest?: true;
  reason?: string;
};

/** The events of core/path/events.hpp. */
export const PathEvent = {
  scan: 16,
  stage: 17,
  jumpPoint: 18,
  sweep: 19,
  ruledOut: 20,
  retreat: 21,
  overBound: 22,
  meet: 23,
} as const;

/** Whether a cost is a scenario's length. Scenario files round theirs in several ways. */
export const matchesScenario = (cost: number, length: number): boolean =>
  Math.abs(cost - length) <= 0.011 + 0.00001 * length;

export interface PathBatch {
  /** By query; Infinity where there is no path. */
  costs: Float64Array;
  expanded: Int32Array;
  /** Query i's path is `points.subarray(offsets[i], offsets[i + 1])`: x, y, x, y... */
  offsets: Int32Array;
  points: Int32Array;
  optimal: boolean;
}

/** The first wrong line of an output for a CodinGame puzzle. */
export interface JpsFault {
  line: number;
  /** Empty if the output has ended. */
  found: string;
  /** A right line for this place; empty if no line belongs here. */
  expected: string;
  reason: string;
  /** The cell that the line speaks of, and the one to which the right answer leads. */
  cell: Point | null;
  rightCell: Point | null;
}

/** As UnlessLimited, for the commands that search, and so have stats. */
export type Searched<Fields = object> = Reply & { algorithm: PathAlgorithm; stats: Stats } & (
    | (Fields & { status: "solved" })
    | (Limited & { [Name in keyof Fields]?: undefined })
  );

interface JpsCommand {
  options: { output?: string };
  /** `text` is our output; with an `output` to check there is `fault` instead, null if it is right. */
  reply: UnlessLimited<{ text?: string; fault?: JpsFault | null }>;
}

declare module "../types.ts" {
  interface Kinds {
    path: { algorithm: PathAlgorithm; options: PathOptions; result: PathResult };
  }
  interface Generators {
    path: MapRecipe;
  }
  interface Commands {
    /** The text with any missing endpoint added, far from the other. */
    place: { options: object; reply: UnlessLimited<{ text: string }> };
    prepare: { options: object; reply: Searched };
    /** `queries` is starts and goals in turn. */
    findPaths: { options: { queries?: readonly Readonly<Point>[]; costsOnly?: boolean }; reply: Searched<PathBatch> };
    /** The cost from the start to each cell, row by row; Infinity where there is no path. */
    distances: { options: object; reply: Searched<{ distances: Float64Array }> };
    /** The fewest walls that part the start from a goal. In `sides`, the start's region is 1 and a goal's is 2. */
    barrier: { options: object; reply: UnlessLimited<{ walls: Point[]; sides: Uint8Array }> };
    /** Reads a Moving AI scenario file for the map: four numbers a query, with its length and its line. */
    scenario: {
      options: { scenario: string };
      reply: UnlessLimited<{ queries: Int32Array; lengths: Float64Array; lines: Int32Array }>;
    };
    /**
     * As little-endian bytes. `jumps`: eight 16-bit distances a cell, clockwise from north. For `jps+bb`, `boxIndex`: a
     * 32-bit number a cell, 0 unless it is a jump point; `boxes`: for each number, 8 lefts, tops, rights and bottoms.
     */
    jumpTable: {
      options: object;
      reply: UnlessLimited<{ jumps: Uint8Array; boxIndex?: Uint8Array; boxes?: Uint8Array }>;
    };
    jpsTable: JpsCommand;
    jpsRun: JpsCommand;
  }
}
