import { Deflate } from "fflate";
import { joined } from "../joined.ts";
import { FIRST_RUN, FIRST_SINGLE, type LinkState, Packing, SYMBOLS } from "./format.ts";
import { contentOf, fragmentOf, headOf } from "./frame.ts";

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

/** Past this many bytes no link fits in a message, so speed counts for more than size. */
const LARGE = 1 << 16;

/** Pauses after each piece. */
function* frame(packing: number, content: Uint8Array): Generator<void, Uint8Array> {
  const parts = [headOf(packing, content)];
  const stream = new Deflate({ level: content.length < LARGE ? 9 : 4 }, (part) => parts.push(part));
  const piece = content.length < LARGE ? LARGE : LARGE / 4;
  for (let at = 0; at < content.length; at += piece) {
    stream.push(content.subarray(at, at + piece), at + piece >= content.length);
    yield;
  }
  return joined(Uint8Array, parts);
}

/** As `encodeLink`, pausing every few milliseconds: a large map takes long enough to drop frames. */
export function* encodeLinkInSteps(state: LinkState): Generator<void, string> {
  const content = contentOf(state);
  const plain = yield* frame(Packing.plain, content);
  const triples = content.length < LARGE ? yield* frame(Packing.triples, packTriples(content)) : plain;
  return fragmentOf(triples.length < plain.length ? triples : plain);
}

/** The fragment, `#` included. */
export function encodeLink(state: LinkState): string {
  const steps = encodeLinkInSteps(state);
  let step = steps.next();
  while (!step.done) step = steps.next();
  return step.value;
}
