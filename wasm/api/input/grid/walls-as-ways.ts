/** Some programs use 1 for the floor, or white for the walls. Nothing in the file says so, but its layout may. */
import { type Cells, collectCells } from "./cells.ts";
import { areJoined, croppedTo, largestPatch, rimOf } from "./layout.ts";

const LEAST_CELLS = 20;
/** A larger map is spared the look, which would take longer than reading it. */
export const MOST_LOOKED_AT = 1 << 16;

const WALL = "#";

function shareOfRim(cells: Cells): number {
  const rim = rimOf(cells);
  return rim.filter((cell) => cells.symbols[cells.indexes[cell]] === WALL).length / rim.length;
}

/** Whether a map's walls hang together as ways do, while its floor lies in pieces or only round them. */
export function wallsLookLikeWays(width: number, height: number, isWall: (x: number, y: number) => boolean): boolean {
  const size = width * height;
  if (size < LEAST_CELLS || size > MOST_LOOKED_AT || Math.min(width, height) < 4) return false;
  const cells = collectCells({ form: "", isDrawn: true, height, placeOf: () => ({}) }, (y) =>
    Array.from({ length: width }, (_, x) => (isWall(x, y) ? WALL : ".")),
  );
  const wall = cells.symbols.indexOf(WALL);
  const walls = cells.indexes.filter((index) => index === wall).length;
  if (walls < size / 5 || walls === size) return false;
  const [wallsInOne, floorInOne] = [largestPatch(cells, wall) / walls, largestPatch(cells, 1 - wall) / (size - walls)];
  const rim = shareOfRim(cells);
  // An open field with a few obstacles.
  if (rim >= 0.9) return walls >= 0.7 * size && wallsInOne >= 0.95 && floorInOne <= 0.4;
  // A net with no outer wall of its own.
  if (rim <= 0.1) return wallsInOne >= 0.9 && shareOfRim(croppedTo(cells, wall)) < 0.9;
  const joinsCorners = (index: number) =>
    cells.indexes[0] === index &&
    cells.indexes[size - 1] === index &&
    areJoined(cells, 0, size - 1, [index === 0, index === 1]);
  if (wallsInOne < 0.7 || joinsCorners(1 - wall)) return false;
  return floorInOne < (wallsInOne >= 0.9 || joinsCorners(wall) ? 0.75 : 0.45);
}
