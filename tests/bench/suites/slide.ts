/**
 * Sliding boards, each solved once after a warm-up, within the default memory.
 *
 * GRIDLIGHT_PEER_DRIFTINGDROIDS and GRIDLIGHT_PEER_RICOCHET (fogleman's) are given the paths of Ricochet Robots
 * lattices, and print `{ ms, times, answers }`: the solving time in all, then for each board, and each board's moves.
 */
import assert from "node:assert/strict";
import { answerRows, dataPath, dataText, hasData } from "../../support/data.ts";
import { gridlight } from "../../support/gridlight.ts";
import { solves } from "../../support/slide.ts";
import { report, runPeer } from "../harness.ts";

function measure(text, answer) {
  const began = performance.now();
  const result = gridlight.solve(text);
  const ms = performance.now() - began;
  assert.equal(result.answer ?? result.status, answer);
  assert(result.status === "unsolvable" || solves(text, result.solution.moves));
  return { ms, states: result.stats.states, bytes: result.stats.memoryBytes };
}

function totalOf(runs) {
  const sum = (field) => runs.reduce((total, run) => total + run[field], 0);
  const megabytes = Math.max(...runs.map(({ bytes }) => bytes)) / 2 ** 20;
  return { ms: sum("ms"), note: `${sum("states").toLocaleString("en")} states, ${megabytes.toFixed(0)} MB` };
}

const measureRows = (rows) => rows.map(({ file, answer }) => measure(dataText(file), answer));

function referenceBoards() {
  const positions = answerRows(/ricochet/);
  report({ work: "the 25-move position, first solve", ...totalOf(measureRows(positions.slice(-1))) });
  const runs = measureRows(positions);
  for (const peer of ["DriftingDroids", "Ricochet"]) {
    const theirs = runPeer(
      peer.toUpperCase(),
      positions.map(({ file }) => dataPath(file)),
    );
    if (theirs)
      assert.deepEqual(
        theirs.answers,
        positions.map(({ answer }) => answer),
      );
    report({ work: "the 30 Ricochet positions", ...totalOf(runs), peer, peerMs: theirs?.ms });
    report({ work: "the 25-move position", ...totalOf(runs.slice(-1)), peer, peerMs: theirs?.times.at(-1) });
  }
  report({ work: "the ten fox boards", ...totalOf(measureRows(answerRows(/slide\/foxes/))) });
}

function generatedBoards(side, moves) {
  const recipe = { moves, width: side, height: side, monsters: 3 };
  const texts = [1, 2, 3].map((seed) => gridlight.generate("slide", { ...recipe, seed }).text);
  for (const text of texts) assert.equal(gridlight.solve(text, { algorithm: "bfs" }).answer, moves);
  report({
    work: `three ${side}×${side} boards of ${moves} moves`,
    ...totalOf(texts.map((text) => measure(text, moves))),
  });
}

export default function () {
  if (hasData) referenceBoards();
  generatedBoards(10, 11);
  generatedBoards(32, 11); // Ten times the cells.
}
