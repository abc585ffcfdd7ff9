import type { Generated, KindTypes, Reading, Reply, ResultOf, UnlessLimited } from "../common.ts";
import type { Declared } from "../generated/regions.ts";

/** How to read a map that is not in plain text. */
export type MapReadingOptions = Pick<Declared["options"], "walls" | "wallValue">;

export type RegionsOptions = RegionsTypes["options"];

/** Regions are numbered from 0, in the order in which a scan row by row first meets them. */
export interface RegionsSolution {
  /** Whether there is exactly one region. */
  connected: boolean;
  sizes: number[];
  /** Four numbers for each region: its leftmost column, top row, rightmost column and bottom row. */
  bounds?: Int32Array;
  /** Each cell's region, row by row; -1 for a wall. */
  labels?: Int32Array;
  /** Whether the cells given are all in one region. */
  joined?: boolean;
}

/** Only the two textbook union-finds have these. */
export interface RegionsStats {
  /** Parent pointers followed by all finds. */
  hops?: number;
  /** The depth of the deepest tree once the scan is over. */
  depth?: number;
}

export type RegionsResult = ResultOf<"regions", RegionsSolution, RegionsStats>;

export { SetEvent } from "../generated/constants.ts";

export type MapRecipe = Omit<Declared["commands"]["survey"], "seeds">;

export type MapNotation = Declared["commands"]["exportMap"];

export type RegionsGeneratorOptions = RegionsTypes["commands"]["generate"]["options"];

export interface Repair {
  /** The repaired map. */
  text: string;
  /** How many there were before. */
  regions: number;
  /** The cells that were opened or filled, each as `y * width + x`. */
  changed: Int32Array;
  /** Three numbers for each tunnel: the floor cells at its two ends, and how many walls lie between them. */
  tunnels: Int32Array;
}

export interface Survey {
  seeds: number;
  /** How many of them gave a connected map. */
  connected: number;
  share: number;
  meanRegions: number;
  firstConnected: number | null;
}

export type RegionsTypes = KindTypes<
  Declared,
  {
    read: Reading;
    solve: RegionsResult;
    generate: Generated<{ regions: number }>;
    repair: UnlessLimited<Repair>;
    survey: UnlessLimited<Survey>;
    rebuildMaze: UnlessLimited<{ text: string }>;
    exportMap: UnlessLimited<{ text: string }>;
    /** For the importer: core/map/commands/splitting.hpp describes these two. */
    splitTable: Reply & { lengths: Int32Array; numbers: Float64Array; words: string };
    splitLattice: Reply & { width: number; height: number; exits: Uint8Array; doors: Int32Array; marks: Int32Array };
  }
>;
