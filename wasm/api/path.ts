/** The entry `gridlight/path`, for games: open maps made from grids, with no file readers, links or generators. */
import packed from "built:wasm";
import { fromBase64 } from "./bytes/base64.ts";
import { Engine } from "./engine/engine.ts";
import { InputError } from "./input-error.ts";
import type { Grid } from "./map/grids.ts";
import { type CostRows, gridOf, type TerrainOnly, type TerrainOption, type WallRows } from "./map/rows.ts";
import { OpenMap as WholeMap } from "./map.ts";
import type { Algorithm, OptionsFor } from "./types.ts";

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

export type OpenMap = Omit<WholeMap, "regions" | "run" | "runAsync">;

export type { CostRows, WallRows as Rows };

export interface Gridlight {
  /** The size of the module's memory. It grows to what the largest search needed, and is then reused. */
  readonly memoryBytes: number;
  openMap<Named extends Algorithm = Algorithm>(
    source: Grid | WallRows | CostRows | TerrainOnly,
    options?: OptionsFor<"path", Named> & TerrainOption,
  ): OpenMap;
}

/** By the platform's own inflater, since this entry has no other use for one. */
function wasmBinary(): Promise<ArrayBuffer> {
  const stream = new Blob([fromBase64(packed)]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Response(stream).arrayBuffer();
}

/** Compiles and starts a module. One serves any number of maps. */
export async function load(): Promise<Gridlight> {
  const engine = await Engine.start(await wasmBinary());
  return {
    get memoryBytes() {
      return engine.memoryBytes;
    },
    openMap(source, options) {
      if (typeof source !== "object" || source === null || ArrayBuffer.isView(source)) {
        const expected = 'a grid, or rows of cells; the entry "gridlight" reads text and files';
        throw InputError.mismatch("something else as the map", expected);
      }
      return new WholeMap(engine, gridOf(source, options?.wallValue), options, [], []);
    },
  };
}
