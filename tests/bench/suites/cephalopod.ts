/**
 * GRIDLIGHT_PEER_MATTHIEUO is given the paths of test files. It prints `{ ms, answers }`: its warm time for all of
 * them, process start left out, and its answer to each. `--methods` adds rows for the other methods.
 */
import assert from "node:assert/strict";
import { answerRows, dataPath, dataText } from "../../support/data.ts";
import { gridlight } from "../../support/gridlight.ts";
import { inTurns, report, runPeer, time } from "../harness.ts";

const PEER = "matthieuo (native)";
const megabytes = (bytes) => `${(bytes / 2 ** 20).toFixed(1)} MB`;

function row(work, rows, options = {}, { peer = false } = {}) {
  const texts = rows.map(({ file }) => dataText(file));
  const answers = rows.map(({ answer }) => answer);
  let results = [];
  const ours = () =>
    time(() => {
      results = texts.map((text) => gridlight.solve(text, options));
    });
  const theirs = () => {
    const run = peer
      ? runPeer(
          "MATTHIEUO",
          rows.map(({ file }) => dataPath(file)),
        )
      : undefined;
    if (run) assert.deepEqual(run.answers, answers);
    return run?.ms;
  };
  const [ms, peerMs] = inTurns([ours, theirs], peer ? undefined : 1);
  assert.deepEqual(
    results.map(({ answer }) => answer),
    answers,
  );
  const note = megabytes(Math.max(...results.map(({ stats }) => stats.memoryBytes)));
  report({ work, ms, peer: peer ? PEER : undefined, peerMs, note });
}

export default function () {
  const official = answerRows(/^cephalopod\//);
  if (official.length === 0) return;
  row("the 12 official tests", official, {}, { peer: true });
  const empty = answerRows(/cephalopod-empty/).filter(({ flags }) => !flags);
  row("the empty board at depth 40 (13× the states of test 11)", empty, {}, { peer: true });
  if (!process.argv.includes("--methods")) return;
  for (const options of [
    { algorithm: "layers" },
    { algorithm: "layers", hash: "fnv" },
    { algorithm: "layers", sumLastLayer: false },
    { algorithm: "memo-dfs" },
    { algorithm: "memo-dfs", symmetry: true },
    { algorithm: "hybrid" },
  ]) {
    row(`the 12 tests, ${Object.entries(options).flat().slice(1).join(" ")}`, official, options);
  }
}
