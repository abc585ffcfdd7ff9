/** The entry `gridlight/path`, for games: loaded maps made from grids, with no file readers, links or generators. */
import { type GameEntry, startEntry } from "./map/game-entry.ts";
import type { CostRows, WallRows } from "./map/rows.ts";
import { OpenMap as WholeMap } from "./map.ts";

export type { AsyncOptions, Limited, Point, Progress, Stats } from "./common.ts";
export { InputError } from "./input-error.ts";
export type {
  CellState,
  Edge,
  PathAlgorithm,
  PathBatch,
  PathOptions,
  PathResult,
  PathSolution,
  Portal,
  Route,
  Searched,
  Side,
} from "./kinds/path.ts";
export { flowFieldFrom } from "./map/flow-field.ts";
export type { Area, CellChange, FlowField, FlowFieldData, Grid, Queries, ValuedGoal } from "./map.ts";

export type OpenMap = Omit<WholeMap, "regions" | "run" | "runAsync" | "saveTables" | "loadTables" | "crowd">;

export type { CostRows, WallRows as Rows };

export type Gridlight = GameEntry<OpenMap>;

/** Compiles and starts a module. One serves any number of maps. */
export const load = (): Promise<Gridlight> => startEntry(WholeMap);
