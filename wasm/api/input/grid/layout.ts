/** How a grid's cells lie to one another. */
import { type Cells, cropped } from "./cells.ts";

/** A grid with fewer cells has no layout to speak of: a strange symbol in it may as well be a slip. */
export const LEAST_LAID_OUT = 24;
/** Walls all round show a smaller one to be a map. */
export const LEAST_FRAMED = 16;

export function neighboursOf({ width, indexes }: Cells, cell: number): number[] {
  const x = cell % width;
  return [x > 0 ? cell - 1 : -1, x < width - 1 ? cell + 1 : -1, cell - width, cell + width].filter(
    (next) => next >= 0 && next < indexes.length,
  );
}

/** The cells at the edge, in reading order. */
export function rimOf({ width, height }: Cells): number[] {
  const rim: number[] = [];
  for (let y = 0; y < height; y++) {
    const step = y === 0 || y === height - 1 ? 1 : Math.max(1, width - 1);
    for (let x = 0; x < width; x += step) rim.push(y * width + x);
  }
  return rim;
}

export function shareOfRim(cells: Cells, symbol: string): number {
  const rim = rimOf(cells);
  return rim.filter((cell) => cells.symbols[cells.indexes[cell]] === symbol).length / rim.length;
}

/** The least rectangle that holds all of one symbol. */
export function croppedTo(cells: Cells, index: number): Cells {
  const { width, height, indexes } = cells;
  const sides = { left: width, top: height, right: width, bottom: height };
  for (let cell = indexes.indexOf(index); cell >= 0; cell = indexes.indexOf(index, cell + 1)) {
    const [x, y] = [cell % width, Math.floor(cell / width)];
    sides.left = Math.min(sides.left, x);
    sides.top = Math.min(sides.top, y);
    sides.right = Math.min(sides.right, width - 1 - x);
    sides.bottom = height - 1 - y;
  }
  return cropped(cells, sides);
}

export const firstCellOf = ({ indexes, symbols }: Cells, symbol: string): number =>
  indexes.indexOf(symbols.indexOf(symbol));

/** Whether a symbol is first met at the top left, where a start mostly is: in the corner, or just inside it. */
export const isInFirstCorner = (cells: Cells, symbol: string): boolean =>
  [0, cells.width + 1].includes(firstCellOf(cells, symbol));

/** Marks the open cells that straight steps reach and that were not marked yet, and counts them. */
function flood({ width, indexes }: Cells, from: number, isOpen: boolean[], seen: Uint8Array): number {
  const waiting = [from];
  let count = 0;
  const visit = (cell: number) => {
    if (seen[cell] !== 0 || !isOpen[indexes[cell]]) return;
    seen[cell] = 1;
    count++;
    waiting.push(cell);
  };
  for (let cell = waiting.pop(); cell !== undefined; cell = waiting.pop()) {
    if (cell % width > 0) visit(cell - 1);
    if (cell % width < width - 1) visit(cell + 1);
    if (cell >= width) visit(cell - width);
    if (cell + width < indexes.length) visit(cell + width);
  }
  return count;
}

/** Whether straight steps lead from one cell to another. `isOpen` is in the order of `cells.symbols`. */
export function areJoined(cells: Cells, from: number, to: number, isOpen: boolean[], barred: number[] = []): boolean {
  const seen = new Uint8Array(cells.indexes.length);
  for (const cell of barred) seen[cell] = 2;
  flood(cells, from, isOpen, seen);
  return neighboursOf(cells, to).some((cell) => cell === from || seen[cell] === 1);
}

/** The most cells that hang together: of the symbol with that index, or of those that are flagged. */
export function largestPatch(cells: Cells, which: number | boolean[]): number {
  const { indexes, symbols } = cells;
  const isOpen = typeof which === "number" ? symbols.map((_, each) => each === which) : which;
  const seen = new Uint8Array(indexes.length);
  let most = 0;
  for (let cell = 0; cell < indexes.length; cell++)
    if (isOpen[indexes[cell]] && !seen[cell]) most = Math.max(most, flood(cells, cell, isOpen, seen));
  return most;
}

/** The two ends of a symbol's cells, if they lie in a line that never branches. */
export function endsOfLine(cells: Cells, index: number): number[] | undefined {
  const { indexes } = cells;
  const ends: number[] = [];
  for (let cell = indexes.indexOf(index); cell >= 0; cell = indexes.indexOf(index, cell + 1)) {
    const { length } = neighboursOf(cells, cell).filter((next) => indexes[next] === index);
    if (length === 0 || length > 2 || (length === 1 && ends.push(cell) > 2)) return undefined;
  }
  return ends.length === 2 ? ends : undefined;
}
