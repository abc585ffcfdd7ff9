/** The judge of a reader's own search, and the logs that it reads. */
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { EventType } from "../../dist/index.js";
import { shrink } from "../../wasm/programs/shrink.ts";
import { STARTERS } from "../../wasm/programs/starters.ts";
import { trickyPuzzles } from "../../wasm/programs/tricky.ts";
import { gridlight, refusal, rows } from "../support/gridlight.ts";

const PRIORITY = {
  bfs: ({ depth }) => depth,
  dijkstra: ({ cost }) => cost,
  greedy: ({ estimate }) => estimate,
  astar: ({ cost, estimate }) => cost + estimate,
};

/** A right search that breaks each tie by the next of `picks`. */
function searched(text, options, algorithm, picks) {
  const problem = gridlight.openProblem(text, options);
  const node = (state, cost, depth, parent) => ({ state, cost, depth, parent, estimate: problem.estimate(state) });
  const [known, waiting] = [new Map([[problem.start, node(problem.start, 0, 0)]]), new Set([problem.start])];
  let path = null;
  for (let step = 0; waiting.size > 0 && !path; step++) {
    const rank = (state) => PRIORITY[algorithm](known.get(state));
    const least = Math.min(...[...waiting].map(rank));
    const tied = [...waiting].filter((state) => rank(state) < least + 1e-9);
    const from = known.get(tied[picks[step % picks.length] % tied.length]);
    waiting.delete(from.state);
    if (problem.isGoal(from.state)) {
      path = [];
      for (let at = from; at; at = at.parent) path.unshift(at.state);
    }
    for (const [next, cost] of path ? [] : problem.successors(from.state)) {
      const relaxes = algorithm !== "bfs" && waiting.has(next) && from.cost + cost < known.get(next).cost;
      if (known.has(next) && !relaxes) continue;
      known.set(next, node(next, from.cost + cost, from.depth + 1, from));
      waiting.add(next);
    }
  }
  problem.dispose();
  return { log: problem.log, path };
}

const RULES = {
  path: [
    {},
    { diagonal: "none" },
    { diagonal: "any" },
    { turnCost: 1 },
    { hex: "odd-r" },
    { wrap: "both" },
    { diagonalCost: 1 },
  ],
  blizzard: [{}, { legs: 2 }],
  slide: [{}],
};

test.each(Object.keys(RULES))(
  "right searches of %s pass under any order of ties, and find what the solver does",
  (kind) => {
    const cases = [
      fc.nat(1e6),
      fc.constantFrom(...RULES[kind]),
      fc.constantFrom(...Object.keys(PRIORITY)),
      fc.array(fc.nat(20), { minLength: 1 }),
    ];
    const passes = fc.property(...cases, (seed, rules, algorithm, picks) => {
      const [[{ text }], options] = [trickyPuzzles(kind, 1, seed, ["costs", "goals"]), { ...rules, kind }];
      const judged = gridlight.check(text, { ...options, algorithm, ...searched(text, options, algorithm, picks) });
      const solved = gridlight.solve(text, options);
      expect([judged.judgement.fault, judged.status]).toEqual([null, solved.status]);
      if (algorithm === "astar" || algorithm === "dijkstra")
        expect(judged.answer ?? -1).toBeCloseTo(solved.answer ?? -1, 5);
    });
    fc.assert(passes, { numRuns: 300 });
  },
);

test.each(Object.keys(PRIORITY))("our own %s passes on a cave", (algorithm) => {
  const { text } = gridlight.generate("path", { width: 60, height: 40, seed: 3 });
  const { trace, result } = gridlight.trace(text, { algorithm });
  const taken = Array.from({ length: trace.length }, (_, event) => event)
    .filter((event) => trace.type(event) === EventType.take)
    .map((event) => [trace.cell(event) % 60, Math.floor(trace.cell(event) / 60)]);
  const judged = gridlight.check(text, { algorithm, log: taken, path: result.solution.path });
  expect([judged.judgement.fault, judged.stats.expanded]).toEqual([null, taken.length]);
});

describe("under fixed conventions, a fault names its step and what the log shows", () => {
  test.each([
    ["S#/.G", "dijkstra", "0,0\n1,1", 2, /should have expanded \(0, 1\).*cuts the corner of a wall/],
    ["S#/.G", "dijkstra", "0,0\n1,0", 2, /is a wall.*with the row first/],
    ["S..G", "astar", "0,0\n0,1\n0,2", 2, /outside the map.*with the row first/],
    ["S..G", "astar", "0,0\n1,0", 3, /stopped before reaching the goal/],
    ["S..G", "astar", "", 1, /expanded nothing/],
    [".S..G", "astar", "1,0\n0,0\n2,0\n3,0", 2, /correct run of breadth-first/],
    ["S../.../..G", "astar", "0,0\n1,0\n2,0\n2,1", 2, /correct run of A\* with four-way moves/],
    ["S..G", "astar", "0,0\n1,0\n2,0\nanswer: 4", 4, /answers 4, but the cost is 3/],
    ["S..G", "bfs", "0,0\n1,0\n2,0\nno path", 4, /says that there is no path/],
    ["S..G", "bfs", "0,0\n1,0\n2,0\npath: (0, 0) (2, 0) (3, 0)", 4, /not one move/],
    ["S#G", "bfs", "0,0\nanswer: 2", 2, /there is no path/],
    ["#.###/#.<.#/###.#", "bfs", "1,0,0\n1,1,1", 2, /under a blizzard at minute 1/],
  ])("%s as %s: %j", (map, algorithm, log, step, reason) => {
    const { fault } = gridlight.check(rows(map), { algorithm, log, rules: "fixed", rowFirst: false }).judgement;
    expect(fault).toMatchObject({ step, reason: expect.stringMatching(reason) });
  });

  test("and marks both cells", () => {
    const { fault } = gridlight.check(rows(".S..G"), { log: "1,0\n0,0" }).judgement;
    expect([fault.took, fault.due].join(" ")).toBe("0,0 2,0");
  });
});

test("a state expanded again, and steps after the goal, are remarked on", () => {
  const { judgement } = gridlight.check(rows("S.G"), { log: "0,0\n0,0\n1,0\n2,0\n9,9" });
  expect(judgement).toMatchObject({
    fault: null,
    remarks: [expect.stringMatching(/needlessly/), expect.stringMatching(/continued after/)],
  });
});

test.each([
  ["X Y", {}],
  ["(X, Y)", {}],
  ["[X,Y] g=1.5 f=7\r", {}],
  ["step 12: expanding (X, Y) from (9, 9), 3 waiting", {}],
  ["12: X Y", {}],
  ["X Y 2.83", {}],
  ["Node(g=4, y=Y, x=X)", { rowFirst: true }],
  ['{"row": Y, "col": X}', {}],
  ["Y,X", { rowFirst: true }],
])("a log may be spelt %s", (form, options) => {
  const lines = [0, 1, 2].map((x) => form.replace("X", x).replace("Y", 1));
  const log = `Searching…\n${lines.join("\n")}\nDone in 3 steps\n`;
  const judged = gridlight.check(rows("####/S..G"), { log, ...options });
  expect([judged.judgement.fault, judged.answer]).toEqual([null, 3]);
});

const MAZE = rows("S#.../.#.#./...#G");
const judge = (text, options) => gridlight.check(text, options).judgement;

describe("conventions are found, and named", () => {
  const text = rows(
    "..............#.G./.............#..../......######...##./...........#....../...S.......#....../...........#....../.......#####....../................../..................",
  );

  test.each([
    [{}, []],
    [{ diagonal: "none" }, ["four-way moves"]],
    [{ diagonal: "loose" }, ["diagonal moves that may cut one corner"]],
    [{ heuristic: "euclidean" }, ["the Euclidean heuristic"]],
    [{ diagonal: "none", heuristic: "euclidean" }, ["four-way moves", "the Euclidean heuristic"]],
  ])("of A* under %j", (rules, conventions) => {
    const { log } = searched(text, rules, "astar", [0, 3]);
    expect(judge(text, { algorithm: "auto", log })).toMatchObject({ fault: null, algorithm: "astar", conventions });
    const rowFirst = log.map(([x, y]) => `(${y}, ${x})`).join("\n");
    expect(judge(text, { log: rowFirst })).toMatchObject({
      fault: null,
      conventions: ["the row first", ...conventions],
    });
  });

  test.each(Object.keys(STARTERS.javascript))("and so is %s", (algorithm) => {
    const problem = gridlight.openProblem(text);
    const path = new Function(`${STARTERS.javascript[algorithm]}; return search`)()(problem);
    problem.dispose();
    expect(judge(text, { algorithm: "auto", log: problem.log, path })).toMatchObject({ fault: null, algorithm });
    for (const other of Object.keys(STARTERS.javascript)) {
      // Rounds are repeats to BFS; and here greedy search always goes on from its latest expansion, as DFS does.
      const fits = other === algorithm || { iddfs: "bfs", greedy: "dfs" }[algorithm] === other;
      expect(judge(text, { algorithm: other, log: problem.log, path, rules: "fixed" }).fault === null, other).toBe(
        fits,
      );
    }
  });

  test("but never against an option, and a fault is written in the log's own order", () => {
    const log = searched(text, { diagonal: "none" }, "astar", [0]).log;
    expect(judge(text, { log, diagonal: "strict" }).fault.reason).toMatch(/correct run of A\* with four-way moves/);
    const { fault } = judge(rows("...#/S#../..#G"), {
      algorithm: "bfs",
      diagonal: "none",
      log: "(1, 0)\n(0, 0)\n(0, 1)",
    });
    expect(fault).toMatchObject({
      step: 3,
      took: [1, 0],
      reason: expect.stringMatching(/^It expanded \(0, 1\).*but \(2, 0\)/),
    });
  });
});

describe("a list of cells is a path, and is always checked", () => {
  const cells = "0,0 0,1 0,2 1,2 2,2 2,1 2,0 3,0 4,0 4,1 4,2".split(" ").map((cell) => cell.split(","));
  test.each([
    ["", "X,Y", " ", ""],
    ["[", "(X, Y)", ", ", "]"],
    ["Shortest route found: ", "[Y,X]", " -> ", " (10 steps)"],
    ["[", "Cell(y=Y, x=X)", ", ", "]"],
    ["Path:\n", "X Y", "\n", ""],
  ])("written as %j %j %j", (before, form, between, after) => {
    const line = (path) => before + path.map(([x, y]) => form.replace("X", x).replace("Y", y)).join(between) + after;
    expect(gridlight.check(MAZE, { algorithm: "bfs", log: line(cells) })).toMatchObject({
      answer: 10,
      optimal: true,
      judgement: { fault: null },
    });
    const log = `${searched(MAZE, {}, "bfs", [0])
      .log.map(([x, y]) => `x=${x} y=${y}`)
      .join("\n")}\n`;
    expect(judge(MAZE, { algorithm: "bfs", log: log + line(cells) }).fault).toBeNull();
    expect(judge(MAZE, { algorithm: "bfs", log: log + line(cells.with(1, [1, 1])) }).fault.reason).toMatch(
      /\(1, 1\), which is a wall/,
    );
  });

  test("and a path alone must be a shortest one", () => {
    const claim = { diagonal: "none", log: "0,0 0,1 1,1 1,0 2,0" };
    expect(judge(rows("S.G/..."), claim).fault.reason).toMatch(/costs 4, but the shortest costs 2/);
    expect(judge(rows("S.G/..."), { ...claim, algorithm: "dfs" }).fault).toBeNull();
  });
});

test("a line that is not understood is reported, and a result that is not is refused", () => {
  expect(judge(rows("S.G"), { log: "0,0\nfrontier: [(1, 0), (0, 0)]\n1,0\nbye" })).toMatchObject({
    fault: null,
    remarks: [expect.stringMatching(/Line 2, "frontier.*not understood.*one other/)],
  });
  for (const log of [
    "0,0\n1,0\npath: (0, 0) (1,",
    "0,0\n1,0\nanswer: two",
    "0,0\n1,0\n(0, 0, 0) (1, 0, 1)",
    "0.5, 0.5\npath: 0,0 1,0 2,0",
  ])
    expect(refusal(() => judge(rows("S.G"), { log })).message, log).toMatch(/line \d/);
});

test.each([
  ["blizzard", { width: 6, height: 4 }],
  ["slide", {}],
])("a correct BFS of %s is known to be optimal", (kind, recipe) => {
  const { text } = gridlight.generate(kind, recipe);
  expect(gridlight.check(text, { algorithm: "bfs", ...searched(text, {}, "bfs", [0]) }).optimal).toBe(true);
});

test("a slide's move limit applies to a user's search too", () => {
  const text = rows("+-+-+/|. .|/+-+ +/|. .|/+ + +/|o .|/+ + +/|. .|/+ + +/|F M|/+-+-+");
  const judged = (maxMoves, searchedWith) =>
    gridlight.check(text, { maxMoves, algorithm: "bfs", ...searched(text, { maxMoves: searchedWith }, "bfs", [0]) });
  expect(judged(7, 7)).toMatchObject({ answer: 7, judgement: { fault: null } });
  expect(judged(6, 6)).toMatchObject({ status: "limit", limit: "maxMoves", judgement: { fault: null } });
  expect(judged(6, undefined).judgement.fault.reason).toMatch(/7 moves, but at most 6/);
});

test("an invalid log, state or algorithm is refused, with the cause", () => {
  expect(refusal(() => gridlight.check(rows("S.G"), { log: "hello" })).message).toMatch(/no state in it.*\[0,0\]/);
  expect(refusal(() => gridlight.check(rows("S.G"), { log: [[1, 2, 3]] })).message).toMatch(/Found \[1,2,3\]/);
  expect(refusal(() => gridlight.check(rows("..#"), { log: "0,0" })).message).toMatch(/regions puzzle has no command/);
});

test("a heuristic is checked cell by cell", () => {
  const check = gridlight.run("checkEstimates", rows("S..G"), { estimates: "3 0 5 0" });
  expect([check.overestimates.join(" "), check.inconsistent.join(" ")]).toEqual(["2,0", "0,0 2,0"]);
});

test.each([
  ["path", /[2-9]/, 9],
  ["regions", /#/, 1],
  ["blizzard", /[<>^v]/, 15],
  ["slide", /M/, 49],
])("tricky %s puzzles can all be solved or refuted, and shrink", async (kind, wanted, most) => {
  const puzzles = trickyPuzzles(kind, 200, 1, ["costs"]);
  const statuses = new Set(puzzles.map(({ text }) => gridlight.solve(text, { kind }).status));
  expect([...statuses].sort()).toEqual(kind === "regions" ? ["solved"] : ["solved", "unsolvable"]);
  const failureOn = async (text) => {
    try {
      return gridlight.solve(text, { kind }) && wanted.test(text) ? { text } : undefined;
    } catch {
      return undefined;
    }
  };
  const { text } = await shrink(
    puzzles.findLast((each) => wanted.test(each.text)),
    { kind, failureOn },
  );
  expect(text.replaceAll("\n", "").length).toBeLessThanOrEqual(most);
  expect(text.match(new RegExp(wanted, "g"))).toHaveLength(1);
});
