import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { load as loadHierarchies } from "../../dist/hierarchies.js";
import { InputError } from "../../dist/index.js";
import { gridlight } from "../support/gridlight.ts";
import { change, costsFrom, costsOfWalk, gamesUpTo } from "../support/movement-reference.ts";

const isClose = (a, b) => a === b || Math.abs(a - b) <= 1e-6 * Math.max(1, b);
const open = ({ width, height }, rules) =>
  gridlight.openMap({ width, height, cells: new Uint8Array(width * height) }, rules);

/** Calls `check` after each round of a random game's edits, with the map and a plain Dijkstra's costs from the start. */
function play(longestSide, numRuns, { prepares, overrides = {} }, check) {
  const property = fc.property(gamesUpTo(longestSide), (game) => {
    const { world, rounds } = structuredClone(game);
    const rules = { ...game.rules, ...overrides };
    const map = open(world, rules);
    if (prepares) map.run("prepare", { algorithm: prepares });
    for (const { edits, start, goals } of rounds) {
      for (const [cell, state] of edits) {
        map.setCell(cell, state);
        change(world, cell, state);
      }
      const costs = costsFrom(world, rules, start);
      const walks = (result) => costsOfWalk(world, rules, result.solution).some((cost) => isClose(result.answer, cost));
      check({ map, start, goals, walks, costTo: ([x, y]) => costs[y * world.width + x] });
    }
    map.dispose();
  });
  fc.assert(property, { numRuns });
}

/** A cave with patches of terrain, and queries between cells that are spread over it. */
function cave(width, height) {
  const { text } = gridlight.generate("path", { generator: "caves", width, height, density: 0.42 });
  const cells = Uint8Array.from(text.replace(/^;.*|\n/gm, ""), (symbol) => +(symbol === "#"));
  const costs = cells.map(
    (_, cell) => 1 + ((Math.floor((cell % width) / 7) * 5 + Math.floor(cell / width / 9) ** 2) % 4),
  );
  const floor = [...cells.keys()]
    .filter((cell) => !cells[cell])
    .map((cell) => [cell % width, Math.floor(cell / width)]);
  const spread = (i) => floor[Math.floor(((i * 0.618034) % 1) * floor.length)];
  return {
    grid: { width, height, cells, costs },
    pairs: Array.from({ length: 40 }, (_, i) => [spread(i), spread(i * i + 7)]),
  };
}

describe("against a plain Dijkstra, under random rules", () => {
  test("the contraction hierarchy gives a shortest path to the nearest goal", () => {
    play(12, 60, {}, ({ map, start, goals, walks, costTo }) => {
      const result = map.findPath(start, goals, { algorithm: "ch" });
      expect(isClose(result.answer ?? Infinity, Math.min(...goals.map(costTo)))).toBe(true);
      if (result.status === "solved") expect([result.optimal, walks(result)]).toEqual([true, true]);
    });
  });

  test("HPA*, prepared before the edits, gives a path wherever there is one", () => {
    play(40, 50, { prepares: "hpa", overrides: { turnCost: undefined } }, ({ map, start, goals, walks, costTo }) => {
      for (const goal of goals) {
        const result = map.findPath(start, goal);
        expect([result.algorithm, result.status]).toEqual(["hpa", costTo(goal) < Infinity ? "solved" : "unsolvable"]);
        if (result.status !== "solved") continue;
        expect([result.solution.path.at(-1), result.optimal, walks(result)]).toEqual([goal, false, true]);
        expect(result.answer).toBeGreaterThan(costTo(goal) - 1e-6);
      }
    });
  });
});

describe("on a map that is large enough for a core, and for three levels of sectors", () => {
  test.each([{}, { diagonal: "none" }, { wrap: "both", portals: [{ from: [40, 40], to: [90, 70], cost: 0 }] }])(
    "the contraction hierarchy equals Dijkstra's algorithm with %j",
    (rules) => {
      const { grid, pairs } = cave(110, 90);
      const map = gridlight.openMap(grid, rules);
      const { costs } = map.findPaths(pairs, { algorithm: "dijkstra" });
      map.run("prepare", { algorithm: "ch" });
      const found = map.findPaths(pairs);
      expect(found.algorithm).toBe("ch");
      expect([...found.costs].filter((cost, i) => !isClose(cost, costs[i]))).toEqual([]);
    },
  );

  test("so it does with a turn cost and several goals", () => {
    const { grid, pairs } = cave(36, 26);
    const map = gridlight.openMap(grid, { turnCost: 1.5, diagonal: "none", facing: "north" });
    const answers = (algorithm) =>
      pairs.map(([start, goal], i) => map.findPath(start, [goal, pairs.at(i - 1)[1]], { algorithm }).answer);
    expect(answers("ch")).toEqual(answers("dijkstra"));
  });

  test.each([{}, { wrap: "both", unitSize: 2 }, { hex: "odd-r", portals: [{ from: [40, 40], to: [2000, 20] }] }])(
    "HPA* is within 3 per cent on average, and repairs itself to just what it would build afresh, with %j",
    (rules) => {
      const { grid, pairs } = cave(2100, 70);
      const [edited, fresh] = [0, 1].map(() => gridlight.openMap(grid, rules));
      edited.run("prepare", { algorithm: "hpa" });
      for (const [index, [[x, y]]] of pairs.entries()) {
        const state = [{ wall: true }, { cost: 0.25 }, { wall: false }][index % 3];
        for (const map of [edited, fresh])
          for (let row = 0; row < 60; row += 1 + (y % 2)) map.setCell([x ^ 1, row], state);
        if (index % 4 === 0) edited.findPath(...pairs[index]);
      }
      const [repaired, built] = [edited, fresh].map((map) => map.run("saveTables", { algorithm: "hpa" }).tables);
      expect(Buffer.compare(repaired, built)).toBe(0);
      const [found, least] = ["hpa", "astar"].map((algorithm) => [...edited.findPaths(pairs, { algorithm }).costs]);
      expect(found.map(Number.isFinite)).toEqual(least.map(Number.isFinite));
      const [total, leastTotal] = [found, least].map((costs) => costs.filter(Number.isFinite).reduce((a, b) => a + b));
      expect(total / leastTotal).toBeGreaterThanOrEqual(1);
      expect(total / leastTotal).toBeLessThan(1.03);
    },
  );
});

describe("the automatic choice", () => {
  const { grid, pairs } = cave(40, 30);
  const chosen = (map, options) => map.findPath(...pairs[1], options).algorithm;

  test("takes a hierarchy only after prepare(), and only under the rules that it was prepared for", () => {
    const map = gridlight.openMap(grid);
    expect([chosen(map, { algorithm: "hpa" }), chosen(map)]).toEqual(["hpa", "astar"]);
    map.run("prepare", { algorithm: "hpa" });
    expect([chosen(map), chosen(map, { diagonal: "none" }), chosen(map, { within: 2 })]).toEqual([
      "hpa",
      "astar",
      "astar",
    ]);
  });

  test("leaves the contraction hierarchy after an edit", () => {
    const map = gridlight.openMap(grid);
    map.run("prepare", { algorithm: "ch" });
    expect(chosen(map)).toBe("ch");
    map.setCell(pairs[2][0], { wall: true });
    expect(chosen(map)).toBe("astar");
  });
});

describe("saved tables", () => {
  const { grid, pairs } = cave(100, 80);
  const bare = { ...grid, costs: undefined };
  const save = async (algorithm, source = grid) => (await gridlight.openMap(source).saveTables({ algorithm })).tables;

  test.each([
    ["ch", grid, {}],
    ["ch", grid, { terrainCosts: [1, 1, 0.5, 7, 3] }],
    ["hpa", grid, { diagonal: "none" }],
    ["alt", grid, { turnCost: 1 }],
    ["jps+bb", bare, {}],
    ["jps+", bare, {}],
  ])(
    "of %s load in gridlight/hierarchies, and give the same paths before and after an edit",
    async (algorithm, source, rules) => {
      const [first, second] = [gridlight, await loadHierarchies()].map((library) => library.openMap(source, rules));
      const { tables } = await first.saveTables({ algorithm });
      const stages = new Set();
      const onProgress = ({ stage }) => stages.add(stage);
      expect(await second.loadTables(tables.buffer, { onProgress })).toMatchObject({ status: "solved", algorithm });
      expect(stages).not.toContain("contraction");
      expect(second.findPaths(pairs).algorithm).toBe(algorithm);
      for (const wall of [true, false]) {
        const [wanted, found] = [first, second].map((map) => ({ ...map.findPaths(pairs), stats: null }));
        expect(found).toEqual(wanted);
        for (const map of [first, second]) map.setCell(pairs[3][0], { wall });
      }
    },
  );

  test("are refused if any byte has changed, or their end is missing", async () => {
    const [tables, map] = [await save("hpa"), gridlight.openMap(grid)];
    const place = fc.oneof(fc.nat(80), fc.nat(tables.length - 1));
    const property = fc.asyncProperty(place, fc.nat(8), async (at, bit) => {
      const damaged = bit === 8 ? tables.slice(0, at) : tables.with(at, tables[at] ^ (1 << bit));
      await expect(map.loadTables(damaged)).rejects.toThrow(at < 12 ? InputError : /damaged or incomplete/);
    });
    await fc.assert(property);
    expect(map.findPath(...pairs[0]).algorithm).toBe("astar");
  });

  test.each([
    ["another map, of 100 by 80 cells", cave(80, 100).grid, {}],
    ["another map, whose cells differ", { ...grid, costs: grid.costs.with(500, 9) }, {}],
    ["other movement rules", grid, { diagonalCost: 1.5 }],
    ["another algorithm", grid, { algorithm: "ch" }],
  ])("are refused if they were saved for %s", async (cause, source, options) => {
    await expect(gridlight.openMap(source).loadTables(await save("hpa"), options)).rejects.toThrow(cause);
  });

  test("name their version if it is not ours, and other data is called that", async () => {
    const map = gridlight.openMap(grid);
    await expect(map.loadTables((await save("alt")).with(8, 2))).rejects.toThrow("saved in format version 2");
    await expect(map.loadTables(new TextEncoder().encode("<!doctype html>"))).rejects.toThrow("other data");
  });
});

test.each(["ch", "hpa"])("%s is traced to the same path that it finds untraced", (algorithm) => {
  const { text } = gridlight.generate("path", { generator: "caves", width: 140, height: 80, density: 0.42 });
  const { result } = gridlight.trace(text, { algorithm });
  expect(result.solution).toEqual(gridlight.solve(text, { algorithm }).solution);
});

test.each(["ch", "hpa"])("%s says at once how much memory it needs, and then fits in that", (algorithm) => {
  const map = gridlight.openMap(cave(algorithm === "ch" ? 130 : 700, algorithm === "ch" ? 130 : 500).grid);
  const { status, reason, stats } = map.run("prepare", { algorithm, memoryLimitMb: 2 });
  expect([status, stats.memoryBytes < 2 ** 20]).toEqual(["limit", true]);
  const memoryLimitMb = Number(/at least (\d+)/.exec(reason)[1]);
  expect(map.run("prepare", { algorithm, memoryLimitMb }).status).toBe("solved");
});
