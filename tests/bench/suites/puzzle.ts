/** The same JavaScript rules under `search` and under a hand-written Dijkstra. `--large` adds ten million states. */
import assert from "node:assert/strict";
import { textGrid } from "../../../dist/index.js";
import * as examples from "../../../web/kinds/puzzle/example-rules.ts";
import { dataText, hasData } from "../../support/data.ts";
import { gridlight } from "../../support/gridlight.ts";
import { plainDijkstra, puzzleIn } from "../../support/puzzle-reference.ts";
import { inTurns, report, time } from "../harness.ts";

const megabytes = (bytes) => `${(bytes / 2 ** 20).toFixed(1)} MB`;

function row(work, source, texts) {
  const puzzle = puzzleIn(source);
  const all = texts.map((text) => puzzle(textGrid(text)));
  let [results, answers] = [[], []];
  const ours = () => time(() => (results = all.map((rules) => gridlight.search(rules, { algorithm: "dijkstra" }))));
  const [ms, peerMs] = inTurns([ours, () => time(() => (answers = all.map(plainDijkstra)))], 2);
  assert.deepEqual(
    results.map(({ answer }) => answer),
    answers,
  );
  const expanded = results.reduce((sum, { stats }) => sum + stats.expanded, 0);
  report({ work, ms, peer: "a hand-written Dijkstra", peerMs, note: `${expanded} expanded` });
}

function gridOf(side, symbolAt) {
  let seed = 1;
  const random = () => {
    seed = (Math.imul(seed, 1103515245) + 12345) >>> 0;
    return seed / 2 ** 32;
  };
  return Array.from({ length: side }, (_, y) => Array.from({ length: side }, (_, x) => symbolAt(x, y, random)));
}

/** Nine rooms, with a key in all but the first, and doors in some of the gaps between them. */
function vault() {
  const cells = gridOf(79, (x, y, random) =>
    x % 26 === 0 || y % 26 === 0 || (x % 13 && y % 13 && random() < 0.25) ? "#" : ".",
  );
  for (let room = 0; room < 9; room++) {
    const [x, y] = [13 + 26 * (room % 3), 13 + 26 * Math.floor(room / 3)];
    cells[y][x] = "abcd@efgh"[room];
    if (room % 3 < 2) cells[y][x + 13] = "B.....G."[room];
    if (room < 6) cells[y + 13][x] = "D.A..."[room];
  }
  return cells;
}

const textOf = (cells) => cells.map((cells) => cells.join("")).join("\n");

export default function () {
  row("run limits, 141²", examples.RUN_LIMITS, [textOf(gridOf(141, (_x, _y, random) => 1 + Math.floor(9 * random())))]);
  row("keys and doors, 79² with 8 keys", examples.KEYS, [textOf(vault())]);
  if (hasData) {
    const [, ...lines] = dataText("puzzles/rush-hour.tsv").trim().split("\n");
    const boards = lines.map((line) => line.slice(0, 36).replaceAll("o", ".").match(/.{6}/g).join("\n"));
    row("Rush Hour, 21 boards", examples.RUSH_HOUR, boards);
  }
  if (!process.argv.includes("--large")) return;
  const side = 3163;
  const successors = ([x, y]) => [
    [[Math.min(x + 1, side - 1), y], 1],
    [[x, Math.min(y + 1, side - 1)], 1],
  ];
  for (const algorithm of ["bfs", "dijkstra"]) {
    const { status, stats } = gridlight.search(
      { start: [0, 0], successors, isGoal: () => false },
      { algorithm, memoryLimitMb: 512 },
    );
    assert.deepEqual([status, stats.reached], ["unsolvable", side ** 2]);
    report({ work: `ten million states, ${algorithm}`, ms: stats.timeMs, note: megabytes(stats.memoryBytes) });
  }
}
