/** Mazes that give each cell's four sides as the bits of a number, or of a hexadecimal digit. */
import { BLANK, type Cells, collectCells, Ways } from "./cells.ts";
import { doorsOf } from "./lattice.ts";
import { isBlank, type Line } from "./lines.ts";

/** Fewer cells could agree by chance. */
const LEAST_CELLS = 16;
const BITS = [1, 2, 4, 8];

/** The bit of the far side and of the near one, if every cell agrees with the one `step` after it, and both cases occur. */
function findSides(values: Uint8Array, step: number, hasNext: (cell: number) => boolean): number[] | undefined {
  const pairs = BITS.flatMap((far) => BITS.filter((near) => near !== far).map((near) => [far, near]));
  return pairs.find(([far, near]) => {
    let [set, edges] = [0, 0];
    for (let cell = 0; cell + step < values.length; cell++) {
      if (!hasNext(cell)) continue;
      if (!(values[cell] & far) !== !(values[cell + step] & near)) return false;
      set += values[cell] & far ? 1 : 0;
      edges++;
    }
    return set > 1 && set < edges - 1;
  });
}

/**
 * The cells as a lattice, if their numbers can only be that. No order of the bits is standard, so it is found from
 * the rule that neighbours agree on the side between them; and the outer wall says whether a bit is a wall or a way.
 */
export function asWallBits(cells: Cells, radix: 10 | 16): Cells | undefined {
  const { width, height, symbols, indexes } = cells;
  const pattern = radix === 16 ? /^[\da-f]$/i : /^(\d|1[0-5])$/;
  if (indexes.length < LEAST_CELLS || symbols.length < 5 || !symbols.every((symbol) => pattern.test(symbol)))
    return undefined;
  const numbers = symbols.map((symbol) => Number.parseInt(symbol, radix));
  const values = Uint8Array.from(indexes).map((index) => numbers[index]);
  const [east, west] = findSides(values, 1, (cell) => cell % width < width - 1) ?? [];
  const [south, north] = findSides(values, width, () => true) ?? [];
  if (east + west + south + north !== 15 || (east | west | south | north) !== 15) return undefined;

  const bitIsWall = 2 * values.subarray(0, width).filter((value) => value & north).length >= width;
  const isOpen = (cell: number, side: number) => !(values[cell] & side) === bitIsWall;
  const waysAcross = (side: number) => values.map((_, cell) => (isOpen(cell, side) ? Ways.both : Ways.none));
  return {
    ...cells,
    form: "a lattice whose numbers are its cells' sides",
    symbols: [BLANK],
    indexes: new Uint32Array(indexes.length),
    edges: { east: waysAcross(east), south: waysAcross(south) },
    doors: doorsOf(
      cells,
      (x, isTop) => (isTop ? isOpen(x, north) : isOpen((height - 1) * width + x, south)),
      (y, isLeft) => (isLeft ? isOpen(y * width, west) : isOpen((y + 1) * width - 1, east)),
    ),
  };
}

/** Rows of hexadecimal digits. After a blank line may come the entry and the exit as `x,y`, and anything else. */
export function readHexMaze(lines: Line[], notes: string[]): Cells | undefined {
  const first = lines.findIndex((line) => !isBlank(line));
  const end = lines.findIndex((line, index) => index > first && isBlank(line));
  const rows = lines.slice(first, end < 0 ? undefined : end).map(({ text }) => text.trim());
  if (!rows.every((row) => row.length === rows[0].length && /^[\da-f]+$/i.test(row))) return undefined;
  if (!rows.some((row) => /[a-f]/i.test(row))) return undefined;
  const placeOf = (x: number, y: number) => ({ line: lines[first + y].number, column: x + 1 });
  const maze = asWallBits(
    collectCells({ form: "", isDrawn: true, height: rows.length, placeOf }, (y) => rows[y]),
    16,
  );
  const rest = lines.slice(first + rows.length).filter((line) => !isBlank(line));
  if (!maze || rest.length === 0) return maze;

  const doors = rest.slice(0, 2).flatMap(({ text }) => {
    const [x, y] = /^\D{0,20}(\d+)\D{1,5}(\d+)\D{0,5}$/.exec(text)?.slice(1).map(Number) ?? [];
    return x < maze.width && y < maze.height ? y * maze.width + x : [];
  });
  notes.push(
    doors.length === 2
      ? "Read the two lines under the maze as its entry and its exit, column first."
      : "Skipped the lines under the maze.",
  );
  return doors.length === 2 ? { ...maze, doors } : maze;
}
