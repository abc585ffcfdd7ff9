import { readdirSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { matchesScenario } from "../../dist/index.js";
import { dataPath, dataText, hasData } from "../support/data.ts";
import { cli, gridlight, refusal, rows } from "../support/gridlight.ts";
import { costOfPath, costsFrom, maps, tableLines, textOf } from "../support/path-reference.ts";

function withMap(source, options, use) {
  const map = gridlight.openMap(source, options);
  try {
    return use(map);
  } finally {
    map.dispose();
  }
}

describe("an open map", () => {
  // Each keeps one of several equally short ways, and open ground among pillars has the most of those.
  test.each(
    [0.03, 0.12, 0.3].flatMap((density) => [
      [density, "jps+bb", "strict"],
      [density, "jps+", "none"],
      [density, "jps+alt", "none"],
    ]),
  )("with %d walls, %s under %s is as short as Dijkstra between every two cells", (density, algorithm, diagonal) => {
    const [width, height] = [23, 17];
    for (let seed = 1; seed <= 4; seed++) {
      const { text } = gridlight.generate("regions", { generator: "noise", width, height, density, seed });
      withMap(text, { diagonal }, (map) => {
        const cells = Array.from({ length: width * height }, (_, cell) => [cell % width, Math.floor(cell / width)]);
        for (const start of cells) {
          const { distances } = map.distances(start);
          const { costs } = map.findPaths(
            cells.map((goal) => [start, goal]),
            { algorithm },
          );
          const wrong = cells.filter(
            (_, i) => costs[i] !== distances[i] && !(Math.abs(costs[i] - distances[i]) < 1e-6),
          );
          expect(wrong, `seed ${seed}, from ${start}`).toEqual([]);
        }
      });
    }
  });

  test.each([
    ["..\n.", {}, "a row of 1 cells"],
    ["..", { diagonal: "some" }, "strict loose any none"],
    ["..", { colour: 1 }, "unknown option"],
    ["..", { neighbours: 5 }, "neighbours"],
    ["..", { algorithm: "bitset" }, "bitset"],
    ["..", { kind: "slide" }, "a map"],
    [".5", { algorithm: "jps+" }, "cell costs"],
    [{ width: 2, height: 2, cells: new Uint8Array(3) }, {}, "3 cells"],
  ])("%j with %j is refused on opening", (source, options, words) => {
    expect(refusal(() => gridlight.openMap(source, options)).message).toContain(words);
  });

  test("serves paths and regions from a grid, each with its own options", () => {
    const grid = { width: 2, height: 2, cells: Uint8Array.of(0, 1, 1, 0) };
    withMap(grid, { diagonal: "any", neighbours: 4 }, (map) => {
      expect([map.width, map.height, map.regions().answer]).toEqual([2, 2, 2]);
      expect(map.findPath([0, 0], [1, 1]).answer).toBe(Math.SQRT2);
      expect(map.findPath([0, 0], [1, 1], { diagonal: "strict" }).status).toBe("unsolvable");
      expect(map.run("repair").changed).toHaveLength(1);
    });
  });

  test("prepares a table, and refuses an unreachable goal without a search", () => {
    withMap("...#.", {}, (map) => {
      expect(map.findPath([0, 0], [2, 0])).toMatchObject({ algorithm: "jps+", answer: 2 });
      expect(map.findPath([0, 0], [4, 0])).toMatchObject({ status: "unsolvable", stats: { expanded: 0 } });
      expect(
        map.findPath(
          [0, 0],
          [
            [4, 0],
            [2, 0],
            [1, 0],
          ],
        ).answer,
      ).toBe(1);
    });
  });

  test("never takes a missing endpoint from the text", () => {
    withMap("S.G", {}, (map) => expect(refusal(() => map.findPath([0, 0], undefined)).message).toContain("goal"));
  });

  test("says so once it is disposed", () => {
    expect(() => withMap("..", {}, (map) => map).findPath([0, 0], [1, 0])).toThrow("disposed");
  });

  test("stays right as cells change", () => {
    const property = fc.property(maps({ cells: 30 }), ({ map: original, cells }) => {
      const model = structuredClone(original);
      withMap(textOf(model), {}, (map) => {
        for (let i = 0; i < cells.length; i += 3) {
          const [[x, y], start, goal] = cells.slice(i);
          model[y][x] = model[y][x] === "#" ? "." : "#";
          map.setCell([x, y], { wall: model[y][x] === "#" });
          const best = costsFrom(model, start)[goal[1]][goal[0]];
          for (const algorithm of [undefined, "astar", "jps", "jps+", "jps+bb", "jps+alt"]) {
            expect(map.findPath(start, goal, { algorithm }).answer ?? Infinity).toBeCloseTo(best, 9);
          }
          for (const diagonal of ["loose", "none"]) {
            const { answer } = map.findPath(start, goal, { diagonal });
            expect(answer ?? Infinity).toBeCloseTo(costsFrom(model, start, diagonal)[goal[1]][goal[0]], 9);
          }
        }
        expect(map.run("jpsTable").text.split("\n").slice(0, -1)).toEqual(tableLines(model));
        expect(map.regions().answer).toBe(gridlight.solve(textOf(model), { kind: "regions" }).answer);
      });
    });
    fc.assert(property, { numRuns: 60 });
  });

  test("has the right jump table after many changes between two queries", () => {
    const batches = fc.array(fc.array(fc.tuple(fc.nat(), fc.nat(5), fc.nat(5), fc.boolean()), { maxLength: 6 }));
    const property = fc.property(maps({ cells: 30 }), batches, ({ map: original, cells }, rounds) => {
      const model = structuredClone(original);
      withMap(textOf(model), {}, (map) => {
        for (const round of rounds) {
          for (const [place, across, down, wall] of round) {
            const [x, y] = cells[place % cells.length];
            const [width, height] = [Math.min(across + 1, map.width - x), Math.min(down + 1, map.height - y)];
            map.setArea({ x, y, width, height, cells: Array(width * height).fill(wall) });
            for (const row of model.slice(y, y + height)) row.fill(wall ? "#" : ".", x, x + width);
          }
          expect(map.run("jpsTable").text.split("\n").slice(0, -1)).toEqual(tableLines(model));
        }
      });
    });
    fc.assert(property, { numRuns: 60 });
  });

  test("follows a cell's cost there and back", () => {
    withMap("...", {}, (map) => {
      map.setCell([1, 0], { cost: 7 });
      expect(map.findPath([0, 0], [2, 0])).toMatchObject({ algorithm: "astar", answer: 8 });
      map.setCell([1, 0], { cost: 1 });
      expect(map.findPath([0, 0], [2, 0])).toMatchObject({ algorithm: "jps+", answer: 2 });
      expect(refusal(() => map.setCell([3, 0], { wall: true })).message).toContain("outside the map");
      expect(refusal(() => map.setCell([0, 0], { cost: 0 })).message).toContain("from 0.01 to 10000");
    });
  });

  test.each(["astar", "bidirectional", "idastar", "jps", "jps+", "jps+bb"])(
    "answers many queries at once by %s",
    (algorithm) => {
      const property = fc.property(maps({ cells: 40 }), ({ map, cells: [start, ...goals] }) => {
        const best = costsFrom(map, start);
        const batch = withMap(textOf(map), { algorithm }, (open) => open.findPaths(goals.map((goal) => [start, goal])));
        for (const [query, [x, y]] of goals.entries()) {
          const flat = [...batch.points.subarray(batch.offsets[query], batch.offsets[query + 1])];
          const path = flat.flatMap((value, i) => (i % 2 ? [[flat[i - 1], value]] : []));
          expect(batch.costs[query]).toBeCloseTo(best[y][x], 9);
          expect(path.length > 0 ? costOfPath(map, path) : Infinity).toBeCloseTo(best[y][x], 9);
        }
      });
      fc.assert(property, { numRuns: 50 });
    },
  );

  test("refuses malformed queries", () => {
    withMap("..", {}, (map) => {
      expect(refusal(() => map.findPaths(Int32Array.of(0, 0, 1))).message).toContain("four a query");
      expect(
        refusal(() =>
          map.findPaths([
            [
              [0, 0],
              [0.5, 0],
            ],
          ]),
        ).message,
      ).toContain("pairs");
      expect(refusal(() => map.findPaths(Int32Array.of(0, 0, 1, 0, 0, 0, 2, 0))).message).toContain(
        "query 1 the goal 2,0",
      );
      expect(map.findPaths([]).costs).toHaveLength(0);
    });
  });

  test("prepares goal bounds with progress, survives a cancel, and then uses them", async () => {
    const map = gridlight.openMap(gridlight.generate("path", { width: 160, height: 160 }).text);
    const controller = new AbortController();
    const onProgress = ({ stage }) => stage === "goal bounds" && controller.abort(new Error("enough"));
    await expect(map.prepare({ algorithm: "jps+bb", signal: controller.signal, onProgress })).rejects.toThrow("enough");
    const plain = map.run("solve");
    await map.prepare({ algorithm: "jps+bb" });
    const bounded = map.run("solve");
    expect([plain.algorithm, bounded.algorithm, bounded.answer]).toEqual(["jps+", "jps+bb", plain.answer]);
    expect(bounded.stats.expanded).toBeLessThan(plain.stats.expanded / 2);
    map.dispose();
  });
});

describe("scenarios", () => {
  const map = rows("..#/...");
  const read = (lines) => gridlight.run("scenario", map, { scenario: lines });

  test("are read with tabs or spaces, whatever the map is called", () => {
    const { queries, lengths, lines } = read(
      "version 1.0\r\n\r\n0 my old.map 3 2 0 0 2 1 2.41\r\n1\tb\t3\t2\t1\t0\t1\t1\t1",
    );
    expect([[...queries], [...lengths], [...lines]]).toEqual([
      [0, 0, 2, 1, 1, 0, 1, 1],
      [2.41, 1],
      [3, 4],
    ]);
  });

  test("skip and count the queries that have an endpoint on a wall", () => {
    const scenario = "version 1\n0 a 3 2 2 0 0 0 2\n0 a 3 2 0 0 1 0 1\n";
    const reply = read(scenario);
    expect(reply).toMatchObject({
      skipped: 1,
      lines: Int32Array.of(3),
      notes: [expect.stringMatching(/Skipped 1 of 2/)],
    });
  });

  test.each([
    ["version 2", 1, 1, '"version 1"'],
    ["version 1\n0 a 4 2 0 0 1 1 1", 2, 5, "another map, of 4 by 2"],
    ["version 1\n0 a 3 2 0 0 2 0 1", 2, 13, "another map, with an endpoint at 2,0"],
    ["version 1\n0 a 3 2 0 x 1 1 1", 2, 11, "a whole number"],
    ["version 1\n0 a 3 2 0 0 1 1 far", 2, 17, "a length"],
    ["version 1\n0 a 3 2", 2, 8, "4 fields"],
  ])("%j is refused at %i:%i", (text, line, column, words) => {
    expect(refusal(() => read(text))).toMatchObject({ line, column, message: expect.stringContaining(words) });
  });

  test("gridlight scen counts wrong lengths, and fails on one", () => {
    const scenario = "version 1\n0 a 8 4 0 0 1 0 1\n0 a 8 4 0 0 1 0 2\n";
    const { status, stdout, stderr } = cli(["scen", "tests/samples/path/yard.map", "-", "--json"], scenario);
    expect([status, JSON.parse(stdout)]).toMatchObject([1, { queries: 2, wrong: 1, algorithm: "jps+" }]);
    expect(stderr).toContain("Line 3: found 1.00000");
  });
});

describe.skipIf(!hasData)("Moving AI", () => {
  const names = hasData ? readdirSync(dataPath("movingai")).filter((name) => name.endsWith(".scen")) : [];

  function wrongLines(name, algorithm, every = 1) {
    return withMap(dataText(`movingai/${name.replace(".scen", "")}`), { algorithm }, (map) => {
      const { queries, lengths, lines } = map.run("scenario", { scenario: dataText(`movingai/${name}`) });
      const chosen = [...lengths.keys()].filter((query) => query % every === 0);
      const { costs } = map.findPaths(
        queries.filter((_, i) => (i >> 2) % every === 0),
        { costsOnly: true },
      );
      expect(chosen.length).toBeGreaterThan(0);
      return chosen.filter((query, i) => !matchesScenario(costs[i], lengths[query])).map((query) => lines[query]);
    });
  }

  test("there are 11 scenario files", () => expect(names).toHaveLength(11));

  test.each(names)("every query of %s has its listed length", (name) => {
    expect(wrongLines(name, "jps+")).toEqual([]);
    for (const algorithm of ["astar", "jps"]) expect(wrongLines(name, algorithm, 100)).toEqual([]);
  });

  test.each(["arena", "den520d", "ht_chantry", "lak303d"])("and by goal bounds on %s", (name) => {
    expect(wrongLines(`${name}.map.scen`, "jps+bb")).toEqual([]);
  });
});
