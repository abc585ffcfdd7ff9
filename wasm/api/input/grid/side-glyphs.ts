/** Mazes with one character a cell, whose shape shows two of its walls: `_`, `|`, and `7` or `L` for both. */
import { blankLattice, type Cells, Ways } from "./cells.ts";

/** The cells as a lattice, if those two walls run along the map's edges. A `7` has the top and the right, an `L` the others. */
export function asSideGlyphs(cells: Cells): Cells | undefined {
  const { width, height, symbols, indexes, isDrawn } = cells;
  const corner = symbols.find((symbol) => symbol === "7" || symbol === "L");
  const rest = symbols.filter((symbol) => symbol !== corner && symbol !== "_" && symbol !== "|");
  if (!isDrawn || !corner || Math.min(width, height) < 2 || !/^[-*. ]?$/.test(rest.join(""))) return undefined;
  const [level, upright] = ["_", "|"].map((line) =>
    Uint8Array.from(indexes, (index) => (symbols[index] === line || symbols[index] === corner ? Ways.none : Ways.both)),
  );
  const [row, column] = corner === "7" ? [0, width - 1] : [height - 1, 0];
  if (level.subarray(row * width, (row + 1) * width).includes(Ways.both)) return undefined;
  if (upright.some((ways, cell) => cell % width === column && ways === Ways.both)) return undefined;
  const ofNext = (ways: Uint8Array, step: number) => ways.map((_, cell) => ways[cell + step] ?? Ways.none);
  return {
    ...blankLattice(cells, "a lattice whose characters show their cells' walls"),
    edges: corner === "7" ? { east: upright, south: ofNext(level, width) } : { east: ofNext(upright, 1), south: level },
  };
}
