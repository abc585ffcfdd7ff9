import { deflateSync } from "fflate";
import { toBase64Url } from "../input/base64.ts";
import { checksum, FIRST_RUN, FIRST_SINGLE, LINK_VERSION, type LinkState, Packing, SYMBOLS } from "./format.ts";

/** Deflate alone wastes bits on noise, such as a valley full of blizzards. Three cells to a byte do not. */
function packTriples(bytes: Uint8Array): Uint8Array {
  const counts = new Uint32Array(256);
  for (const byte of bytes) counts[byte]++;
  const symbols = [...counts.keys()].sort((a, b) => counts[b] - counts[a]).slice(0, SYMBOLS);
  const digits = new Int8Array(256).fill(-1);
  for (const [digit, symbol] of symbols.entries()) digits[symbol] = digit;
  const digitAt = (index: number) => (index < bytes.length ? digits[bytes[index]] : -1);

  const packed = [...symbols];
  for (let i = 0; i < bytes.length; ) {
    const [a, b, c] = [digitAt(i), digitAt(i + 1), digitAt(i + 2)];
    if (a >= 0) {
      const whole = b >= 0 && c >= 0;
      packed.push(whole ? (a * SYMBOLS + b) * SYMBOLS + c : FIRST_SINGLE + a);
      i += whole ? 3 : 1;
      continue;
    }
    let end = i + 1;
    while (end < bytes.length && end - i < 256 - FIRST_RUN && digitAt(end) < 0) end++;
    packed.push(FIRST_RUN + end - i - 1, ...bytes.subarray(i, end));
    i = end;
  }
  return Uint8Array.from(packed);
}

function frame(packing: number, content: Uint8Array): Uint8Array {
  const deflated = deflateSync(content, { level: content.length < 1 << 16 ? 9 : 4 });
  const framed = new Uint8Array(5 + deflated.length);
  framed[0] = packing;
  new DataView(framed.buffer).setUint32(1, content.length, true);
  framed.set(deflated, 5);
  return framed;
}

/** The fragment, `#` included. */
export function encodeLink({ text, ...header }: LinkState): string {
  const content = new TextEncoder().encode(`${JSON.stringify(header)}\n${text}`);
  const plain = frame(Packing.plain, content);
  // Only a link that could fit in a message is worth a second try.
  const triples = content.length < 1 << 16 ? frame(Packing.triples, packTriples(content)) : plain;
  const body = `g${LINK_VERSION}.${toBase64Url(triples.length < plain.length ? triples : plain)}`;
  return `#${body}.${checksum(body)}`;
}
