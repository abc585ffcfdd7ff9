/** Starts the WebAssembly module. The types mirror wasm/bindings/bindings.cpp. */
import createModule from "built:glue";
import type { InputErrorDetail } from "../input-error.ts";
import type { TraceBatch } from "../trace.ts";
import type { Catalogue, Command, KindName, Progress, ReplyOf } from "../types.ts";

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
  end(): void;
  clear(): void;
  delete(): void;
}

export interface Bindings {
  Handle: new () => Handle;
  catalogue(): Address<Catalogue>;
}

const PAGES_PER_MEGABYTE = 16;

/** Phones refuse to reserve a large maximum, so it is halved until one is granted. */
function createMemory(megabytes = 2048): WebAssembly.Memory {
  try {
    return new WebAssembly.Memory({ initial: 16 * PAGES_PER_MEGABYTE, maximum: megabytes * PAGES_PER_MEGABYTE });
  } catch (error) {
    if (megabytes <= 64) throw error;
    return createMemory(megabytes / 2);
  }
}

export async function instantiate(wasm: BufferSource): Promise<{ bindings: Bindings; memory: WebAssembly.Memory }> {
  const compiled = await WebAssembly.compile(wasm);
  const memory = createMemory();
  const bindings = await new Promise((resolve, reject) => {
    createModule({
      wasmMemory: memory,
      instantiateWasm(imports, ready) {
        WebAssembly.instantiate(compiled, imports).then(ready, reject);
        return {};
      },
    }).then(resolve, reject);
  });
  return { bindings: bindings as Bindings, memory };
}
