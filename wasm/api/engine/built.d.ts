// Modules that wasm/toolchain/bundle.ts makes from the compiler's output.
declare module "built:glue" {
  export default function createModule(settings: {
    wasmMemory: WebAssembly.Memory;
    instantiateWasm(imports: WebAssembly.Imports, ready: (instance: WebAssembly.Instance) => void): object;
  }): Promise<unknown>;
}

declare module "built:wasm" {
  /** Compressed in the zlib format, in base64. */
  const packed: string;
  export default packed;
}
