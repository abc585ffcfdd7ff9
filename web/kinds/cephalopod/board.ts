/** The canonical text as the page holds it, and the changes that can be made to it. */

import type { Point } from "../../../wasm/api/types.ts";
import type { Size } from "../../canvas/cells.ts";

export interface Board extends Size {
  comments: string[];
  depth: number;
  /** Row by row; 0 is empty. */
  cells: number[];
}

export function parse(text: string): Board {
  const lines = text.split("\n");
  const [depth, ...cells] = lines
    .filter((line) => !line.startsWith("#"))
    .flatMap((line) => line.match(/\d+/g) ?? [])
    .map(Number);
  return { width: 3, height: 3, comments: lines.filter((line) => line.startsWith("#")), depth, cells };
}

const rowsOf = (cells: number[], between: string) => [0, 3, 6].map((at) => cells.slice(at, at + 3).join(between));

export const write = ({ comments, depth, cells }: Board): string =>
  `${[...comments, depth, ...rowsOf(cells, " ")].join("\n")}\n`;

/** The number that a board reads as, a row to each group of digits: "020 163 504". */
export const nameOf = (cells: number[]): string => rowsOf(cells, "").join("\u00a0");

/** The cells whose dice a move captured. */
export const capturedBy = (before: number[], after: number[]): number[] =>
  before.flatMap((pips, cell) => (pips && !after[cell] ? [cell] : []));

/** A board as a trace holds it. */
export const unpack = (packed: number): number[] => Array.from({ length: 9 }, (_, cell) => (packed >> (3 * cell)) & 7);

export const pointOf = (cell: number): Point => [cell % 3, Math.floor(cell / 3)];

/** -1 outside the board. */
export const cellAt = ([x, y]: Readonly<Point>): number =>
  x >= 0 && x < 3 && y >= 0 && y < 3 ? Math.floor(y) * 3 + Math.floor(x) : -1;

export function withDice(board: Board, points: Point[], change: (old: number) => number): string | undefined {
  const chosen = points.map(cellAt);
  const cells = board.cells.map((die, cell) => (chosen.includes(cell) ? change(die) : die));
  return nameOf(cells) === nameOf(board.cells) ? undefined : write({ ...board, cells });
}
