/** Finds the cells of a maze that was drawn several pixels to a cell, from where dark meets light. */

/** The pixels at which cells begin along one axis, and then the one at which the last ends. */
export type Cuts = number[];

/** The places where many pixels differ from their neighbour before. A blurred edge, spread over two, counts once. */
function edgesAlong(changes: Uint32Array, across: number): number[] {
  const peak = changes.reduce((most, count) => Math.max(most, count), 0);
  const least = Math.max(2, Math.min(peak / 12, across / 40));
  const edges = [...changes.keys()].filter((at) => changes[at] >= least);
  return edges.filter((at) => !(changes[at - 1] > 3 * changes[at] || changes[at + 1] > 3 * changes[at]));
}

const gapsOf = (cuts: number[]) => cuts.slice(1).map((cut, index) => cut - cuts[index]);
const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Thin walls between wide corridors: each band, thin or wide, is a cell. */
function isThinWalled(gaps: number[]): boolean {
  const [thin, wide] = [0, 1].map((parity) => gaps.filter((_, index) => index % 2 === parity));
  const isSteady = (bands: number[], usual: number) => bands.every((band) => Math.abs(band - usual) <= 1 + usual / 3);
  if (wide.length < 2 || thin.length === wide.length) return false;
  return (
    median(wide) >= 3 &&
    median(wide) > 1.3 * median(thin) &&
    isSteady(wide, median(wide)) &&
    isSteady(thin.slice(1, -1), median(thin))
  );
}

/** Thin bands that have no gap anywhere only rule the cells off. */
const areGridLines = (cuts: Cuts, ink: Uint32Array, length: number) =>
  gapsOf(cuts).every((gap, index) => index % 2 === 1 || ink[cuts[index] + (gap >> 1)] >= 0.99 * length);

/** Each line goes to the cell before it. A band at either end that is wider than a cell holds a dark one too. */
function withoutLines(cuts: Cuts): Cuts {
  const gaps = gapsOf(cuts);
  const [hasFirst, hasLast] = [gaps[0], gaps[gaps.length - 1]].map((gap) => gap > gaps[1]);
  const starts = cuts.slice(0, -1).filter((_, index) => index % 2 === 1 || (index === 0 && hasFirst));
  return [...starts, ...(hasLast ? [cuts[cuts.length - 2]] : []), cuts[cuts.length - 1]];
}

/** The side of which all the gaps are multiples, to a pixel or so. */
function sideOf(gaps: number[]): number | undefined {
  const least = gaps.reduce((smallest, gap) => Math.min(smallest, gap), Infinity);
  if (least < 2 || least === Infinity) return undefined;
  const singles = gaps.filter((gap) => gap <= least + (least > 3 ? 1 + least / 5 : 0));
  const side = singles.reduce((sum, gap) => sum + gap, 0) / singles.length;
  const slack = side < 4 ? 0 : 1 + side / 8;
  return gaps.every((gap) => Math.abs(gap - side * Math.round(gap / side)) <= slack) ? side : undefined;
}

function divided(cuts: number[], side: number): Cuts {
  const starts = gapsOf(cuts).flatMap((gap, index) => {
    const count = Math.round(gap / side);
    return Array.from({ length: count }, (_, part) => cuts[index] + Math.round((part * gap) / count));
  });
  return [...starts, cuts[cuts.length - 1]];
}

export interface DrawnCells {
  columns: Cuts;
  rows: Cuts;
  /** The even columns and rows are thin walls. */
  isThinWalled: boolean;
}

/** `dark` holds 1 for each dark pixel. Nothing unless the picture is a grid of cells larger than a pixel. */
export function findCells(dark: Uint8Array, width: number, height: number): DrawnCells | undefined {
  const changes = [new Uint32Array(width), new Uint32Array(height)];
  const ink = [new Uint32Array(width), new Uint32Array(height)];
  for (let y = 0, pixel = 0; y < height; y++) {
    for (let x = 0; x < width; x++, pixel++) {
      if (x > 0) changes[0][x] += dark[pixel] ^ dark[pixel - 1];
      if (y > 0) changes[1][y] += dark[pixel] ^ dark[pixel - width];
      ink[0][x] += dark[pixel];
      ink[1][y] += dark[pixel];
    }
  }
  const sizes = [width, height];
  const edges = changes.map((counts, axis) => edgesAlong(counts, sizes[1 - axis]));
  // The white margin around a walled maze would be a path around it.
  const bounds = edges.map((cuts, axis) => [
    ink[axis][0] > 0 ? 0 : cuts[0],
    ink[axis][sizes[axis] - 1] > 0 ? sizes[axis] : cuts[cuts.length - 1],
  ]);
  const isWalled = bounds.every(([first, end], axis) => {
    const length = bounds[1 - axis][1] - bounds[1 - axis][0];
    return Math.min(ink[axis][first], ink[axis][end - 1]) > 0.6 * length;
  });
  const cuts = edges.map((inner, axis) => {
    const [first, end] = isWalled ? bounds[axis] : [0, sizes[axis]];
    return [first, ...inner.filter((cut) => cut > first && cut < end), end];
  });

  const gaps = cuts.map(gapsOf);
  if (isWalled && gaps.every(isThinWalled)) {
    const [across, down] = cuts.map((along) => along[along.length - 1] - along[0]);
    const isRuled = areGridLines(cuts[0], ink[0], down) && areGridLines(cuts[1], ink[1], across);
    const [columns, rows] = isRuled ? cuts.map(withoutLines) : cuts;
    return { columns, rows, isThinWalled: !isRuled };
  }
  const side = sideOf(gaps.flat()) ?? sideOf(gaps.flatMap((along) => along.slice(1, -1)));
  if (!side || gaps.every(({ length }) => length < 2)) return undefined;
  const [columns, rows] = cuts.map((along) => divided(along, side));
  return columns.length > 1 && rows.length > 1 && fits(dark, width, columns, rows)
    ? { columns, rows, isThinWalled: false }
    : undefined;
}

/** Whether nearly every pixel is as the middle of its cell is. */
function fits(dark: Uint8Array, width: number, columns: Cuts, rows: Cuts): boolean {
  let wrong = 0;
  for (let row = 1; row < rows.length; row++) {
    for (let column = 1; column < columns.length; column++) {
      const [left, right, top, bottom] = [columns[column - 1], columns[column], rows[row - 1], rows[row]];
      const middle = dark[((top + bottom) >> 1) * width + ((left + right) >> 1)];
      for (let y = top; y < bottom; y++) for (let x = left; x < right; x++) wrong += dark[y * width + x] ^ middle;
    }
  }
  const side = (rows[rows.length - 1] - rows[0]) / (rows.length - 1);
  return wrong <= (side < 4 ? 0 : dark.length / 25);
}
