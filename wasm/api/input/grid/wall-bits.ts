/** Mazes that give each cell's four sides as the bits of a number, or of a hexadecimal digit. */
import { blankLattice, type Cells, collectCells, Ways } from "./cells.ts";
import { doorsOf } from "./lattice.ts";
import { isBlank, type Line } from "./lines.ts";

/** Fewer cells could agree by chance. */
const LEAST_CELLS = 16;
const BITS = [1, 2, 4, 8];

export const SIDES_FORM = "a lattice whose numbers are its cells' sides";

/** The bit of the far side and of the near one, if every cell agrees with the one `step` after it, and both cases occur. */
function findSides(
  values: Uint8Array,
  step: number,
  hasNext: (cell: number) => boolean,
  usual?: number[],
): number[] | undefined {
  const pairs = BITS.flatMap((far) => BITS.filter((near) => near !== far).map((near) => [far, near]));
  if (usual) pairs.unshift(usual);
  return pairs.find((pair) => {
    const [far, near] = pair;
    let [set, edges] = [0, 0];
    for (let cell = 0; cell + step < values.length; cell++) {
      if (!hasNext(cell)) continue;
      if (!(values[cell] & far) !== !(values[cell + step] & near)) return false;
      set += values[cell] & far ? 1 : 0;
      edges++;
    }
    return pair === usual || (set > 1 && set < edges - 1);
  });
}

/** The bits of east, west, south and north, if all the cells along each outer wall have just one in common. */
function sidesByFrame(values: Uint8Array, width: number): number[] {
  const height = values.length / width;
  const shared = (first: number, step: number, length: number) =>
    Array.from({ length }, (_, along) => values[first + along * step]).reduce((all, value) => all & value);
  return [
    shared(width - 1, width, height),
    shared(0, width, height),
    shared(values.length - width, 1, width),
    shared(0, 1, width),
  ];
}

const areFourSides = (sides: number[]) => BITS.every((bit) => sides.includes(bit));

/**
 * The cells as a lattice, if their numbers can only be that. No order of the bits is standard, so it is found from
 * the rule that neighbours agree on the side between them; and the outer wall says whether a bit is a wall or a way.
 * Where neighbours disagree, a whole outer wall still shows the order, and a wall on one side alone is one-way.
 * The numbers may be `known` to be sides, most likely clockwise from the north, or be taken for sides only if `agreed`.
 */
export function asWallBits(cells: Cells, radix: 10 | 16, terms?: "known" | "agreed"): Cells | undefined {
  const isSure = terms === "known";
  const { width, height, symbols, indexes } = cells;
  const pattern = radix === 16 ? /^[\da-f]$/i : /^(\d|1[0-5])$/;
  const isTooPlain = !isSure && (indexes.length < LEAST_CELLS || symbols.length < 5);
  if (isTooPlain || !symbols.every((symbol) => pattern.test(symbol))) return undefined;
  const numbers = symbols.map((symbol) => Number.parseInt(symbol, radix));
  const values = Uint8Array.from(indexes).map((index) => numbers[index]);
  const agreed = [
    findSides(values, 1, (cell) => cell % width < width - 1, isSure ? [2, 8] : undefined) ?? [],
    findSides(values, width, () => true, isSure ? [4, 1] : undefined) ?? [],
  ].flat();
  const sides = areFourSides(agreed) || terms || Math.min(width, height) < 5 ? agreed : sidesByFrame(values, width);
  if (!areFourSides(sides)) return undefined;
  const [east, west, south, north] = sides;

  const bitIsWall = 2 * values.subarray(0, width).filter((value) => value & north).length >= width;
  const isOpen = (cell: number, side: number) => !(values[cell] & side) === bitIsWall;
  const waysAcross = (far: number, near: number, step: number) =>
    values.map((_, cell) => (isOpen(cell, far) ? Ways.forwards : 0) | (isOpen(cell + step, near) ? Ways.backwards : 0));
  return {
    ...blankLattice(cells, SIDES_FORM),
    edges: { east: waysAcross(east, west, 1), south: waysAcross(south, north, width) },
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
