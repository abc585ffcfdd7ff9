/** Plain references for the regions kind, which share nothing with the core. */
import fc from "fast-check";

export const gridOf = (text) => {
  const lines = text.split("\n").filter((line) => line && !line.startsWith(";"));
  return { width: lines[0].length, height: lines.length, cells: Uint8Array.from(lines.join(""), (c) => +(c === "#")) };
};

export const matrixOf = ({ width, height, cells }) =>
  Array.from({ length: height }, (_, y) =>
    Array.from(cells.slice(y * width, (y + 1) * width), (cell) => +(cell !== 0)),
  );

export const textOf = (grid) =>
  matrixOf(grid)
    .map((row) => `${row.map((wall) => ".#"[wall]).join("")}\n`)
    .join("");

/** Grids of every density, often of a width near a multiple of 64. */
export const grids = (widest = 140, tallest = 9) =>
  fc
    .record({
      width: fc.oneof(
        fc.integer({ min: 1, max: widest }),
        fc.constantFrom(1, ...[63, 64, 65, 128].filter((w) => w <= widest)),
      ),
      height: fc.integer({ min: 1, max: tallest }),
      density: fc.constantFrom(0, 0.02, 0.2, 0.4, 0.5, 0.6, 0.8, 0.97, 1),
      seed: fc.integer({ min: 1, max: 2 ** 31 - 2 }),
    })
    .map(({ width, height, density, seed }) => {
      let state = seed;
      const random = () => {
        state = (state * 48271) % (2 ** 31 - 1);
        return state / (2 ** 31 - 1);
      };
      return { width, height, cells: Uint8Array.from({ length: width * height }, () => +(random() < density)) };
    });

export function neighboursOf({ width, height }, cell, count = 4) {
  const [x, y] = [cell % width, Math.floor(cell / width)];
  const found = [];
  for (let down = -1; down <= 1; down++) {
    for (let across = -1; across <= 1; across++) {
      const inside = x + across >= 0 && x + across < width && y + down >= 0 && y + down < height;
      if (inside && (across || down) && (count === 8 || !across || !down)) found.push(cell + down * width + across);
    }
  }
  return found;
}

export function plainRegions(grid, neighbours = 4) {
  const labels = new Int32Array(grid.cells.length).fill(-1);
  const [sizes, bounds] = [[], []];
  for (let first = 0; first < labels.length; first++) {
    if (grid.cells[first] || labels[first] >= 0) continue;
    labels[first] = sizes.length;
    const members = [first];
    for (const cell of members) {
      for (const next of neighboursOf(grid, cell, neighbours)) {
        if (grid.cells[next] || labels[next] >= 0) continue;
        labels[next] = sizes.length;
        members.push(next);
      }
    }
    const [xs, ys] = [members.map((cell) => cell % grid.width), members.map((cell) => Math.floor(cell / grid.width))];
    const extreme = (pick) => [xs, ys].map((values) => values.reduce((a, b) => pick(a, b)));
    sizes.push(members.length);
    bounds.push(...extreme(Math.min), ...extreme(Math.max));
  }
  return { connected: sizes.length === 1, sizes, labels, bounds: Int32Array.from(bounds) };
}
