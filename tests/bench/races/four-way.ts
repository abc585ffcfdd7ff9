/** Maps without diagonals, bare and with terrain, beside JavaScript libraries. */
import EasyStar from "easystarjs";
import createPlanner from "l1-path-finder";
import ndarray from "ndarray";
import { inTurns, time } from "../timing.ts";
import { dijkstraOn } from "./dijkstra.ts";

const SECONDS = 0.1;
const FOUR_WAY = { diagonal: "none" };
const TERRAINS = [1, 2, 3, 5];

export function checkCosts(found, expected, who, tolerance = 1e-6) {
  const wrong = expected.findIndex((cost, i) => !(found[i] === cost || Math.abs(found[i] - cost) < tolerance));
  if (wrong >= 0) throw new Error(`${who} gave ${found[wrong]} for number ${wrong}, not ${expected[wrong]}`);
}

export function lengthsOf(grid, pairs) {
  const from = dijkstraOn(grid);
  return pairs.map(([start, [x, y]]) => from(start)[y * grid.width + x]);
}

/** Patches of 16 by 16 cells, scattered by a hash of their place. */
export function withTerrain(grid) {
  const costOf = (_, cell) => {
    const patch =
      Math.imul(((cell % grid.width) >> 4) + 1, 0x9e3779b1) ^ Math.imul((cell / grid.width) >> 4, 0x85ebca6b);
    return TERRAINS[Math.imul(patch ^ (patch >>> 15), 0x2c1b3c6d) >>> 30];
  };
  return { ...grid, costs: Uint8Array.from(grid.cells, costOf) };
}

function once(action) {
  const began = performance.now();
  action();
  return performance.now() - began;
}

/** Opening and preparing, and then a `findPath` for each pair. */
export function ours(gridlight, given, pairs, lengths, options = FOUR_WAY) {
  const grid = { ...given, cells: Uint8Array.from(given.cells) };
  const entry = {
    prepare() {
      entry.map?.dispose();
      return once(() => {
        entry.map = gridlight.openMap(grid, options);
        entry.map.run("prepare");
      });
    },
    query() {
      const all = () => pairs.map(([start, goal]) => entry.map.findPath(start, goal).answer);
      checkCosts(all(), lengths, "Gridlight");
      return time(all, SECONDS) / pairs.length;
    },
    note() {
      const { algorithm, stats } = entry.map.findPaths(pairs);
      return `${algorithm}, ${Math.round(stats.expanded / pairs.length)} nodes, ${(stats.memoryBytes / 2 ** 20).toFixed(1)} MB`;
    },
  };
  return entry;
}

export function bare(gridlight, { name, grid, pairs }) {
  const lengths = lengthsOf(grid, pairs);
  // The peer gives only the corners too.
  const us = ours(gridlight, grid, pairs, lengths, { ...FOUR_WAY, cornersOnly: true });
  let planner = null;
  const prepare = () =>
    once(() => {
      planner = createPlanner(ndarray(Int32Array.from(grid.cells), [grid.width, grid.height], [1, grid.width]));
    });
  const query = () => {
    const all = () => pairs.map(([start, goal]) => planner.search(start[0], start[1], goal[0], goal[1], []));
    checkCosts(all(), lengths, "l1-path-finder");
    return time(all, SECONDS) / pairs.length;
  };
  const peer = "l1-path-finder";
  const rows = [
    { work: `${name}, four-way, preparation`, peer, times: inTurns([us.prepare, prepare], 3) },
    { work: `${name}, four-way, findPath`, peer, times: inTurns([us.query, query], 3), note: us.note() },
  ];
  us.map.dispose();
  return rows;
}

function timeEasyStar({ width, height, cells, costs }, pairs, lengths) {
  const tiles = Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => (cells[y * width + x] ? 0 : costs[y * width + x])),
  );
  const finder = new EasyStar.js();
  finder.setGrid(tiles);
  finder.setAcceptableTiles(TERRAINS);
  for (const cost of TERRAINS) finder.setTileCost(cost, cost);
  finder.enableSync();
  const paths = [];
  const ms = once(() => {
    for (const [start, goal] of pairs) {
      finder.findPath(...start, ...goal, (path) => paths.push(path));
      finder.calculate();
    }
  });
  const costOf = (path) => path.slice(1).reduce((sum, { x, y }) => sum + tiles[y][x], 0);
  checkCosts(paths.map(costOf), lengths, "easystarjs");
  return ms / pairs.length;
}

export function terrain(gridlight, { name, grid: plain, pairs }) {
  const grid = withTerrain(plain);
  const lengths = lengthsOf(grid, pairs);
  const us = ours(gridlight, grid, pairs, lengths);
  const rows = [
    { work: `${name}, terrain, preparation`, times: inTurns([us.prepare], 3) },
    {
      work: `${name}, terrain, findPath`,
      peer: "easystarjs",
      times: inTurns([us.query, () => timeEasyStar(grid, pairs, lengths)], 2),
      note: us.note(),
    },
  ];
  us.map.dispose();
  return rows;
}

/** Both sides write into arrays that they use again. The way to a cell costs the way back, but for its two ends. */
export function fields(gridlight, { name, grid: plain, pairs }) {
  const grid = withTerrain(plain);
  const sources = pairs.filter((_, i) => i % 25 === 12).map(([start]) => start);
  const [map, from] = [gridlight.openMap(grid, FOUR_WAY), dijkstraOn(grid)];
  const area = grid.cells.length;
  const into = { costs: new Float64Array(area), next: new Int32Array(area), distances: new Float64Array(area) };
  const distances = (cell) => map.distances(cell, { into: { distances: into.distances } }).distances;
  const flow = (cell) => map.flowField(cell, { into: { costs: into.costs, nextCells: into.next } }).costs;
  for (const [x, y] of sources) {
    const expected = from([x, y]);
    checkCosts(distances([x, y]), expected, "distances");
    const back = expected.map((cost, cell) => cost - grid.costs[cell] + grid.costs[y * grid.width + x]);
    checkCosts(flow([x, y]), back, "flowField");
  }
  const timed = (field) => () => time(() => sources.map(field), SECONDS) / sources.length;
  const [ms, flowMs, peerMs] = inTurns([distances, flow, from].map(timed), 3);
  map.dispose();
  return [
    { work: `${name}, terrain, distances`, peer: "Dijkstra in JavaScript", times: [ms, peerMs] },
    { work: `${name}, terrain, flowField`, peer: "Dijkstra in JavaScript", times: [flowMs, peerMs] },
  ];
}
