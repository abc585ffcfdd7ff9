/**
 * The mean query over 100 evenly spaced scenarios of four Moving AI maps, and on generated caves of ten times the area.
 *
 * GRIDLIGHT_PEER_WARTHOG_JPS (warthog's JPS+), GRIDLIGHT_PEER_WARTHOG_ASTAR, GRIDLIGHT_PEER_RABIN (Rabin's JPS+ with
 * goal bounding) and GRIDLIGHT_PEER_SGCH (2019-SGCH-JPD) are each given a .map file and then the queries, as
 * `startX,startY,goalX,goalY`. They print
 * { ms: the mean time of a query with its path, prepareMs, lengths: one for each query }. Each is run several times on a
 * map, so a slow one should keep what it has prepared.
 */
import assert from "node:assert/strict";
import PathFinding from "pathfinding";
import { load, matchesScenario } from "../../../dist/index.js";
import { dataPath, hasData } from "../../support/data.ts";
import { inTurns, report, runPeer, time } from "../harness.ts";
import { COUNT, MAP_NAMES, movingAi } from "../moving-ai.ts";

const SECONDS = 0.2;
/** Rabin's program takes too long to prepare the others. */
const SMALL_MAPS = ["den520d", "Berlin_0_256"];

const gridlight = await load();

function check(costs, lengths) {
  assert.equal(costs.length, lengths.length);
  for (const [query, length] of lengths.entries()) assert.ok(matchesScenario(costs[query], length), `query ${query}`);
}

/** The native peers list the nodes of a path, and not every cell. */
function timeBatch(map, { pairs, lengths }, algorithm) {
  const queries = Int32Array.from(pairs.flat(2));
  const options = { algorithm, everyCell: false };
  check(map.findPaths(queries, options).costs, lengths);
  return time(() => map.findPaths(queries, options), SECONDS) / pairs.length;
}

function timeSingly(map, { pairs, lengths }) {
  const all = () => pairs.map(([start, goal]) => map.findPath(start, goal).answer);
  check(all(), lengths);
  return time(all, 2 * SECONDS) / pairs.length;
}

/** Its search marks the grid, so each query gets a copy, made outside the timing. */
function timePathFinding({ grid: { width, height, cells }, pairs, lengths }) {
  const matrix = Array.from({ length: height }, (_, y) => cells.slice(y * width, (y + 1) * width));
  const grid = new PathFinding.Grid(matrix);
  const finder = PathFinding.JumpPointFinder({
    diagonalMovement: PathFinding.DiagonalMovement.OnlyWhenNoObstacles,
    heuristic: PathFinding.Heuristic.octile,
  });
  const search = ([start, goal]) => {
    const copy = grid.clone();
    const began = performance.now();
    const path = finder.findPath(...start, ...goal, copy);
    return { ms: performance.now() - began, cost: PathFinding.Util.pathLength(path) };
  };
  pairs.filter((_, query) => query % 10 === 0).forEach(search);
  const runs = pairs.map(search);
  check(
    runs.map(({ cost }) => cost),
    lengths,
  );
  return runs.reduce((sum, { ms }) => sum + ms, 0) / runs.length;
}

function benchMovingAi(work) {
  const { name, file, text } = work;
  const map = gridlight.openMap(text, { algorithm: "jps+" });
  const peer = (id) => {
    const reply = runPeer(id, [dataPath(file), ...work.pairs.map(String)]);
    if (reply) check(reply.lengths, work.lengths);
    return reply;
  };
  const batch = (algorithm) => () => timeBatch(map, work, algorithm);
  const batchRow = (algorithm, peerName, id) => {
    const [ms, peerMs] = inTurns([batch(algorithm), () => id && peer(id)?.ms], 3);
    report({ work: `${name}, ${algorithm}, findPaths`, ms, peer: peerName, peerMs });
  };
  const preparationRow = (algorithm, peerName, id) => {
    const prepare = () => {
      const fresh = gridlight.openMap(text);
      const { timeMs } = fresh.run("prepare", { algorithm }).stats;
      fresh.dispose();
      return timeMs;
    };
    const [ms, peerMs] = inTurns([prepare, () => id && peer(id)?.prepareMs], 2);
    report({ work: `${name}, ${algorithm}, preparation`, ms, peer: peerName, peerMs });
  };

  preparationRow("jps+");
  const [ms, batchMs] = inTurns([() => timeSingly(map, work), batch("jps+")]);
  const [peerMs] = inTurns([() => timePathFinding(work)], 2);
  const note = `${(ms / batchMs).toFixed(2)} of the batch's time`;
  report({ work: `${name}, jps+, findPath`, ms, peer: "PathFinding.js JPS", peerMs, note });
  batchRow("jps+", "warthog JPS+", "WARTHOG_JPS");
  preparationRow("jps+alt");
  batchRow("jps+alt", "warthog JPS+", "WARTHOG_JPS");
  batchRow("astar", "warthog A*", "WARTHOG_ASTAR");
  batchRow("jps");
  const bounded = SMALL_MAPS.includes(name) ? ["Rabin", "RABIN"] : ["SGCH", "SGCH"];
  preparationRow("jps+bb", ...bounded);
  batchRow("jps+bb", ...bounded);
  map.dispose();
}

/** Dijkstra's distance field from one corner gives the lengths to check by. */
function benchCave(side) {
  const { text } = gridlight.generate("path", { generator: "caves", width: side, height: side, density: 0.42 });
  const map = gridlight.openMap(text);
  const [start] = map.run("solve").solution.path;
  const { distances } = map.distances(start);
  const reachable = [...distances.keys()].filter((cell) => distances[cell] < Infinity);
  const goals = Array.from({ length: COUNT }, (_, i) => reachable[Math.floor((i * reachable.length) / COUNT)]);
  const work = {
    pairs: goals.map((cell) => [start, [cell % side, Math.floor(cell / side)]]),
    lengths: goals.map((cell) => distances[cell]),
  };
  const row = (label, timed, note) => report({ work: `cave ${side}², ${label}`, ms: inTurns([timed], 3)[0], note });
  for (const algorithm of ["jps+", "jps+alt", "astar"]) {
    const { expanded, memoryBytes } = map.findPaths(work.pairs, { algorithm }).stats;
    const note = `${Math.round(expanded / COUNT)} nodes a query, ${(memoryBytes / 2 ** 20).toFixed(1)} MB`;
    row(`${algorithm}, findPaths`, () => timeBatch(map, work, algorithm), note);
  }
  row("read and solve once", () => time(() => gridlight.solve(text), SECONDS));
  map.dispose();
}

export default function () {
  if (hasData) for (const name of MAP_NAMES) benchMovingAi(movingAi(name));
  for (const side of [256, 810]) benchCave(side);
}
