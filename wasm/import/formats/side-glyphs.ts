/** Mazes with one character a cell, whose shape shows two of its walls: `_`, `|`, and `7` or `L` for both. */
import { type Cells, symbolAt } from "../cells.ts";
import type { Format } from "../format.ts";
import { EAST, latticeOf, sharedWalls } from "../sides.ts";
import type { Steps } from "../steps.ts";

/** Those two walls must run along the map's edges. A `7` has the top and the right, an `L` the others. */
function* read(cells: Cells): Steps<Cells | undefined> {
  const { width, height, symbols, isDrawn } = cells;
  const corner = symbols.find((symbol) => symbol === "7" || symbol === "L");
  const rest = symbols.filter((symbol) => symbol !== corner && symbol !== "_" && symbol !== "|");
  if (!isDrawn || !corner || Math.min(width, height) < 2 || !/^[-*. ]?$/.test(rest.join(""))) return undefined;
  const has = (line: string, x: number, y: number) => [line, corner].includes(symbolAt(cells, x, y));
  const [row, column] = corner === "7" ? [0, width - 1] : [height - 1, 0];
  for (let x = 0; x < width; x++) if (!has("_", x, row)) return undefined;
  for (let y = 0; y < height; y++) if (!has("|", column, y)) return undefined;
  const isWall = (x: number, y: number, side: number) =>
    side === EAST ? has("|", x + Number(corner === "L"), y) : has("_", x, y + Number(corner === "7"));
  return yield* latticeOf(cells, "a lattice whose characters show their cells' walls", sharedWalls(cells, isWall));
}

export const sideGlyphs: Format<Cells> = { name: "side-glyphs", label: "Characters that show their walls", read };
