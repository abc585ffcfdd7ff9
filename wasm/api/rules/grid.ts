/** What `puzzle(grid)` is given: a text as it was pasted, with its symbols uninterpreted. */
import { graphemesOf } from "../../import/text/graphemes.ts";
import type { Point } from "../common.ts";
import { pastedGrid } from "../kinds/puzzle-text.ts";

/** Its functions need no `this`, so they can be taken from it. */
export interface TextGrid {
  rows: string[];
  /** Of the longest row. */
  width: number;
  height: number;
  /** Undefined outside the grid. */
  at(x: number, y: number): string | undefined;
  /** The first cell with this symbol, row by row; undefined if there is none. */
  find(symbol: string): Point | undefined;
  findAll(symbol: string): Point[];
}

export function gridOfRows(rows: readonly string[]): TextGrid {
  const cells = rows.map(graphemesOf);
  const findAll = (symbol: string) =>
    cells.flatMap((row, y) => row.flatMap((each, x): Point[] => (each === String(symbol) ? [[x, y]] : [])));
  const height = cells.length;
  return {
    rows: [...rows],
    width: cells.reduce((most, row) => Math.max(most, row.length), 0),
    height,
    // Reading outside an array would make the engine give up its fastest code for this.
    at: (x, y) => (y >= 0 && y < height && x >= 0 && x < cells[y]?.length ? cells[y][x] : undefined),
    find(symbol) {
      const y = cells.findIndex((row) => row.includes(String(symbol)));
      return y < 0 ? undefined : [cells[y].indexOf(String(symbol)), y];
    },
    findAll,
  };
}

export const textGrid = (text: string): TextGrid => gridOfRows(pastedGrid(text).rows);
