/** Where pairs of numbers are, when nothing says whether the row or the column comes first. */

export interface Point {
  x: number;
  y: number;
}

/** Nothing unless they are different open cells in one order only, or the same cells in both. They count from 0. */
export function onlyPlacing(pairs: number[][], isOpen: (point: Point) => boolean): Point[] | undefined {
  const [first, second = first] = [pairs.map(([x, y]) => ({ x, y })), pairs.map(([y, x]) => ({ x, y }))].filter(
    (points) => points.every(isOpen),
  );
  const areApart = new Set(pairs.map(String)).size === pairs.length;
  return areApart && first?.every(({ x, y }, index) => x === second[index].x && y === second[index].y)
    ? first
    : undefined;
}
