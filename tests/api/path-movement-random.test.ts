import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { gridlight, refusal } from "../support/gridlight.ts";
import { change, costsFrom, costsOfWalk, fits, games, movesFrom, placesOf } from "../support/movement-reference.ts";

const { algorithms } = gridlight.catalogue.kinds.find(({ name }) => name === "path");
const isClose = (a, b) => a === b || Math.abs(a - b) <= 1e-6 * Math.max(1, b);
const expectClose = (found, wanted) => expect(isClose(found, wanted), `${found} for ${wanted}`).toBe(true);

/** Calls `check` after each round of a random game's edits, with an open map that has had them all. */
function play(check, numRuns, prepares = false) {
  const property = fc.property(games, (game) => {
    const { world, rules, rounds } = structuredClone(game);
    const map = gridlight.openMap({ ...world, cells: new Uint8Array(world.cells.length) }, rules);
    for (const round of rounds) {
      for (const [cell, state] of round.edits) {
        map.setCell(cell, state);
        change(world, cell, state);
      }
      if (prepares && round === rounds[0]) map.run("prepare", { algorithm: "alt" });
      check({ map, world, rules, ...round });
    }
    map.dispose();
  });
  fc.assert(property, { numRuns });
}

/** The features that a query is sure to use, by the catalogue's names. */
function featuresOf({ world: { cells }, rules, goals }) {
  const open = cells.filter(({ wall }) => !wall);
  const used = {
    "several-goals": goals.length > 1,
    costs: open.some(({ cost }) => cost !== 1),
    "real-costs": open.some(({ cost }) => cost > 9 || cost % 1 !== 0),
    "corner-cutting": /loose|any/.test(rules.diagonal),
    "no-diagonals": rules.diagonal === "none",
    "diagonal-cost": rules.diagonalCost && rules.diagonal !== "none",
    "thin-walls": cells.some(({ shut }) => shut.length > 0),
    "one-way-cells": cells.some(({ oneWay }) => oneWay),
    "turn-cost": rules.turnCost,
    "unit-size": rules.unitSize,
    wrap: rules.wrap,
    portals: rules.portals,
    hex: rules.hex,
  };
  return Object.keys(used).filter((name) => used[name]);
}

describe("random rules and edits, against a plain Dijkstra", () => {
  test("each algorithm that claims the rules gives a path that can be walked, and the others refuse", () => {
    const served = new Set();
    play((round) => {
      const { map, world, rules, start, goals, heuristic } = round;
      const costs = costsFrom(world, rules, start);
      const best = Math.min(...goals.map(([x, y]) => costs[y * world.width + x]));
      const automatic = map.findPath(start, goals.length > 1 ? goals : goals[0]);
      expectClose(automatic.answer ?? Infinity, best);
      expect(automatic.optimal).not.toBe(false);
      for (const { name, supports, solution } of algorithms) {
        const find = () => map.findPath(start, goals, { algorithm: name, heuristic, everyCell: true });
        if (featuresOf(round).some((feature) => !supports.includes(feature))) {
          expect(refusal(find).message).toContain(`${name} does not support`);
          continue;
        }
        const result = find();
        expect(result.status, name).toBe(best < Infinity ? "solved" : "unsolvable");
        if (best === Infinity) continue;
        for (const feature of featuresOf(round)) served.add(feature);
        const { path } = result.solution;
        expect([path[0], goals.map(String).includes(String(path.at(-1)))]).toEqual([start, true]);
        // A line passes a corner only where a strict diagonal step could.
        const walks = costsOfWalk(
          world,
          solution === "lines" ? { ...rules, diagonal: "strict" } : rules,
          result.solution,
        );
        expect(
          walks.some((cost) => solution === "lines" || isClose(result.answer, cost)),
          name,
        ).toBe(true);
        if (result.optimal) expectClose(result.answer, best);
      }
    }, 400);
    expect(served.size).toBe(13);
  });

  test("landmarks that were prepared before the edits still give the cheapest path to every cell", () => {
    const check = ({ map, world, rules, start }) => {
      const costs = costsFrom(world, rules, start);
      const batch = map.findPaths(placesOf(world).map((goal) => [start, goal]));
      expect(batch.algorithm).toMatch(/alt$/);
      expect([...batch.costs].filter((cost, i) => !isClose(cost, costs[i]))).toEqual([]);
    };
    play(check, 400, true);
  });

  test("regions are the sets of cells that steps join, by every algorithm", () => {
    play(({ map, world, rules: given }) => {
      const isOneWay = ({ oneWay, shut }) => oneWay || shut.length > 0;
      if (world.cells.some(isOneWay) || given.portals) return;
      const rules = { ...given, unitSize: undefined, turnCost: 0 };
      const [first, ...others] = ["runs", "flood-fill", "union-find", "union-find-naive"].map((algorithm) => [
        ...map.regions({ algorithm, labels: true }).solution.labels,
      ]);
      for (const labels of others) expect(labels).toEqual(first);
      const cell = first.indexOf(0);
      if (cell < 0) return;
      const reached = costsFrom(world, rules, placesOf(world)[cell]).map((cost) => cost < Infinity);
      expect(first.map((label) => label === 0)).toEqual(reached);
    }, 300);
  });

  test("distances hold the cost from the start, as far as their range", () => {
    play(({ map, world, rules, start }) => {
      const costs = costsFrom(world, rules, start);
      for (const range of [undefined, 3.005]) {
        const wanted = costs.map((cost) => (cost > range ? Infinity : cost));
        expect([...map.distances(start, { range }).distances].filter((cost, i) => !isClose(cost, wanted[i]))).toEqual(
          [],
        );
      }
    }, 150);
  });

  test("a flow field holds the cost to the nearest goal, and its steps lead there at that cost", () => {
    play(({ map, world, rules: given, goals }) => {
      const rules = { ...given, turnCost: 0 };
      const field = map.flowField(goals, { turnCost: 0 });
      for (const [cell, place] of placesOf(world).entries()) {
        if (cell % 3 !== 0) continue;
        const costs = costsFrom(world, rules, place);
        const best = Math.min(...goals.map(([x, y]) => costs[y * world.width + x]));
        expectClose(field.costs[cell], best);
        if (best === Infinity) expect(field.next(place)).toBeNull();
        let [at, paid] = [place, 0];
        for (let next = field.next(at); next; at = next, next = field.next(at)) {
          const moves = movesFrom(world, rules, at).filter(({ to }) => to[0] === next[0] && to[1] === next[1]);
          paid += Math.min(...moves.map(({ cost }) => cost));
        }
        if (best < Infinity)
          expect([isClose(paid, best), goals.map(String).includes(String(at))]).toEqual([true, true]);
      }
    }, 50);
  });

  test("nearest ends at the reachable cell nearest a goal", () => {
    play(({ map, world, rules, start, goals }) => {
      if (!fits(world, rules, start[0], start[1])) return;
      const costs = costsFrom(world, rules, start);
      const along = (apart, side, axis) =>
        [axis, "both"].includes(rules.wrap) ? Math.min(Math.abs(apart), side - Math.abs(apart)) : apart;
      const gap = ([x, y]) =>
        Math.min(
          ...goals.map(([gx, gy]) => along(x - gx, world.width, "x") ** 2 + along(y - gy, world.height, "y") ** 2),
        );
      const least = Math.min(...placesOf(world).map((place, cell) => (costs[cell] < Infinity ? gap(place) : Infinity)));
      const { solution, answer, nearest } = map.findPath(start, goals, { nearest: true });
      const [x, y] = solution.path.at(-1);
      expect([gap([x, y]), nearest]).toEqual([least, least > 0 || undefined]);
      expectClose(answer, costs[y * world.width + x]);
    }, 150);
  });

  test("the canonical text holds the whole map, and a link the rules too", () => {
    play(({ map, world, rules, start, goals }) => {
      const { text } = map.run("read", { start, goal: goals[0] });
      expect(gridlight.read(text, { kind: "path" }).text).toBe(text);
      const copy = gridlight.openMap(text);
      expect(placesOf(world).map((place) => copy.getCell(place))).toEqual(
        placesOf(world).map((place) => map.getCell(place)),
      );
      expect(placesOf(world).map((place) => map.getCell(place))).toMatchObject(
        world.cells.map(({ wall, cost }) => ({ wall, cost })),
      );
      copy.dispose();
      const { result } = gridlight.trace(gridlight.link(text, { ...rules, kind: "path" }));
      expectClose(result.answer ?? Infinity, map.findPath(start, goals[0]).answer ?? Infinity);
    }, 100);
  });

  test("the barrier marks what the start can reach, and opening its walls makes a path", () => {
    play(({ map, world, rules, start, goals }) => {
      const { sides, walls } = map.run("barrier", { start, goals });
      const reached = costsFrom(world, rules, start).map((cost) => cost < Infinity);
      expect([...sides].map((side) => side === 1)).toEqual(reached);
      const opened = structuredClone(world);
      for (const wall of walls) change(opened, wall, { closed: false });
      const costs = costsFrom(opened, rules, start);
      if (walls.length > 0) expect(goals.some(([x, y]) => costs[y * world.width + x] < Infinity)).toBe(true);
    }, 100);
  });
});
