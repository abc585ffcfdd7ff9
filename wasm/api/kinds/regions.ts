import type { Point, ResultOf, UnlessLimited } from "../types.ts";

/** How to read a map that is not in plain text. */
export interface MapReadingOptions {
  /** The symbols of a dump (`"#+~"`) or the numbers of a matrix (`"1,4"`) that are walls. */
  walls?: string;
  /** The value that is a wall in a matrix of 0 and 1; 1 if left out. */
  wallValue?: 0 | 1;
}

export interface RegionsOptions extends MapReadingOptions {
  neighbours?: 4 | 8;
  /** Each of these three adds the field of its name to the solution. */
  bounds?: boolean;
  labels?: boolean;
  joined?: readonly Readonly<Point>[];
}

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

/** As core/map/set_events.hpp has them. */
export const SetEvent = { findRoot: 16, shorten: 17, unite: 18, alreadyJoined: 19 } as const;

export interface MapRecipe {
  /** "caves" if left out. */
  generator?: "noise" | "caves" | "rooms" | "maze";
  width?: number;
  height?: number;
  /** Noise and caves: the share of cells that start as walls. */
  density?: number;
  /** Caves: rounds of smoothing. */
  rounds?: number;
  rooms?: number;
  seed?: number;
}

export interface MapNotation {
  /** Plain text if left out; the others are a matrix with 1 for a wall. */
  format?: "text" | "json" | "csv";
}

export interface RegionsGeneratorOptions extends MapRecipe, MapNotation, Pick<RegionsOptions, "neighbours"> {
  connect?: "tunnels" | "largest" | "reseed" | "none";
  /** The most that "reseed" tries. */
  seeds?: number;
}

export interface Repair {
  /** The repaired map. */
  text: string;
  /** How many there were before. */
  regions: number;
  /** The cells that were opened or filled, each as `y * width + x`. */
  changed: Int32Array;
  /** Three numbers for each tunnel: the open cells at its two ends, and how many walls lie between them. */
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

declare module "../types.ts" {
  interface Kinds {
    regions: {
      algorithm: "union-find-naive" | "union-find" | "flood-fill" | "runs";
      options: RegionsOptions;
      result: RegionsResult;
    };
  }
  interface Commands {
    repair: { options: MapNotation & { method?: "tunnels" | "largest" }; reply: UnlessLimited<Repair> };
    survey: { options: MapRecipe & { seeds?: number }; reply: UnlessLimited<Survey> };
    rebuildMaze: { options: object; reply: UnlessLimited<{ text: string }> };
    exportMap: { options: MapNotation; reply: UnlessLimited<{ text: string }> };
  }
  interface Generators {
    regions: RegionsGeneratorOptions;
  }
}
