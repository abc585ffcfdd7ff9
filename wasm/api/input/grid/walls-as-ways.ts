/** Some programs use 1 for the floor, or white for the walls. Nothing in the file says so, but its layout may. */
import { areJoined, croppedTo, largestPatch, shareOfRim } from "./layout.ts";

const LEAST_CELLS = 20;
/** A larger map is spared the look, which would take longer than reading it. */
const MOST_LOOKED_AT = 1 << 16;

const WALL = "#";

/** Whether a map's walls hang together as ways do, while its floor lies in pieces or only round them. */
export function wallsLookLikeWays(width: number, height: number, isWall: (x: number, y: number) => boolean): boolean {
  const size = width * height;
  if (size < LEAST_CELLS || size > MOST_LOOKED_AT || Math.min(width, height) < 4) return false;
  const indexes = new Uint32Array(size);
  let walls = 0;
  for (let y = 0, cell = 0; y < height; y++) {
    for (let x = 0; x < width; x++, cell++) {
      indexes[cell] = Number(isWall(x, y));
      walls += indexes[cell];
    }
  }
  if (walls < size / 5 || walls === size) return false;
  const cells = { form: "", isDrawn: true, width, height, symbols: [".", WALL], indexes, placeOf: () => ({}) };
  const wallsInOne = largestPatch(cells, 1) / walls;
  if (wallsInOne < 0.7) return false;
  const floorInOne = largestPatch(cells, 0) / (size - walls);
  const rim = shareOfRim(cells, WALL);
  // An open field with a few obstacles.
  if (rim >= 0.9) return walls >= 0.7 * size && wallsInOne >= 0.95 && floorInOne <= 0.4;
  // A net with no outer wall of its own.
  if (rim <= 0.1) return wallsInOne >= 0.9 && shareOfRim(croppedTo(cells, 1), WALL) < 0.9;
  const joinsCorners = (index: number) =>
    indexes[0] === index && indexes[size - 1] === index && areJoined(cells, 0, size - 1, [index === 0, index === 1]);
  if (joinsCorners(0)) return false;
  return floorInOne < (wallsInOne >= 0.9 || joinsCorners(1) ? 0.75 : 0.45);
}
