/** The rules of multi-agent path finding, written plainly: a checker, a brute-force solver, and small random problems. */
import fc from "fast-check";

const STEPS = { ".": [0, 0], "^": [0, -1], ">": [1, 0], v: [0, 1], "<": [-1, 0] };
const same = (a, b) => a[0] === b[0] && a[1] === b[1];
const guardAt = (route, time) => route[time % route.length];

/** Where an agent on this cell can be a step later, walls and arrows considered. */
export function movesFrom(grid, [x, y]) {
  return Object.entries(STEPS)
    .filter(([symbol]) => symbol === "." || ".#".includes(grid[y][x]) || grid[y][x] === symbol)
    .map(([, [dx, dy]]) => [x + dx, y + dy])
    .filter((cell) => same(cell, [x, y]) || (grid[cell[1]]?.[cell[0]] ?? "#") !== "#");
}

/** What is wrong with everyone going from `before` to `after`, which they reach at `time`; or undefined. */
export function faultOfStep({ grid, guards = [] }, before, after, time) {
  const [was, is] = [new Map(before.map((cell, agent) => [String(cell), agent])), new Set()];
  for (const [agent, to] of after.entries()) {
    const from = before[agent];
    if (!movesFrom(grid, from).some((cell) => same(cell, to))) return `agent ${agent} cannot go from ${from} to ${to}`;
    if (is.has(String(to))) return `two agents are on ${to} at ${time}`;
    is.add(String(to));
    const other = was.get(String(to)) ?? agent;
    if (other !== agent && same(after[other], from)) return `agents ${agent} and ${other} swap at ${time}`;
    const meets = (route) =>
      same(guardAt(route, time), to) ||
      (time > 0 && same(guardAt(route, time), from) && same(guardAt(route, time - 1), to));
    if (guards.some(meets)) return `agent ${agent} meets a guard at ${time}`;
  }
  return undefined;
}

const isGuarded = ({ guards = [] }, cell) => guards.flat().some((each) => same(each, cell));

/** What is wrong with a solved result; or undefined. */
export function faultOf(problem, { answer, solution: { paths, costs, makespan } }) {
  const { agents } = problem;
  if (paths.length !== agents.length || paths.some((path) => path.length !== makespan + 1)) return "wrong lengths";
  const at = (time) => paths.map((path) => path[Math.max(time, 0)]);
  for (let time = 0; time <= makespan; time++) {
    const fault = faultOfStep(problem, at(time - 1), at(time), time);
    if (fault) return fault;
  }
  for (const [agent, { start, goal }] of agents.entries()) {
    if (!same(paths[agent][0], start) || !same(paths[agent][makespan], goal)) return `agent ${agent} has wrong ends`;
    if (isGuarded(problem, goal)) return `a guard walks into agent ${agent}`;
    if (costs[agent] !== paths[agent].findLastIndex((cell) => !same(cell, goal)) + 1) return `wrong cost of ${agent}`;
  }
  if (makespan !== Math.max(...costs)) return "wrong makespan";
  return answer === costs.reduce((sum, cost) => sum + cost) ? undefined : "wrong sum";
}

/** The least sum of costs, or null: Dijkstra over all agents' cells, which of them have finished, and the guards' phase. */
export function leastSumOfCosts(problem) {
  const { grid, agents, guards = [] } = problem;
  const starts = agents.map(({ start }) => start);
  if (faultOfStep(problem, starts, starts, 0) || agents.some(({ goal }) => isGuarded(problem, goal))) return null;
  const period = guards.reduce((product, route) => product * route.length, 1);
  const [buckets, best] = [[], new Map()];
  const offer = (state, cost) => {
    const key = String(state);
    if (best.get(key) <= cost) return;
    best.set(key, cost);
    buckets[cost] ??= [];
    buckets[cost].push(state);
  };
  offer([starts, agents.map(() => false), 0], 0);
  for (let cost = 0; cost < buckets.length; cost++) {
    for (const state of buckets[cost] ?? []) {
      if (best.get(String(state)) < cost) continue;
      const [cells, finished, phase] = state;
      const paying = finished.filter((each) => !each).length;
      if (paying === 0) return cost;
      for (const [agent, { goal }] of agents.entries())
        if (same(cells[agent], goal)) offer([cells, finished.with(agent, true), phase], cost);
      const steps = cells.reduce(
        (heads, cell, agent) =>
          heads.flatMap((head) => (finished[agent] ? [cell] : movesFrom(grid, cell)).map((to) => [...head, to])),
        [[]],
      );
      for (const next of steps)
        if (!faultOfStep(problem, cells, next, phase + 1)) offer([next, finished, (phase + 1) % period], cost + paying);
    }
  }
  return null;
}

export const floorOf = (grid) =>
  grid.flatMap((row, y) => [...row].flatMap((symbol, x) => (symbol === "#" ? [] : [[x, y]])));

/** Out along some steps, where they are floor, and back. */
function routeOf(grid, first, steps) {
  const route = [first];
  for (const [dx, dy] of steps) {
    const [x, y] = route.at(-1);
    route.push((grid[y + dy]?.[x + dx] ?? "#") === "#" ? [x, y] : [x + dx, y + dy]);
  }
  return [...route, ...route.slice(1, -1).reverse()];
}

/** `symbols` is drawn from evenly. Starts differ, and so do goals, which are mostly off the guards' routes. */
export function problems({ width, height, agents, guards = 0, symbols = "...#" }) {
  const row = fc
    .array(fc.constantFrom(...symbols), { minLength: width, maxLength: width })
    .map((cells) => cells.join(""));
  const grids = fc.array(row, { minLength: height, maxLength: height }).filter((grid) => floorOf(grid).length > agents);
  return grids.chain((grid) => {
    const floor = floorOf(grid);
    const shuffled = fc.shuffledSubarray(floor, { minLength: floor.length });
    const route = fc.tuple(
      fc.constantFrom(...floor),
      fc.array(fc.constantFrom(...Object.values(STEPS)), { maxLength: 3 }),
    );
    return fc.tuple(shuffled, shuffled, fc.array(route, { maxLength: guards })).map(([starts, goals, walks]) => {
      const problem = { grid, guards: walks.map(([first, steps]) => routeOf(grid, first, steps)) };
      const free = goals.toSorted((a, b) => isGuarded(problem, a) - isGuarded(problem, b));
      return { ...problem, agents: starts.slice(0, agents).map((start, agent) => ({ start, goal: free[agent] })) };
    });
  });
}

/** The problem of a canonical text. */
export function problemOf(text) {
  const lists = (name) => [...text.matchAll(new RegExp(`^; ${name}: (.*)`, "gm"))].map(([, list]) => list);
  const cells = (list) => list.split(/[ >]/).map((cell) => cell.split(",").map(Number));
  return {
    grid: text.split("\n").filter((line) => line && !line.startsWith(";")),
    agents: lists("agent")
      .map(cells)
      .map(([start, goal]) => ({ start, goal })),
    guards: lists("guard").map(cells),
  };
}
