/** Every movement rule and kind of cost, beside plain JavaScript. */
import { inTurns, time } from "../timing.ts";
import { checkCosts, withTerrain } from "./four-way.ts";
import { plainBfs, plainSearchOn, plainThetaOn } from "./plain-search.ts";

const SECONDS = 0.05;
const PEER = "plain JavaScript";
const QUERIES = 24;

/** Ours and then the peer's time for one of so many calls. */
const race = (actions, calls) =>
  inTurns(
    actions.map((action) => () => time(action, SECONDS) / calls),
    3,
  );

const withCost = (grid, [x, y], cost) => ({
  ...grid,
  costs: Array(grid.cells.length)
    .fill(1)
    .with(y * grid.width + x, cost),
});

/** From 1 to 5, with three decimals. */
const withRealCosts = (grid) => ({
  ...grid,
  costs: Array.from(grid.cells, (_, cell) => 1 + ((Math.imul(cell * cell + cell, 0x9e3779b1) >>> 12) % 4000) / 1000),
});

/** By name: the rules, and the grid if it has costs. */
export function variantsOf({ grid, pairs }) {
  const [cell] = pairs.at(-1);
  const portals = pairs.slice(-3, -1).flatMap(([from, to]) => [
    { from, to },
    { from: to, to: from },
  ]);
  return {
    hexagons: [{ hex: "odd-r" }],
    wrap: [{ wrap: "both" }],
    "four portals": [{ portals }],
    "unitSize 2": [{ unitSize: 2 }],
    "one thin wall": [{ thinWall: cell }],
    "turnCost 1": [{ turnCost: 1 }],
    "turnCost 1000, four-way": [{ turnCost: 1000, diagonal: "none" }],
    "diagonalCost 1.5": [{ diagonalCost: 1.5 }],
    "one cost of 0.5": [{}, withCost(grid, cell, 0.5)],
    "one cost of 10": [{}, withCost(grid, cell, 10)],
    "one cost of 0.5, four-way": [{ diagonal: "none" }, withCost(grid, cell, 0.5)],
    "eight-way terrain": [{}, withTerrain(grid)],
    "real costs": [{}, withRealCosts(grid)],
    "hexagons, wrap and terrain": [{ hex: "odd-r", wrap: "both" }, withTerrain(grid)],
    "portals, unitSize, real costs": [{ portals, unitSize: 2 }, withRealCosts(grid)],
  };
}

/** Our sums are of costs rounded to a few millionths. */
const check = (found, expected, who) => checkCosts(found, expected, who, 1e-4);

export async function rule(gridlight, { name, variant, ...work }) {
  const [{ thinWall, ...options }, grid = work.grid] = variantsOf(work)[variant];
  const peer = plainSearchOn(grid, { thinWall, ...options });
  const map = gridlight.openMap(grid, options);
  if (thinWall) map.setCell(thinWall, { east: "wall" });
  await map.prepare();
  const pairs = work.pairs.filter((pair) => peer.findPath(...pair).answer < Infinity).slice(0, QUERIES);
  const paths = [map, peer].map((side) => () => pairs.map(([start, goal]) => side.findPath(start, goal).answer));
  check(paths[0](), paths[1](), variant);
  const { algorithm, stats } = map.findPaths(pairs);
  const note = `${algorithm}, ${Math.round(stats.expanded / pairs.length)} nodes`;
  const rows = [{ work: `${name}, ${variant}, findPath`, peer: PEER, times: race(paths, pairs.length), note }];

  const [[source], area] = [pairs[0], grid.cells.length];
  const [costs, nextCells] = [new Float64Array(area), new Int32Array(area)];
  const fields = {
    distances: [() => map.distances(source, { into: { distances: costs } }), () => peer.field(source, false)],
    flowField: [() => map.flowField(source, { into: { costs, nextCells } }), () => peer.field(source, true)],
  };
  for (const [call, sides] of Object.entries(fields).slice(0, options.turnCost ? 1 : 2)) {
    sides[0]();
    check(costs, sides[1](), `${variant}, ${call}`);
    rows.push({ work: `${name}, ${variant}, ${call}`, peer: PEER, times: race(sides, 1) });
  }
  map.dispose();
  return rows;
}

/** Each query follows the opening of a wall that was there when the map was prepared. The wall is then put back. */
export async function edits(gridlight, { name, grid: plain, pairs: all }) {
  const grid = { ...plain, costs: Array.from(withTerrain(plain).costs, (cost) => (cost === 1 ? 0.5 : 1)) };
  const [map, peer, pairs] = [gridlight.openMap(grid), plainSearchOn(grid, {}), all.slice(0, QUERIES)];
  await map.prepare();
  const walls = pairs.map(([[x, y]]) => grid.cells.indexOf(1, y * grid.width + x));
  const each = (side, setWall) => () =>
    pairs.map(([start, goal], i) => {
      setWall(walls[i], false);
      const { answer } = side.findPath(start, goal);
      setWall(walls[i], true);
      return answer;
    });
  const sides = [
    each(map, (cell, closed) => map.setCell([cell % grid.width, Math.floor(cell / grid.width)], { closed })),
    each(peer, (cell, closed) => peer.blocked.fill(+closed, cell, cell + 1)),
  ];
  check(sides[0](), sides[1](), "Gridlight");
  const times = race(sides, pairs.length);
  map.dispose();
  return [{ work: `${name}, costs of 0.5, open a wall and findPath`, peer: PEER, times }];
}

/** Theta* promises no particular path, so the two sides' lengths need only be close. */
export function theta(gridlight, { name, grid, pairs: all }) {
  const [map, peer] = [gridlight.openMap(grid, { algorithm: "theta", cornersOnly: true }), plainThetaOn(grid)];
  const pairs = all.slice(0, QUERIES);
  const sides = [(pair) => map.findPath(...pair).answer, (pair) => peer(...pair)].map((side) => () => pairs.map(side));
  const expected = sides[1]();
  checkCosts(sides[0](), expected, "theta", 0.005 * Math.max(...expected));
  const times = race(sides, pairs.length);
  map.dispose();
  return [{ work: `${name}, theta`, peer: "plain JavaScript Theta*", times }];
}

/** Corner to corner among pillars. */
export function smallMap(gridlight, { side }) {
  const isPillar = (x, y) => x % 3 === 1 && (x + 2 * y) % 5 < 3 && x < side - 1;
  const rows = Array.from({ length: side }, (_, y) => Array.from({ length: side }, (_, x) => +isPillar(x, y)));
  const [start, goal] = [0, side - 1].map((place) => [place, place]);
  const ours = () => {
    const map = gridlight.openMap(rows, { diagonal: "none" });
    const { solution } = map.findPath(start, goal);
    map.dispose();
    return solution.path;
  };
  const sides = [ours, () => plainBfs(rows, start, goal)];
  checkCosts([ours().length], [sides[1]().length], "Gridlight");
  const hundredTimes = (action) => () => Array.from({ length: 100 }, action);
  return [
    {
      work: `${side}² rows: open, findPath, dispose`,
      peer: "a JavaScript BFS",
      times: race(sides.map(hundredTimes), 100),
    },
  ];
}
