/** Where a board's cells lie on the plane. Neighbouring cells are one unit apart. */
import type { Point } from "../../wasm/api/types.ts";
import type { Size } from "./cells.ts";

export interface Geometry {
  /** The part of the plane that a board covers. */
  plane(board: Size): Size;
  /** Where to draw a mark so that it lies in the middle of this cell: the top left of a unit square there. */
  place(cell: Readonly<Point>): Point;
  /** The cell under a point, which may be off the board. */
  cellAt(at: Readonly<Point>): Point;
  /** A cell's corners, from its middle; absent for squares. */
  corners?: Point[];
}

export const SQUARES: Geometry = {
  plane: ({ width, height }) => ({ width, height }),
  place: ([x, y]) => [x, y],
  cellAt: ([x, y]) => [Math.floor(x), Math.floor(y)],
};

const RADIUS = 1 / Math.sqrt(3);
const PITCH = 1.5 * RADIUS;

/** Offset coordinates: the odd or the even rows ("r") are shifted right, or those columns ("q") down. */
export function hexagons(layout: "odd-r" | "even-r" | "odd-q" | "even-q"): Geometry {
  const turned = ([a, b]: Readonly<Point>): Point => (layout.endsWith("q") ? [b, a] : [a, b]);
  const shift = (line: number) => ((line & 1) === Number(layout.startsWith("odd")) ? 0.5 : 0);
  return {
    plane(board) {
      const [along, lines] = turned([board.width, board.height]);
      const [width, height] = turned([along + 0.5, (lines - 1) * PITCH + 2 * RADIUS]);
      return { width, height };
    },
    place(cell) {
      const [along, line] = turned(cell);
      return turned([along + shift(line), line * PITCH + RADIUS - 0.5]);
    },
    cellAt(at) {
      const [along, across] = turned(at);
      const [first, second] = [0, 1].map((next) => {
        const line = Math.floor((across - RADIUS) / PITCH) + next;
        const index = Math.floor(along - shift(line));
        return { index, line, gap: Math.hypot(index + shift(line) + 0.5 - along, line * PITCH + RADIUS - across) };
      });
      const { index, line } = first.gap <= second.gap ? first : second;
      return turned([index, line]);
    },
    corners: [0, 1, 2, 3, 4, 5].map((i) =>
      turned([RADIUS * Math.sin((i * Math.PI) / 3), RADIUS * Math.cos((i * Math.PI) / 3)]),
    ),
  };
}
