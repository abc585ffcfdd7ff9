/**
 * Text in, three legs and the route out. Two optional peers, GRIDLIGHT_PEER_MANEATINGAPE and GRIDLIGHT_PEER_SKIFIRE:
 * each is given a valley's file, times parsing it and three legs, and prints { ms, answer }. Neither finds a route.
 */
import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Simulation } from "../../support/blizzard.ts";
import { dataText, hasData } from "../../support/data.ts";
import { gridlight } from "../../support/gridlight.ts";
import { report, runPeer, time } from "../harness.ts";

const ROUNDS = 5;
const PEERS = { MANEATINGAPE: "maneatingape", SKIFIRE: "SkiFire13" };

function measure(name, text, algorithm, best) {
  const solve = () => gridlight.solve(text, { legs: 3, algorithm });
  const ms = time(solve, 0.3);
  const { answer, solution, stats } = solve();
  assert.equal(answer, best);
  assert.equal(new Simulation(text).follow(solution.path)[2], best);
  return { work: `${algorithm ?? "bitset"}, ${name}`, ms, note: `${(stats.memoryBytes / 2 ** 20).toFixed(2)} MB` };
}

function againstPeers(name, text, folder) {
  const best = new Simulation(text).best(3);
  const file = join(folder, "valley.txt");
  writeFileSync(file, text);
  // A shared machine's speed drifts from second to second, so the programs take turns, and each keeps its best median.
  const rounds = Array.from({ length: ROUNDS }, () => ({
    ours: measure(name, text, undefined, best),
    theirs: Object.keys(PEERS).map((variable) => runPeer(variable, [file])),
  }));
  const ms = Math.min(...rounds.map(({ ours }) => ours.ms));
  for (const [index, peer] of Object.values(PEERS).entries()) {
    const runs = rounds.flatMap(({ theirs }) => theirs[index] ?? []);
    const wrong = runs.find(({ answer }) => answer !== best);
    const peerMs = runs.length ? Math.min(...runs.map((run) => run.ms)) : undefined;
    report({
      work: rounds[0].ours.work,
      ms,
      peer,
      peerMs,
      note: wrong && `its answer is ${wrong.answer}, not ${best}`,
    });
  }
}

export default function blizzard() {
  const generated = (width, height) => gridlight.generate("blizzard", { width, height, density: 0.9 }).text;
  const usual = hasData
    ? { "100×35": dataText("blizzard/01.txt"), "120×25": dataText("blizzard/04.txt") }
    : { "100×35, generated": generated(100, 35), "120×25, generated": generated(120, 25) };
  const folder = mkdtempSync(join(tmpdir(), "gridlight-"));
  try {
    for (const [name, text] of Object.entries(usual)) againstPeers(name, text, folder);
  } finally {
    rmSync(folder, { recursive: true });
  }

  const [name, text] = Object.entries(usual)[0];
  const best = new Simulation(text).best(3);
  for (const algorithm of ["astar", "bfs"]) report(measure(name, text, algorithm, best));
  const large = generated(316, 111);
  report(measure("316×111, ten times the cells", large, undefined, new Simulation(large).best(3)));
}
