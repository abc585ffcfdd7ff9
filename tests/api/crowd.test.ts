import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { load as loadCrowd } from "../../dist/crowd.js";
import { load as loadPath } from "../../dist/path.js";
import { faultOfStep, floorOf, problemOf } from "../support/agents.ts";
import { gridlight, refusal } from "../support/gridlight.ts";
import "../support/seed.ts";

const open = (grid, options) =>
  gridlight.openMap(
    grid.map((row) => [...row].map((cell) => Number(cell === "#"))),
    options,
  );

/** Steps until nobody is on the way, checks every step, and gives their number. */
function run(grid, crowd, ids, most) {
  let before = ids.map((id) => crowd.position(id));
  for (let steps = 1; steps <= most; steps++) {
    const travelling = crowd.step();
    const after = ids.map((id) => crowd.position(id));
    const fault = faultOfStep({ grid }, before, after, steps);
    if (fault) throw new Error(fault);
    if (travelling === 0) return steps;
    before = after;
  }
  return Infinity;
}

/** Two rooms, and between them a corridor of 12 cells that is one cell wide. */
const ROOMS = Array.from({ length: 21 }, (_, y) => ".".repeat(20) + (y === 10 ? "." : "#").repeat(12) + ".".repeat(20));
const mirrored = ([x, y]) => [51 - x, y];
const WEST = floorOf(ROOMS).filter(([x, y]) => x < 20 && (x + y) % 2 === 0);

describe("a corridor does not jam", () => {
  test.each([
    ["200 units one way", WEST.slice(0, 200), 450],
    ["100 units each way", WEST.slice(50, 150).flatMap((cell) => [cell, mirrored(cell)]), 700],
  ])("%s", (_, starts, most) => {
    const crowd = open(ROOMS).crowd();
    const ids = starts.map((start) => crowd.add(start, mirrored(start)));
    expect(run(ROOMS, crowd, ids, most)).toBeLessThan(most);
    expect(ids.map((id) => crowd.position(id))).toEqual(starts.map(mirrored));
  });

  test("200 units with one goal, which leave as they arrive", () => {
    const crowd = open(ROOMS).crowd();
    let ids = WEST.slice(0, 200).map((start) => crowd.add(start, [45, 10]));
    for (let step = 0; step < 500; step++) {
      crowd.step();
      ids = ids.filter((id) => String(crowd.position(id)) !== "45,10" || crowd.remove(id));
    }
    expect([ids, crowd.size]).toEqual([[], 0]);
  });

  test("two units change places in a dead end", () => {
    const grid = ["...#####", "........", "...#####"];
    const crowd = open(grid).crowd();
    const ids = [crowd.add([7, 1], [6, 1]), crowd.add([6, 1], [7, 1])];
    expect(run(grid, crowd, ids, 40)).toBeLessThan(40);
    expect(crowd.position(ids[1])).toEqual([7, 1]);
  });
});

test("units with one goal gather around it, and come to rest", () => {
  const crowd = open(ROOMS).crowd();
  const ids = WEST.slice(0, 30).map((start) => crowd.add(start, [42, 10]));
  expect(run(ROOMS, crowd, ids, 200)).toBeLessThan(200);
  const gaps = ids.map((id) => crowd.position(id)).map(([x, y]) => Math.abs(x - 42) + Math.abs(y - 10));
  expect([Math.min(...gaps), Math.max(...gaps) <= 6]).toEqual([0, true]);
});

test.each(["warehouse", "rooms", "noise"])("every unit arrives on generated maps of the style %s", (generator) => {
  for (const seed of [1, 2, 3]) {
    const { grid, agents } = problemOf(gridlight.generate("agents", { generator, seed, agentCount: 40 }).text);
    const crowd = open(grid).crowd();
    const ids = agents.map(({ start, goal }) => crowd.add(start, goal));
    expect(run(grid, crowd, ids, 600), `seed ${seed}`).toBeLessThan(600);
    expect(ids.map((id) => crowd.position(id))).toEqual(agents.map(({ goal }) => goal));
  }
});

test("nothing collides while units, goals and walls change, and all arrive once the map is clear", () => {
  const cell = fc.tuple(fc.nat(7), fc.nat(5));
  const action = fc.tuple(
    fc.constantFrom("add", "add", "goal", "remove", "wall", "wall", "step"),
    cell,
    cell,
    fc.nat(),
  );
  const property = fc.property(fc.array(action, { minLength: 20, maxLength: 60 }), (actions) => {
    const grid = Array(6).fill("........");
    const map = open(grid);
    const [crowd, ids] = [map.crowd(), []];
    for (const [name, [x, y], goal, pick] of actions) {
      const isFree = grid[y][x] === "." && !ids.some((id) => String(crowd.position(id)) === `${x},${y}`);
      if (name === "add" && isFree) ids.push(crowd.add([x, y], goal));
      if (name === "goal" && ids.length) crowd.setGoal(ids[pick % ids.length], goal);
      if (name === "remove" && ids.length) crowd.remove(ids.splice(pick % ids.length, 1)[0]);
      if (name === "wall") {
        grid[y] = [...grid[y]].with(x, grid[y][x] === "#" ? "." : "#").join("");
        map.setCell([x, y], { wall: grid[y][x] === "#" });
      }
      run(grid, crowd, ids, 1);
    }
    map.setArea({ x: 0, y: 0, width: 8, height: 6, cells: new Uint8Array(48) });
    const goals = ids.map((_, index) => [index % 8, index >> 3]);
    for (const [index, id] of ids.entries()) crowd.setGoal(id, goals[index]);
    expect(run(grid.fill("........"), crowd, ids, 300)).toBeLessThan(300);
    expect(ids.map((id) => crowd.position(id))).toEqual(goals);
    map.dispose();
  });
  fc.assert(property, { numRuns: 60 });
});

test("a unit waits while a door is shut, goes around a new wall, and leaves a wall that is built on it", () => {
  const map = open(["..#..", "..#.."]);
  const crowd = map.crowd();
  const id = crowd.add([0, 0], [4, 0]);
  const after = (steps) => {
    for (let step = 0; step < steps; step++) crowd.step();
    return crowd.position(id);
  };
  expect([crowd.step(), after(3)]).toEqual([0, [0, 0]]);
  map.setArea({ x: 2, y: 0, width: 1, height: 2, cells: [0, 0] });
  expect(after(1)).toEqual([1, 0]);
  for (const x of [1, 2]) map.setCell([x, 0], { wall: true });
  expect([after(1), after(4)]).toEqual([
    [1, 1],
    [4, 0],
  ]);
});

test("thin walls and arrows count, and a query that drops the map's tables leaves the crowd", () => {
  const map = open(["..", ".."]);
  const crowd = map.crowd();
  const id = crowd.add([0, 0], [1, 0]);
  map.findPath([0, 0], [1, 1], { memoryLimitMb: 0 });
  map.setCell([0, 0], { oneWay: "south" });
  crowd.step();
  expect(crowd.position(id)).toEqual([0, 1]);
});

test("the same calls give the same moves, and another seed others", () => {
  const movesOf = (seed) => {
    const crowd = open(ROOMS).crowd({ seed });
    const ids = WEST.slice(0, 20).map((start) => crowd.add(start, mirrored(start)));
    run(ROOMS, crowd, ids, 12);
    return String(ids.map((id) => crowd.position(id)));
  };
  expect(movesOf(1)).toBe(movesOf(undefined));
  expect(movesOf(2)).not.toBe(movesOf(1));
});

test("bad input is refused, and changes nothing", () => {
  const map = open([".#."]);
  const crowd = map.crowd();
  const id = crowd.add([0, 0], [2, 0]);
  const calls = [
    [() => crowd.add([0, 0], [2, 0]), /a start at 0,0, where unit 0 is/],
    [() => crowd.add([1, 0], [2, 0]), /a start on the wall at 1,0/],
    [() => crowd.add([2, 0], [3, 0]), /a goal at 3,0/],
    [() => crowd.add([2.5, 0], [0, 0]), /as the start/],
    [() => crowd.setGoal(7, [0, 0]), /the id 7/],
    [() => crowd.remove(undefined), /the id undefined/],
    [() => map.crowd({ speed: 2 }), /unknown option "speed"/],
    [() => map.crowd({ memoryLimitMb: 0 }), /more memory/],
    [() => open([".."], { hex: "odd-r" }).crowd(), /the option hex/],
  ];
  for (const [call, message] of calls) expect(refusal(call).message).toMatch(message);
  expect([crowd.size, crowd.position(id)]).toEqual([1, [0, 0]]);
  map.dispose();
  expect(() => crowd.step()).toThrow(/disposed/);
  crowd.dispose();
});

test("gridlight/crowd makes the same moves as gridlight, and gridlight/path says where crowds are", async () => {
  const rows = ROOMS.map((row) => [...row].map((cell) => Number(cell === "#")));
  const [whole, small] = [gridlight, await loadCrowd()].map((entry) => {
    const crowd = entry.openMap(rows).crowd();
    const ids = WEST.slice(0, 40).map((start) => crowd.add(start, mirrored(start)));
    run(ROOMS, crowd, ids, 30);
    return ids.map((id) => crowd.position(id));
  });
  expect(small).toEqual(whole);
  const without = (await loadPath()).openMap(rows);
  expect(() => without.crowd()).toThrow(/gridlight\/crowd/);
});
