/** A game's everyday questions, beside rot-js and plain JavaScript. */
import * as rot from "rot-js";
import { inTurns, time } from "../timing.ts";
import { checkCosts, withTerrain } from "./four-way.ts";
import { plainSearchOn } from "./plain-search.ts";

const [SECONDS, QUERIES, RADIUS] = [0.05, 24, 10];
const PEER = "plain JavaScript";

/** Ours and then the peer's time for one query. */
const race = (sides, queries) =>
  inTurns(
    sides.map((side) => () => time(() => queries.map(side), SECONDS) / queries.length),
    3,
  );

/** Each side lists the cells in view. The three differ at the edges of shadows, and in how they measure the radius. */
export function sight(gridlight, { name, grid, pairs }) {
  const { width, height, cells } = grid;
  const map = gridlight.openMap(grid);
  const passes = (x, y) => x >= 0 && y >= 0 && x < width && y < height && !cells[y * width + x];
  const ours = ([from]) => map.visible(from, RADIUS);
  const rows = ["PreciseShadowcasting", "RecursiveShadowcasting"].map((method) => {
    const view = new rot.FOV[method](passes);
    const theirs = ([[x, y]]) => {
      const seen = [];
      view.compute(x, y, RADIUS, (column, row) => seen.push([column, row]));
      return seen;
    };
    const seen = pairs.flatMap((pair) => {
      const listed = new Set(theirs(pair).map(String));
      return ours(pair).map((cell) => listed.has(String(cell)));
    });
    if (seen.filter(Boolean).length < 0.85 * seen.length) throw new Error(`${method} sees other cells`);
    return { work: `${name}, visible, radius ${RADIUS}`, peer: `rot-js ${method}`, times: race([ours, theirs], pairs) };
  });
  const near = pairs.map(([from]) => [from, map.reachable(from, RADIUS).cells.at(-1)]);
  rows.push({ work: `${name}, canSee, up to ${RADIUS} cells`, times: race([([a, b]) => map.canSee(a, b)], near) });
  map.dispose();
  return rows;
}

/** Two kinds of unit take turns. The peer has a copy of the map for each. */
export async function units(gridlight, { name, grid, pairs: all }) {
  const terrain = withTerrain(grid).costs;
  const tables = [
    { 2: 1, 3: 4, 5: 2 },
    { 1: 3, 2: 0.5, 3: 1, 5: 1 },
  ].map((terrainCosts) => ({ terrainCosts }));
  const map = gridlight.openMap({ ...grid, terrain });
  for (const table of tables) await map.prepare(table);
  const peers = tables.map(({ terrainCosts }) =>
    plainSearchOn({ ...grid, costs: Array.from(terrain, (type) => terrainCosts[type] ?? 1) }, {}),
  );
  const pairs = all.slice(0, QUERIES);
  const sides = [
    (pair, i) => map.findPath(...pair, tables[i % 2]).answer,
    (pair, i) => peers[i % 2].findPath(...pair).answer,
  ];
  checkCosts(pairs.map(sides[0]), pairs.map(sides[1]), "terrainCosts", 1e-4);
  const times = race(sides, pairs);
  map.dispose();
  return [{ work: `${name}, findPath, two tables of terrainCosts in turn`, peer: PEER, times }];
}

export function ranges(gridlight, { name, grid, pairs: all }) {
  const [map, peer, pairs] = [gridlight.openMap(grid), plainSearchOn(grid, {}), all.slice(0, QUERIES)];
  const [[start, [x, y]]] = pairs;
  const from = peer.field(start, false).slice();
  checkCosts(map.reachable(start, RADIUS).costs, from.filter((cost) => cost <= RADIUS + 1e-6).sort(), "reachable");
  const isNear = (cell) =>
    Math.max(Math.abs((cell % grid.width) - x), Math.abs(Math.floor(cell / grid.width) - y)) <= 3;
  const within = ([first, goal]) => map.findPath(first, goal, { within: 3 }).answer;
  checkCosts([within(pairs[0])], [Math.min(...from.filter((_, cell) => isNear(cell)))], "within");
  const { cells, costs } = map.reachable(start, Infinity);
  const goals = cells.map((cell, i) => ({ cell, cost: -1.2 * costs[i] }));
  checkCosts([map.flowField(goals).costs[start[1] * grid.width + start[0]]], [-0.2 * costs.at(-1)], "flee", 1e-3);
  const rows = [
    { work: `${name}, reachable, range ${RADIUS}`, times: race([([first]) => map.reachable(first, RADIUS)], pairs) },
    {
      work: `${name}, findPath within 3`,
      peer: `${PEER}, to the goal`,
      times: race([within, (pair) => peer.findPath(...pair)], pairs),
    },
    { work: `${name}, flowField with every cell a goal`, times: race([() => map.flowField(goals)], [0]) },
  ];
  map.dispose();
  return rows;
}
