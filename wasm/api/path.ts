/** The entry `gridlight/path`, for games: open maps made from grids, with no file readers, links or generators. */
import packed from "built:wasm";
import { Engine } from "./engine/engine.ts";
import { fromBase64 } from "./input/base64.ts";
import { InputError } from "./input-error.ts";
import { type Grid, isList } from "./map/grids.ts";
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
export type { Area, CellChange, FlowField, Grid, Queries } from "./map.ts";

export type OpenMap = Omit<WholeMap, "regions" | "run" | "runAsync">;

/** Of 0 and 1, where 1 is a wall; or of costs, where 0 or less is one. */
export type Rows = readonly ArrayLike<number | boolean>[];

const isRows = (source: Grid | Rows): source is Rows => Array.isArray(source);

function gridOf(rows: Rows, zeroIsWall: boolean): Grid {
  const [width, height] = [rows[0]?.length ?? 0, rows.length];
  const values = new Float64Array(width * height);
  for (const [y, row] of rows.entries()) {
    if (!isList(row)) throw InputError.mismatch(`something else as row ${y}`, "a list of numbers, such as [0, 1, 0]");
    if (row.length !== width) throw InputError.mismatch(`${row.length} cells in row ${y}`, `${width}, as in row 0`);
    for (let x = 0; x < width; x++) {
      values[y * width + x] = Number(row[x]);
      if (Number.isNaN(values[y * width + x]))
        throw InputError.mismatch(`"${row[x]}" as the cell ${x},${y}`, "a number");
    }
  }
  if (values.every((value) => value === 0 || value === 1)) return { width, height, cells: values };
  return { width, height, cells: values.map((cost) => Number(cost > 0 === zeroIsWall)), costs: values };
}

export interface Gridlight {
  /** The size of the module's memory. It grows to what the largest search needed, and is then reused. */
  readonly memoryBytes: number;
  openMap<Named extends Algorithm = Algorithm>(source: Grid | Rows, options?: OptionsFor<"path", Named>): OpenMap;
}

/** By the platform's own inflater, since this entry has no other use for one. */
function wasmBinary(): Promise<ArrayBuffer> {
  const stream = new Blob([fromBase64(packed)]).stream().pipeThrough(new DecompressionStream("deflate-raw"));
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
      const grid = isRows(source) ? gridOf(source, Number(options?.wallValue) === 0) : source;
      return new WholeMap(engine, grid, options, [], []);
    },
  };
}
