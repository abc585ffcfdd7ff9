/** A game's everyday questions: terrain, sight, movement range, stopping short, and goals with costs. */
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { load } from "../../dist/path.js";
import { cli, gridlight, refusal, rows } from "../support/gridlight.ts";
import { cellAt, change, costsFrom, costsOfWalk, games, movesFrom, placesOf } from "../support/movement-reference.ts";
import { imageOf, plainlySees, stepsBetween } from "../support/path-sight.ts";

const entries = Object.entries({ gridlight, "gridlight/path": await load() });
const rounded = (costs) => Array.from(costs, (cost) => Number(cost.toFixed(3)) + 0);
const expectClose = (found, wanted) =>
  expect(
    found === wanted || Math.abs(found - wanted) <= 1e-5 * Math.max(1, Math.abs(wanted)),
    `${found} for ${wanted}`,
  ).toBe(true);
const empty = (width, height) => ({ width, height, cells: new Uint8Array(width * height) });

/** Calls `check` after each round of a random game's edits. Every edit also changes the cell's terrain. */
function play(module, numRuns, check) {
  const property = fc.property(games, (game) => {
    const { world, rules, rounds } = structuredClone(game);
    const terrain = world.cells.map((_, cell) => ((cell * cell) % 7) % 4);
    const map = module.openMap({ ...empty(world.width, world.height), terrain }, rules);
    for (const round of rounds) {
      for (const [index, [[x, y], state]] of round.edits.entries()) {
        terrain[y * world.width + x] = index % 4;
        map.setCell([x, y], { ...state, terrain: index % 4 });
        change(world, [x, y], state);
      }
      check({ map, world, rules, terrain, ...round });
    }
    map.dispose();
  });
  fc.assert(property, { numRuns });
}

describe.each(entries)("in %s", (_, module) => {
  test("each table of terrain costs gives the paths of the map that it describes, through edits", () => {
    const tables = [[1, 1, 1, Infinity], { 1: 0.5, 2: 0 }, Float64Array.of(3, 1, 25)];
    play(module, 60, ({ map, world, rules, terrain, start, goals: [goal] }) => {
      for (const [index, terrainCosts] of tables.entries()) {
        const cells = world.cells.map((cell, i) => {
          const cost = terrainCosts[terrain[i]] ?? cell.cost;
          return { ...cell, cost, wall: cell.wall || cost === 0 || cost === Infinity };
        });
        const costs = costsFrom({ ...world, cells }, rules, start);
        if (index === 1) void map.prepare({ terrainCosts });
        expectClose(
          map.findPath(start, goal, { terrainCosts }).answer ?? Infinity,
          costs[goal[1] * world.width + goal[0]],
        );
        for (const [cell, cost] of map.distances(start, { terrainCosts }).distances.entries())
          expectClose(cost, costs[cell]);
      }
      expectClose(
        map.findPath(start, goal).answer ?? Infinity,
        costsFrom(world, rules, start)[goal[1] * world.width + goal[0]],
      );
    });
  });

  test("floor cells see each other just when a plain line is clear, and visible agrees with canSee", () => {
    play(module, 50, ({ map, world, rules, start }) => {
      const places = placesOf(world);
      const sees = places.map((cell) => map.canSee(start, cell));
      expect(places.map((cell) => map.canSee(cell, start))).toEqual(sees);
      if (cellAt(world, ...start).wall) return;
      const isFloor = (_, cell) => !world.cells[cell].wall;
      expect(sees.filter(isFloor)).toEqual(
        places.filter(isFloor).map((cell) => plainlySees(world, rules, start, cell)),
      );
      for (const radius of [0, 2.5, Infinity]) {
        const isNear = ([x, y]) =>
          (rules.hex ? stepsBetween(rules, start, [x, y]) : Math.hypot(x - start[0], y - start[1])) <= radius;
        const wanted = places.filter((cell, i) => sees[i] && isNear(imageOf(world, rules, start, cell)));
        expect(map.visible(start, radius).map(String).sort()).toEqual(wanted.map(String).sort());
      }
    });
  });

  test("reachable lists each cell within the range once, from the cheapest", () => {
    play(module, 60, ({ map, world, rules, start }) => {
      const all = costsFrom(world, rules, start);
      const { cells, costs } = map.reachable(start, 4.3);
      expect(rounded(costs)).toEqual(rounded(all.filter((cost) => cost <= 4.3 + 1e-7).sort((a, b) => a - b)));
      expect(rounded(cells.map(([x, y]) => all[y * world.width + x]))).toEqual(rounded(costs));
      expect(new Set(cells.map(String)).size).toBe(cells.length);
    });
  });

  test("within ends at the cheapest place that is near enough", () => {
    play(module, 80, ({ map, world, rules, start, goals, edits }) => {
      const [within, side] = [1 + (edits.length % 3), rules.unitSize ?? 1];
      const isNear = ([x, y]) =>
        Array.from({ length: side * side }, (_, i) => [
          (x + (i % side)) % world.width,
          (y + Math.floor(i / side)) % world.height,
        ]).some((part) => {
          const images = [-1, 0, 1].flatMap((i) =>
            [-1, 0, 1].map((j) => [/x|both/.test(rules.wrap) * i, /y|both/.test(rules.wrap) * j]),
          );
          return goals.some((goal) =>
            images.some(
              ([i, j]) => stepsBetween(rules, part, [goal[0] + i * world.width, goal[1] + j * world.height]) <= within,
            ),
          );
        });
      const costs = costsFrom(world, rules, start);
      const wanted = Math.min(...placesOf(world).map((place, cell) => (isNear(place) ? costs[cell] : Infinity)));
      const { answer, solution } = map.findPath(start, goals, { within });
      expectClose(answer ?? Infinity, wanted);
      if (solution)
        expect([isNear(solution.path.at(-1)), costsOfWalk(world, rules, solution).length > 0]).toEqual([true, true]);
      if (!rules.turnCost)
        expectClose(map.flowField(goals, { within }).costs[start[1] * world.width + start[0]], wanted);
    });
  });

  test("a flow field adds each goal's cost, and its steps lead down to that", () => {
    play(module, 60, ({ map, world, rules, start, goals }) => {
      if (rules.turnCost) return;
      const valued = goals.map((cell, i) => ({ cell, cost: [-3.5, 2, 0, -40.25, Infinity][i % 5] }));
      const [field, costs] = [map.flowField(valued), costsFrom(world, rules, start)];
      const costAt = ([x, y], list = field.costs) => list[y * world.width + x];
      expectClose(costAt(start), Math.min(...valued.map(({ cell, cost }) => costAt(cell, costs) + cost)));
      const next = field.next(start);
      if (!next) return;
      const steps = movesFrom(world, rules, start).filter(({ to }) => to[0] === next[0] && to[1] === next[1]);
      expectClose(costAt(start), costAt(next) + Math.min(...steps.map(({ cost }) => cost)));
    });
  });

  test("the walls and corners of a room are all in view, and nothing behind them", () => {
    const room = ["0000000", "0111110", "0100010", "0100010", "0111110"].map((row) => [...row].map(Number));
    const seen = module.openMap(room).visible([2, 2], 10);
    expect(seen.length).toBe(20);
    expect(seen.every(([x, y]) => x >= 1 && x <= 5 && y >= 1)).toBe(true);
  });

  test("terrain may be rows, an area or an option, and a table that is changed in place is noticed", () => {
    const terrain = [[0, 1, 0]];
    for (const map of [
      module.openMap({ terrain }),
      module.openMap([[0, 0, 0]], { terrain }),
      module.openMap({ costs: [[1, 1, 1]], terrain }),
    ]) {
      const terrainCosts = [1, 5];
      const answer = () => map.findPath([0, 0], [2, 0], { terrainCosts }).answer;
      expect([answer(), map.getCell([1, 0])]).toEqual([6, { wall: false, cost: 1, terrain: 1 }]);
      terrainCosts[1] = Infinity;
      expect([answer(), map.canSee([0, 0], [2, 0], { terrainCosts })]).toEqual([null, true]);
      map.setArea({ x: 1, y: 0, width: 2, height: 1, terrain: [0, 0] });
      expect(answer()).toBe(2);
    }
  });

  test("each kind of unit keeps what was prepared for it", async () => {
    const terrain = Array.from({ length: 400 }, (_, cell) => +(cell % 7 === 3));
    const map = module.openMap({ ...empty(20, 20), terrain });
    await map.prepare({ terrainCosts: [1, 4] });
    for (let cost = 5; cost < 20; cost++)
      expect(map.findPath([0, 0], [9, 9], { terrainCosts: [1, cost] }).algorithm).toBe("astar");
    expect(map.findPath([0, 0], [9, 9], { terrainCosts: [1, 4] }).algorithm).toBe("alt");
    expect(map.findPath([0, 0], [9, 9], { terrainCosts: [1, 0] }).algorithm).toBe("jps+");
  });

  test.each([
    [(map) => map.findPath([0, 0], [1, 1], { terrainCosts: [1, NaN] }), '"NaN" in terrainCosts'],
    [(map) => map.findPath([0, 0], [1, 1], { terrainCosts: "1,,2" }), '"" in terrainCosts'],
    [(map) => map.findPath([0, 0], [1, 1], { terrainCosts: { water: 2 } }), "types from 0 to 255"],
    [(map) => map.findPath([0, 0], [1, 1], { terrainCosts: [1e6] }), "a cost from 0.01 to 10000"],
    [(map) => map.findPath([0, 0], [1, 1], { within: 1, algorithm: "jps" }), "jps does not support within"],
    [(map) => map.setCell([0, 0], { terrain: 1 }), "has no terrain"],
    [() => module.openMap({ ...empty(2, 1), terrain: [0, 256] }), "256 in the terrain"],
    [() => module.openMap({ ...empty(2, 1), terrain: [0] }), "1 types of terrain"],
    [(map) => map.visible([5, 0], 2), "5,0 outside the map"],
    [(map) => map.visible([0, 0], -1), "-1 for the radius"],
    [(map) => map.canSee([0, 0], [0.5, 1]), '"0.5,1" as a cell'],
    [(map) => map.canSee([0, 0], [1, 1], { wrap: "z" }), "for the option wrap"],
    [(map) => map.reachable([0, 0], -1), "for the option range"],
    [(map) => map.flowField([{ cell: [0, 0], cost: NaN }]), "NaN as a goal's cost"],
    [(map) => map.flowField([{ cell: [0], cost: 1 }]), "as goal 0"],
  ])("bad input is named: %#", (action, message) => {
    expect(() => action(module.openMap(empty(3, 3)))).toThrow(message);
  });
});

test("in a text the digits are the types, and both options are flags and travel in links", () => {
  const lake = rows("S99G/.99./....");
  const options = { diagonal: "none", terrainCosts: { 1: 5, 9: 1 }, within: 1 };
  expect(gridlight.solve(lake, options).answer).toBe(2);
  expect(gridlight.solve(gridlight.link(lake, options)).answer).toBe(2);
  expect(cli(["solve", "-", "--diagonal", "none", "--terrain-costs", "9=wall", "--within", "1"], lake).stdout).toMatch(
    /^6\b/,
  );
  expect(refusal(() => gridlight.run("jpsTable", rows("S.G"), { terrainCosts: "1=2" })).message).toMatch(
    "terrainCosts",
  );
});

test("a goal that portals only lead away from is refused without a search", () => {
  const map = gridlight.openMap(rows("...#.#.#."), { portals: "4,0>0,0 6,0>8,0 1,0>6,0" });
  expect(map.findPath([0, 0], [4, 0])).toMatchObject({ status: "unsolvable", stats: { expanded: 0 } });
  expect(map.findPath([4, 0], [8, 0]).answer).toBe(4);
});

test("a map's terrain is part of its text", () => {
  const { text } = gridlight.openMap(rows("S..G"), { terrain: [0, 7, 7, 0] }).run("read");
  expect(text).toBe("; terrain 0: 0,0 3,0\n; terrain 7: 1-2,0\nS..G\n");
  expect(gridlight.solve(text, { terrainCosts: "7=3" }).answer).toBe(7);
});

describe("a search whose nodes do not fit the memory limit", () => {
  const side = 400;
  const hash = (cell) => Math.imul(cell * 31 + (cell >> 3) * cell, 0x9e3779b1) >>> 24;
  const cells = Uint8Array.from(
    { length: side * side },
    (_, cell) => +(cell > 3 * side && cell < side * (side - 3) && hash(cell) < 70),
  );
  const costs = cells.map((_, cell) => 1 + (hash(cell + 5) % 9));

  test.each([
    [{ algorithm: "dijkstra" }, costs, 1.5],
    [{ algorithm: "astar", wrap: "x", portals: "5,0>90,1" }, costs, 1.5],
    [{ algorithm: "astar", turnCost: 1 }, costs, 10],
    [{ algorithm: "bfs" }, costs, 2.2],
    [{ algorithm: "jps", heuristic: "none" }, undefined, 1.5],
  ])("packs them, and finds the same path: %j", (options, costs, memoryLimitMb) => {
    const find = (more) =>
      gridlight
        .openMap({ width: side, height: side, cells, costs }, options)
        .findPath([0, 0], [side / 2, side - 1], more);
    const [roomy, tight] = [find({ memoryLimitMb: 2000 }), find({ memoryLimitMb })];
    expect(roomy.stats.memoryBytes).toBeGreaterThan(memoryLimitMb * 2 ** 20);
    expect(tight).toMatchObject({
      status: "solved",
      solution: roomy.solution,
      stats: { expanded: roomy.stats.expanded },
    });
  });

  test("says what a field needs", () => {
    const map = gridlight.openMap(empty(1000, 1000));
    expect(map.flowField([0, 0], { memoryLimitMb: 8 }).reason).toMatch("Raise memoryLimitMb to at least 14.");
    expect(map.flowField([0, 0], { memoryLimitMb: 14 }).status).toBe("solved");
  });
});
