import { Gunzip, Unzlib } from "fflate";
import { inflateExactly } from "../api/bytes/bounded-inflate.ts";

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

/** As `inflateExactly`, for data in a wrapper. */
export function inflateTo(size: number, packed: Uint8Array, wrapper: "zlib" | "gzip"): Uint8Array<ArrayBuffer> {
  const content = inflateExactly(size, packed, wrapper === "zlib" ? Unzlib : Gunzip);
  if (
    wrapper === "zlib" &&
    new DataView(Uint8Array.from(packed.subarray(-4)).buffer).getUint32(0) !== adler32(content)
  ) {
    throw new Error("its checksum is wrong");
  }
  return content;
}
