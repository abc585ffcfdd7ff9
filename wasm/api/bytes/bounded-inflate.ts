/** One of fflate's streaming decoders. */
type Decoder = new (onData: (chunk: Uint8Array) => void) => { push(piece: Uint8Array, last: boolean): void };

/**
 * Unpacks data whose size is known from a header. It is fed in small pieces, so data that holds more is stopped
 * within a few megabytes. Throws an Error whose message says what is wrong with the data.
 */
export function inflateExactly(size: number, packed: Uint8Array, decoder: Decoder): Uint8Array<ArrayBuffer> {
  const [PIECE, MAX_RATIO] = [4096, 1032];
  const tooLittle = new Error(`it unpacks to less than the ${size} bytes declared`);
  if (size > packed.length * MAX_RATIO) throw tooLittle;
  const content = new Uint8Array(size);
  let filled = 0;
  const stream = new decoder((chunk) => {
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
  return content;
}
