/** A slide board as its canonical text has it: cells at odd places, and the edges between them. */

import type { SlideMove, SlidePawn } from "../../../wasm/api/kinds/slide.ts";
import type { Point } from "../../../wasm/api/types.ts";
import { type Size, samePoint } from "../../canvas/cells.ts";
import type { Situation } from "../../contract/host.ts";
import { Sheet } from "../../scene/sheet.ts";

export type SlideSituation = Situation<Lattice, "slide">;

/** Where a cell is in the text. */
export const spotOf = ([x, y]: Readonly<Point>): Point => [2 * x + 1, 2 * y + 1];
export const isGoal = (symbol: string): boolean => "ofm".includes(symbol);
export class Lattice implements Size {
  readonly sheet: Sheet;
  readonly width: number;
  readonly height: number;
  /** In the core's order. */
  readonly pawns: SlidePawn[];
  readonly foxes: number;
  readonly goals: Point[];

  constructor(text: string) {
    const sheet = Sheet.parse(text);
    const cellsOf = (symbols: string) =>
      sheet
        .find(symbols)
        .map(([x, y]): Point => [x >> 1, y >> 1])
        .sort((a, b) => a[1] - b[1] || a[0] - b[0]);
    const foxes = cellsOf("Ff");
    this.sheet = sheet;
    this.width = sheet.width >> 1;
    this.height = sheet.height >> 1;
    this.pawns = [...foxes, ...cellsOf("Mm")].map((at, pawn) => ({ at, fox: pawn < foxes.length }));
    this.foxes = foxes.length;
    this.goals = cellsOf("ofm");
  }

  /** Where the pawns are after these moves. One that starts from no pawn moves nothing. */
  placesAfter(moves: SlideMove[], before = this.pawns.map(({ at }) => at)): Point[] {
    return moves.reduce((places, { from, to }) => places.map((at) => (samePoint(at, from) ? to : at)), before);
  }

  /** Solid outside the board. */
  cell(cell: Readonly<Point>): string {
    return this.sheet.at(spotOf(cell)) ?? "#";
  }
}
