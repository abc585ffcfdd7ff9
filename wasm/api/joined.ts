/** The parts one after another, in an array of their type. */
export function joined<Whole extends Uint8Array | Int32Array>(
  type: new (length: number) => Whole,
  parts: ArrayLike<number>[],
): Whole {
  const whole = new type(parts.reduce((sum, part) => sum + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}
