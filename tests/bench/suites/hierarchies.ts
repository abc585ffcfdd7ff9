/**
 * The contraction hierarchy and HPA*, on maps with terrain. The peer, GRIDLIGHT_PEER_CH, is given a file: a
 * line with the width, the height, the number of queries, and 4 or 8 directions; a cost for each cell, 0 for a wall; and four coordinates for
 * each query. It prints `prepareMs`, `ms` for one query with its path, and the `total` of the paths' costs.
 */
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { load } from "../../../dist/hierarchies.js";
import { hasData } from "../../support/data.ts";
import { gridlight } from "../../support/gridlight.ts";
import { inTurns, report, runPeer, time } from "../harness.ts";
import { MAP_NAMES, movingAi } from "../moving-ai.ts";
import { checkCosts, withTerrain } from "../races/four-way.ts";
import { cave } from "./games.ts";

const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
const megabytes = ({ stats }) => `${(stats.memoryBytes / 2 ** 20).toFixed(0)} MB`;

async function prepared(library, grid, algorithm, options) {
  const map = library.openMap(grid, options);
  const reply = await map.prepare({ algorithm });
  if (reply.status !== "solved") throw new Error(reply.reason);
  return { map, reply };
}

function askPeer({ width, height, cells, costs }, pairs, ways) {
  const folder = mkdtempSync(join(tmpdir(), "gridlight-"));
  const lines = [
    [width, height, pairs.length, ways],
    costs.map((cost, cell) => (cells[cell] ? 0 : cost)),
    pairs.flat(2),
  ];
  writeFileSync(join(folder, "work"), lines.map((numbers) => numbers.join(" ")).join("\n"));
  try {
    return runPeer("CH", [join(folder, "work")]);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

async function contraction(libraries, { name, grid: plain, pairs }, ways) {
  const options = { diagonal: ways === 4 ? "none" : "strict", memoryLimitMb: 1024 };
  const grid = withTerrain({ ...plain, cells: Uint8Array.from(plain.cells) });
  const lengths = [...gridlight.openMap(grid, options).findPaths(pairs).costs];
  const peer = askPeer(grid, pairs, ways);
  if (peer) checkCosts([peer.total / sum(lengths)], [1], "The peer", 1e-4);
  for (const [entry, library] of Object.entries(libraries)) {
    const { map, reply } = await prepared(library, grid, "ch", options);
    const [batch, single] = [() => map.findPaths(pairs).costs, () => pairs.map((pair) => map.findPath(...pair).answer)];
    for (const query of [batch, single]) checkCosts(query(), lengths, entry);
    const [batchMs, singleMs] = inTurns(
      [batch, single].map((query) => () => time(query, 0.05) / pairs.length),
      3,
    );
    const row = (work, ms, peerMs, note) =>
      report({ work: `${name}, ${ways} ways, ch, ${work}, ${entry}`, ms, peer: "RoutingKit", peerMs, note });
    row("preparation", reply.stats.timeMs, peer?.prepareMs, megabytes(reply));
    row("findPaths", batchMs, peer?.ms);
    row("findPath", singleMs, peer?.ms);
    map.dispose();
  }
}

/** A cave with terrain, and the cells nearest two opposite corners that a path joins. */
function largeCave(side) {
  const { text } = gridlight.generate("path", {
    generator: "caves",
    width: side,
    height: side,
    density: 0.42,
    timeLimitMs: 120_000,
  });
  const symbols = Buffer.from(text.replace(/^;.*|\n/gm, ""));
  const grid = withTerrain({
    width: side,
    height: side,
    cells: Uint8Array.from(symbols, (symbol) => +(symbol === 35)),
  });
  const map = gridlight.openMap(grid);
  const start = [symbols.indexOf("S") % side, Math.floor(symbols.indexOf("S") / side)];
  const ends = [0, side - 1].map((at) =>
    map.findPath(start, [at, at], { nearest: true, algorithm: "greedy", memoryLimitMb: 1500 }).solution.path.at(-1),
  );
  const exact = map.findPath(...ends, { memoryLimitMb: 1500 });
  map.dispose();
  return { grid, ends, exact };
}

async function sectors(libraries, side) {
  const { grid, ends, exact } = largeCave(side);
  for (const [entry, library] of Object.entries(libraries)) {
    const { map, reply } = await prepared(library, grid, "hpa");
    const row = (work, figures) => report({ work: `cave ${side}², hpa, ${work}, ${entry}`, ...figures });
    const found = map.findPath(...ends);
    const excess = found.answer / exact.answer - 1;
    if (!(excess > -1e-9)) throw new Error(`HPA* gave ${found.answer}, and the least is ${exact.answer}`);
    row("preparation", { ms: reply.stats.timeMs, note: megabytes(reply) });
    const ms = time(() => map.findPath(...ends), 0.2);
    const note = `${(100 * excess).toFixed(2)}% above the least cost; the exact search took ${megabytes(exact)}`;
    row("across", { ms, peer: exact.algorithm, peerMs: exact.stats.timeMs, note });
    const door = found.solution.path[found.solution.path.length >> 1];
    let closed = false;
    const editAndFind = () => {
      closed = !closed;
      map.setCell(door, { closed });
      map.findPath(...ends);
    };
    row("edit, across", { ms: time(editAndFind, 0.2) });
    const { tables, stats } = await map.saveTables();
    const loading = (await map.loadTables(tables)).stats;
    row("loadTables", {
      ms: loading.timeMs,
      note: `${(tables.length / 2 ** 20).toFixed(0)} MB, saved in ${stats.timeMs.toFixed(0)} ms`,
    });
    map.dispose();
  }
}

export default async function () {
  const libraries = { gridlight, hierarchies: await load() };
  const maps = hasData ? MAP_NAMES.slice(0, 3).map(movingAi) : [];
  for (const work of [...maps, cave(256)]) await contraction(libraries, work, 4);
  for (const work of maps.slice(0, 1)) await contraction(libraries, work, 8);
  await contraction({ gridlight }, cave(810), 4);
  await sectors({ gridlight }, 1296);
  await sectors(libraries, 4096);
}
