/** Draws a grid of symbols, and the pieces that move from one drawing to the next. */
import type { Point } from "../../../wasm/api/types.ts";
import type { Size } from "../../canvas/cells.ts";
import { glide } from "../../canvas/motion.ts";
import type { Painter } from "../../canvas/painter.ts";
import { type Board, type Cells, cellsOf, sizeOf } from "./board.ts";
import { Looks } from "./symbols.ts";

export interface Glide {
  symbol: string;
  from: Point;
  to: Point;
}

/** Under this many pixels a cell, the symbols would be too many to draw one by one. */
const SMALLEST_MARKED_CELL = 4;

export class Picture {
  /** Of the grid, or of its drawings if they are larger. */
  readonly size: Size;
  readonly #board: Board;
  readonly #looks: Looks;

  constructor(board: Board, drawing?: string) {
    const drawn = drawing === undefined ? board : sizeOf(cellsOf(drawing));
    this.size = { width: Math.max(board.width, drawn.width), height: Math.max(board.height, drawn.height) };
    [this.#board, this.#looks] = [board, new Looks(board)];
  }

  /** The grid itself, if there is no drawing. */
  cellsOf(drawing: string | undefined): Cells {
    return drawing === undefined ? this.#board.cells : cellsOf(drawing);
  }

  /** `shade` may recolour a cell, given its number on the grid and the colour of its ground. */
  drawGround(painter: Painter, cells: Cells, shade?: (cell: number, ground: number) => number): void {
    const { width, height } = this.#board;
    painter.cells(this.size, (_, x, y) => {
      const ground = this.#looks.ground(painter.palette, cells[y]?.[x]);
      return shade && x < width && y < height ? shade(y * width + x, ground) : ground;
    });
    painter.gridLines(this.size);
  }

  /** With `next`, the pieces that differ there have gone this share of the way. */
  drawSymbols(painter: Painter, cells: Cells, next?: Cells, share = 0): void {
    if (painter.scale < SMALLEST_MARKED_CELL) return;
    const glides = next && share > 0 ? this.glides(cells, next) : [];
    const moving = new Map(glides.map(({ from, to }) => [String(from), glide(from, to, share)]));
    const marks: [string, Point, boolean[]][] = [];
    painter.eachVisible(this.size, (x, y) => {
      const symbol = cells[y]?.[x];
      const look = this.#looks.of(symbol);
      if (look === "floor" || look === "wall") return;
      const isLong = next !== undefined && /[A-Za-z]/.test(symbol);
      const joins = [cells[y][x + 1], cells[y + 1]?.[x]].map((other) => isLong && other === symbol);
      marks.push([symbol, moving.get(`${x},${y}`) ?? [x, y], joins]);
    });
    // What stays on the ground goes under what glides over it.
    marks.sort((a, b) => Number(this.#looks.isPiece(a[0])) - Number(this.#looks.isPiece(b[0])));
    for (const [symbol, at, joins] of marks) this.#looks.draw(painter, symbol, at, joins, !joins.includes(true));
  }

  /** A piece that keeps its shape moves whole. Otherwise each cell that a symbol leaves is paired with one that it enters. */
  glides(before: Cells, after: Cells): Glide[] {
    const [old, now] = [this.#piecesIn(before), this.#piecesIn(after)];
    const [left, entered, glides]: [Glide[], Glide[], Glide[]] = [[], [], []];
    for (const symbol of new Set([...old.keys(), ...now.keys()])) {
      const [from, to] = [old.get(symbol) ?? [], now.get(symbol) ?? []];
      const shiftOf = (i: number) => `${to[i][0] - from[i][0]},${to[i][1] - from[i][1]}`;
      if (from.length === to.length && from.every((_, i) => shiftOf(i) === shiftOf(0))) {
        if (shiftOf(0) !== "0,0") glides.push(...from.map((cell, i) => ({ symbol, from: cell, to: to[i] })));
        continue;
      }
      const changed = (cells: Point[], other: Cells) =>
        cells.filter(([x, y]) => other[y]?.[x] !== symbol).map((cell) => ({ symbol, from: cell, to: cell }));
      left.push(...changed(from, after));
      entered.push(...changed(to, before));
    }
    // A piece may change its symbol on the way, as a box does on its goal.
    for (const piece of left) {
      const same = entered.findIndex(({ symbol }) => symbol === piece.symbol);
      const [arrival] = entered.splice(Math.max(0, same), 1);
      if (arrival) glides.push({ ...piece, to: arrival.to });
    }
    return glides;
  }

  #piecesIn(cells: Cells): Map<string, Point[]> {
    const pieces = new Map<string, Point[]>();
    for (const [y, row] of cells.entries()) {
      for (const [x, symbol] of row.entries())
        if (this.#looks.isPiece(symbol) && !pieces.get(symbol)?.push([x, y])) pieces.set(symbol, [[x, y]]);
    }
    return pieces;
  }
}

/** A path that comes back over itself drifts a little, so that each passage shows. */
export function routeOf(cells: readonly (Point | null)[]): Point[] {
  const points = cells.filter((cell) => cell !== null).filter((cell, i, all) => String(cell) !== String(all[i - 1]));
  const drift = new Set(points.map(String)).size < points.length ? 0.5 : 0;
  return cells.flatMap((cell, i): Point[] => {
    const shift = drift * (i / cells.length - 0.5);
    return cell ? [[cell[0] + shift, cell[1] + shift]] : [];
  });
}

export function drawRoute(painter: Painter, route: Point[]): void {
  const width = painter.atLeast(0.11, 2);
  painter.line(route, "floor", width + 2 / painter.scale);
  painter.line(route, "solution", width);
}

export function tint(painter: Painter, cells: readonly Point[], colour: "solution" | "warning"): void {
  painter.context.globalAlpha = 0.28;
  for (const cell of cells) painter.square(cell, colour);
  painter.context.globalAlpha = 1;
}
