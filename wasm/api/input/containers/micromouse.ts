/** Micromouse's `.maz`: a byte for each cell, column by column from the south-west, whose bits are its walls. */
import type { Container } from "../container.ts";
import { type Cells, collectCells } from "../grid/cells.ts";
import { interpret } from "../grid/interpret.ts";
import { asWallBits } from "../grid/wall-bits.ts";

/** The classic maze and the half-size one. */
const SIDES = [16, 32];

function mazeIn(bytes: Uint8Array): Cells | undefined {
  const side = SIDES.find((each) => each * each === bytes.length);
  if (!side || bytes.some((byte) => byte > 15)) return undefined;
  const shape = { form: "", isDrawn: false, height: side, placeOf: () => ({}) };
  const rowAt = (y: number) => Array.from({ length: side }, (_, x) => String(bytes[x * side + side - 1 - y]));
  const maze = asWallBits(collectCells(shape, rowAt), 10);
  return maze && { ...maze, form: "a micromouse maze" };
}

export default {
  options: [],
  claims: ({ bytes }) => bytes !== undefined && mazeIn(bytes) !== undefined,
  unpack: ({ bytes }, options) => interpret(mazeIn(bytes as Uint8Array) as Cells, options),
} satisfies Container;
