/** Reads the code section of a WebAssembly module. */
import { splitCode } from "../api/bytes/code-streams.ts";

const CODE_SECTION = 10;

export function codeSectionOf(wasm: Uint8Array): { begin: number; end: number; bodies: Buffer[] } {
  let at = 8;
  const number = () => {
    let value = 0;
    for (let shift = 0, more = true; more; shift += 7) {
      value |= (wasm[at] & 127) << shift;
      more = wasm[at++] > 127;
    }
    return value;
  };
  const sized = () => {
    const size = number();
    at += size;
    return Buffer.from(wasm.subarray(at - size, at));
  };
  while (wasm[at++] !== CODE_SECTION) sized();
  number();
  const begin = at;
  const bodies = Array.from({ length: number() }, sized);
  return { begin, end: at, bodies };
}

/** As the scripts hold it, before it is compressed. */
export function inStreams(wasm: Uint8Array): Uint8Array {
  const { begin, end } = codeSectionOf(wasm);
  return splitCode(wasm, begin, end);
}
