/** Starts the WebAssembly module. The types mirror wasm/bindings/. */
import createModule from "built:glue";
import { joinCode } from "../bytes/code-streams.ts";
import type { InputErrorDetail } from "../input-error.ts";
import type { CellState, PathResult } from "../kinds/path.ts";
import type { TraceBatch } from "../trace.ts";
import type { Catalogue, Command, KindName, Point, Progress, ReplyOf } from "../types.ts";

/** Where a tape or an attachment lies in the module's memory. */
export type Address<Content = unknown> = number & { readonly content?: Content };

/** A reply, with the time for the caller to fill in; or why the request was refused. */
export type Answer<Reply> =
  (Reply & { error?: undefined; stats?: { timeMs: number } }) | { error: InputErrorDetail & { message: string } };

export interface Handle {
  attach(name: string, size: number): Address;
  begin(request: string, traceCap: number): void;
  advance(work: number): boolean;
  runOutOfTime(): void;
  progress(): Address<Progress>;
  /** Of the command that was begun. */
  takeReply<Name extends Command, Kind extends KindName>(): Address<Answer<ReplyOf<Name, Kind>>>;
  takeTrace(): Address<TraceBatch>;
  foundModuleFull(): boolean;
  end(): void;
  clear(): void;
  delete(): void;
}

/** The calls on a loaded map that cross as numbers. Each declines with false or 0. */
export interface MapHandle {
  keepOptions(slot: number, request: string): boolean;
  findPath(slot: number, startX: number, startY: number, goalX: number, goalY: number): Address<PathResult>;
  canSee(slot: number, x: number, y: number, otherX: number, otherY: number): Address<Answer<boolean>>;
  visible(slot: number, x: number, y: number, radius: number): Address<Answer<Point[]>>;
  setCell(x: number, y: number, wall: boolean, cost: number): boolean;
  getCell(x: number, y: number): Address<CellState>;
  /** False if there were none. */
  dropTables(): boolean;
  delete(): void;
}

/**
 * Each call returns the address of a list of doubles, as wasm/bindings/problem.cpp describes, or 0 if memory is short.
 */
export interface ProblemHandle {
  find(numbers: string): number;
  expand(state: number): number;
  delete(): void;
}

export interface Bindings {
  Handle: new () => Handle;
  /** Not in a figure's module. */
  OpenMap: new (
    handle: Handle,
  ) => MapHandle;
  /** Only in the whole module. */
  OpenProblem: new (
    handle: Handle,
    request: string,
  ) => ProblemHandle;
  /** Only in the whole module, which then calls `askRules` with this number: see core/puzzle/rules.hpp. */
  attachRules(handle: Handle, id: number): void;
  askRules(
    id: number,
    question: number,
    state: number,
    length: number,
    isSame: number,
    room: number,
    size: number,
  ): number;
  hasRoom(bytes: number): boolean;
  catalogue(): Address<Catalogue>;
}

export interface Instance {
  bindings: Bindings;
  /** @internal */
  memory: WebAssembly.Memory;
  /** The most to which the memory can grow. */
  megabytes: number;
}

const PAGES_PER_MEGABYTE = 16;

/** Phones refuse to reserve a large maximum, so it is halved until one is granted. */
function createMemory(megabytes = 2048): Omit<Instance, "bindings"> {
  try {
    const [initial, maximum] = [16 * PAGES_PER_MEGABYTE, megabytes * PAGES_PER_MEGABYTE];
    return { memory: new WebAssembly.Memory({ initial, maximum }), megabytes };
  } catch (error) {
    if (megabytes <= 64) throw error;
    return createMemory(megabytes / 2);
  }
}

/** @internal */
export async function instantiate(wasm: BufferSource): Promise<Instance> {
  const compiled = await WebAssembly.compile(joinCode(new Uint8Array(wasm as ArrayBuffer)));
  const { memory, megabytes } = createMemory();
  const bindings = await new Promise((resolve, reject) => {
    createModule({
      wasmMemory: memory,
      instantiateWasm(imports, ready) {
        WebAssembly.instantiate(compiled, imports).then(ready, reject);
        return {};
      },
    }).then(resolve, reject);
  });
  return { bindings: bindings as Bindings, memory, megabytes };
}
