/** Perfect mazes that give only two sides of each cell, as the bits of a number from 0 to 3. */
import type { Cells } from "../cells.ts";
import type { Format } from "../format.ts";
import { EAST, latticeOf, SOUTH, sharedWalls } from "../sides.ts";
import type { Steps } from "../steps.ts";
import { SIDES_FORM } from "./wall-bits.ts";

/**
 * Whether there is just one path between any two cells: all are connected, by one opening fewer than there are cells.
 */
function isPerfect({ width, height, exits = new Uint8Array() }: Cells): boolean {
  const [reached, seen] = [[0], new Uint8Array(exits.length).fill(1, 0, 1)];
  let openings = 0;
  for (const cell of reached) {
    const [x, y] = [cell % width, Math.floor(cell / width)];
    const around = [
      y > 0 && cell - width,
      x < width - 1 && cell + 1,
      y < height - 1 && cell + width,
      x > 0 && cell - 1,
    ];
    for (const [side, next] of around.entries()) {
      if (next === false || (exits[cell] >> side) & 1) continue;
      openings++;
      if (!seen[next]) reached.push(next);
      seen[next] = 1;
    }
  }
  return reached.length === exits.length && openings === 2 * (exits.length - 1);
}

/**
 * One bit is the same all along one edge, the other along the next, and the openings that they leave make a perfect
 * maze.
 */
function* read(cells: Cells): Steps<Cells | undefined> {
  const { width, height, symbols, indexes } = cells;
  if (Math.min(width, height) < 5 || symbols.length < 3 || !symbols.every((symbol) => /^[0-3]$/.test(symbol)))
    return undefined;
  const values = symbols.map(Number);
  // Whether the bits are for the north and west sides, which bit is for the vertical side, and whether a set bit is
  // open.
  for (let variant = 0; variant < 8; variant++) {
    const [near, across, flipped] = [variant >> 2, 1 + ((variant >> 1) & 1), variant & 1 ? 3 : 0];
    const isWall = (x: number, y: number, side: number) =>
      ((values[indexes[y * width + x]] ^ flipped) & (side === EAST ? across : 3 - across)) !== 0;
    let gaps = 0;
    for (let y = 0; y < height; y++) gaps += Number(!isWall(near ? 0 : width - 1, y, EAST));
    for (let x = 0; x < width; x++) gaps += Number(!isWall(x, near ? 0 : height - 1, SOUTH));
    if (gaps > 2) continue;
    const walls = sharedWalls(cells, (x, y, side) =>
      side === EAST ? isWall(x + near, y, side) : isWall(x, y + near, side),
    );
    const maze = yield* latticeOf(cells, SIDES_FORM, walls);
    if (isPerfect(maze)) return maze;
  }
  return undefined;
}

export const twoWallBits: Format<Cells> = {
  name: "two-wall-bits",
  label: "Thin walls, two in each number",
  isAmbiguous: true,
  read,
};
