/** Perfect mazes that give only two sides of each cell, as the bits of a number from 0 to 3. */
import { blankLattice, type Cells, Ways } from "./cells.ts";
import { SIDES_FORM } from "./wall-bits.ts";

/**
 * The cells as a lattice, if they are 0 to 3 for two sides of each: one bit is the same all along one edge, the other
 * along the next, and the ways that they leave make a perfect maze.
 */
export function asTwoWallBits(cells: Cells): Cells | undefined {
  const { width, height, symbols, indexes } = cells;
  if (Math.min(width, height) < 5 || symbols.length < 3 || !symbols.every((symbol) => /^[0-3]$/.test(symbol)))
    return undefined;
  const values = Uint8Array.from(indexes).map((index) => Number(symbols[index]));
  for (const isFar of [true, false]) {
    const row = values.subarray(isFar ? values.length - width : 0).subarray(0, width);
    const column = Uint8Array.from({ length: height }, (_, y) => values[y * width + (isFar ? width - 1 : 0)]);
    for (const [across, down] of [
      [1, 2],
      [2, 1],
    ]) {
      for (const wall of [0, 3]) {
        const isOpen = (value: number, bit: number) => (value & bit) !== (wall & bit);
        const gaps = [column.filter((value) => isOpen(value, across)), row.filter((value) => isOpen(value, down))];
        if (gaps[0].length + gaps[1].length > 2) continue;
        const waysAcross = (bit: number, step: number, hasNext: (cell: number) => boolean) =>
          values.map((_, cell) =>
            hasNext(cell) && isOpen(values[isFar ? cell : cell + step], bit) ? Ways.both : Ways.none,
          );
        const edges = {
          east: waysAcross(across, 1, (cell) => cell % width < width - 1),
          south: waysAcross(down, width, (cell) => cell + width < values.length),
        };
        if (isPerfect(width, edges)) return { ...blankLattice(cells, SIDES_FORM), edges };
      }
    }
  }
  return undefined;
}

/** Whether there is just one way between any two cells. */
function isPerfect(width: number, { east, south }: NonNullable<Cells["edges"]>): boolean {
  const parents = Int32Array.from(east, (_, cell) => cell);
  const rootOf = (cell: number) => {
    let root = cell;
    while (parents[root] !== root) {
      parents[root] = parents[parents[root]];
      root = parents[root];
    }
    return root;
  };
  let joins = 0;
  const join = (cell: number, next: number) => {
    const [first, second] = [rootOf(cell), rootOf(next)];
    parents[second] = first;
    joins++;
    return first !== second;
  };
  const hasNoLoop = parents.every(
    (_, cell) => (!east[cell] || join(cell, cell + 1)) && (!south[cell] || join(cell, cell + width)),
  );
  return hasNoLoop && joins === east.length - 1;
}
