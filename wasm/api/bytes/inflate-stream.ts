/** Uses the browser's inflater, which adds nothing to a script's size. Rejects past `most` bytes. */
export async function inflateStream(
  packed: Uint8Array<ArrayBuffer>,
  most: number,
  format: CompressionFormat = "deflate-raw",
): Promise<Uint8Array<ArrayBuffer>> {
  let size = 0;
  const bounded = new TransformStream<Uint8Array>({
    transform(chunk, output) {
      size += chunk.length;
      if (size > most) throw new Error(`it unpacks to more than ${most} bytes`);
      output.enqueue(chunk);
    },
  });
  const inflated = new Response(packed).body?.pipeThrough(new DecompressionStream(format)).pipeThrough(bounded);
  return new Uint8Array(await new Response(inflated).arrayBuffer());
}
