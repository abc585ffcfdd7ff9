/** What the entries for games share. Each is bundled with a module of its own. */
import packed from "built:wasm";
import { fromBase64 } from "../bytes/base64.ts";
import { Engine } from "../engine/engine.ts";
import { InputError } from "../input-error.ts";
import type { OpenMap } from "../map.ts";
import type { Algorithm, OptionsFor } from "../types.ts";
import type { Grid } from "./grids.ts";
import { type CostRows, gridOf, type TerrainOnly, type TerrainOption, type WallRows } from "./rows.ts";

export interface GameEntry<Map> {
  /** The size of the module's memory. It grows to what the largest search needed, and is then reused. */
  readonly memoryBytes: number;
  openMap<Named extends Algorithm = Algorithm>(
    source: Grid | WallRows | CostRows | TerrainOnly,
    options?: OptionsFor<"path", Named> & TerrainOption,
  ): Map;
}

/** By the platform's own inflater, since these entries have no other use for one. */
function wasmBinary(): Promise<ArrayBuffer> {
  const stream = new Blob([fromBase64(packed)]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Response(stream).arrayBuffer();
}

export async function startEntry<Map>(
  MapClass: new (...given: ConstructorParameters<typeof OpenMap>) => Map,
): Promise<GameEntry<Map>> {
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
      return new MapClass(engine, gridOf(source, options?.wallValue), options, [], []);
    },
  };
}
