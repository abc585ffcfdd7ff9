import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { EventType, PathEvent } from "../../dist/index.js";
import { gridlight, refusal, rows } from "../support/gridlight.ts";
import { costsFrom, maps, textOf } from "../support/path-reference.ts";

const FOUR_WAY = { diagonal: "none" };
const eventsOf = (trace) => Array.from({ length: trace.length }, (_, i) => trace.event(i));

/** A cave with stripes of terrain, if any costs are given, and pairs of cells that are joined. */
function cave(side, options, costs = [1]) {
  const { text } = gridlight.generate("path", { generator: "caves", width: side, height: side, density: 0.42 });
  const symbols = text.replace(/^;.*|\n/gm, "");
  const cells = Uint8Array.from(symbols, (symbol) => +(symbol === "#"));
  const terrain = Array.from(cells, (_, cell) => costs[(((cell % side) >> 3) + ((cell / side) >> 4)) % costs.length]);
  const map = gridlight.openMap({ width: side, height: side, cells, costs: terrain }, options);
  const pointOf = (cell) => [cell % side, Math.floor(cell / side)];
  const { distances } = map.distances(pointOf(symbols.indexOf("S")));
  const joined = [...distances.keys()].filter((cell) => distances[cell] < Infinity).map(pointOf);
  const pairs = Array.from({ length: 40 }, (_, i) => [7919, 104729].map((n) => joined[((i + 1) * n) % joined.length]));
  return { map, pairs, wall: pointOf(cells.indexOf(1, 10 * side)) };
}

const rounded = ({ costs }) => Array.from(costs, (cost) => cost.toFixed(5));

describe("landmarks", () => {
  test.each([
    ["alt", FOUR_WAY, [1, 2, 3, 5]],
    ["alt", FOUR_WAY, [0.5, 1, 25]],
    ["alt", {}, [1, 9]],
    ["alt", { diagonal: "any", diagonalCost: 1.5 }, [1, 2.5]],
    ["alt", { hex: "odd-r" }, [1, 3]],
    ["alt", { wrap: "both" }, [1, 3]],
    ["alt", { portals: "20,20>100,100 100,100>20,20=0" }, [1, 3]],
    ["alt", { ...FOUR_WAY, turnCost: 1000 }, [1]],
    ["alt", { turnCost: 2 }, [1]],
    ["alt", {}, [0.01, 1, 1, 2, 1, 1]],
    ["jps+alt", FOUR_WAY, [1]],
    ["jps+alt", {}, [1]],
  ])("%s with %j on costs of %j is exact, with far fewer nodes", (algorithm, options, costs) => {
    const { map, pairs } = cave(128, options, costs);
    const [aided, plain] = [algorithm, algorithm === "alt" ? "astar" : "jps+"].map((name) =>
      map.findPaths(pairs, { algorithm: name }),
    );
    expect(rounded(aided)).toEqual(rounded(map.findPaths(pairs, { algorithm: "dijkstra" })));
    expect(aided.stats.expanded).toBeLessThan(plain.stats.expanded * 0.6);
    map.dispose();
  });

  test("are exact where distances are too long for their table", () => {
    const side = 201;
    const cells = Uint8Array.from({ length: side * side }, (_, cell) => {
      const [x, y] = [cell % side, Math.floor(cell / side)];
      return +(y % 3 === 2 && x !== (y % 2 ? 0 : side - 1));
    });
    const costs = Uint8Array.from(cells, (_, cell) => 5 + (cell % 5));
    const pairs = [10, 90, 199].flatMap((y) =>
      [0, 100, 198].map((other) => [
        [7, y - (y % 3)],
        [150, other],
      ]),
    );
    for (const diagonal of ["none", "strict"]) {
      const map = gridlight.openMap({ width: side, height: side, cells, costs }, { diagonal });
      const expected = map.findPaths(pairs, { algorithm: "dijkstra" });
      expect(Math.max(...expected.costs)).toBeGreaterThan(65_535);
      expect(rounded(map.findPaths(pairs, { algorithm: "alt" }))).toEqual(rounded(expected));
      map.dispose();
    }
  });

  test("the trace tells the landmarks of the start's region, and true distances from them", () => {
    const property = fc.property(maps({ costs: true }), ({ map, cells: [start, goal] }) => {
      const options = { ...FOUR_WAY, algorithm: "alt", landmarks: 3, start, goal };
      const { result, trace } = gridlight.trace(textOf(map), options);
      fc.pre(result.status === "solved");
      const pointOf = (cell) => [cell % map[0].length, Math.floor(cell / map[0].length)];
      const between = (from, [x, y]) => costsFrom(map, from, "none")[y][x];
      const events = eventsOf(trace);
      const sites = events.filter(({ type }) => type === PathEvent.landmark).sort((a, b) => a.detail - b.detail);
      expect(sites.map(({ detail }) => detail)).toEqual([0, 1, 2]);
      for (const [index, { type, cell, cost, estimate, detail }] of events.slice(0, 40).entries()) {
        if (type !== PathEvent.bound) continue;
        const [site, here] = [pointOf(sites[detail].cell), pointOf(cell)];
        const ends = [here, goal].map((end) => (estimate > cost ? between(site, end) : between(end, site)));
        expect([cost, estimate]).toEqual(ends);
        expect(events[index - 1]).toMatchObject({ type: EventType.take, cell });
        expect(Math.abs(estimate - cost)).toBeLessThanOrEqual(events[index - 1].estimate);
      }
    });
    fc.assert(property);
  });

  test("their number is from 1 to 16", () => {
    expect(refusal(() => gridlight.solve(rows("S.G"), { algorithm: "alt", landmarks: 17 })).message).toContain("16");
  });
});

describe("an open map", () => {
  test.each([
    [FOUR_WAY, [1], "jps+", "jps+alt"],
    [FOUR_WAY, [1, 3], "astar", "alt"],
    [{}, [0.5, 3], "astar", "alt"],
    [{}, [1], "jps+", "jps+"],
    [{ wrap: "x" }, [1], "astar", "alt"],
    [{ hex: "odd-q", turnCost: 2 }, [1], "astar", "alt"],
    [{ portals: "1,1>40,40" }, [1], "astar", "alt"],
  ])("with %j and costs of %j runs %s, and once prepared %s", async (options, costs, before, after) => {
    const { map, pairs } = cave(48, options, costs);
    expect(map.findPath(...pairs[0]).algorithm).toBe(before);
    expect((await map.prepare()).algorithm).toBe(after);
    expect(map.findPath(...pairs[0]).algorithm).toBe(after);
    map.dispose();
  });

  test("gives a query the same path whatever was asked before", () => {
    const { map, pairs } = cave(128, FOUR_WAY, [1, 3]);
    const ask = () =>
      pairs.map((pair) => map.findPath(...pair)).map(({ algorithm, solution }) => [algorithm, solution]);
    const first = ask();
    expect(map.findPaths(Array(8).fill(pairs).flat()).algorithm).toBe("astar");
    expect(map.findPath(...pairs[0], { algorithm: "alt" }).algorithm).toBe("alt");
    expect(ask()).toEqual(first);
    map.dispose();
  });

  test("does not take up goal bounds that a query asked for by name", () => {
    const { map, pairs } = cave(48, {});
    map.findPath(...pairs[0], { algorithm: "jps+bb" });
    map.run("jumpTable", { algorithm: "jps+bb" });
    expect(map.findPath(...pairs[0]).algorithm).toBe("jps+");
    map.dispose();
  });

  test("keeps the landmarks of each set of rules that it was prepared for", async () => {
    const { map, pairs } = cave(48, FOUR_WAY, [1, 3]);
    const units = [{}, { wrap: "x" }, { diagonal: "strict" }];
    for (const unit of units) await map.prepare(unit);
    for (let unitSize = 2; unitSize < 14; unitSize++) map.findPath(...pairs[0], { unitSize, algorithm: "alt" });
    const algorithms = [...units, { turnCost: 1 }, { unitSize: 2 }].map(
      (unit) => map.findPath(...pairs[0], unit).algorithm,
    );
    expect(algorithms).toEqual(["alt", "alt", "alt", "alt", "astar"]);
    map.dispose();
  });

  test("keeps them, and exact, as cells shut, open and change their costs", async () => {
    const { map, pairs, wall } = cave(48, FOUR_WAY, [2, 3]);
    const [door] = pairs[1];
    await map.prepare();
    const changes = [
      { closed: true },
      { closed: false },
      { cost: 7.5 },
      { cost: 0.5 },
      { east: "in" },
      { east: "open" },
    ];
    for (const [cell, change] of [...changes.map((each) => [door, each]), [wall, { wall: false }]]) {
      map.setCell(cell, change);
      expect(rounded(map.findPaths(pairs))).toEqual(rounded(map.findPaths(pairs, { algorithm: "dijkstra" })));
      expect(map.findPath(...pairs[0]).algorithm).toBe("alt");
    }
    map.dispose();
  });

  test("drops them when an edit would take too long to follow, until it is prepared again", async () => {
    const { map, pairs } = cave(256, FOUR_WAY, [2, 3]);
    await map.prepare();
    map.setArea({ x: 0, y: 0, width: 256, height: 256, costs: Array(256 * 256).fill(0.25) });
    expect(map.findPath(...pairs[0]).algorithm).toBe("astar");
    expect((await map.prepare()).algorithm).toBe("alt");
    map.dispose();
  });

  test("does without them where they do not fit", async () => {
    const { map } = cave(256, { ...FOUR_WAY, memoryLimitMb: 3 }, [1, 3]);
    expect(await map.prepare()).toMatchObject({ status: "solved", algorithm: "astar" });
    map.dispose();
  });
});
