/** The rules of `path`, written plainly and apart from the core, to judge it by. A map is an array of rows. */
import fc from "fast-check";

export const STEPS = [
  [0, -1],
  [1, -1],
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [-1, -1],
];

export const isOpen = (map, x, y) => (map[y]?.[x] ?? "#") !== "#";
export const textOf = (map) => `${map.map((row) => row.join("")).join("\n")}\n`;

/** Infinity for a step that is not allowed. */
export function stepCost(map, [x, y], [dx, dy], diagonal = "strict") {
  const sides = Number(isOpen(map, x + dx, y)) + Number(isOpen(map, x, y + dy));
  const needed = dx && dy ? { strict: 2, loose: 1, any: 0, none: 3 }[diagonal] : 0;
  if (!isOpen(map, x + dx, y + dy) || sides < needed) return Infinity;
  return Math.hypot(dx, dy) * (Number(map[y + dy][x + dx]) || 1);
}

/** Dijkstra's algorithm; the costs by row and column. */
export function costsFrom(map, [startX, startY], diagonal = "strict") {
  const costs = map.map((row) => row.map(() => Infinity));
  const waiting = isOpen(map, startX, startY) ? [[0, startX, startY]] : [];
  while (waiting.length > 0) {
    const [cost, x, y] = waiting.sort((a, b) => b[0] - a[0]).pop();
    if (costs[y][x] <= cost) continue;
    costs[y][x] = cost;
    for (const [dx, dy] of STEPS) {
      const next = cost + stepCost(map, [x, y], [dx, dy], diagonal);
      if (next < Infinity && costs[y + dy][x + dx] === Infinity) waiting.push([next, x + dx, y + dy]);
    }
  }
  return costs;
}

/** Infinity unless it is a walk of straight and diagonal runs that the rules allow. */
export function costOfPath(map, path, diagonal = "strict") {
  let total = 0;
  for (const [index, [toX, toY]] of path.slice(1).entries()) {
    let [x, y] = path[index];
    const step = [Math.sign(toX - x), Math.sign(toY - y)];
    if (step[0] && step[1] && Math.abs(toX - x) !== Math.abs(toY - y)) return Infinity;
    for (; x !== toX || y !== toY; x += step[0], y += step[1]) total += stepCost(map, [x, y], step, diagonal);
  }
  return total;
}

/** One entry of the jump table, by walking from the cell. */
export function jumpDistance(map, [x, y], [dx, dy]) {
  let steps = 0;
  while (stepCost(map, [x, y], [dx, dy]) < Infinity) {
    [x, y, steps] = [x + dx, y + dy, steps + 1];
    const opens = (side) =>
      isOpen(map, x + side * dy, y + side * dx) && !isOpen(map, x + side * dy - dx, y + side * dx - dy);
    const reaches = (part) => jumpDistance(map, [x, y], part) > 0;
    if (dx && dy ? reaches([dx, 0]) || reaches([0, dy]) : opens(1) || opens(-1)) return steps;
  }
  return 0 - steps;
}

export function tableLines(map) {
  const line = (x, y) => [x, y, ...STEPS.map((step) => jumpDistance(map, [x, y], step))].join(" ");
  return map.flatMap((row, y) => row.flatMap((_, x) => (isOpen(map, x, y) ? [line(x, y)] : [])));
}

/** Random maps, each with some cells on it. A few are longer than a word of 64 cells. */
export function maps({ costs = false, cells = 2 } = {}) {
  const side = (most) => fc.integer({ min: 1, max: most });
  const sizes = fc.oneof(
    { weight: 6, arbitrary: fc.tuple(side(18), side(18)) },
    { weight: 1, arbitrary: fc.tuple(fc.constantFrom(63, 64, 65, 128, 131), side(5)) },
    { weight: 1, arbitrary: fc.tuple(side(5), fc.constantFrom(63, 64, 65, 128, 131)) },
  );
  const recipes = fc.tuple(sizes, fc.constantFrom(0.02, 0.08, 0.2, 0.35), fc.integer({ min: 1, max: 2 ** 30 }));
  return fc.noBias(recipes).map(([[width, height], density, seed]) => {
    const random = () => {
      seed = (seed * 48271) % 2147483647;
      return seed / 2147483647;
    };
    const below = (bound) => Math.floor(random() * bound);
    const symbol = () => (random() < density ? "#" : costs && random() < 0.4 ? String(2 + below(8)) : ".");
    return {
      map: Array.from({ length: height }, () => Array.from({ length: width }, symbol)),
      cells: Array.from({ length: cells }, () => [below(width), below(height)]),
    };
  });
}
