import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { textGrid, validateTrace } from "../../dist/index.js";
import { RUSH_HOUR } from "../../web/kinds/puzzle/example-rules.ts";
import { dataText, hasData } from "../support/data.ts";
import { gridlight, refusal } from "../support/gridlight.ts";
import { exampleOf, puzzleIn, SEPARATE_SOLVERS } from "../support/puzzle-reference.ts";

const ALGORITHMS = gridlight.catalogue.kinds.find(({ name }) => name === "puzzle").algorithms.map(({ name }) => name);

/** Counts up from 0, for ever unless it is given a goal. */
const counting = (more = {}) => ({ start: [0], successors: ([n]) => [[[n + 1], 1]], isGoal: () => false, ...more });

test.each(Object.entries(SEPARATE_SOLVERS))("the example %s agrees with a separate solver", (title, solver) => {
  const { rows, source, options } = exampleOf(title);
  const rules = puzzleIn(source)(textGrid(rows.join("\n")));
  const answer = solver(rows);
  expect(answer).toBeGreaterThan(5);
  for (const algorithm of [options?.algorithm, "dijkstra", "idastar"])
    expect(gridlight.search(rules, { algorithm })).toMatchObject({ status: "solved", answer, optimal: true });
  if (rules.estimate) expect(gridlight.checkHeuristic(rules, { maxStates: 5000 }).overestimates).toEqual([]);
});

test.skipIf(!hasData)("Rush Hour boards have their known moves and states", () => {
  const [, ...boards] = dataText("puzzles/rush-hour.tsv").trim().split("\n");
  expect(boards).toHaveLength(21);
  for (const [board, moves, states] of boards.map((line) => line.split("\t"))) {
    const rules = puzzleIn(RUSH_HOUR)(textGrid(board.replaceAll("o", ".").match(/.{6}/g).join("\n")));
    expect(gridlight.search(rules, { algorithm: "bfs" }).answer, board).toBe(Number(moves));
    expect(gridlight.search({ ...rules, isGoal: () => false }).stats.reached, board).toBe(Number(states));
  }
});

describe("on random graphs", () => {
  /** Ways to write node n, which between them take every path through the packing of states. */
  const SPELLINGS = [
    (n) => [n],
    (n) => [3 * n - 1, 7 - n, n % 2],
    (n) => [n, -n, 2 ** 40 * n, 253 + n],
    (n) => Array.from({ length: n }, () => 0),
    (n) => `${"é€\0".repeat(n)}`,
  ];
  const graphs = fc.integer({ min: 1, max: 8 }).chain((size) => {
    const node = fc.nat(size - 1);
    return fc.record({
      size: fc.constant(size),
      edges: fc.array(fc.tuple(node, node, fc.constantFrom(0, 1, 1, 1, 2, 3)), { maxLength: 28, size: "max" }),
      goals: fc.uniqueArray(node, { maxLength: 2 }),
      scale: fc.constantFrom(1, 0.1, 1 / 3, 1000),
      shares: fc.array(fc.constantFrom(0, 0.5, 1, 1, 3), { minLength: size, maxLength: size }),
      spelling: fc.nat(SPELLINGS.length - 1),
    });
  });

  /** By relaxing every edge, again and again. A path ends at its first goal. */
  function distances({ size, edges, goals }, costOf = (cost) => cost) {
    const live = edges.filter(([from]) => !goals.includes(from));
    const [from, to] = [Array(size).fill(Infinity).with(0, 0), Array(size).fill(Infinity)];
    for (const goal of goals) to[goal] = 0;
    for (let round = 0; round < size; round++) {
      for (const [a, b, cost] of live)
        [from[b], to[a]] = [Math.min(from[b], from[a] + costOf(cost)), Math.min(to[a], to[b] + costOf(cost))];
    }
    return { from, to, live };
  }

  function rulesOf({ size, edges, goals, scale, spelling }, estimates) {
    const states = Array.from({ length: size }, (_, n) => SPELLINGS[spelling](n));
    const nodeOf = (state) => states.findIndex((each) => JSON.stringify(each) === JSON.stringify(state));
    const rules = {
      start: states[0],
      successors: (state) => edges.filter(([a]) => a === nodeOf(state)).map(([, b, cost]) => [states[b], cost * scale]),
      isGoal: (state) => goals.includes(nodeOf(state)),
      estimate: (state) => estimates[nodeOf(state)] * scale,
    };
    return { rules, nodeOf };
  }

  test("every algorithm keeps its promise, and the shortest paths are counted", () => {
    const property = fc.property(graphs, (graph) => {
      const { from, to, live } = distances(graph);
      // Admissible, and often not consistent.
      const estimates = to.map((far, n) => Math.min(far, 50) * Math.min(1, graph.shares[n]));
      const { rules, nodeOf } = rulesOf(graph, estimates);
      const onPaths = [...from.keys()].filter((n) => from[n] + to[n] === to[0]);
      const isTight = (a, b) => a !== b && live.some(([x, y, cost]) => x === a && y === b && to[a] === to[b] + cost);
      const paths = (a, seen) => {
        if (seen.includes(a)) return Infinity;
        const next = onPaths.filter((b) => isTight(a, b));
        return graph.goals.includes(a) ? 1 : next.reduce((sum, b) => sum + paths(b, [...seen, a]), 0);
      };
      for (const algorithm of ALGORITHMS) {
        const { status, answer, optimal, solution } = gridlight.search(rules, { algorithm, allPaths: true });
        expect(status, algorithm).toBe(to[0] < Infinity ? "solved" : "unsolvable");
        if (!solution) continue;
        const path = solution.path.map(nodeOf);
        const stepTo = (b, i) => Math.min(...live.flatMap(([x, y, cost]) => (x === path[i] && y === b ? cost : [])));
        const cost = path.slice(1).reduce((sum, b, i) => sum + stepTo(b, i), 0);
        expect([path[0], graph.goals.includes(path.at(-1))]).toEqual([0, true]);
        expect(answer).toBeCloseTo(cost * graph.scale, 9);
        if (["dijkstra", "astar", "idastar"].includes(algorithm)) expect(optimal).toBe(true);
        if (optimal) expect(cost, algorithm).toBe(to[0]);
        if (["bfs", "iddfs"].includes(algorithm)) expect(path.length - 1).toBe(distances(graph, () => 1).to[0]);
        expect(solution.count, algorithm).toBe(paths(0, []));
        expect(solution.states.map(nodeOf).sort()).toEqual(onPaths);
      }
    });
    fc.assert(property, { numRuns: 400 });
  });

  test("the check of a heuristic finds exactly its overestimates and inconsistencies", () => {
    const property = fc.property(graphs, (graph) => {
      const { from, to, live } = distances(graph);
      const estimates = to.map((far, n) => Math.min(far, 50) * graph.shares[n]);
      const { rules, nodeOf } = rulesOf(graph, estimates);
      const reached = [...from.keys()].filter((n) => from[n] < Infinity);
      const falls = (n) => live.some(([a, b, cost]) => a === n && estimates[a] > estimates[b] + cost);
      const check = gridlight.checkHeuristic(rules);
      expect(check).toMatchObject({
        complete: true,
        checked: reached.length,
        inconsistent: reached.filter(falls).length,
      });
      expect(check.overestimates.map(nodeOf).sort()).toEqual(reached.filter((n) => estimates[n] > to[n]));
    });
    fc.assert(property, { numRuns: 200 });
  });
});

test("a heuristic that is seen to overestimate leaves the answer unproved", () => {
  const result = gridlight.search(counting({ isGoal: ([n]) => n === 3, estimate: ([n]) => 2 * (3 - n) }));
  expect(result).toMatchObject({
    algorithm: "astar",
    answer: 3,
    optimal: false,
    notes: [expect.stringContaining("not admissible")],
  });
});

describe("limits", () => {
  test.each(ALGORITHMS)("%s stops in an endless space, and says where it was", (algorithm) => {
    const successors = ([n]) =>
      [
        [[2 * n + 1], 1],
        [[2 * n + 2], 1],
      ].filter(([[next]]) => next < 2 ** 50);
    const result = gridlight.search(counting({ successors }), { algorithm, memoryLimitMb: 1 });
    expect(result).toMatchObject({ status: "limit", limit: "memoryLimitMb" });
    expect(result.reason).toContain(`was at [${result.stats.latest}]`);
    expect(gridlight.search(counting(), { algorithm, timeLimitMs: 0 }).limit).toBe("timeLimitMs");
  });

  test("a search reports its progress, and can be cancelled while another goes on", async () => {
    const controller = new AbortController();
    const onProgress = ({ expanded }) => expanded > 0 && controller.abort();
    const endless = gridlight.searchAsync(counting(), { signal: controller.signal, onProgress });
    const other = gridlight.searchAsync(counting({ isGoal: ([n]) => n === 50_000 }));
    await expect(endless).rejects.toMatchObject({ name: "AbortError" });
    expect((await other).answer).toBe(50_000);
  });

  test("the rules may run searches of their own, which make the memory grow", () => {
    const far = (goal) => gridlight.search(counting({ isGoal: ([n]) => n === goal })).answer;
    const successors = ([n]) => [[[n + 1], far(200_000 * n)]];
    expect(gridlight.search(counting({ successors, isGoal: ([n]) => n === 3 })).answer).toBe(600_000);
  });
});

describe("bad rules", () => {
  function* endless() {
    for (let n = 0; ; n++) yield [[n], 1];
  }
  let calls = 0;
  test.each([
    [{ start: { x: 1 } }, "start is { x: 1 }, expected an array of integers, or a string"],
    [{ start: [0.5] }, "start is [0.5]"],
    [{ isGoal: undefined }, "isGoal is undefined, expected a function"],
    [{ successors: () => {} }, "successors([0]) gave undefined, expected a list of pairs"],
    [{ successors: () => [[1, 2]] }, "gave the move [1, 2], expected a pair of a state and a cost"],
    [{ successors: () => [[[1], -1]] }, "gave the negative cost -1 for [1]"],
    [{ successors: () => [[[1], "2"]] }, 'gave the cost "2" for [1]'],
    [{ successors: () => [[[1], Number.NaN]] }, "gave the cost NaN"],
    [{ successors: () => [["1", 1]] }, 'gave the state "1", expected an array of integers'],
    [{ successors: ([, y]) => [[[y + 1], 1]] }, "gave the state [NaN]"],
    [{ successors: (state) => [[state.fill(1), 1]] }, "successors changed the state that it was given, [0]"],
    [{ isGoal: (state) => state.pop() > 5 }, "isGoal changed the state"],
    [{ estimate: () => -1 }, "estimate([0]) gave -1"],
    [{ successors: endless }, "Does successors ever end?"],
    [{ successors: ([n]) => [[[n + 1], 1e10]] }, "path costs more than"],
    [{ successors: () => [[[++calls], 1]], isGoal: ([n]) => n > 0 }, "must depend only on the state"],
  ])("%o is refused: %s", (more, words) => {
    expect(refusal(() => gridlight.search(counting(more))).message).toContain(words);
  });

  test("what they throw is thrown, and the module stays usable", async () => {
    const error = new RangeError("mine");
    const isGoal = ([n]) => {
      if (n === 100) throw error;
    };
    expect(() => gridlight.search(counting({ isGoal }))).toThrow(error);
    await expect(gridlight.searchAsync(counting({ isGoal }))).rejects.toBe(error);
    expect(gridlight.search(counting({ isGoal: ([n]) => n === 2 })).solution.path).toEqual([[0], [1], [2]]);
  });
});

test("a grid is the text as pasted", () => {
  const grid = textGrid("```text\r\n; level 1\r\n  ##\r\n#🦊 #\r\n```\r\n");
  expect(grid).toMatchObject({ rows: ["  ##", "#🦊 #"], width: 4, height: 2 });
  expect([grid.find("🦊"), grid.find("x"), grid.at(3, 1), grid.at(-1, 0)]).toEqual([[1, 1], undefined, "#", undefined]);
  expect(grid.findAll(" ")).toEqual([
    [0, 0],
    [1, 0],
    [2, 1],
  ]);
});

test("a puzzle's text is read as it is, and its code is run only if a program is given", () => {
  const { text, source } = exampleOf("Sokoban");
  expect(gridlight.read(gridlight.link(text))).toMatchObject({ kind: "puzzle", text });
  expect(refusal(() => gridlight.solve(text)).message).toContain("runs only when you ask");
  gridlight.useRules({ puzzle: puzzleIn(source) });
  try {
    for (const algorithm of ALGORITHMS) {
      const { result, trace } = gridlight.trace(text, { algorithm });
      expect(result.shown).toMatchObject({ names: ["x", "y"], drawings: { 0: exampleOf("Sokoban").rows.join("\n") } });
      expect(result.solution.drawings.at(-1)).not.toContain("$");
      expect(validateTrace(trace, { cells: 48, frontier: true }), algorithm).toBeNull();
    }
  } finally {
    gridlight.useRules();
  }
});
