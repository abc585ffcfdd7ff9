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
import { inTurns, report, runPeer, time } from "../harness.ts";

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
  const wrong = {};
  const timePeer = (variable) => {
    const run = runPeer(variable, [file]);
    if (run && run.answer !== best) wrong[variable] = `its answer is ${run.answer}, not ${best}`;
    return run?.ms;
  };
  const [ms, ...theirs] = inTurns([
    () => measure(name, text, undefined, best).ms,
    ...Object.keys(PEERS).map((variable) => () => timePeer(variable)),
  ]);
  for (const [index, [variable, peer]] of Object.entries(PEERS).entries()) {
    report({ work: `bitset, ${name}`, ms, peer, peerMs: theirs[index], note: wrong[variable] });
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
  for (const [width, height] of [
    [316, 111],
    [1000, 35],
  ]) {
    const large = generated(width, height);
    const largeBest = new Simulation(large).best(3);
    const row = () => measure(`${width}×${height}, ten times the cells`, large, undefined, largeBest);
    report({ ...row(), ms: inTurns([() => row().ms])[0] });
  }
}
