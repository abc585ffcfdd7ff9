/**
 * Bytes in, count and sizes out: each of our timings opens the grid, solves and disposes. opencv.js is timed on
 * `connectedComponents` alone, with its input already in its memory and its output reused. Our labels come in a new
 * array, or go into one that is reused.
 *
 * GRIDLIGHT_PEER_SPAGHETTI is native OpenCV. It is given a file of width × height bytes (0 is open), the width and the
 * height, and prints `{ ms, regions }` for 4 neighbours on one thread.
 */
import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gridlight } from "../../support/gridlight.ts";
import { gridOf } from "../../support/regions.ts";
import { inTurns, report, runPeer, time } from "../harness.ts";

const SECONDS = 0.2;
const CAVE = { generator: "caves" };
const NOISE = { generator: "noise", density: 0.5 };

const square = (recipe, side) => gridOf(gridlight.generate("regions", { ...recipe, width: side, height: side }).text);

function solve(grid, options) {
  const map = gridlight.openMap(grid);
  const result = map.regions(options);
  map.dispose();
  return result;
}

/** The module is wrapped, since it has a `then` that never lets a promise settle. */
function loadOpenCv() {
  const cv = createRequire(import.meta.url)("@techstark/opencv-js");
  return new Promise((resolve) => {
    cv.onRuntimeInitialized = () => resolve({ cv });
  });
}

/** Both must part the cells alike, though they may number the parts differently. */
function checkLabels(ours, theirs, count) {
  const partners = new Int32Array(count + 1).fill(-2);
  partners[0] = -1;
  const isAlike = (label, cell) => {
    if (partners[label] === -2) partners[label] = ours[cell];
    return partners[label] === ours[cell];
  };
  assert.ok(theirs.every(isAlike));
  assert.equal(new Set(partners).size, count + 1);
}

function timeOpenCv(cv, { width, height, cells }, neighbours, ourLabels) {
  const [image, labels] = [new cv.Mat(height, width, cv.CV_8U), new cv.Mat()];
  image.data.set(cells.map((wall) => +!wall));
  const label = () => cv.connectedComponents(image, labels, neighbours, cv.CV_32S) - 1;
  const ms = time(label, SECONDS);
  const sizes = new Int32Array(label());
  for (const each of labels.data32S) if (each) sizes[each - 1]++;
  if (ourLabels) checkLabels(ourLabels, labels.data32S, sizes.length);
  image.delete();
  labels.delete();
  return { ms, sizes: sizes.sort() };
}

function timeNative({ width, height, cells }) {
  const folder = mkdtempSync(join(tmpdir(), "gridlight-"));
  try {
    writeFileSync(join(folder, "cells"), cells);
    return runPeer("SPAGHETTI", [join(folder, "cells"), width, height]);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export default async function () {
  const { cv } = await loadOpenCv();
  const compare = (work, grid, options = {}, withNative = false) => {
    const { solution, stats } = solve(grid, options);
    const sizes = Int32Array.from(solution.sizes).sort();
    const opencv = () => {
      const run = timeOpenCv(cv, grid, options.neighbours ?? 4, solution.labels);
      assert.deepEqual(run.sizes, sizes);
      return run.ms;
    };
    const native = () => {
      const run = withNative ? timeNative(grid) : undefined;
      if (run) assert.equal(run.regions, sizes.length);
      return run?.ms;
    };
    const [ms, peerMs, nativeMs] = inTurns([() => time(() => solve(grid, options), SECONDS), opencv, native]);
    report({ work, ms, peer: "opencv.js", peerMs, note: `${(stats.memoryBytes / 2 ** 20).toFixed(1)} MB` });
    if (withNative) report({ work, ms, peer: "OpenCV Spaghetti, native", peerMs: nativeMs });
  };

  const intoBuffer = ({ cells }) => ({ into: { labels: new Int32Array(cells.length) } });
  for (const [name, recipe] of Object.entries({ cave: CAVE, noise: NOISE })) {
    const grid = square(recipe, 2048);
    compare(`2048² ${name}`, grid, {}, true);
    compare(`2048² ${name}, with labels`, grid, { labels: true });
    compare(`2048² ${name}, with labels into a buffer`, grid, intoBuffer(grid));
    compare(`2048² ${name}, 8 neighbours`, grid, { neighbours: 8 });
  }
  const large = square(CAVE, 6476);
  compare("6476² cave, ten times the cells", large);
  compare("6476² cave, with labels into a buffer", large, intoBuffer(large));

  const connect = () => gridlight.generate("regions", { ...CAVE, width: 1024, height: 1024, connect: "tunnels" });
  assert.equal(gridlight.solve(connect().text, { algorithm: "flood-fill" }).answer, 1);
  report({ work: "generate a 1024² cave and join it by tunnels", ms: time(connect) });
}
