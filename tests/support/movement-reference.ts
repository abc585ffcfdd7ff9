/**
 * The movement rules, written plainly and apart from the core, to judge it by. A world is `{ width, height, cells }`,
 * each cell `{ wall, cost, oneWay, shut }`, where `shut` lists the sides by which it cannot be left.
 */
import fc from "fast-check";

export const SIDES = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] };
const OPPOSITE = { north: "south", east: "west", south: "north", west: "east" };
const AROUND = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => [dx, dy])).filter(([dx, dy]) => dx || dy);

const modulo = (value, size) => ((value % size) + size) % size;
const sideOf = (dx, dy) => Object.keys(SIDES).find((side) => SIDES[side][0] === dx && SIDES[side][1] === dy);
export const cellAt = (world, x, y) => world.cells[modulo(y, world.height) * world.width + modulo(x, world.width)];
export const placesOf = ({ width, cells }) => cells.map((_, cell) => [cell % width, Math.floor(cell / width)]);

/** Where a cell's centre is drawn, with neighbours that share a side one apart. */
export function centreOf(hex, x, y) {
  if (!hex) return [x, y];
  const shift = (line) => (modulo(line, 2) === (hex.startsWith("odd") ? 1 : 0) ? 0.5 : 0);
  return hex.endsWith("r") ? [x + shift(y), y * Math.sqrt(0.75)] : [x * Math.sqrt(0.75), y + shift(x)];
}

function exists({ width, height }, { wrap }, x, y) {
  return ((x >= 0 && x < width) || /x|both/.test(wrap)) && ((y >= 0 && y < height) || /y|both/.test(wrap));
}

function covered({ unitSize = 1 }, x, y) {
  return Array.from({ length: unitSize ** 2 }, (_, i) => [x + (i % unitSize), y + Math.floor(i / unitSize)]);
}

export function fits(world, rules, x, y) {
  const isWalled = (cx, cy, side) =>
    cellAt(world, cx, cy).shut.includes(side) &&
    cellAt(world, cx + SIDES[side][0], cy + SIDES[side][1]).shut.includes(OPPOSITE[side]);
  return covered(rules, x, y).every(
    ([cx, cy]) =>
      exists(world, rules, cx, cy) &&
      !cellAt(world, cx, cy).wall &&
      !(cx > x && isWalled(cx, cy, "west")) &&
      !(cy > y && isWalled(cx, cy, "north")),
  );
}

function allowsSquareStep(world, rules, x, y, dx, dy) {
  const { diagonal = "strict" } = rules;
  const crosses = (fx, fy, sx, sy) =>
    covered(rules, fx, fy).every(([cx, cy]) => !cellAt(world, cx, cy).shut.includes(sideOf(sx, sy)));
  const { oneWay } = cellAt(world, x, y);
  if (oneWay && oneWay !== sideOf(dx, dy)) return false;
  if (!dx || !dy) return crosses(x, y, dx, dy);
  const goesRound = (sx, sy) =>
    (diagonal === "any" || fits(world, rules, x + sx, y + sy)) &&
    crosses(x, y, sx, sy) &&
    crosses(x + sx, y + sy, dx - sx, dy - sy);
  return Number(goesRound(dx, 0)) + Number(goesRound(0, dy)) >= { strict: 2, loose: 1, any: 1, none: 3 }[diagonal];
}

/** From a state `[x, y, heading]`, each `{ to, cost, leaps }`. A heading is in degrees, or undefined. */
export function movesFrom(world, rules, [x, y, heading]) {
  const { hex, diagonalCost = Math.SQRT2, turnCost = 0, portals = [] } = rules;
  const steps = AROUND.flatMap(([dx, dy]) => {
    const [[ax, ay], [bx, by]] = [centreOf(hex, x, y), centreOf(hex, x + dx, y + dy)];
    const allowed = hex ? Math.hypot(bx - ax, by - ay) < 1.01 : allowsSquareStep(world, rules, x, y, dx, dy);
    if (!allowed || !fits(world, rules, x + dx, y + dy)) return [];
    const bearing = Math.round((Math.atan2(bx - ax, ay - by) * 180) / Math.PI);
    const angle = heading === undefined ? 0 : Math.abs(modulo(bearing - heading + 180, 360) - 180);
    const length = !hex && dx && dy ? diagonalCost : 1;
    const to = [modulo(x + dx, world.width), modulo(y + dy, world.height), turnCost ? bearing : undefined];
    const cost = length * cellAt(world, x + dx, y + dy).cost + (turnCost * angle) / 90;
    return [{ to, cost, leaps: to[0] !== x + dx || to[1] !== y + dy }];
  });
  const open = portals.filter(({ from, to }) => from[0] === x && from[1] === y && fits(world, rules, to[0], to[1]));
  return [...steps, ...open.map(({ to, cost = 1 }) => ({ to: [to[0], to[1], heading], cost, leaps: true }))];
}

const startOf = ({ facing }, [x, y]) => [x, y, facing && 90 * Object.keys(SIDES).indexOf(facing)];

/** Dijkstra's algorithm; the costs by cell, row by row. */
export function costsFrom(world, rules, start) {
  const costs = world.cells.map(() => Infinity);
  const done = new Set();
  const waiting = fits(world, rules, start[0], start[1]) ? [{ cost: 0, state: startOf(rules, start) }] : [];
  while (waiting.length > 0) {
    const { cost, state } = waiting.sort((a, b) => b.cost - a.cost).pop();
    if (done.has(String(state))) continue;
    done.add(String(state));
    const cell = state[1] * world.width + state[0];
    costs[cell] = Math.min(costs[cell], cost);
    for (const move of movesFrom(world, rules, state)) waiting.push({ cost: cost + move.cost, state: move.to });
  }
  return costs;
}

/** Every cost at which these cells can be walked in turn, leaping just where `leaps` says; none if they cannot. */
export function costsOfWalk(world, rules, { path, leaps = [] }) {
  let walks = [{ cost: 0, state: startOf(rules, path[0]) }];
  for (const [index, [x, y]] of [...path.entries()].slice(1)) {
    const onward = walks.flatMap(({ cost, state }) =>
      movesFrom(world, rules, state)
        .filter((move) => move.to[0] === x && move.to[1] === y && move.leaps === leaps.includes(index))
        .map((move) => ({ cost: cost + move.cost, state: move.to })),
    );
    walks = [...new Map(onward.map((walk) => [`${walk.state} ${walk.cost.toFixed(6)}`, walk])).values()];
  }
  return walks.map(({ cost }) => cost);
}

/** As `setCell` does. */
export function change(world, [x, y], { wall, cost, closed, oneWay, ...edges }) {
  const cell = cellAt(world, x, y);
  if (closed !== undefined) Object.assign(cell, { wall: closed, cost: cost ?? cell.cost });
  else if (wall !== undefined || cost !== undefined)
    Object.assign(cell, { wall: !!wall, cost: wall ? 1 : (cost ?? 1) });
  if (oneWay) cell.oneWay = oneWay === "none" ? undefined : oneWay;
  const setShut = (each, side, isShut) => {
    each.shut = [...each.shut.filter((other) => other !== side), ...(isShut ? [side] : [])];
  };
  for (const [side, edge] of Object.entries(edges)) {
    setShut(cell, side, edge === "wall" || edge === "in");
    setShut(cellAt(world, x + SIDES[side][0], y + SIDES[side][1]), OPPOSITE[side], edge === "wall" || edge === "out");
  }
}

/** Random rules that go together, with a source of cells and of changes that suit them. The world starts all open. */
export const gamesUpTo = (longestSide) =>
  fc.noBias(fc.integer({ min: 1, max: 2 ** 30 })).map((first) => {
    let seed = first;
    const random = () => {
      seed = (seed * 48271) % 2147483647;
      return seed / 2147483647;
    };
    const below = (bound) => Math.floor(random() * bound);
    const pick = (...choices) => choices[below(choices.length)];
    const maybe = (share, value) => (random() < share ? value : undefined);
    const hex = maybe(0.25, pick("odd-r", "even-r", "odd-q", "even-q"));
    const wrap = maybe(0.3, pick("x", "y", "both"));
    const side = () => (hex && wrap ? 2 + 2 * below(longestSide >> 1) : 1 + below(longestSide));
    const [width, height] = [side(), side()];
    const cell = () => [below(width), below(height)];
    const portal = () => ({ from: cell(), to: cell(), cost: pick(undefined, 0, 0.25, 7) });
    const unitSize = hex || Math.min(width, height) < 4 ? undefined : maybe(0.35, pick(2, 2, 3));
    const rules = {
      hex,
      wrap,
      unitSize,
      diagonal: hex ? undefined : pick("strict", "strict", "loose", "any", "none"),
      diagonalCost: hex ? undefined : maybe(0.25, pick(1, 1.2, 1.5, 2)),
      turnCost: maybe(0.25, pick(0.3, 1, 1000)),
      facing: maybe(0.5, pick(...Object.keys(SIDES))),
      portals: maybe(0.25, Array.from({ length: pick(1, 3, 20) }, portal)),
    };
    const costs = pick([], [], [2, 5, 9], [0.01, 0.5, 0.51, 1.25, 3, 25, 10_000]);
    const changes = [
      () => ({ closed: random() < (unitSize ? 0.2 : 0.6) }),
      () => ({ wall: random() < (unitSize ? 0.2 : 0.6) }),
      costs.length > 0 && (() => ({ cost: pick(...costs) })),
      costs.length > 0 && (() => ({ closed: random() < 0.2, cost: pick(...costs) })),
      !hex && random() < 0.35 && (() => ({ oneWay: pick("none", ...Object.keys(SIDES)) })),
      !hex && random() < 0.35 && (() => ({ [pick(...Object.keys(SIDES))]: pick("open", "in", "out", "wall") })),
    ].filter(Boolean);
    const cells = Array.from({ length: width * height }, () => ({ wall: false, cost: 1, shut: [] }));
    const edits = (count) => Array.from({ length: count }, () => [cell(), pick(...changes)()]);
    const rounds = [width * height * 0.6, 2, 1, 3].map((count) => ({
      edits: edits(Math.ceil(count)),
      start: cell(),
      goals: Array.from({ length: pick(1, 1, 1, 3, 20) }, cell),
      heuristic: pick("auto", "auto", "octile", "manhattan", "euclidean", "chebyshev"),
    }));
    return { world: { width, height, cells }, rules, rounds };
  });

export const games = gamesUpTo(9);
