import packed from "built:wasm";
import { unzlibSync } from "fflate";
import { fromBase64 } from "../bytes/base64.ts";

/** The WebAssembly travels inside the script: that works from any origin, any bundler and file://. */
export function wasmBinary(): Uint8Array<ArrayBuffer> {
  return unzlibSync(fromBase64(packed)) as Uint8Array<ArrayBuffer>;
}
