/** The entry `gridlight/crowd`: all of `gridlight/path`, with `map.crowd()`. */
import { Crowd } from "./crowd-units.ts";
import { type GameEntry, startEntry } from "./map/game-entry.ts";
import { OpenMap as WholeMap } from "./map.ts";

export type { Crowd, CrowdOptions } from "./crowd-units.ts";
export * from "./path.ts";

export type OpenMap = Omit<WholeMap, "regions" | "run" | "runAsync" | "saveTables" | "loadTables">;

export type Gridlight = GameEntry<OpenMap>;

/** Compiles and starts a module. One serves any number of maps. */
export function load(): Promise<Gridlight> {
  WholeMap.Crowd = Crowd;
  return startEntry(WholeMap);
}
