import { createHash } from "node:crypto";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { EventType, PathEvent } from "../../dist/index.js";
import { answerRows, dataText, hasData } from "../support/data.ts";
import { answerOf, gridlight, refusal, rows } from "../support/gridlight.ts";
import { costOfPath, costsFrom, isOpen, maps, textOf } from "../support/path-reference.ts";

const RULES = ["strict", "loose", "any", "none"];
const STEPPING = ["bfs", "dfs", "dls", "iddfs", "dijkstra", "greedy", "astar", "bidirectional", "idastar", "alt"];
const JUMPING = ["jps", "jps+", "jps+bb", "jps+alt"];
const rules = fc.constantFrom(...RULES);
const estimates = fc.record({
  heuristic: fc.constantFrom("auto", "octile", "manhattan", "euclidean", "chebyshev", "none"),
  weight: fc.constantFrom(1, 1, 1, 0, 0.5, 1.5, 100),
  ties: fc.constantFrom("nearest", "first", "last"),
});
const solve = (map, options) => gridlight.solve(textOf(map), options);
const eventsOf = (trace, type) =>
  Array.from({ length: trace.length }, (_, i) => trace.event(i)).filter((each) => each.type === type);

/** The path is legal, costs what is claimed, is shortest if that is claimed, and is the one that the trace shows. */
function expectSound({ map, cells: [start, goal] }, options) {
  const best = costsFrom(map, start, options.diagonal)[goal[1]][goal[0]];
  const result = solve(map, { ...options, start, goal });
  expect(result.status).toBe(best < Infinity ? "solved" : "unsolvable");
  if (best === Infinity) return result;
  const { path } = result.solution;
  expect([path[0], path.at(-1)]).toEqual([start, goal]);
  expect(result.answer).toBeCloseTo(costOfPath(map, path, options.diagonal), 9);
  if (result.optimal) expect(result.answer).toBeCloseTo(best, 9);
  const traced = gridlight.trace(textOf(map), { ...options, start, goal });
  expect([traced.result.solution, traced.result.stats.expanded]).toEqual([result.solution, result.stats.expanded]);
  return result;
}

describe("against a plain Dijkstra", () => {
  test.each(STEPPING)("%s is sound under every rule and estimate, with costs or without", (algorithm) => {
    const cases = fc.oneof(maps(), maps({ costs: true }));
    const property = fc.property(cases, rules, estimates, (each, diagonal, options) => {
      expectSound(each, { algorithm, diagonal, ...options });
    });
    fc.assert(property, { numRuns: 200 });
  });

  test.each([...JUMPING.map((name) => [name, "strict"]), ["jps", "none"], ["jps+", "none"], ["jps+alt", "none"]])(
    "%s is sound under %s",
    (algorithm, diagonal) => {
      const property = fc.property(maps(), estimates, (each, options) => {
        expect(expectSound(each, { algorithm, diagonal }).optimal).not.toBe(false);
        expectSound(each, { algorithm, diagonal, ...options });
      });
      fc.assert(property, { numRuns: 300 });
    },
  );

  test("the closest of several goals is found, however many there are", () => {
    const algorithms = fc.constantFrom(undefined, "dijkstra", "idastar");
    const cases = fc.oneof(maps({ costs: true, cells: 4 }), maps({ cells: 24 }));
    const property = fc.property(cases, rules, algorithms, ({ map, cells: [start, ...goals] }, diagonal, algorithm) => {
      const costs = costsFrom(map, start, diagonal);
      const { answer } = solve(map, { start, goals, diagonal, algorithm });
      expect(answer ?? Infinity).toBeCloseTo(Math.min(...goals.map(([x, y]) => costs[y][x])), 9);
    });
    fc.assert(property);
  });

  test("nearest ends at the reachable cell nearest the goal, and says so", () => {
    const property = fc.property(maps(), rules, ({ map, cells: [start, goal] }, diagonal) => {
      fc.pre(isOpen(map, ...start));
      const costs = costsFrom(map, start, diagonal);
      const gap = ([x, y]) => (x - goal[0]) ** 2 + (y - goal[1]) ** 2;
      const least = Math.min(
        ...costs.flatMap((row, y) => row.map((cost, x) => (cost < Infinity ? gap([x, y]) : cost))),
      );
      const result = solve(map, { start, goal, diagonal, nearest: true });
      const [x, y] = result.solution.path.at(-1);
      expect([gap([x, y]), result.nearest]).toEqual([least, least > 0 || undefined]);
      expect(result.answer).toBeCloseTo(costs[y][x], 9);
    });
    fc.assert(property, { numRuns: 200 });
  });

  test("a distance field holds every cell's cost", () => {
    const property = fc.property(maps({ costs: true }), rules, ({ map, cells: [start] }, diagonal) => {
      const { distances } = gridlight.run("distances", textOf(map), { start, diagonal });
      const rounded = (costs) => Array.from(costs, (cost) => Math.round(cost * 1000));
      expect(rounded(distances)).toEqual(rounded(costsFrom(map, start, diagonal).flat()));
    });
    fc.assert(property);
  });
});

describe("smoothing", () => {
  /** Whether a line between centres meets a cell's closed square: by separating axes. */
  const touches = ([ax, ay], [bx, by], x, y) =>
    x >= Math.min(ax, bx) &&
    x <= Math.max(ax, bx) &&
    y >= Math.min(ay, by) &&
    y <= Math.max(ay, by) &&
    2 * Math.abs((bx - ax) * (y - ay) - (by - ay) * (x - ax)) <= Math.abs(bx - ax) + Math.abs(by - ay);

  test("never touches a wall, and never lengthens the path", () => {
    const property = fc.property(
      maps(),
      fc.constantFrom("strict", "none"),
      ({ map, cells: [start, goal] }, diagonal) => {
        const { solution, answer } = solve(map, { start, goal, diagonal, smooth: true });
        fc.pre(solution !== null);
        const { path, length } = solution.smoothed;
        const clipped = (to, i) =>
          map.some((row, y) => row.some((cell, x) => cell === "#" && touches(path[i], to, x, y)));
        expect([path[0], path.at(-1), path.slice(1).some(clipped)]).toEqual([start, goal, false]);
        expect(length).toBeLessThan(answer + 1e-9);
      },
    );
    fc.assert(property, { numRuns: 200 });
  });

  test("crosses open ground in one line, but not dearer ground", () => {
    const smoothed = (text) => gridlight.solve(rows(text), { smooth: true }).solution.smoothed;
    expect(smoothed("S..../...../....G")).toEqual({
      path: [
        [0, 0],
        [4, 2],
      ],
      length: Math.hypot(4, 2),
    });
    expect(smoothed("S999G/.....").path.length).toBeGreaterThan(2);
  });
});

describe("when there is no path", () => {
  test.each([
    ["S.#G", {}, "Walls separate the start from the goal."],
    ["..#.", { start: [2, 0], goal: [2, 0] }, "The start is on a wall."],
    ["..#.", { start: [0, 0], goal: [2, 0] }, "The goal is on a wall."],
    ["G#S#G", {}, "Walls separate the start from every goal."],
  ])("%s %j gives the reason", (text, options, reason) => {
    expect(gridlight.solve(text, options)).toMatchObject({ status: "unsolvable", reason });
  });

  test("the barrier is the thinnest wall between the two regions", () => {
    const { walls, sides } = gridlight.run("barrier", rows("S.###G/..#.#./####.."));
    expect(walls).toHaveLength(2);
    expect(sides.join("")).toBe("110002110002000022");
  });

  test("opening the barrier makes a path", () => {
    const property = fc.property(maps(), rules, ({ map, cells: [start, goal] }, diagonal) => {
      const { walls } = gridlight.run("barrier", textOf(map), { start, goal, diagonal });
      expect(walls.length === 0).toBe(costsFrom(map, start, diagonal)[goal[1]][goal[0]] < Infinity);
      const opened = structuredClone(map);
      for (const [x, y] of walls) opened[y][x] = ".";
      expect(costsFrom(opened, start, diagonal)[goal[1]][goal[0]]).toBeLessThan(Infinity);
    });
    fc.assert(property);
  });
});

describe("choosing", () => {
  test.each([
    ["S.G", {}, "jps"],
    ["S.G", { diagonal: "none" }, "jps"],
    ["S.G", { diagonal: "any" }, "astar"],
    ["S5G", {}, "astar"],
    ["GSG", {}, "astar"],
    ["S.G", { weight: 2 }, "astar"],
  ])("%s with %j runs %s", (text, options, algorithm) => {
    expect(gridlight.solve(text, options).algorithm).toBe(algorithm);
  });

  test.each([
    [{ algorithm: "bfs" }, false],
    [{ algorithm: "bfs", diagonal: "none" }, true],
    [{ algorithm: "dfs" }, false],
    [{ algorithm: "greedy" }, false],
    [{ algorithm: "dijkstra", weight: 3 }, true],
    [{ algorithm: "bidirectional" }, true],
    [{ algorithm: "idastar" }, true],
    [{ weight: 1.01 }, false],
    [{ heuristic: "manhattan" }, false],
    [{ heuristic: "manhattan", diagonal: "none" }, true],
    [{ heuristic: "euclidean" }, true],
  ])("%j is sure to be shortest: %s", (options, optimal) => {
    expect(gridlight.solve("S.G", options).optimal).toBe(optimal);
  });

  test.each([
    ["S5G", { algorithm: "jps" }, "jps does not support a map with cell costs"],
    ["S.G", { algorithm: "jps", diagonal: "loose" }, "jps does not support any diagonal rule but strict or none"],
    ["S.G", { algorithm: "jps+bb", diagonal: "none" }, "jps+bb does not support any diagonal rule but strict"],
    ["GSG", { algorithm: "bidirectional" }, "bidirectional does not support several goals"],
    ["S..", {}, "no goal"],
    ["...", { goal: [0, 0] }, "no start"],
    ["S.G", { goal: [3, 0] }, "the goal 3,0 outside the map"],
    ["S.G", { weight: -1 }, "a number from 0 to 100"],
    ["version 1\n0\ta.map\t1\t1\t0\t0\t0\t0\t0\n", {}, "a Moving AI scenario file"],
  ])("%j with %j is refused", (text, options, words) => {
    expect(refusal(() => gridlight.solve(text, options)).message).toContain(words);
  });
});

describe("traces", () => {
  const garden = rows("S....#....../..##.#..##../...#....#.../.#.####.#.#./.#......#.#G");

  test("the textbook algorithms' traces never change", () => {
    const signature = (algorithm) => {
      const { events, payload } = gridlight.trace(garden, { algorithm }).trace.words;
      return [algorithm, createHash("sha256").update(events).update(payload).digest("hex").slice(0, 12)];
    };
    expect(Object.fromEntries([...STEPPING, "jps", "jps+"].map(signature))).toMatchInlineSnapshot(`
      {
        "alt": "2582182a416f",
        "astar": "06078d50d9ab",
        "bfs": "8b0b994fc974",
        "bidirectional": "5d27f5118ba4",
        "dfs": "421581697cc1",
        "dijkstra": "05d98952e338",
        "dls": "63ef1cfd7ae1",
        "greedy": "0042ecdc818b",
        "idastar": "7be3d5674781",
        "iddfs": "e15dcc7827ab",
        "jps": "b787bee1dd31",
        "jps+": "32fed3dcef91",
      }
    `);
  });

  test("jps+ with every turn keeps its trace, and forced turns alone find as short a path with less work", () => {
    const all = gridlight.trace(garden, { algorithm: "jps+", turns: "all" });
    const { events, payload } = all.trace.words;
    expect(createHash("sha256").update(events).update(payload).digest("hex").slice(0, 12)).toBe("9adccc406083");
    const forced = gridlight.solve(garden, { algorithm: "jps+" });
    expect(forced.answer).toBe(all.result.answer);
    expect(forced.stats.reached).toBeLessThan(all.result.stats.reached);
  });

  test.each([
    ["first", [0, 1, 2, 3]],
    ["last", [0, 2, 3]],
  ])("with ties %s, cells are taken in the order %j", (ties, order) => {
    const { trace } = gridlight.trace(rows("S./.G"), { algorithm: "astar", diagonal: "none", ties });
    expect(eventsOf(trace, EventType.take).map(({ cell }) => cell)).toEqual(order);
  });

  test("jps shows every cell that it scans", () => {
    const { trace, result } = gridlight.trace(garden, { algorithm: "jps" });
    const length = (a, b) =>
      1 + Math.max(Math.abs((a % 12) - (b % 12)), Math.abs(Math.floor(a / 12) - Math.floor(b / 12)));
    const ends = eventsOf(trace, PathEvent.scan).flatMap(({ payload }) => [...payload]);
    expect(ends.reduce((sum, cell, i) => (i % 2 ? sum + length(ends[i - 1], cell) : sum), 0)).toBe(
      result.stats.scanned,
    );
    expect(result.stats.scanned).toBeGreaterThan(result.stats.expanded);
  });

  test("preprocessing comes in three stages before the search", () => {
    const { trace } = gridlight.trace(rows("S../.#./..G"), { algorithm: "jps+", preprocessing: true });
    expect(eventsOf(trace, PathEvent.stage).map(({ detail }) => detail)).toEqual([0, 1, 2, 3]);
    expect(eventsOf(trace, PathEvent.jumpPoint).map(({ cell }) => cell)).toEqual([0, 2, 6, 8]);
    expect(eventsOf(trace, PathEvent.sweep)).toHaveLength(8 * 3);
  });
});

describe("endpoints", () => {
  test("read succeeds without them, and folds in those of the options", () => {
    expect(gridlight.read("..#", { kind: "path" }).text).toBe("..#\n");
    expect(gridlight.read("S.G", { start: [1, 0], goal: [0, 0] }).text).toBe("GS.\n");
  });

  test("they are placed far apart in the largest region", () => {
    expect(gridlight.run("place", rows(".#.../##...")).text).toBe(rows(".#S../##..G"));
    expect(gridlight.run("place", "..S#....").text).toBe("G.S#....\n");
    expect(refusal(() => gridlight.run("place", "##")).message).toContain("no floor cell");
  });

  test.each(["noise", "caves", "rooms", "maze"])("a generated map of %s is solvable", (generator) => {
    expect(gridlight.solve(gridlight.generate("path", { generator, seed: 3 }).text).answer).toBeGreaterThan(5);
  });
});

describe("limits", () => {
  const cave = gridlight.generate("path", { width: 300, height: 300 }).text;

  test.each([...STEPPING, ...JUMPING])("%s ends as limit when memory is short", (algorithm) => {
    for (const memoryLimitMb of [0, 0.03]) {
      expect(gridlight.solve(cave, { algorithm, memoryLimitMb })).toMatchObject({
        status: "limit",
        limit: "memoryLimitMb",
      });
    }
  });

  test("preparing goal bounds ends as limit when time is short", () => {
    expect(gridlight.solve(cave, { algorithm: "jps+bb", timeLimitMs: 1 })).toMatchObject({ limit: "timeLimitMs" });
  });
});

describe.skipIf(!hasData)("the reference answers", () => {
  test.each(answerRows(/^(small\/path|jps-codingame)/))("$file $flags gives $answer", ({ file, options, answer }) => {
    for (const algorithm of [undefined, "dijkstra", "astar", "bidirectional", "idastar"]) {
      expect(answerOf(dataText(file), { ...options, algorithm })).toBe(answer);
    }
  });
});
