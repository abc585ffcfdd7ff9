import type {
  Generated,
  KindTypes,
  Limited,
  Point,
  Reading,
  Reply,
  ResultOf,
  Stats,
  UnlessLimited,
} from "../common.ts";
import type { Declared } from "../generated/path.ts";
import type { EstimateCheck, Judged, Successors } from "../judgement.ts";

export type PathAlgorithm = Declared["algorithm"];

/** One way. Its cost, 1 if left out, is all that the step costs. */
export interface Portal {
  from: Readonly<Point>;
  to: Readonly<Point>;
  cost?: number;
}

export type PathOptions = Omit<Declared["options"], "portals" | "terrainCosts"> & {
  /**
   * By type of terrain, in place of its cells' own costs: `[1, 3, Infinity]` or `{ 2: Infinity }`. 0 or less, or
   * Infinity, is impassable. As text: `1=wall,9=1`.
   */
  terrainCosts?: ArrayLike<number> | Readonly<Record<number, number>> | string;
  /** In place of the text's. As text: `0,0>4,4 1,1>2,2=2.5`. */
  portals?: readonly Portal[] | string;
};

export interface Route {
  /** Every cell, first and last included. With `cornersOnly`, straight or diagonal runs, or under `theta` any lines. */
  path: Point[];
  /** The places in `path` that are reached through a portal or over the map's edge, if there are any. */
  leaps?: number[];
}

export interface PathSolution extends Route {
  /** With `smooth`: some of the path's cells, joined by lines at any angle, and the length of those lines. */
  smoothed?: Route & { length: number };
}

export type PathResult = ResultOf<"path", PathSolution, { reached?: number; scanned?: number; replans?: number }> & {
  /** The path stops short of a goal that cannot be reached; `reason` says where. */
  nearest?: true;
  /** With `goal: "none"`: the path is empty, and the answer is the number of cells that can be reached. */
  flooded?: true;
  reason?: string;
};

export { FogEvent, PathEvent } from "../generated/constants.ts";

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
  /** Whether every path is guaranteed to be optimal, and to reach its goal. */
  optimal: boolean;
  /** With `nearest`, by query: 1 where the path stops short of its goal. */
  nearest?: Uint8Array;
  /** With `smooth`: the smoothed paths, packed in the same way, and their lengths. */
  smoothed?: { offsets: Int32Array; points: Int32Array; lengths: Float64Array };
}

export type Side = "north" | "east" | "south" | "west";
/** A side of a cell: open, crossed only inwards or only outwards, or a thin wall. */
export type Edge = "open" | "in" | "out" | "wall";

/** A wall has a cost too, for when it opens. `oneWay` and the sides are there only where they hinder a step. */
export type CellState = { wall: boolean; cost: number; terrain?: number; oneWay?: Side } & { [Name in Side]?: Edge };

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

/** `text` is our output; with an `output` to check there is `fault` instead, null if it is right. */
type JpsReply = UnlessLimited<{ text?: string; fault?: JpsFault | null }>;

export type PathTypes = KindTypes<
  Omit<Declared, "options"> & { options: PathOptions },
  {
    read: Reading;
    solve: PathResult;
    successors: Successors;
    judge: Judged<PathResult>;
    checkEstimates: EstimateCheck;
    generate: Generated<{ settings: string[] }>;
    /** The text with any missing endpoint added, far from the other. */
    place: UnlessLimited<{ text: string; settings: string[] }>;
    openMap: Reply & { algorithm: PathAlgorithm; width: number; height: number };
    getCell: Reply & { cell: CellState };
    setCell: Reply;
    setArea: Reply;
    prepare: Searched;
    saveTables: Searched<{ tables: Uint8Array }>;
    loadTables: Searched;
    findPaths: Searched<PathBatch> & { stats: { queries?: number } };
    /** The cost from the start to each cell, row by row; Infinity where there is no path. */
    distances: Searched<{ distances: Float64Array }> & { stats: { reached?: number } };
    /** The cells within `range` of the start, from the cheapest, and the cost of each. */
    reachable: Searched<{ cells: Point[]; costs: Float64Array }> & { stats: { reached?: number } };
    /** By cell: the cost of going to the nearest goal, and the next cell's index; -1 at a goal, or with no path. */
    flowField: Searched<{ costs: Float64Array; next: Int32Array }> & { stats: { reached?: number } };
    /** The fewest walls that separate the start from a goal. In `sides`, the start's region is 1 and a goal's is 2. */
    barrier: UnlessLimited<{ walls: Point[]; sides: Uint8Array }>;
    /** Reads a Moving AI scenario file for the map: four numbers a query, with its length and its line; less those on walls. */
    scenario: UnlessLimited<{ queries: Int32Array; lengths: Float64Array; lines: Int32Array; skipped: number }>;
    /**
     * As little-endian bytes. `jumps`: eight 16-bit distances a cell, clockwise from north. For `jps+bb`, `boxIndex`: a
     * 32-bit number a cell, 0 unless it is a jump point; `boxes`: for each number, 8 lefts, tops, rights and bottoms.
     */
    jumpTable: UnlessLimited<{ jumps: Uint8Array; boxIndex?: Uint8Array; boxes?: Uint8Array }>;
    jpsTable: JpsReply;
    jpsRun: JpsReply;
  }
>;
