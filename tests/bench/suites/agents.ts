/**
 * Moving AI's multi-agent scenarios. Our time is that of the whole call, from the map's text to `solution.paths`.
 *
 * GRIDLIGHT_PEER_LACAM (Kei18/lacam0, on one thread) and GRIDLIGHT_PEER_CBS (Jiaoyang-Li/CBSH2-RTC) are given a map's
 * path, a scenario's path and a number of agents. Each prints `{ ms, answer }`: its planning time and its sum of costs.
 */
import assert from "node:assert/strict";
import { faultOf, faultOfStep, problemOf } from "../../support/agents.ts";
import { dataPath, dataText, hasData } from "../../support/data.ts";
import { gridlight } from "../../support/gridlight.ts";
import { inTurns, median, report, runPeer, time } from "../harness.ts";

/** The last field is whether LNS is run too. */
const CROWDED = [
  ["random-32-32-20", 400],
  ["maze-32-32-2", 300],
  ["room-64-64-8", 1000],
  ["den520d", 1000, true],
  ["warehouse-10-20-10-2-2", 1000, true],
  ["warehouse-20-40-10-2-2", 1000, true],
];
const FRAME_MS = 1000 / 60;

function scenarioOf(name, count) {
  const [map, scenario] = [`agents/${name}.map`, `agents/${name}-random-1.scen`];
  const { text } = gridlight.read(dataText(map), { scenario: dataText(scenario), count });
  return { text, problem: problemOf(text), peer: (peer) => runPeer(peer, [dataPath(map), dataPath(scenario), count]) };
}

function costNote({ answer, solution }, theirs) {
  const against = theirs ? `, ${(100 * (answer / theirs.answer - 1)).toFixed(1)}% against the peer's` : "";
  return `sum of costs ${answer.toLocaleString("en")}, ${(100 * solution.gap).toFixed(1)}% above the bound${against}`;
}

function firstPlan(name, count, improves) {
  const { text, problem, peer } = scenarioOf(name, count);
  let [result, theirs] = [];
  const ours = () =>
    time(() => {
      result = gridlight.solve(text, { algorithm: "lacam" });
    }, 0.1);
  const peers = () => {
    theirs = peer("LACAM");
    return theirs?.ms;
  };
  const [ms, peerMs] = inTurns([ours, peers], 3);
  assert.equal(faultOf(problem, result), undefined);
  report({ work: `lacam, ${name}, ${count}`, ms, peer: "lacam0 (native)", peerMs, note: costNote(result, theirs) });
  if (!improves) return;
  const improved = gridlight.solve(text, { algorithm: "lns", timeLimitMs: peerMs ?? 500 });
  assert.equal(faultOf(problem, improved), undefined);
  report({ work: `lns, ${name}, ${count}`, ms: improved.stats.timeMs, note: costNote(improved, theirs) });
}

function optimalPlans() {
  const rows = dataText("agents/answers.tsv").trim().split("\n").slice(1);
  const runs = rows.map((row) => {
    const [name, count, least] = row.split("\t");
    const { text, peer } = scenarioOf(name, count);
    const began = performance.now();
    const { answer } = gridlight.solve(text, { algorithm: "cbs" });
    const [ms, theirs] = [performance.now() - began, peer("CBS")];
    assert.deepEqual([answer, theirs?.answer ?? answer], [Number(least), Number(least)]);
    return { name: `${name}, ${count}`, ms, peerMs: theirs?.ms };
  });
  const sum = (field) => runs.reduce((total, run) => total + run[field], 0) || undefined;
  const { name, ...slowest } = runs.toSorted((a, b) => b.ms - a.ms)[0];
  const peer = "CBSH2-RTC (native)";
  report({ work: `cbs, all ${runs.length} optimal plans`, ms: sum("ms"), peer, peerMs: sum("peerMs") });
  report({ work: `cbs, the slowest: ${name}`, ...slowest, peer });
}

/** A unit that arrives is sent to another's start, so all keep moving. With `edits`, a wall comes or goes every step. */
function crowdSteps(edits) {
  const { text, problem } = scenarioOf("den520d", 1000);
  const [map, { agents, grid }] = [gridlight.openMap(text), problem];
  const crowd = map.crowd();
  const began = performance.now();
  const ids = agents.map(({ start, goal }) => crowd.add(start, goal));
  const [addMs, goals, times] = [performance.now() - began, agents.map(({ goal }) => goal), []];
  let cells = agents.map(({ start }) => start);
  for (let step = 0; step < 400; step++) {
    const [x, y] = agents[step >> 1].start;
    if (edits) grid[y] = [...grid[y]].with(x, step % 2 ? "." : "#").join("");
    const before = performance.now();
    if (edits) map.setCell([x, y], { wall: step % 2 === 0 });
    crowd.step();
    times.push(performance.now() - before);
    const next = ids.map((id) => crowd.position(id));
    assert.equal(faultOfStep({ grid }, cells, next, step + 1), undefined);
    cells = next;
    for (const id of ids.filter((each) => String(cells[each]) === String(goals[each]))) {
      goals[id] = agents[(id + step) % 1000].start;
      crowd.setGoal(id, goals[id]);
    }
  }
  const [ms, slow] = [median(times), times.toSorted((a, b) => b - a)[4]];
  report({
    work: `crowd.step(), 1000 units on den520d${edits ? ", with an edit" : ""}`,
    ms,
    note: `1/${Math.round(FRAME_MS / ms)} of a frame; 99% within ${slow.toFixed(2)} ms; adding all took ${addMs.toFixed(0)} ms`,
  });
  map.dispose();
}

export default function () {
  if (!hasData) return;
  for (const row of CROWDED) firstPlan(...row);
  optimalPlans();
  crowdSteps(false);
  crowdSteps(true);
}
