/** A puzzle's text as cells of symbols, and the changes that tools make to it. */
import { type PuzzleText, parsePuzzle, writePuzzle } from "../../../wasm/api/kinds/puzzle-text.ts";
import type { Point } from "../../../wasm/api/types.ts";
import { graphemesOf } from "../../../wasm/import/text/graphemes.ts";
import type { Size } from "../../canvas/cells.ts";
import type { Situation } from "../../contract/host.ts";

/** Rows may be of different lengths. */
export type Cells = readonly (readonly string[])[];

export type PuzzleSituation<Reply = unknown> = Situation<Board, "puzzle", Reply>;

export const cellsOf = (drawing: string): Cells => drawing.split("\n").map(graphemesOf);

export const sizeOf = (cells: Cells): Size => ({
  width: cells.reduce((most, row) => Math.max(most, row.length), 1),
  height: Math.max(1, cells.length),
});

export class Board implements Size {
  readonly puzzle: PuzzleText;
  readonly cells: Cells;
  readonly width: number;
  readonly height: number;
  /** How many cells have each symbol. */
  readonly counts = new Map<string, number>();

  constructor(text: string) {
    const puzzle = parsePuzzle(text);
    if (!puzzle) throw new Error("This text is not a puzzle with rules.");
    [this.puzzle, this.cells] = [puzzle, puzzle.rows.map(graphemesOf)];
    ({ width: this.width, height: this.height } = sizeOf(this.cells));
    for (const row of this.cells) for (const symbol of row) this.counts.set(symbol, this.count(symbol) + 1);
  }

  count(symbol: string): number {
    return this.counts.get(symbol) ?? 0;
  }

  at([x, y]: Readonly<Point>): string | undefined {
    return this.cells[y]?.[x];
  }

  /** Whether the rules seem to have this part. It is known for sure only once they have run. */
  mentions(part: "draw" | "estimate"): boolean {
    return new RegExp(`\\b${part}["']?\\s*[:(=,}]`).test(this.puzzle.source);
  }

  /** What an empty cell holds. */
  get floor(): string {
    const likely = [".", " ", "⬜", "_"].filter((symbol) => this.count(symbol) > 0);
    const symbols = likely.length > 0 ? likely : [...this.counts.keys()];
    return symbols.sort((a, b) => this.count(b) - this.count(a))[0] ?? ".";
  }

  /** The canonical text with these cells changed. */
  with(changes: (readonly [Readonly<Point>, string])[]): string {
    const rows = this.cells.map((row) => [...row]);
    for (const [[x, y], symbol] of changes) if (rows[y]) rows[y][x] = symbol;
    return this.#textOf(rows.map((row) => Array.from(row, (symbol) => symbol ?? " ")));
  }

  filled({ width, height }: Size, symbolAt: (cell: Point) => string): string {
    return this.#textOf(
      Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => symbolAt([x, y]))),
    );
  }

  #textOf(cells: Cells): string {
    return writePuzzle({ ...this.puzzle, rows: cells.map((row) => row.join("")) });
  }
}
