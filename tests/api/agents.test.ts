import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { decodeLink } from "../../dist/index.js";
import { faultOf, leastSumOfCosts, problemOf, problems } from "../support/agents.ts";
import { dataText, hasData } from "../support/data.ts";
import { gridlight, refusal, rows } from "../support/gridlight.ts";
import "../support/seed.ts";

const ALGORITHMS = ["prioritized", "cbs", "lacam", "lns", undefined];
const SAMPLE = readFileSync("tests/samples/agents/crossing.txt", "utf8");
const RUNS = Number(process.env.GRIDLIGHT_RUNS ?? 1);

const solve = ({ grid, agents, guards }, options) =>
  gridlight.solve(`${grid.join("\n")}\n`, { kind: "agents", agents, guards, ...options });
const solveRows = (slashed, agents, options) => gridlight.solve(rows(slashed), { agents, ...options });

describe("against a brute-force search", () => {
  test.each([
    ["two agents in corridors", { width: 6, height: 3, agents: 2, symbols: "..#" }, 80],
    ["three agents", { width: 4, height: 3, agents: 3 }, 10],
    ["one agent among guards", { width: 5, height: 4, agents: 1, guards: 3 }, 200],
    ["two agents and a guard", { width: 4, height: 3, agents: 2, guards: 1, symbols: ".....#" }, 50],
    ["one-way cells", { width: 4, height: 3, agents: 2, symbols: "........#>^<v" }, 80],
  ])(
    "%s",
    (_, shape, runs) => {
      const outcomes = new Set();
      const property = fc.property(problems(shape), (problem) => {
        fc.pre(problem.grid.join("").includes("."));
        const least = leastSumOfCosts(problem);
        outcomes.add(least === null);
        for (const algorithm of ALGORITHMS) {
          const result = solve(problem, { algorithm, iterations: 20 });
          if (algorithm === "prioritized" && shape.agents > 1 && result.limit === "algorithm") continue;
          expect(result.status, algorithm).toBe(least === null ? "unsolvable" : "solved");
          if (least === null) continue;
          expect(faultOf(problem, result), algorithm).toBeUndefined();
          expect(result.stats.lowerBound, algorithm).toBeLessThanOrEqual(least);
          if (algorithm === "cbs") expect(result.optimal).toBe(true);
          if (result.optimal) expect(result.answer, algorithm).toBe(least);
        }
      });
      fc.assert(property, { numRuns: runs * RUNS });
      expect(outcomes.size).toBe(2);
    },
    300_000,
  );
});

test("the checker refuses what it should", () => {
  const problem = {
    grid: ["..."],
    agents: [
      { start: [0, 0], goal: [1, 0] },
      { start: [1, 0], goal: [0, 0] },
    ],
  };
  const paths = problem.agents.map(({ start, goal }) => [start, goal]);
  expect(faultOf(problem, { answer: 2, solution: { paths, costs: [1, 1], makespan: 1 } })).toMatch(/swap/);
  expect(leastSumOfCosts(problem)).toBe(null);
});

test("the checker accepts every plan for generated problems, and none is below the optimum", () => {
  const recipes = fc.record({
    generator: fc.constantFrom("warehouse", "noise", "rooms"),
    seed: fc.nat(),
    agentCount: fc.integer({ min: 2, max: 14 }),
    guardCount: fc.integer({ min: 0, max: 2 }),
  });
  let compared = 0;
  const property = fc.property(recipes, (recipe) => {
    const { text } = gridlight.generate("agents", { width: 18, height: 14, ...recipe });
    const results = ALGORITHMS.map((algorithm) =>
      gridlight.solve(text, { algorithm, iterations: 30, memoryLimitMb: 1 }),
    );
    const solved = results.filter(({ status }) => status === "solved");
    for (const result of solved) expect(faultOf(problemOf(text), result), result.algorithm).toBeUndefined();
    const costs = solved.map(({ answer }) => answer);
    for (const { optimal, answer } of solved) if (optimal) expect(answer).toBe(Math.min(...costs));
    if (solved.length > 0) expect(results.map(({ status }) => status)).not.toContain("unsolvable");
    compared += solved.length;
  });
  fc.assert(property, { numRuns: 20 * RUNS });
  expect(compared).toBeGreaterThan(70);
}, 300_000);

describe.skipIf(!hasData)("Moving AI's scenarios", () => {
  const open = (name, count) =>
    gridlight.read(dataText(`agents/${name}.map`), { scenario: dataText(`agents/${name}-random-1.scen`), count }).text;
  const answers = hasData ? dataText("agents/answers.tsv").trim().split("\n").slice(1) : [];

  test.each(answers.map((row) => row.split("\t")))(
    "CBS on %s with %s agents gives %s",
    (name, count, least) => {
      const text = open(name, count);
      const result = gridlight.solve(text, { algorithm: "cbs" });
      expect(result).toMatchObject({ answer: Number(least), optimal: true, solution: { gap: 0 } });
      expect(faultOf(problemOf(text), result)).toBeUndefined();
    },
    60_000,
  );

  test.each([
    ["random-32-32-20", 400, 8944],
    ["maze-32-32-2", 300, 16_336],
    ["warehouse-10-20-10-2-2", 1000, 87_992],
  ])(
    "the automatic choice plans on %s for %i agents",
    (name, count, lowerBound) => {
      const text = open(name, count);
      const result = gridlight.solve(text);
      expect(result).toMatchObject({ algorithm: "lacam", optimal: false, stats: { lowerBound } });
      expect(result.solution.gap).toBeCloseTo(result.answer / lowerBound - 1);
      expect(faultOf(problemOf(text), result)).toBeUndefined();
    },
    60_000,
  );
});

describe("a clear answer", () => {
  test.each(ALGORITHMS)("from %s where there is no plan", (algorithm) => {
    const reasonOf = (slashed, agents, guards) => {
      const { status, reason } = solveRows(slashed, agents, { algorithm, guards });
      expect(status).toBe("unsolvable");
      return reason;
    };
    expect(reasonOf(".../...", "0,0>2,1 1,0>2,1")).toMatch(/Agents 0 and 1 have the same goal, 2,1/);
    expect(reasonOf(".....", "0,0>4,0 4,0>0,0")).toMatch(/Agents 0 and 1 must pass each other/);
    expect(reasonOf(".../.#./...", "0,0>1,0 1,0>0,0 2,2>2,2")).toMatch(/must pass each other/);
    expect(reasonOf(".#.", "0,0>2,0")).toBe("Agent 0 has no path from 0,0 to 2,0.");
    expect(reasonOf(".../...", "0,0>2,0", "2,0 2,1")).toMatch(/on the route of guard 0/);
    expect(reasonOf(".../...", "0,0>2,0", "0,0 0,1")).toMatch(/starts on the same cell as guard 0/);
    expect(reasonOf(".....", "0,0>4,0", "1,0 2,0 3,0 2,0")).toMatch(/cannot get past the guards/);
    expect(reasonOf("...../#####/.....", "0,2>4,2 0,0>4,0", "1,0 2,0 3,0 2,0")).toMatch(/^Agent 1 cannot get past/);
    if (algorithm !== "prioritized") expect(reasonOf(".../#.#", "0,0>2,0 2,0>0,0 1,1>1,1")).toMatch(/past one another/);
  });

  test.each([
    [{ agents: "0,0>1,0 0,0>2,0" }, /agents 0 and 1 with the same start, 0,0/],
    [{ agents: "0,0>0,0 1,0>0,0 2,0>0,0 0,1>0,0 2,1>0,0 2,1>0,0" }, /6 agents, expected at most 5, one for each floor/],
    [{ agents: "0,0>1,0 ".repeat(10_001) }, /10001 agents, expected at most 10000/],
    [{ agents: "0,0>1,0", count: 2 }, /a count of 2, expected at most 1/],
    [{ agents: "1,1>0,0" }, /the start of agent 0 on the wall at 1,1/],
    [{ agents: "0,0>3,0" }, /the goal of agent 0 at 3,0/],
    [{ agents: [{ start: [0, 0] }] }, /as agent 0, expected a start and a goal/],
    [{ agents: [] }, /no agents/],
    [{ agents: "0,0>1,0", guards: "2,0 0,1" }, /guard 0 jumping from 2,0 to 0,1/],
    [{ agents: "0,0>1,0", guards: "2,1 1,1" }, /guard 0 on the wall at 1,1/],
    [{ agents: "0,0>1,0", guards: "2,1 up" }, /"up" in the route of guard 0/],
  ])("to bad input %#", (options, message) => {
    expect(refusal(() => gridlight.solve(rows(".../.#."), options)).message).toMatch(message);
  });

  test("where prioritised planning fails, though there is a plan", () => {
    const problem = ["...../##.##", "1,0>2,0 0,0>4,0"];
    const failed = solveRows(...problem, { algorithm: "prioritized" });
    expect(failed).toMatchObject({ status: "limit", limit: "algorithm", reason: expect.stringMatching(/agent 1/) });
    expect(solveRows(...problem)).toMatchObject({ algorithm: "cbs", answer: 7, optimal: true });
  });
});

test.each([1, 2, 3, 4])("the automatic choice plans among many guards, with seed %i", (seed) => {
  const { text } = gridlight.generate("agents", { agentCount: 60, guardCount: 30, seed });
  expect(faultOf(problemOf(text), gridlight.solve(text))).toBeUndefined();
});

describe("LNS", () => {
  const { text } = gridlight.generate("agents", { agentCount: 120 });

  test("begins with LaCAM's plan, and improves it", () => {
    const first = gridlight.solve(text, { algorithm: "lacam" }).answer;
    const [few, many] = [10, 100].map((iterations) => gridlight.solve(text, { algorithm: "lns", iterations }));
    expect(many.stats).toMatchObject({ firstCost: first, iterations: 100 });
    expect(few.answer).toBeLessThan(first);
    expect(many.answer).toBeLessThan(few.answer);
  });

  test("keeps its best plan when time is up, and its count of iterations gives that plan again", () => {
    const timed = gridlight.solve(text, { algorithm: "lns", timeLimitMs: 300 });
    expect(faultOf(problemOf(text), timed)).toBeUndefined();
    const again = gridlight.solve(text, { algorithm: "lns", iterations: timed.stats.iterations });
    expect(again.solution).toEqual(timed.solution);
  });

  test("is the automatic choice for a hundred agents", () => {
    const { algorithm, stats, solution } = gridlight.solve(text);
    expect(gridlight.solve(text, { algorithm, iterations: stats.iterations }).solution).toEqual(solution);
  });
});

describe("the text", () => {
  test("is the same from options, a link and another form of map", () => {
    const { grid, agents, guards } = problemOf(SAMPLE);
    const bare = SAMPLE.slice(SAMPLE.indexOf("\n") + 1);
    expect(gridlight.read(SAMPLE)).toMatchObject({ kind: "agents", text: SAMPLE });
    expect(gridlight.read(grid.join("\n"), { agents, guards }).text).toBe(bare);
    expect(decodeLink(gridlight.link(grid.join("\n"), { agents, guards }))).toMatchObject({ text: bare, options: {} });
    const matrix = JSON.stringify(grid.map((row) => [...row].map((symbol) => Number(symbol === "#"))));
    expect(gridlight.read(matrix, { agents, guards, wallValue: 1 }).text).toBe(bare);
  });

  test("takes a map's start and goal as one agent, and leaves other comments alone", () => {
    expect(gridlight.read(rows("; guard: 1,1/S.G/...")).text).toBe(rows("; agent: 0,0>2,0/; guard: 1,1/.../..."));
    expect(gridlight.read(rows("; guard: the door/S.G")).kind).toBe("path");
  });

  test("keeps thin walls, which agents go around", () => {
    const lattice = rows("+--+--+/|  |  |/+  +  +/|     |/+--+--+");
    expect(gridlight.solve(lattice, { agents: "0,0>1,0", inputFormat: "lattice" }).answer).toBe(3);
  });
});

test("packed paths are the same cells", () => {
  const [{ paths }, packed] = [false, true].map((each) => gridlight.solve(SAMPLE, { packed: each }).solution);
  expect([...packed.cells]).toEqual(paths.flat().map(([x, y]) => 7 * y + x));
});

test("a route by hand is judged, and a hint leads on from it", () => {
  const text = rows("; agent: 0,1>4,1/; guard: 2,0 2,1 2,2 2,1/##.##/...../##.##");
  const sneak = (route, hint) => gridlight.run("sneak", text, { route, hint });
  const { solution, answer } = gridlight.solve(text);
  expect(sneak(solution.paths[0])).toMatchObject({ ending: "arrived", time: answer });
  expect(sneak("0,1 0,1 1,1 2,1")).toMatchObject({ ending: "caught", time: 2, fault: [2, 1] });
  expect(sneak("0,1 0,0").ending).toBe("wall");
  expect(sneak("0,1 2,1").ending).toBe("jump");
  const { safe, hint } = sneak("0,1 0,1 1,1", true);
  expect(safe.map(String)).toEqual(["1,1", "0,1"]);
  expect(hint.map(String)).toEqual(["1,1", "1,1", "2,1", "3,1", "4,1"]);
});

test("the traces do not change", () => {
  const signatures = ALGORITHMS.slice(0, 4).map((algorithm) => {
    const { events, payload } = gridlight.trace(SAMPLE, { algorithm, iterations: 20 }).trace.words;
    return createHash("sha256").update(events).update(payload).digest("hex").slice(0, 12);
  });
  expect(signatures).toMatchInlineSnapshot(`
    [
      "e2c813c15d2b",
      "a6a1af80eda4",
      "bcd18eb56b3f",
      "87d6b49a1ee3",
    ]
  `);
});
