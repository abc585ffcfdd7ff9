/** Mazes that give each cell's four sides as the bits of a number, or of a hexadecimal digit. */
import type { Cells } from "../cells.ts";
import type { Format } from "../format.ts";
import { latticeOf } from "../sides.ts";
import type { Steps } from "../steps.ts";

/** Fewer cells could agree by chance. */
const MIN_CELLS = 16;
const BITS = [1, 2, 4, 8];

export const SIDES_FORM = "a lattice whose numbers are its cells' sides";

/**
 * The bit of the far side and of the near one, if every cell agrees with the one `step` after it, and both cases occur.
 */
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
 * the rule that neighbours agree on the side between them; and the outer wall says whether a bit is a wall or an
 * opening. Where neighbours disagree, a whole outer wall still shows the order, and a wall on one side alone is
 * one-way. The numbers may be `known` to be sides, most likely clockwise from the north, or be taken for sides only if
 * `agreed`.
 */
export function* asWallBits(cells: Cells, radix: 10 | 16, terms?: "known" | "agreed"): Steps<Cells | undefined> {
  const isSure = terms === "known";
  const { width, height, symbols, indexes } = cells;
  const pattern = radix === 16 ? /^[\da-f]$/i : /^(\d|1[0-5])$/;
  const isTooPlain = !isSure && (indexes.length < MIN_CELLS || symbols.length < 5);
  if (isTooPlain || !symbols.every((symbol) => pattern.test(symbol))) return undefined;
  const numbers = symbols.map((symbol) => Number.parseInt(symbol, radix));
  const values = new Uint8Array(indexes).map((index) => numbers[index]);
  const agreed = [
    findSides(values, 1, (cell) => cell % width < width - 1, isSure ? [2, 8] : undefined) ?? [],
    findSides(values, width, () => true, isSure ? [4, 1] : undefined) ?? [],
  ].flat();
  const sides = areFourSides(agreed) || terms || Math.min(width, height) < 5 ? agreed : sidesByFrame(values, width);
  if (!areFourSides(sides)) return undefined;
  const [east, west, south, north] = sides;

  const bitIsWall = 2 * values.subarray(0, width).filter((value) => value & north).length >= width;
  const bits = [north, east, south, west];
  return yield* latticeOf(
    cells,
    SIDES_FORM,
    (x, y, side) => ((values[y * width + x] & bits[side]) !== 0) === bitIsWall,
  );
}

export const wallBits: Format<Cells> = {
  name: "wall-bits",
  label: "Thin walls, four in each number",
  isAmbiguous: true,
  read: (cells) => asWallBits(cells, 10),
};
