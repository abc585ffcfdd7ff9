/**
 * The form in which a module travels. Deflate does poorly on WebAssembly, whose opcodes and operands alternate, and about
 * an eighth better once each sort has a stream of its own. So the code section is replaced by four streams: opcodes,
 * local indices, constants and memory offsets. Five 32-bit numbers come first: where each stream starts, and where the
 * last one ends.
 */
const HEADER = 20;

/**
 * After a byte of the first stream: the streams of the numbers that follow, two bits each from the lowest. Other operands
 * stay in the first stream, and one that looks like an opcode costs only a little compression.
 */
const operandsOf = (opcode: number) =>
  opcode >= 0x20 && opcode <= 0x22
    ? 1
    : opcode === 0x41 || opcode === 0x42
      ? 2
      : opcode >= 0x28 && opcode <= 0x3e
        ? 3 << 2
        : 0;

/** A number ends with its first byte below 128. */
const after = (pending: number, byte: number) =>
  pending === 0 ? operandsOf(byte) : byte < 128 ? pending >> 2 : pending;

/** `begin` and `end` bound the module's code section. */
export function splitCode(wasm: Uint8Array, begin: number, end: number): Uint8Array {
  const streams: number[][] = [[], [], [], []];
  for (let at = begin, pending = 0; at < end; pending = after(pending, wasm[at++])) streams[pending & 3].push(wasm[at]);
  const packed = new Uint8Array(HEADER + wasm.length);
  const starts = new Uint32Array(packed.buffer, 0, 5).fill(begin);
  packed.set(wasm, HEADER);
  for (const [index, stream] of streams.entries()) {
    packed.set(stream, HEADER + starts[index]);
    starts[index + 1] = starts[index] + stream.length;
  }
  return packed;
}

export function joinCode(packed: Uint8Array): Uint8Array<ArrayBuffer> {
  const [next, wasm] = [new Uint32Array(packed.slice(0, HEADER).buffer), packed.slice(HEADER)];
  for (let at = next[0], pending = 0; at < next[4]; pending = after(pending, wasm[at++]))
    wasm[at] = packed[HEADER + next[pending & 3]++];
  return wasm;
}
