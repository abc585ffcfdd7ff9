/** Starts the WebAssembly module. The types mirror wasm/bindings/bindings.cpp. */
import createModule from "built:glue";

/** Where a tape or an attachment lies in the module's memory. */
type Address = number;

export interface Handle {
  attach(name: string, size: number): Address;
  begin(request: string, traceCap: number): void;
  advance(work: number): boolean;
  runOutOfTime(): void;
  progress(): Address;
  takeReply(): Address;
  takeTrace(): Address;
  end(): void;
  clear(): void;
  delete(): void;
}

export interface Bindings {
  Handle: new () => Handle;
  catalogue(): Address;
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
