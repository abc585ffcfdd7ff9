import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Footprints } from "../../web/kinds/path/footprints.ts";
import { Forest } from "../../web/kinds/regions/forest.ts";
import { Lattice } from "../../web/kinds/slide/lattice.ts";
import { Tracks } from "../../web/kinds/slide/tracks.ts";
import { digestInSlices, digestOf } from "../../web/scene/digest.ts";
import { SearchIndex } from "../../web/scene/search-index.ts";
import { gridlight } from "../support/gridlight.ts";
import { LONG_SEARCHES } from "../support/long-searches.ts";

const size = { width: 500, height: 400 };
const map = gridlight.generate("path", { generator: "noise", density: 0.25, ...size }).text;
const foxes = gridlight.read(LONG_SEARCHES.slide[0]).text;
const traceOf = (text, options) => gridlight.trace(text, { ...options, traceCap: 150_000 }).trace;
const tablesOf = (digest) =>
  Object.values(digest)
    .filter((field) => ArrayBuffer.isView(field) || Array.isArray(field) || typeof field === "number")
    .concat(digest.marks ?? [])
    .map((field) => JSON.stringify(ArrayBuffer.isView(field) ? [...field] : field));

// A clock that runs a millisecond with every look makes the slices the same on any machine.
beforeEach(() => {
  let now = 0;
  vi.spyOn(performance, "now").mockImplementation(() => now++);
});
afterEach(() => vi.restoreAllMocks());

test.each([
  { digester: SearchIndex, board: size, text: map, options: { algorithm: "dijkstra" } },
  { digester: Footprints, board: size, text: map, options: { algorithm: "jps", heuristic: "none" } },
  { digester: Forest, board: size, text: map, options: { kind: "regions", algorithm: "union-find" } },
  { digester: Tracks, board: new Lattice(foxes), text: foxes, options: { algorithm: "bfs", memoryLimitMb: 16 } },
])("$digester.name made in slices lets other work run, and is the same as made at once", async (given) => {
  const { digester, board, text, options } = given;
  const trace = traceOf(text, options);
  const whole = new digester(trace, board);
  whole.take(0, trace.length);

  let otherWorkRan = false;
  setImmediate(() => {
    otherWorkRan = true;
  });
  await digestInSlices([digester], trace, board, new AbortController().signal);
  expect(otherWorkRan).toBe(true);
  expect(tablesOf(digestOf(digester, trace, board))).toEqual(tablesOf(whole));
});

test("a digest that was cut short is finished when a scene asks for it", async () => {
  const trace = traceOf(map, { algorithm: "dijkstra" });
  await expect(digestInSlices([SearchIndex], trace, size, AbortSignal.abort())).rejects.toThrow(/abort/);
  expect(digestOf(SearchIndex, trace, size).found).toBe(trace.length);
});
