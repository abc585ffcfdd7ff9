import { expect, test } from "vitest";
import { EventType, Trace, TraceBuilder, validateTrace } from "../../dist/index.js";
import { SearchReplay } from "../../web/scene/search-replay.ts";
import { answerOf, gridlight } from "../support/gridlight.ts";
import { coreSamples } from "../support/samples.ts";

const { start, take, reach, improve } = EventType;
const traceOf = (...events) =>
  events
    .reduce((builder, [type, node, parent]) => builder.add({ type, node, parent, cell: node }), new TraceBuilder())
    .build();

test.each(coreSamples)("the events of $name, built again, are the same words", ({ text, options }) => {
  const { trace } = gridlight.trace(text, options);
  const builder = new TraceBuilder();
  for (let event = 0; event < trace.length; event++) builder.add(trace.event(event));
  expect(builder.build().words).toEqual(trace.words);
});

test("the builder counts the frontier, as the core does", () => {
  const { trace } = gridlight.trace("S.3.\n.#..\n...G", { algorithm: "dijkstra" });
  const builder = new TraceBuilder();
  for (let event = 0; event < trace.length; event++) builder.add({ ...trace.event(event), waiting: undefined });
  expect(builder.build().words).toEqual(trace.words);
});

test("our own frontier searches are valid", () => {
  const text = "S...#.\n.##...\n...#.G";
  const { algorithms } = gridlight.catalogue.kinds.find(({ name }) => name === "path");
  const searches = algorithms.filter(
    ({ name, order }) => order !== "none" && answerOf(text, { algorithm: name }) !== "error",
  );
  expect(searches.length).toBeGreaterThan(8);
  for (const { name: algorithm } of searches) {
    expect(validateTrace(gridlight.trace(text, { algorithm }).trace, { cells: 18, frontier: true }), algorithm).toBe(
      null,
    );
  }
});

test.each([
  [traceOf([start, 0], [take, 1]), 2, /not on the frontier/],
  [traceOf([start, 0], [reach, 1, 0]), 2, /never expanded/],
  [traceOf([start, 0], [take, 0], [improve, 1, 0]), 3, /before it is reached/],
  [traceOf([start, 9]), 1, /off the board/],
  [traceOf([9, 0]), 1, /type 9/],
  [new TraceBuilder().add({ type: start, node: 0, cost: Number.NaN }).build(), 1, /not a number/],
  [new Trace({ events: Int32Array.of(5, 0, 0, 0, 0, 0, 0, 0, 0), payload: Int32Array.of(4) }), 1, /payload/],
  [new Trace({ events: new Int32Array(10), payload: new Int32Array(0) }), 2, /cut short/],
])("a broken trace is refused at its step: %#", (trace, step, reason) => {
  expect(validateTrace(trace, { cells: 4, frontier: true })).toEqual({ step, reason: expect.stringMatching(reason) });
});

test("a reopened node rejoins the frontier, and has its whole history", () => {
  const trace = traceOf(
    [start, 0],
    [take, 0],
    [reach, 1, 0],
    [reach, 2, 0],
    [take, 1],
    [take, 2],
    [improve, 1, 2],
    [take, 1],
  );
  const replay = new SearchReplay(trace, { size: { width: 3, height: 1 }, order: "cost" });
  expect([3, 4, 5, 6, 7, 8].map((step) => replay.isWaiting(1, step))).toEqual([true, true, false, false, true, false]);
  expect(replay.historyOf(1)).toEqual([2, 4, 6, 7]);
  expect([4, 7].map((step) => trace.node(replay.parentOf(replay.latestOn(1, step))))).toEqual([0, 2]);
});
