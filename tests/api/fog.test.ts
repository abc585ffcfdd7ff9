import fc from "fast-check";
import { expect, test } from "vitest";
import { EventType, FogEvent } from "../../dist/index.js";
import { cli, gridlight, refusal, rows } from "../support/gridlight.ts";
import { cellAt, change, costsFrom, costsOfWalk, games, placesOf, SIDES } from "../support/movement-reference.ts";
import { imageOf, plainlySees, stepsBetween } from "../support/path-sight.ts";

const isClose = (a, b) => a === b || Math.abs(a - b) <= 1e-4 * Math.max(1, b);
const OPPOSITE = { north: "south", east: "west", south: "north", west: "east" };

/** Calls `check` with the traced walk of each round of a random game. */
function walks(algorithm, numRuns, check) {
  const property = fc.property(games, (game) => {
    const { world, rules, rounds } = structuredClone(game);
    if (algorithm === "dstar-lite") rules.turnCost = undefined;
    const map = gridlight.openMap({ ...world, cells: new Uint8Array(world.cells.length) });
    for (const [sight, { edits, start, goals }] of rounds.entries()) {
      for (const [cell, state] of edits) {
        map.setCell(cell, state);
        change(world, cell, state);
      }
      const options = { ...rules, kind: "path", algorithm, sight, start, goals };
      const { result, trace } = gridlight.trace(map.run("read").text, options);
      check({ world, rules, start, goals, sight, result, trace });
    }
    map.dispose();
  });
  fc.assert(property, { numRuns });
}

/** A cell shows its sides, which belong to its neighbours too. */
function reveal(known, world, [x, y]) {
  const { wall, cost, oneWay, shut } = cellAt(world, x, y);
  Object.assign(cellAt(known, x, y), { wall, cost, oneWay, shut });
  for (const [side, [dx, dy]] of Object.entries(SIDES)) {
    const [believed, actual] = [known, world].map((each) => cellAt(each, x + dx, y + dy));
    if (actual.shut.includes(OPPOSITE[side])) believed.shut = [...believed.shut, OPPOSITE[side]];
  }
}

const cheapest = (world, rules, start, goals) => {
  const costs = costsFrom(world, rules, start);
  return Math.min(...goals.map(([x, y]) => costs[y * world.width + x]));
};

test.each(["dstar-lite", "astar"])(
  "at every step, %s expects what a fresh Dijkstra finds on the known map",
  (algorithm) => {
    let replans = 0;
    walks(algorithm, 70, ({ world, rules, start, goals, result, trace }) => {
      const places = placesOf(world);
      const known = { ...world, cells: places.map(() => ({ wall: false, cost: 1, shut: [] })) };
      let plans = 0;
      for (let event = 0; event < trace.length; event++) {
        const [type, here] = [trace.type(event), places[trace.cell(event)]];
        if (type === FogEvent.see) for (const cell of trace.payload(event)) reveal(known, world, places[cell]);
        if (type === FogEvent.plan) plans++;
        // The reference cannot start with a diagonal heading.
        if ((type !== FogEvent.route && type !== FogEvent.walk) || rules.turnCost) continue;
        const expected = type === FogEvent.route ? trace.cost(event) : trace.estimate(event);
        expect(isClose(expected, cheapest(known, rules, here, goals)), `event ${event}`).toBe(true);
      }
      expect(result.stats.replans).toBe(plans - 1);
      replans += plans - 1;
      const least = cheapest(world, rules, start, goals);
      expect(result.status === "unsolvable").toBe(least === Infinity);
      if (result.status !== "solved") return;
      expect(goals).toContainEqual(result.solution.path.at(-1));
      expect(costsOfWalk(world, rules, result.solution).some((cost) => isClose(cost, result.answer))).toBe(true);
      expect([result.solution.path[0], result.optimal]).toEqual([start, false]);
    });
    expect(replans).toBeGreaterThan(100);
  },
);

test("the walker sees the floor within its radius that no wall hides, and its neighbours", () => {
  walks("dstar-lite", 40, ({ world, rules, start, sight, trace }) => {
    if (rules.unitSize || rules.portals || cellAt(world, ...start).wall) return;
    const isSeen = (cell) => {
      const image = imageOf(world, rules, start, cell);
      const distance = rules.hex
        ? stepsBetween(rules, start, image)
        : Math.hypot(image[0] - start[0], image[1] - start[1]);
      return stepsBetween(rules, start, image) <= 1 || (distance <= sight && plainlySees(world, rules, start, cell));
    };
    const isFloor = (cell) => !world.cells[cell].wall;
    const wanted = placesOf(world).flatMap((place, cell) => (isFloor(cell) && isSeen(place) ? cell : []));
    expect([...trace.payload(0)].filter(isFloor).sort((a, b) => a - b)).toEqual(wanted);
  });
});

test("on a cave, D* Lite keeps its plans optimal with fewer expansions", () => {
  const { text } = gridlight.generate("path", { generator: "caves", width: 80, height: 80, seed: 3 });
  const [afresh, repaired] = ["astar", undefined].map((algorithm) => gridlight.trace(text, { sight: 3, algorithm }));
  expect(repaired.result.algorithm).toBe("dstar-lite");
  expect(repaired.result.stats.expanded).toBeLessThan(afresh.result.stats.expanded);
  const { trace, result } = repaired;
  const walls = text.replace(/^;.*|\n/gm, "");
  const known = gridlight.openMap({ width: 80, height: 80, cells: new Uint8Array(6400) }, { algorithm: "dijkstra" });
  const pointOf = (cell) => [cell % 80, Math.floor(cell / 80)];
  let expansions = 0;
  for (let event = 0; event < trace.length; event++) {
    const type = trace.type(event);
    if (type === EventType.take || type === FogEvent.raise) expansions++;
    if (type === FogEvent.see)
      for (const cell of trace.payload(event)) known.setCell(pointOf(cell), { wall: walls[cell] === "#" });
    if (type !== FogEvent.route) continue;
    expect(known.findPath(pointOf(trace.cell(event)), result.solution.path.at(-1)).answer).toBeCloseTo(
      trace.cost(event),
      3,
    );
  }
  expect(expansions).toBe(result.stats.expanded);
});

const DETOUR = rows("S..#G/.###./.....");

test("sight is a flag, travels in a link, and works on a loaded map with terrain costs and within", () => {
  const options = { sight: 1, diagonal: "none" };
  expect(cli(["solve", "-", "--sight", "1", "--diagonal", "none"], DETOUR).stdout).toMatch(/^12\b/);
  expect(gridlight.solve(gridlight.link(DETOUR, options))).toMatchObject({ answer: 12, optimal: false });
  const map = gridlight.openMap(DETOUR.replaceAll("#", "9"), { ...options, terrainCosts: "9=wall" });
  expect(map.findPath([0, 0], [4, 0]).answer).toBe(12);
  expect(map.findPath([0, 0], [4, 0], { within: 1, cornersOnly: true }).solution.path.at(-1)).toEqual([4, 1]);
  expect(map.findPath([0, 0], [4, 0], { sight: 9 })).toMatchObject({ answer: 8, stats: { replans: 0 } });
});

test("a walker that a one-way step has trapped does not claim that there is no path", () => {
  const trap = rows("S>..#G/.####./......");
  expect(gridlight.solve(trap, { sight: 1, diagonal: "none" })).toMatchObject({ status: "limit", limit: "sight" });
  expect(gridlight.solve(rows("S>..#G"), { sight: 1 }).status).toBe("unsolvable");
});

test.each([
  [{ sight: -1 }, "for the option sight"],
  [{ sight: 2, nearest: true }, "sight cannot be combined with nearest"],
  [{ sight: 2, algorithm: "theta" }, "sight cannot be combined with theta"],
  [{ sight: 2, goal: "none" }, "sight cannot be combined with goal none"],
  [{ sight: 2, algorithm: "dstar-lite", turnCost: 1 }, "dstar-lite does not support turnCost"],
  [{ algorithm: "dstar-lite", goal: "none" }, "needs a goal"],
])("%j is refused", (options, message) => {
  expect(refusal(() => gridlight.solve(DETOUR, options)).message).toContain(message);
});

test("a batch does not ignore sight", () => {
  const batch = () => gridlight.openMap(DETOUR).findPaths(Int32Array.of(0, 0, 4, 0), { sight: 2 });
  expect(refusal(batch).message).toContain("sight applies only to a single walk");
});
