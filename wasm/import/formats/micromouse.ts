/** Micromouse's `.maz`: a byte for each cell, column by column from the south-west, whose bits are its walls. */
import { cellsOf } from "../cell-writer.ts";
import type { Cells } from "../cells.ts";
import type { Format } from "../format.ts";
import type { Steps } from "../steps.ts";
import { asWallBits } from "./wall-bits.ts";

/** The classic maze and the half-size one. */
const SIDES = [16, 32];

function* read(bytes: Uint8Array): Steps<Cells | undefined> {
  const side = SIDES.find((each) => each * each === bytes.length);
  if (!side || bytes.some((byte) => byte > 15)) return undefined;
  const numbers = yield* cellsOf({ form: "", placeOf: () => ({}) }, side, side, (x, y) =>
    String(bytes[x * side + side - 1 - y]),
  );
  const maze = yield* asWallBits(numbers, 10);
  return maze && { ...maze, form: "a micromouse maze" };
}

export const micromouse: Format<Uint8Array> = { name: "micromouse", label: "A micromouse maze", read };
