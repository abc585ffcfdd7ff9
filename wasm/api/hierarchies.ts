/** The entry `gridlight/hierarchies`: all of `gridlight/path`, with HPA*, the contraction hierarchy and saved tables. */
import { type GameEntry, startEntry } from "./map/game-entry.ts";
import { OpenMap as WholeMap } from "./map.ts";

export * from "./path.ts";

export type OpenMap = Omit<WholeMap, "regions" | "run" | "runAsync" | "crowd">;

export type Gridlight = GameEntry<OpenMap>;

/** Compiles and starts a module. One serves any number of maps. */
export const load = (): Promise<Gridlight> => startEntry(WholeMap);
