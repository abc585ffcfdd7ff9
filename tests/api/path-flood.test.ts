import { expect, test } from "vitest";
import { gridlight, rows } from "../support/gridlight.ts";

const MAP = rows("S.#./.3#G/..#.");
const FLOOD = { goal: "none" };

test.each([undefined, "bfs", "dfs", "dijkstra", "greedy", "astar"])("%s floods all that it can reach", (algorithm) => {
  expect(gridlight.solve(MAP, { ...FLOOD, algorithm })).toMatchObject({
    status: "solved",
    flooded: true,
    algorithm: algorithm ?? "dijkstra",
    answer: 6,
    optimal: true,
    solution: { path: [] },
    stats: { expanded: 6 },
  });
});

test("a flood counts cells under any rule, and needs no goal in the text", () => {
  expect(gridlight.solve(MAP, { ...FLOOD, turnCost: 1 }).answer).toBe(6);
  expect(gridlight.solve(MAP, { ...FLOOD, wrap: "x" }).answer).toBe(9);
  expect(gridlight.solve("S..", FLOOD).answer).toBe(3);
});

test("it leaves the text's goals alone, and travels in a link", () => {
  expect(gridlight.run("read", MAP, FLOOD).text).toBe(MAP);
  expect(gridlight.solve(gridlight.link(MAP, FLOOD))).toMatchObject({ flooded: true, answer: 6 });
});

test("what cannot flood says why", () => {
  for (const algorithm of ["bidirectional", "idastar", "jps"])
    expect(() => gridlight.solve("S.G", { ...FLOOD, algorithm })).toThrow(`${algorithm} needs a goal`);
  expect(() => gridlight.solve("..G", FLOOD)).toThrow("no start");
  expect(() => gridlight.solve("S.G", { start: "none" })).toThrow("for the option start");
  expect(gridlight.solve("S#G", { ...FLOOD, start: [1, 0] }).status).toBe("unsolvable");
});
