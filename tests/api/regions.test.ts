import { createHash } from "node:crypto";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { EventType, SetEvent } from "../../dist/index.js";
import { answerRows, dataText, hasData } from "../support/data.ts";
import { answerOf, cli, gridlight, refusal, rows } from "../support/gridlight.ts";
import { gridOf, grids, neighboursOf, plainRegions, textOf } from "../support/regions.ts";

const ALGORITHMS = ["union-find-naive", "union-find", "flood-fill", "runs"];
const neighbourhoods = fc.constantFrom(4, 8);
const generated = (options) => gridlight.generate("regions", options).text;
const digest = (data) => createHash("sha256").update(data).digest("hex").slice(0, 12);

describe.skipIf(!hasData)("the reference answers", () => {
  const known = answerRows(/^small\/regions|^movingai\/.*\.map$/).filter(({ options }) => !options.start);
  test.each(known)("$file $flags has $answer region(s)", ({ file, options, answer }) => {
    const answers = ALGORITHMS.map((algorithm) => answerOf(dataText(file), { ...options, algorithm }));
    expect(answers).toEqual(ALGORITHMS.map(() => answer));
  });
});

describe.each(ALGORITHMS)("%s", (algorithm) => {
  test("agrees with a plain labelling", () => {
    const agrees = (grid, neighbours) => {
      const { labels, bounds, ...brief } = plainRegions(grid, neighbours);
      const map = gridlight.openMap(grid, { algorithm, neighbours });
      expect(map.regions().solution).toEqual(brief);
      expect(map.regions({ labels: true, bounds: true }).solution).toEqual({ ...brief, labels, bounds });
      map.dispose();
    };
    fc.assert(fc.property(grids(), neighbourhoods, agrees), { numRuns: algorithm === "runs" ? 500 : 80 });
  });

  test("says whether cells are joined", () => {
    const joined = (...cells) => gridlight.solve(rows(".#./.#./##."), { algorithm, joined: cells }).solution.joined;
    expect([joined([0, 0], [0, 1]), joined([0, 0], [2, 0]), joined([1, 0], [1, 0])]).toEqual([true, false, false]);
    expect([joined([2, 0], [2, 1], [2, 2]), joined([2, 0], [2, 1], [0, 0])]).toEqual([true, false]);
  });

  test("ends as a limit when memory or time runs out", () => {
    const text = generated({ generator: "noise", width: 1500, height: 1500 });
    expect(gridlight.solve(text, { algorithm, memoryLimitMb: 0.2 })).toMatchObject({ limit: "memoryLimitMb" });
    const late = gridlight.solve(text, { algorithm, timeLimitMs: 0 });
    expect(late).toMatchObject({ status: "limit", limit: "timeLimitMs", algorithm });
    expect(late.stats.expanded).toBeGreaterThan(0);
  });
});

describe("traces", () => {
  const cave = generated({ width: 30, height: 20, seed: 4, rounds: 1 });

  test("of the textbook algorithms never change", () => {
    const signature = (algorithm) => digest(gridlight.trace(cave, { algorithm }).trace.words.events);
    expect(ALGORITHMS.slice(0, 3).map(signature)).toMatchInlineSnapshot(`
      [
        "1b384496f07c",
        "4ef319f6174e",
        "30080aed9966",
      ]
    `);
  });

  test.each(["union-find-naive", "union-find", "runs"])("of %s replay to the regions reported", (algorithm) => {
    const replays = (grid, neighbours) => {
      const { trace, result } = gridlight.trace(textOf(grid), { algorithm, neighbours });
      const [parents, nodes] = [[], []];
      for (let i = 0; i < trace.length; i++) {
        const { type, node, parent, cell, detail } = trace.event(i);
        if (type === EventType.take) for (let k = 0; k < detail; k++) nodes[cell + k] = node;
        if (type === SetEvent.unite || type === SetEvent.shorten) parents[node] = parent;
      }
      const rootOf = (node) => (node in parents ? rootOf(parents[node]) : node);
      const roots = [...new Set(nodes.filter(() => true).map(rootOf))];
      const labels = Int32Array.from(grid.cells, (_, cell) =>
        cell in nodes ? roots.indexOf(rootOf(nodes[cell])) : -1,
      );
      expect(labels).toEqual(plainRegions(grid, neighbours).labels);
      if (algorithm === "runs") return;
      const depthOf = (node) => (node in parents ? 1 + depthOf(parents[node]) : 0);
      expect(result.stats.depth).toBe(Math.max(0, ...nodes.filter(() => true).map(depthOf)));
    };
    fc.assert(fc.property(grids(70, 5), neighbourhoods, replays), { numRuns: 40 });
  });

  test("show what ranks and compression are for", () => {
    const stats = (algorithm) => gridlight.solve(rows(Array(10).fill(".".repeat(20)).join("/")), { algorithm }).stats;
    expect([stats("union-find-naive").depth, stats("union-find").depth]).toEqual([199, 1]);
    expect(stats("union-find-naive").hops).toBeGreaterThan(5 * stats("union-find").hops);
  });
});

/** Prim's algorithm over the fewest walls between each pair of regions. */
function spanningLength(grid, neighbours) {
  const { labels, sizes } = plainRegions(grid, neighbours);
  const open = [...labels.keys()].filter((cell) => labels[cell] >= 0);
  const apart = (a, b) =>
    Math.abs((a % grid.width) - (b % grid.width)) +
    Math.abs(Math.floor(a / grid.width) - Math.floor(b / grid.width)) -
    1;
  const gaps = sizes.map(() => sizes.map(() => Infinity));
  for (const a of open)
    for (const b of open) gaps[labels[a]][labels[b]] = Math.min(gaps[labels[a]][labels[b]], apart(a, b));
  const waiting = new Map(gaps[0].entries());
  waiting.delete(0);
  let total = 0;
  while (waiting.size) {
    const [nearest, gap] = [...waiting].reduce((a, b) => (b[1] < a[1] ? b : a));
    total += gap;
    waiting.delete(nearest);
    for (const [region, old] of waiting) waiting.set(region, Math.min(old, gaps[nearest][region]));
  }
  return total;
}

describe("repair", () => {
  const withFloor = grids(22, 14).filter(({ cells }) => cells.includes(0));
  const differences = (a, b) => [...a.cells.keys()].filter((cell) => a.cells[cell] !== b.cells[cell]);

  test("by tunnels leaves one region, only opens walls, and follows a minimum spanning tree", () => {
    const connects = (grid, neighbours) => {
      const { text, changed, tunnels, regions } = gridlight.run("repair", textOf(grid), { neighbours });
      const after = gridOf(text);
      expect(plainRegions(after, neighbours).connected).toBe(true);
      expect([...changed.toSorted()]).toEqual(differences(grid, after));
      expect(changed.every((cell) => grid.cells[cell] === 1)).toBe(true);
      expect(tunnels.length).toBe(3 * (regions - 1));
      expect(tunnels.reduce((sum, each, i) => sum + (i % 3 === 2 ? each : 0), 0)).toBe(
        spanningLength(grid, neighbours),
      );
      expect(tunnels.every((cell, i) => i % 3 === 2 || grid.cells[cell] === 0)).toBe(true);
    };
    fc.assert(fc.property(withFloor, neighbourhoods, connects), { numRuns: 300 });
  });

  test("by keeping the largest region only fills the others", () => {
    const keeps = (grid, neighbours) => {
      const { text, changed } = gridlight.run("repair", textOf(grid), { neighbours, method: "largest" });
      const { sizes, labels } = plainRegions(grid, neighbours);
      const largest = sizes.indexOf(Math.max(...sizes));
      expect(gridOf(text).cells).toEqual(Uint8Array.from(labels, (label) => +(label !== largest)));
      expect([...changed]).toEqual(differences(grid, gridOf(text)));
    };
    fc.assert(fc.property(withFloor, neighbourhoods, keeps));
  });

  test("keeps comments, costs and endpoints, and refuses solid rock", () => {
    expect(gridlight.run("repair", rows("; Crypt/S5##G")).text).toBe(rows("; Crypt/S5..G"));
    expect(refusal(() => gridlight.run("repair", rows("##"))).message).toMatch(/no floor cell/);
  });
});

describe("generators", () => {
  const sizes = fc.record({
    width: fc.integer({ min: 5, max: 70 }),
    height: fc.integer({ min: 5, max: 40 }),
    seed: fc.nat(),
  });

  test("give the same map for a seed, release after release", () => {
    const maps = ["noise", "caves", "rooms", "maze"].map((generator) => generated({ generator, seed: 7 }));
    expect(maps.map(digest)).toMatchInlineSnapshot(`
      [
        "bf5228d91904",
        "5bf63a85a6dc",
        "84e2d1b59dbc",
        "a03ab76c3cff",
      ]
    `);
    expect(generated({ seed: 8 })).not.toBe(maps[1]);
  });

  test("make caves by smoothing noise", () => {
    const smooths = (recipe) => {
      const grid = gridOf(generated({ ...recipe, generator: "noise" }));
      for (let round = 0; round < 2; round++) {
        const old = grid.cells;
        grid.cells = old.map((_, cell) => +([cell, ...neighboursOf(grid, cell, 8)].filter((c) => !old[c]).length <= 4));
      }
      expect(generated({ ...recipe, rounds: 2 })).toBe(textOf(grid));
    };
    fc.assert(fc.property(sizes, smooths), { numRuns: 20 });
  });

  test("make mazes that are trees over all junctions", () => {
    const isTree = (recipe) => {
      const junctions = ((recipe.width - 1) >> 1) * ((recipe.height - 1) >> 1);
      expect(plainRegions(gridOf(generated({ ...recipe, generator: "maze" }))).sizes).toEqual([2 * junctions - 1]);
    };
    fc.assert(fc.property(sizes, isTree), { numRuns: 40 });
  });

  test("can build a maze again from its text", () => {
    const maze = generated({ generator: "maze", seed: 9 });
    expect(`; maze seed: 9\n${gridlight.run("rebuildMaze", maze).text}`).toBe(maze);
    expect(refusal(() => gridlight.run("rebuildMaze", rows(".../.../..."))).message).toMatch(/not a generated maze/);
  });

  test("make rooms that are connected and walled in, up to the most that fit", () => {
    const isSound = (recipe, fullness) => {
      const rooms = Math.ceil((fullness / 10) * ((recipe.width - 1) >> 2) * ((recipe.height - 1) >> 2));
      const { sizes, bounds } = plainRegions(gridOf(generated({ ...recipe, generator: "rooms", rooms })));
      expect(sizes).toHaveLength(1);
      expect(sizes[0]).toBeGreaterThanOrEqual(9 * rooms);
      expect(
        Math.min(bounds[0], bounds[1], recipe.width - 1 - bounds[2], recipe.height - 1 - bounds[3]),
      ).toBeGreaterThan(0);
    };
    fc.assert(fc.property(sizes, fc.integer({ min: 1, max: 10 }), isSound));
  });

  test.each([
    [{ generator: "maze", width: 2 }, /2 by 31 is too small .* at least 3 a side/],
    [{ generator: "rooms", width: 9, height: 9, rooms: 5 }, /too small for 5 rooms: it holds at most 4/],
    [{ width: 8193 }, /from 1 to 8192/],
    [{ density: 1, connect: "tunnels" }, /no floor cell/],
  ])("refuse %o", (options, message) => expect(refusal(() => generated(options)).message).toMatch(message));

  test.each(["tunnels", "largest", "reseed"])("connect a cave by %s", (connect) => {
    expect(answerOf(generated({ seed: 2 }))).toBeGreaterThan(1);
    expect(answerOf(generated({ seed: 2, connect }))).toBe(1);
  });

  test("survey seeds, and reseed to the first that is connected", () => {
    const recipe = { width: 24, height: 16, seed: 2 };
    const counts = Array.from({ length: 40 }, (_, i) => answerOf(generated({ ...recipe, seed: 2 + i })));
    const [connected, first] = [counts.filter((count) => count === 1).length, 2 + counts.indexOf(1)];
    expect(gridlight.run("survey", "", { ...recipe, seeds: 40 })).toMatchObject({
      connected,
      share: connected / 40,
      meanRegions: counts.reduce((a, b) => a + b) / 40,
      firstConnected: first,
    });
    expect(gridlight.generate("regions", { ...recipe, connect: "reseed" }).seed).toBe(first);
    expect(gridlight.generate("regions", { generator: "noise", connect: "reseed", seeds: 3 }).limit).toBe("seeds");
  });
});

describe("the command line", () => {
  test.each([
    ["S.G", 0, "1"],
    [".#.", 1, "2"],
    ["###", 1, "0"],
    [".?.", 2, ""],
  ])("with --require-connected, %s exits with %i", (map, status, answer) => {
    const run = cli(["solve", "-", "--require-connected"], rows(map));
    expect([run.status, run.stdout.trim()]).toEqual([status, answer]);
  });

  test("repairs, exports and surveys", () => {
    expect(cli(["repair", "-"], rows(".##.")).stdout).toBe(rows("...."));
    expect(cli(["export-map", "-", "--format", "csv"], rows(".#/#.")).stdout).toBe(rows("0,1/1,0"));
    expect(cli(["survey", "--generator", "maze", "--seeds", "5"])).toMatchObject({ status: 0, stdout: "1\n" });
  });
});

test("cells to compare must be two or more, and on the map", () => {
  expect(refusal(() => gridlight.solve("..", { joined: "0,0" })).expected).toMatch(/two cells/);
  expect(refusal(() => gridlight.solve("..", { joined: "0,0 2,0" })).found).toMatch(/2,0/);
});
