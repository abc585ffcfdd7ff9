import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { EventType } from "../../dist/index.js";
import { answerRows, dataText, hasData } from "../support/data.ts";
import { answerOf, gridlight, rows } from "../support/gridlight.ts";
import { fewestMoves, lattices, solves } from "../support/slide.ts";

const ALGORITHMS = ["bfs", "dfs", "astar", "idastar"];
const sample = readFileSync("tests/samples/slide/lattice.txt", "utf8");
const hard = gridlight.generate("slide", { seed: 3, moves: 16, width: 12, height: 12, monsters: 2 }).text;

function expectAgreement(text, algorithms, patience) {
  const best = fewestMoves(text, patience);
  for (const algorithm of algorithms) {
    if (best.beyond !== undefined) {
      expect(gridlight.solve(text, { algorithm, maxMoves: best.beyond }).status, algorithm).not.toBe("solved");
      continue;
    }
    const result = gridlight.solve(text, {
      algorithm,
      ...(algorithm === "dfs" && best >= 0 && { maxMoves: best + 1 }),
    });
    expect(result.status, algorithm).toBe(best === "unsolvable" ? best : "solved");
    if (result.status !== "solved") continue;
    expect(solves(text, result.solution.moves), algorithm).toBe(true);
    expect(result.solution.moves).toHaveLength(result.answer);
    expect(result.answer - best, algorithm).toBeOneOf(algorithm === "dfs" ? [0, 1] : [0]);
  }
}

describe("against a plain solver", () => {
  test.each([
    ["small boards", { side: [1, 5], foxes: [1, 3], monsters: [0, 2] }, 120],
    ["boards over 16 by 16", { side: [17, 40], foxes: [1, 2], monsters: [0, 1], slides: [4, 12] }, 25],
    ["states too wide for a word", { side: [17, 24], foxes: [3, 5], monsters: [5, 6], slides: [1, 5] }, 12],
    ["32 pawns", { side: [6, 7], foxes: [20, 20], monsters: [12, 12], slides: [2, 8] }, 6],
    ["more goals than are paired", { side: [10, 12], foxes: [2, 3], goals: [62, 68] }, 20],
  ])("every algorithm agrees on %s", (_, shape, numRuns) => {
    fc.assert(
      fc.property(lattices(shape), (text) => expectAgreement(text, ALGORITHMS, 4000)),
      { numRuns },
    );
  });

  // Three monsters take the path that expands four pawns at once.
  test.each([
    { monsters: 2, moves: 22, width: 7 },
    { monsters: 3, moves: 17, width: 6 },
    { monsters: 4, moves: 13, width: 5 },
  ])("the tighter heuristics of astar lose no solution that bfs finds, with $monsters monsters", (recipe) => {
    const followed = new Set();
    const agree = (seed, oneWay) => {
      const { text } = gridlight.generate("slide", { ...recipe, seed, oneWay });
      const { result, trace } = gridlight.trace(text);
      expect(result.answer).toBe(gridlight.solve(text, { algorithm: "bfs" }).answer);
      expect(solves(text, result.solution.moves)).toBe(true);
      for (let i = 0; i < trace.length; i++) if (trace.type(i) === EventType.firstOwn) followed.add(trace.detail(i));
    };
    fc.assert(fc.property(fc.nat(), fc.boolean(), agree), { numRuns: 6 });
    expect([...followed]).toEqual([1, 2]);
  });
});

describe.skipIf(!hasData)("reference boards", () => {
  const quick = answerRows(/slide/).filter(({ file }) => !/ricochet\/(2[5-9]|30)/.test(file));
  test.each(quick)("$file is $answer", ({ file, answer }) => {
    const result = gridlight.solve(dataText(file));
    expect(result.answer ?? result.status).toBe(answer);
    if (result.solution) expect(solves(gridlight.read(dataText(file)).text, result.solution.moves)).toBe(true);
  });
});

describe("limits", () => {
  test.each(ALGORITHMS)("%s distinguishes a move limit from a proof", (algorithm) => {
    const best = fewestMoves(sample);
    const short = gridlight.solve(sample, { algorithm, maxMoves: best - 1 });
    expect(short).toMatchObject({ status: "limit", limit: "maxMoves", stats: { ruledOut: best - 1 } });
    expect(short.reason).toContain(`no solution of ${best - 1} moves`);
    expect(answerOf(sample, { algorithm, maxMoves: best })).toBe(best);
    expect(answerOf(rows("F../.o./..."), { algorithm })).toBe("unsolvable");
    expect(answerOf("f.", { algorithm, maxMoves: 0 })).toBe(0);
  });

  test.each(["bfs", "astar", "idastar"])("%s says what it ruled out before memory or time ran out", (algorithm) => {
    const cramped = gridlight.solve(hard, { algorithm, memoryLimitMb: 0.1 });
    expect(cramped).toMatchObject({ status: "limit", limit: "memoryLimitMb" });
    expect(cramped.stats.memoryBytes).toBeLessThanOrEqual(0.1 * 2 ** 20);
    const hurried = gridlight.solve(hard, { algorithm, timeLimitMs: 0 });
    expect(hurried).toMatchObject({ status: "limit", limit: "timeLimitMs" });
    for (const { stats } of [cramped, hurried]) expect(stats.ruledOut).toSatisfy((moves) => moves > 0 && moves < 16);
  });

  test("dfs does not claim to be shortest", () => {
    const result = gridlight.solve(sample, { algorithm: "dfs" });
    expect(result.optimal).toBe(false);
    expect(solves(sample, result.solution.moves)).toBe(true);
  });

  test("a long search reports depth, states and memory, and can be cancelled", async () => {
    const open = Array.from({ length: 60 }, (_, y) =>
      (y === 30 ? `${".".repeat(30)}o` : y % 9 ? "" : "M").padEnd(60, "."),
    );
    const controller = new AbortController();
    const onProgress = (progress) => progress.depth > 2 && controller.abort(progress);
    const text = `${open.join("\n")}\nF${".".repeat(59)}`;
    const seen = await gridlight.solveAsync(text, { signal: controller.signal, onProgress }).catch((reason) => reason);
    expect(controller.signal.aborted).toBe(true);
    expect(Math.min(seen.states, seen.memoryBytes, seen.ruledOut)).toBeGreaterThan(0);
  });
});

describe("traces", () => {
  test.each([
    ["bfs", "e82e9f8bb973"],
    ["dfs", "dfc733a58321"],
    ["idastar", "9df4780cd009"],
  ])("the trace of %s has not changed", (algorithm, signature) => {
    const { events, payload } = gridlight.trace(sample, { algorithm }).trace.words;
    expect(createHash("sha256").update(events).update(payload).digest("hex").slice(0, 12)).toBe(signature);
  });

  test.each(ALGORITHMS)("%s shows the search that it runs untraced", (algorithm) => {
    const { result, trace } = gridlight.trace(sample, { algorithm });
    const untraced = gridlight.solve(sample, { algorithm });
    expect(result.solution).toEqual(untraced.solution);
    const perDepth = [1];
    let takes = 0;
    for (let i = 0; i < trace.length; i++) {
      if (trace.type(i) === EventType.reach) perDepth[trace.cost(i)] = (perDepth[trace.cost(i)] ?? 0) + 1;
      if (trace.type(i) === EventType.take) takes++;
    }
    expect(perDepth).toEqual(untraced.stats.statesPerDepth);
    expect(takes).toBe(untraced.stats.expanded);
    expect(trace.type(trace.length - 1)).toBe(EventType.found);
  });
});
