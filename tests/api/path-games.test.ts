/** What a game leans on in an open map. */
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { flowFieldFrom, InputError, load } from "../../dist/index.js";
import * as entry from "../../dist/path.js";
import { dataText, hasData } from "../support/data.ts";
import { gridlight, refusal, rows } from "../support/gridlight.ts";
import { costOfPath, maps, textOf } from "../support/path-reference.ts";

const openGround = (width, height = width) => ({ width, height, cells: new Uint8Array(width * height) });
const withoutTime = (result) => ({ ...result, stats: { ...result.stats, timeMs: 0, memoryBytes: 0 } });

/** Two halves, with a door in the middle of the wall between them. */
function halves(side, options = {}) {
  const map = gridlight.openMap(openGround(side), options);
  map.setArea({ x: side / 2, y: 0, width: 1, height: side, cells: new Uint8Array(side).fill(1) });
  map.setCell([side / 2, side / 2], { closed: false });
  return map;
}

/** How many slices of work a call takes: with no time at all, it ends at the first look at the clock. */
const endsInOneStride = (call) => call({ timeLimitMs: 0 }).status === "solved";

describe("cells", () => {
  test("a door keeps its cost, and a wall does not", () => {
    const map = gridlight.openMap("...");
    map.setCell([1, 0], { cost: 2.5 });
    map.setCell([1, 0], { closed: true });
    expect([map.getCell([1, 0]), map.findPath([0, 0], [2, 0]).status]).toEqual([
      { wall: true, cost: 2.5 },
      "unsolvable",
    ]);
    map.setCell([1, 0], { closed: false });
    expect(map.findPath([0, 0], [2, 0]).answer).toBe(3.5);
    map.setCell([1, 0], { wall: true });
    map.setCell([1, 0], { closed: false });
    expect(map.getCell([1, 0])).toEqual({ wall: false, cost: 1 });
    map.setCell([1, 0], { oneWay: "west", east: "in" });
    expect([map.getCell([1, 0]), map.getCell([2, 0])]).toEqual([
      { wall: false, cost: 1, oneWay: "west", east: "in" },
      { wall: false, cost: 1, west: "out" },
    ]);
    expect(refusal(() => map.getCell([3, 0])).message).toContain("outside the map");
    expect(refusal(() => map.setCell([0, 0], { wall: true, closed: false })).message).toContain("not as both");
  });

  test("an area changes its walls, its costs or both; or nothing, if it is refused", () => {
    const map = gridlight.openMap(openGround(3, 2));
    const area = { x: 1, y: 0, width: 2, height: 1 };
    map.setArea({ ...area, costs: [4, 0.5] });
    map.setArea({ ...area, cells: [256, 0] });
    const text = rows("; cost 0.5: 2,0/; cost 4: 1,0/.#./...");
    expect(map.run("read").text).toBe(text);
    for (const [wrong, words] of [
      [{ cells: [0, 0], costs: [3, 0] }, "the cost 0 at 2,0"],
      [{ cells: [0] }, "1 cells"],
      [{ costs: [1, 1, 1] }, "3 costs"],
      [{}, "0 cells"],
      [{ x: 2, cells: [0, 0] }, "at most 1 by 2"],
      [{ x: 0.5, cells: [0, 0] }, "a whole x"],
      [{ cells: [0, "#"] }, "a number"],
    ]) {
      expect(refusal(() => map.setArea({ ...area, ...wrong })).message).toContain(words);
    }
    expect(map.run("read").text).toBe(text);
  });

  test.each([[[0, 256, 0]], [[0, 0.5, 0]], [Int32Array.of(0, -256, 0)], [[false, true, false]]])(
    "whatever is not 0 in %o is a wall",
    (cells) => expect(gridlight.openMap({ width: 3, height: 1, cells }).getCell([1, 0]).wall).toBe(true),
  );

  test("a grid's costs may be any in range", () => {
    const answer = (costs) => gridlight.openMap({ ...openGround(3, 1), costs }).findPath([0, 0], [2, 0]).answer;
    expect([Uint8Array.of(1, 200, 9), Float32Array.of(1, 0.1, 0.2), [1, 257, 10_000]].map(answer)).toEqual([
      209, 0.3, 10_257,
    ]);
    expect(refusal(() => answer([1, 10_001, 1])).message).toContain("the cost 10001 at 1,0");
  });

  test("taking the last cost away brings jump points back", () => {
    const map = gridlight.openMap(openGround(4));
    const algorithmAfter = (change) => {
      map.setCell([3, 3], change);
      return map.findPath([0, 0], [2, 0]).algorithm;
    };
    expect([{ cost: 0.5 }, { closed: true }, { closed: false }, { cost: 1 }].map(algorithmAfter)).toEqual([
      "astar",
      "jps+",
      "astar",
      "jps+",
    ]);
  });
});

describe("paths", () => {
  test("a path lists every cell, or with cornersOnly its corners, whatever the algorithm", () => {
    const property = fc.property(maps(), ({ map, cells: [start, goal] }) => {
      for (const algorithm of ["astar", "jps", "jps+", "jps+bb"]) {
        const solve = (form) => gridlight.solve(textOf(map), { start, goal, algorithm, ...form });
        const { solution, answer } = solve({});
        fc.pre(solution !== null);
        const { path } = solution;
        const steps = path.slice(1).map(([x, y], i) => [x - path[i][0], y - path[i][1]]);
        expect(steps.filter((step) => Math.max(...step.map(Math.abs)) !== 1)).toEqual([]);
        expect(costOfPath(map, path)).toBeCloseTo(answer, 9);
        const corners = path.filter((_, i) => String(steps[i - 1]) !== String(steps[i]) || i === 0);
        expect(solve({ cornersOnly: true }).solution.path).toEqual(corners);
      }
    });
    fc.assert(property, { numRuns: 50 });
  });

  test("a call by numbers gives what the command gives", () => {
    const options = fc.record(
      {
        algorithm: fc.constantFrom("astar", "JPS", "theta", "bfs"),
        diagonal: fc.constantFrom("none", "strict"),
        nearest: fc.boolean(),
        smooth: fc.boolean(),
        everyCell: fc.boolean(),
        weight: fc.constantFrom(1, "2"),
        memoryLimitMb: fc.constantFrom(0, 1),
      },
      { requiredKeys: [] },
    );
    const property = fc.property(
      maps(),
      fc.array(options, { maxLength: 40, size: "max" }),
      ({ map, cells: [start, goal] }, list) => {
        const open = gridlight.openMap(`A title\n\n${textOf(map)}`, { ties: "first" });
        for (const each of [...list, ...list]) {
          expect(withoutTime(open.findPath(start, goal, each))).toEqual(
            withoutTime(open.run("solve", { ...each, start, goal })),
          );
        }
        open.dispose();
      },
    );
    fc.assert(property, { numRuns: 30 });
  });

  test("options are read afresh when the caller changes them", () => {
    const map = gridlight.openMap(openGround(2));
    const options = { diagonal: "none", portals: undefined };
    expect(map.findPath([0, 0], [1, 1], options).answer).toBe(2);
    options.diagonal = "sideways";
    expect(refusal(() => map.findPath([0, 0], [1, 1], options)).message).toContain("sideways");
    Object.assign(options, { diagonal: "none", portals: [] });
    expect(map.findPath([0, 0], [1, 1], options).answer).toBe(2);
    options.portals.push({ from: [0, 0], to: [1, 1] });
    expect(map.findPath([0, 0], [1, 1], options).answer).toBe(1);
  });

  test("a batch marks a missed goal, smooths, and may be empty", () => {
    const map = gridlight.openMap(rows("...#./...#."));
    const batch = map.findPaths(Int32Array.of(0, 0, 2, 1, 0, 0, 4, 0), { nearest: true, smooth: true });
    expect([[...batch.nearest], batch.optimal, [...batch.smoothed.lengths]]).toEqual([
      [0, 1],
      false,
      [Math.sqrt(5), 2],
    ]);
    expect([[...batch.smoothed.offsets], [...batch.smoothed.points]]).toEqual([
      [0, 4, 8],
      [0, 0, 2, 1, 0, 0, 2, 0],
    ]);
    expect(map.run("findPaths").costs).toHaveLength(0);
    expect(() => map.findPaths(Int32Array.of(0, 0, 1, 1), { diagonal: "some" })).toThrow(InputError);
    expect(map.run("findPaths", { queries: [] }).costs).toHaveLength(0);
  });

  test("smoothing a long stretch takes work in proportion to its length", () => {
    const map = gridlight.openMap(openGround(8192, 3));
    const find = (options) => map.findPath([0, 0], [8191, 2], { smooth: true, ...options });
    expect(find({}).solution.smoothed.path).toHaveLength(2);
    expect(endsInOneStride(find)).toBe(true);
  });

  test("nearest does not scan the map for each goal", async () => {
    const map = halves(1024);
    map.setArea({ x: 256, y: 0, width: 512, height: 1024, cells: new Uint8Array(512 * 1024).fill(1) });
    const goals = Array.from({ length: 1024 }, (_, y) => [1000, y]);
    const { solution } = await map.findPathAsync([0, 700], goals, {
      nearest: true,
      signal: AbortSignal.timeout(20_000),
    });
    expect(solution.path.at(-1)).toEqual([255, 700]);
    map.dispose();
  });

  test("a very long path is built in slices, and is whole", async () => {
    const side = 1001;
    const cells = Uint8Array.from({ length: side ** 2 }, (_, cell) => {
      const [x, y] = [cell % side, Math.floor(cell / side)];
      return Number(y % 2 === 1 && x !== (y % 4 === 1 ? side - 1 : 0));
    });
    const map = gridlight.openMap({ width: side, height: side, cells });
    for (const options of [{ algorithm: "astar" }, { algorithm: "bidirectional" }, { everyCell: true }]) {
      const { solution, answer } = await map.findPathAsync([0, 0], [0, side - 1], options);
      const { path } = solution;
      const broken = path.findIndex(
        (at, i) => i > 0 && Math.abs(at[0] - path[i - 1][0]) + Math.abs(at[1] - path[i - 1][1]) !== 1,
      );
      expect([answer, path.length, broken]).toEqual([501_000, 501_001, -1]);
    }
    map.dispose();
  });
});

describe("defaults", () => {
  test("an option that is undefined is absent", async () => {
    const map = gridlight.openMap(rows("..../..../..#./...."), { diagonal: "none", unitSize: 2 });
    const absent = { diagonal: undefined, unitSize: undefined };
    expect(map.findPath([0, 2], [1, 0], absent).answer).toBe(3);
    expect((await map.findPathAsync([0, 0], [3, 3], absent)).status).toBe("unsolvable");
    expect(map.findPaths(Int32Array.of(0, 2, 1, 0), absent).costs[0]).toBe(3);
    expect(map.distances([0, 2], absent).distances[1]).toBe(3);
    expect(map.flowField([1, 0], absent).costs[8]).toBe(3);
    expect(gridlight.openMap(rows(".#/#."), { neighbours: 8 }).regions({ neighbours: undefined }).answer).toBe(1);
  });

  test("a flow field that met its limit does not say that a unit has arrived", () => {
    const field = gridlight.openMap(openGround(64)).flowField([0, 0], { memoryLimitMb: 0.001 });
    expect(field.status).toBe("limit");
    expect(() => field.next([5, 5])).toThrow("This flow field is unfinished. The search needs more memory");
  });

  test("results can be posted to a worker", () => {
    const map = gridlight.openMap(openGround(3, 1));
    for (const result of [map.findPath([0, 0], [2, 0]), map.distances([0, 0]), map.findPaths([]), map.regions()]) {
      expect(structuredClone(result)).toEqual(result);
    }
    const field = map.flowField([2, 0]);
    const posted = structuredClone(field, { transfer: [field.nextCells.buffer] });
    expect([flowFieldFrom(posted).next([0, 0]), entry.flowFieldFrom(posted).next([2, 0])]).toEqual([[1, 0], null]);
    expect(() => field.next([0, 0])).toThrow("transferred");
  });

  test("a map that is dropped is freed", () => {
    const code = `
      const gridlight = await (await import("./dist/path.js")).load();
      for (let round = 0; round < 20; round++) {
        for (let i = 0; i < 5; i++) {
          gridlight.openMap({ width: 256, height: 256, cells: new Uint8Array(256 * 256) }).findPath([0, 0], [9, 9]);
        }
        gc();
        await new Promise((resolve) => setTimeout(resolve, 5));
      }
      console.log(gridlight.memoryBytes);`;
    const bytes = execFileSync(process.execPath, ["--expose-gc", "--input-type=module", "-e", code], {
      encoding: "utf8",
    });
    // Each of the 100 maps holds more than 2 MB.
    expect(Number(bytes)).toBeLessThan(50 * 2 ** 20);
  });

  test.each([{}, { unitSize: 2 }, { wrap: "x" }, { hex: "odd-r" }])(
    "nearest goes straight to its cell, with costs and %j",
    (rules) => {
      const map = gridlight.openMap(openGround(128), rules);
      map.setCell([127, 127], { cost: 0.5 });
      map.setArea({ x: 10, y: 10, width: 5, height: 5, cells: Array(25).fill(1) });
      map.setArea({ x: 12, y: 12, width: 2, height: 2, cells: Array(4).fill(0) });
      // A flood of the map, or a search that failed, would take several strides.
      map.findPath([5, 12], [12, 12], { nearest: true });
      const result = map.findPath([5, 12], [12, 12], { nearest: true, timeLimitMs: 0 });
      expect([result.status, result.nearest]).toEqual(["solved", true]);
    },
  );
});

describe("what was asked before", () => {
  test("does not leave a query short of memory", () => {
    const map = gridlight.openMap(openGround(256), { memoryLimitMb: 2.6 });
    const asks = [
      () => map.distances([0, 0], { diagonal: "loose", turnCost: 0 }),
      () => map.flowField([0, 0]),
      () => map.findPath([0, 0], [255, 255], { algorithm: "bfs" }),
      () => map.findPaths(Int32Array.of(0, 0, 255, 255), { algorithm: "bfs" }),
      () => map.regions({ algorithm: "union-find" }),
    ];
    for (const ask of asks) {
      expect(map.findPath([0, 0], [1, 0]).stats.memoryBytes).toBeGreaterThan(2 ** 20);
      expect(ask().status, String(ask)).toBe("solved");
    }
  });

  test("does not carry a query past its limit", () => {
    const map = gridlight.openMap(openGround(256));
    map.findPath([0, 0], [9, 9]);
    expect(map.findPath([0, 0], [9, 9], { memoryLimitMb: 0.001 }).status).toBe("limit");
  });

  test("does not change an inexact path to several goals", () => {
    const property = fc.property(maps({ cells: 12 }), ({ map, cells: [start, ...cells] }) => {
      const used = gridlight.openMap(textOf(map));
      used.findPath(start, start);
      for (const cell of cells.slice(3)) used.setCell(cell, { wall: true });
      const fresh = gridlight.openMap(used.run("read").text);
      const [one, other] = [used, fresh].map((open) =>
        open.findPath(start, cells.slice(0, 3), { algorithm: "greedy" }),
      );
      expect([one.status, one.answer]).toEqual([other.status, other.answer]);
      for (const open of [used, fresh]) open.dispose();
    });
    fc.assert(property, { numRuns: 200 });
  });

  test.each([{}, { turnCost: 1 }, { hex: "odd-r" }])("a shut door is learnt, with %j", (rules) => {
    const map = halves(64, { algorithm: "astar", ...rules });
    const cross = () => map.findPath([0, 0], [63, 63]);
    expect(cross().status).toBe("solved");
    map.setCell([32, 32], { closed: true });
    expect([cross().status, cross().stats.expanded]).toEqual(["unsolvable", 0]);
    map.setCell([32, 32], { closed: false });
    expect(cross().status).toBe("solved");
  });

  test("a full module says so, and works on", async () => {
    const own = await load();
    const grid = openGround(8192);
    const open = [];
    expect(() => {
      while (open.length < 40) open.push(own.openMap(grid));
    }).toThrow(/2048 MB of memory are full/);
    expect(open[0].distances([0, 0], { memoryLimitMb: 2048 })).toMatchObject({
      status: "limit",
      limit: "module",
      reason: expect.stringContaining("Dispose of loaded maps"),
    });
    expect(open[1].findPath([0, 0], [5, 0], { memoryLimitMb: 2048 }).answer).toBe(5);
    open.pop().dispose();
    expect(own.openMap(grid).width).toBe(8192);
  });
});

describe("behind an asynchronous call", () => {
  const SLOW = { algorithm: "bfs" };
  const [START, DOOR, GOAL] = [0, 500, 999].map((place) => [place, place]);

  test("changes and queries take their turns, and a change can be read at once", async () => {
    const map = halves(1000);
    const before = map.findPathAsync(START, GOAL, SLOW);
    map.setCell(DOOR, { closed: true, cost: 3 });
    const between = map.findPathAsync(START, GOAL);
    expect(map.getCell(DOOR)).toEqual({ wall: true, cost: 3 });
    const cells = [0];
    map.setArea({ x: 500, y: 500, width: 1, height: 1, cells });
    cells[0] = 1;
    expect(map.getCell(DOOR)).toEqual({ wall: false, cost: 3 });
    const queries = Int32Array.of(499, 500, 501, 500);
    const after = map.findPathsAsync(queries);
    queries.fill(0);
    expect([(await before).status, (await between).status, (await after).costs[0]]).toEqual([
      "solved",
      "unsolvable",
      4,
    ]);
    map.dispose();
  });

  test("a call that must answer at once finishes those ahead of it", async () => {
    const map = halves(1000);
    const before = map.findPathAsync(START, GOAL, SLOW);
    map.setCell(DOOR, { closed: true });
    expect(refusal(() => map.setCell([1000, 0], { wall: true })).message).toContain("outside the map");
    expect([map.findPath(START, GOAL).status, (await before).status]).toEqual(["unsolvable", "solved"]);
    map.dispose();
  });

  test("an abort ends one call alone, and disposing of the map ends them all", async () => {
    const map = halves(1000);
    const controller = new AbortController();
    const { signal } = controller;
    const calls = [{ signal }, { signal }, {}].map((options) =>
      map.findPathAsync(START, GOAL, { ...SLOW, ...options }),
    );
    controller.abort(new Error("enough"));
    const outcomes = async (list) =>
      (await Promise.allSettled(list)).map((each) => each.reason?.message ?? each.value.status);
    expect(await outcomes(calls)).toEqual(["enough", "enough", "solved"]);
    const doomed = [map.findPathAsync(START, GOAL, SLOW), map.flowFieldAsync(GOAL)];
    map.setCell(DOOR, { closed: true });
    map.dispose();
    expect(await outcomes(doomed)).toEqual(doomed.map(() => expect.stringContaining("disposed")));
  });
});

describe("gridlight/path", () => {
  test("opens grids and rows, and refuses text", async () => {
    const games = await entry.load();
    const answer = (source, options = {}) =>
      games.openMap(source, { diagonal: "none", ...options }).findPath([0, 0], [2, 0]).answer;
    expect([
      answer([
        [0, 1, 0],
        [0, 0, 0],
      ]),
      answer({
        costs: [
          [1, 0, 1],
          [1, 2.5, 1],
        ],
      }),
      answer([[1, 0, 1]], { wallValue: 0 }),
    ]).toEqual([4, 5.5, null]);
    expect(answer(openGround(3, 2), { wrap: "x" })).toBe(1);
    expect(() => answer("S.G")).toThrow(entry.InputError);
    expect(() => answer([[0, 0, 0], [0]])).toThrow("1 cells in row 1");
    expect(() => answer(openGround(3), { legs: 3 })).toThrow("unknown option");
  });

  test("is at most 100 KB gzipped", () => {
    expect(gzipSync(readFileSync("dist/path.js"), { level: 9 }).length).toBeLessThanOrEqual(100_000);
  });

  test("the page for games prints what its comments say", () => {
    const code = [...readFileSync("docs/games.md", "utf8").matchAll(/```js\n(.*?)```/gs)]
      .map(([, block]) => block)
      .join("\n");
    const printed = execFileSync(process.execPath, ["--input-type=module", "-e", code], {
      encoding: "utf8",
      env: { NO_COLOR: "1" },
    });
    expect(printed.trim().split("\n")).toEqual(
      [...code.matchAll(/console\.log.*; \/\/ (.*)/g)].map(([, comment]) => comment),
    );
  });
});

describe.skipIf(!hasData)("a map that keeps changing", () => {
  test.each([undefined, "astar"])("gives all 2,000 queries their lengths, by %s", (algorithm) => {
    const patches = dataText("changing/dao_arena2.patch")
      .split(/patch \d+\s+/)
      .slice(1)
      .map((patch) => {
        const [, height, , width, , ...lines] = patch.trim().split(/\s+/);
        return { width: Number(width), height: Number(height), cells: [...lines.join("")].map((cell) => cell !== ".") };
      });
    const map = gridlight.openMap(openGround(281, 209), { algorithm });
    const misses = [];
    let queries = 0;
    for (const line of dataText("changing/dao_arena2.scen").split(/\r?\n/)) {
      const [, , a, b, c, d, length] = line.split(" ").map(Number);
      if (line.startsWith("P ")) map.setArea({ ...patches[a], x: b, y: c });
      if (!line.startsWith("Q ")) continue;
      queries++;
      if (!(Math.abs(map.findPath([a, b], [c, d]).answer - length) < 1e-6)) misses.push(line);
    }
    expect([queries, misses]).toEqual([2000, []]);
  });
});
