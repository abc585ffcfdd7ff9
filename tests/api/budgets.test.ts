import { describe, expect, test } from "vitest";
import { EventType, InputError } from "../../dist/index.js";
import { gridlight } from "../support/gridlight.ts";
import { LONG_SEARCHES } from "../support/long-searches.ts";
import { coreSamples } from "../support/samples.ts";

describe.each(Object.entries(LONG_SEARCHES))("a long %s search", (kind, [text, options]) => {
  test("ends as limit when time is up, with what it learned", () => {
    const result = gridlight.solve(text, { ...options, timeLimitMs: 0 });
    expect(result).toMatchObject({
      kind,
      algorithm: options.algorithm,
      status: "limit",
      limit: "timeLimitMs",
      answer: null,
    });
    expect(result.stats.memoryBytes).toBeGreaterThan(0);
  });

  const { algorithms } = gridlight.catalogue.kinds.find(({ name }) => name === kind);
  test.each(algorithms)("by $name stays within a memory limit", ({ name }) => {
    const result = gridlight.solve(text, { ...options, algorithm: name, memoryLimitMb: 0.25, timeLimitMs: 300 });
    expect(result.stats.memoryBytes).toBeLessThanOrEqual(2 ** 18);
    if (name === options.algorithm) expect(result).toMatchObject({ status: "limit", limit: "memoryLimitMb" });
  });

  test("reports progress and can be aborted", async () => {
    const controller = new AbortController();
    const onProgress = (progress) => controller.abort(progress);
    const running = gridlight.solveAsync(text, { ...options, signal: controller.signal, onProgress });
    await expect(running).rejects.toMatchObject({ timeMs: expect.any(Number), memoryBytes: expect.any(Number) });
  });

  test("goes on as summaries past the trace's cap", () => {
    const { trace } = gridlight.trace(text, { ...options, traceCap: 5, memoryLimitMb: 40, timeLimitMs: 200 });
    expect(trace.summarised).toBe(true);
    expect(trace.length).toBeLessThan(5000);
    expect(Array.from({ length: trace.length }, (_, event) => trace.type(event))).toContain(EventType.summary);
  });
});

test("calls in slices, all at once, give what calls one by one give", async () => {
  const answers = await Promise.all(coreSamples.map(({ bytes, options }) => gridlight.solveAsync(bytes, options)));
  const solutions = (results) => results.map(({ answer, solution }) => ({ answer, solution }));
  expect(solutions(answers)).toEqual(solutions(coreSamples.map(({ text, options }) => gridlight.solve(text, options))));
});

test("thousands of calls, refused ones too, do not grow the module's memory", () => {
  const round = () => {
    for (const { text, options } of coreSamples) gridlight.solve(text, { ...options, timeLimitMs: 1 });
    expect(() => gridlight.solve(`${".".repeat(5000)}\n.`)).toThrow(InputError);
  };
  round();
  const before = gridlight.memoryBytes;
  for (let i = 0; i < 300; i++) round();
  expect(gridlight.memoryBytes).toBe(before);
});

test("a disposed map says so", () => {
  const map = gridlight.openMap("...");
  map.dispose();
  map.dispose();
  expect(() => map.findPath([0, 0], [2, 0])).toThrow(/disposed/);
  expect(() => map.regions()).toThrow(/disposed/);
});
