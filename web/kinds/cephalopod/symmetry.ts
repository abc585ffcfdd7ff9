/** The eight symmetries of a square as matrices, for animating one twin into another. */

/** It takes (x, y) to (ax + cy, bx + dy). */
export type Matrix = Record<"a" | "b" | "c" | "d", number>;

/** The core's numbering: bit 0 mirrors left and right, then bit 1 top and bottom, then bit 2 swaps the axes. */
function matrixOf(turn: number): Matrix {
  const [x, y] = [turn & 1 ? -1 : 1, turn & 2 ? -1 : 1];
  return turn & 4 ? { a: 0, b: x, c: y, d: 0 } : { a: x, b: 0, c: 0, d: y };
}

/** What takes one twin to another. The inverse of a symmetry is its transpose. */
export function between(from: number, to: number): Matrix {
  const [m, n] = [matrixOf(to), matrixOf(from)];
  return { a: m.a * n.a + m.c * n.c, b: m.b * n.a + m.d * n.c, c: m.a * n.b + m.c * n.d, d: m.b * n.b + m.d * n.d };
}

export const isMirror = ({ a, b, c, d }: Matrix): boolean => a * d < b * c;
