import { Gunzip, Unzlib } from "fflate";

function adler32(bytes: Uint8Array): number {
  let [low, high] = [1, 0];
  for (let at = 0; at < bytes.length; low %= 65521, high %= 65521) {
    for (const end = Math.min(at + 3000, bytes.length); at < end; at++) {
      low += bytes[at];
      high += low;
    }
  }
  return high * 65536 + low;
}

/**
 * Unpacks data whose size is known from a header. It is fed in small pieces, so data that holds more is stopped
 * within a few megabytes. Throws an Error whose message says what is wrong with the data.
 */
export function inflateTo(size: number, packed: Uint8Array, wrapper: "zlib" | "gzip"): Uint8Array<ArrayBuffer> {
  const [PIECE, MAX_RATIO] = [4096, 1032];
  const tooLittle = new Error(`it unpacks to less than the ${size} bytes declared`);
  if (size > packed.length * MAX_RATIO) throw tooLittle;
  const content = new Uint8Array(size);
  let filled = 0;
  const stream = new (wrapper === "zlib" ? Unzlib : Gunzip)((chunk: Uint8Array) => {
    if (filled + chunk.length > size) throw new Error(`it unpacks to more than the ${size} bytes declared`);
    content.set(chunk, filled);
    filled += chunk.length;
  });
  // No encoder needs twice the size, and the decoder would copy what follows the stream's end again for each piece.
  if (packed.length > 2 * size + 65536) throw new Error(`it is far longer than the ${size} bytes declared`);
  for (let at = 0; at < packed.length; at += PIECE) {
    stream.push(packed.subarray(at, at + PIECE), at + PIECE >= packed.length);
  }
  if (filled < size) throw tooLittle;
  if (
    wrapper === "zlib" &&
    new DataView(Uint8Array.from(packed.subarray(-4)).buffer).getUint32(0) !== adler32(content)
  ) {
    throw new Error("its checksum is wrong");
  }
  return content;
}
