/** Correct searches in the styles in which people write them. Each finds a shortest path under the usual rules. */

const JS_BODY = (p: string) => `
  const [frontier, done] = [[[0, ${p}.start]], new Set()];
  while (frontier.length > 0) {
    const [cost, state] = frontier.sort((a, b) => b[0] - a[0]).pop();
    if (done.has(state)) continue;
    done.add(state);
    if (${p}.isGoal(state)) return cost;
    for (const [next, step] of ${p}.successors(state)) frontier.push([cost + step, next]);
  }
`;

const PY_BODY = (p: string) => `
    frontier, done = [(0, ${p}.start)], set()
    while frontier:
        cost, state = heapq.heappop(frontier)
        if state not in done:
            done.add(state)
            if ${p}.is_goal(state):
                return cost
            for nxt, step in ${p}.successors(state):
                heapq.heappush(frontier, (cost + step, nxt))
`;

/** `isFree` and the coordinates are the caller's. */
const JS_ON_GRID = `
  const [frontier, done] = [[{ a: from[0], b: from[1], g: 0 }], new Set()];
  let last;
  while (frontier.length > 0 && !last) {
    const node = frontier.sort((m, n) => n.g - m.g).pop();
    const { a, b } = node;
    if (done.has(a + " " + b)) continue;
    done.add(a + " " + b);
    if (a === to[0] && b === to[1]) last = node;
    for (const i of [-1, 0, 1]) for (const j of [-1, 0, 1]) {
      if (isFree(a + i, b + j) && isFree(a + i, b) && isFree(a, b + j))
        frontier.push({ a: a + i, b: b + j, g: node.g + Math.hypot(i, j), parent: node });
    }
  }
  const nodes = [];
  for (; last; last = last.parent) nodes.unshift(last);
`;

const PY_ON_GRID = (isFree: string) => `
    def free(r, c):
        return 0 <= r < len(grid) and 0 <= c < len(grid[0]) and ${isFree}

    frontier, parents = [(0, start, None)], {}
    while frontier:
        cost, (r, c), parent = heapq.heappop(frontier)
        if (r, c) in parents:
            continue
        parents[r, c] = parent
        if (r, c) == goal:
            break
        for i, j in itertools.product((-1, 0, 1), repeat=2):
            if (i or j) and free(r + i, c + j) and free(r + i, c) and free(r, c + j):
                heapq.heappush(frontier, (cost + math.hypot(i, j), (r + i, c + j), (r, c)))
`;

/** Dijkstra's algorithm, by the name of its file. A name with a folder is one student's. */
export const DIJKSTRAS: Record<string, string> = {
  "short-name.js": `function search(p) {${JS_BODY("p")}}`,
  "marked.js": `\uFEFF#!/usr/bin/env node\n"use strict";\nconst search = async task => {${JS_BODY("task")}};`,
  "exports.cjs": `const assert = require("assert");\nexports.search = function (puzzle) { assert(puzzle.start);${JS_BODY("puzzle")}};\nif (require.main === module) throw new Error("main");`,
  "exported.cjs": `module.exports = (problem) => {${JS_BODY("problem")}};`,
  "imports.mjs": `import assert, {\n  ok as check,\n} from "node:assert";\nfunction solve(x) { check(assert);${JS_BODY("x")}}\nexport { solve };`,
  "default.mjs": `export default function (problem) {${JS_BODY("problem")}}`,
  "chatty.js": `console.log("0,0 loaded");\nfunction dijkstra(problem) { count = 1; process.stdout.write("path: none\\n");${JS_BODY("problem")}}`,
  "points.js": `function findPath(map, start, end) {
  const [from, to, isFree] = [[start.x, start.y], [end.x, end.y], (x, y) => map[y]?.[x] === 0];${JS_ON_GRID}
  return nodes.length ? { path: nodes.map(({ a, b }) => ({ x: a, y: b })), cost: nodes.at(-1).g } : null;
}
console.log(findPath([[0, 0]], { x: 0, y: 0 }, { x: 1, y: 0 }));`,
  "five-numbers.js": `const route = (maze, sr, sc, er, ec) => {
  const [from, to, isFree] = [[sr, sc], [er, ec], (r, c) => maze[r]?.[c] !== undefined && maze[r][c] !== "#"];${JS_ON_GRID}
  return nodes.map(({ a, b }) => a + "," + b);
};`,
  "quotes.py": `\uFEFF# The “open list”, José's way\nimport heapq\ndef search(task):${PY_BODY("task")}`,
  "named.py": `import heapq\ndef ucs(problem, verbose=False):${PY_BODY("problem")}    return float("inf")\nif __name__ == "__main__":\n    print(ucs(input()))`,
  "dataclass.py": `from __future__ import annotations
from dataclasses import dataclass, field
from queue import PriorityQueue
from typing import ClassVar, Optional

@dataclass(order=True)
class Node:
    made: ClassVar[int] = 0
    cost: float
    state: tuple[int, int] = field(compare=False)
    parent: Optional[Node] = field(default=None, compare=False)

    def trail(self) -> list[Node]:
        return (self.parent.trail() if self.parent else []) + [self]

def search(problem: "Problem") -> Optional[list[Node]]:
    frontier, done = PriorityQueue(), set()
    frontier.put(Node(0, problem.start))
    while not frontier.empty():
        node = frontier.get()
        if problem.is_goal(node.state):
            return node.trail()
        for nxt, step in [] if node.state in done else problem.successors(list(node.state)):
            frontier.put(Node(node.cost + step, nxt, node))
        done.add(node.state)
`,
  "maze.py": `import heapq, itertools, math
def reconstruct(parents, start, goal):
    return [start] if goal == start else reconstruct(parents, start, parents[goal]) + [goal]

def shortest(grid, start, goal):${PY_ON_GRID("grid[r][c] == 0")}    return (reconstruct(parents, start, goal), cost) if goal in parents else (None, math.inf)
`,
  "method.py": `import heapq, itertools, math
ROWS, COLS = 2, 2
def draw(grid, start, goal):
    print(grid)
class Solution:
  def shortestDistance(self, grid, start, goal):${PY_ON_GRID("r < ROWS and c < COLS and not grid[r][c]")}    if goal not in parents:
        raise ValueError("No path found")
    return cost
`,
  "copies.js": `export const ROW = 9, COL = 10;
function solve(given, from, to) {
  const maze = structuredClone(given), isFree = (r, c) => r >= 0 && r < ROW && c < COL && maze[r][c] === 1;${JS_ON_GRID}
  return nodes.length ? nodes.map(({ a, b }) => ({ row: a, col: b })) : "No path";
}`,
  "backwards.py": `import heapq, itertools, math
def solve(start, goal, grid):${PY_ON_GRID("grid[r, c] == 1")}    path = []
    while parents.get(goal):
        path.append(goal)
        goal = parents[goal]
    return path or False
`,
  "ann/search.py": "from queues import cheapest\ndef search(problem):\n    return cheapest(problem)\n",
  "ann/queues.py": `import heapq\ndef cheapest(problem):${PY_BODY("problem")}`,
  "bo/src/main.js": `const { cheapest } = require("./queues.js");\nfunction search(problem) { return cheapest(problem); }`,
  "bo/src/queues.js": `exports.cheapest = (problem) => {${JS_BODY("problem")}};`,
};

const PY_ASTAR = (priority: string) => `
def search(problem):
    cost, frontier = {problem.start: 0}, [(0, problem.start)]
    while frontier:
        _, state = heappop(frontier)
        if problem.is_goal(state):
            return round(cost[state], 2)
        for nxt, step in problem.successors(state):
            if cost[state] + step < cost.get(nxt, 1e9):
                cost[nxt] = cost[state] + step
                heappush(frontier, (${priority}, nxt))
    return -1
`;

export const ASTARS: Record<string, string> = {
  "helper.py": `from heapq import *\ndef estimate(problem, state, g):\n    return g + problem.estimate(state)\n${PY_ASTAR("estimate(problem, nxt, cost[nxt])")}`,
  "two-helper.py": `from heapq import *\ndef estimate(problem, state):\n    return problem.estimate(state)\n${PY_ASTAR("cost[nxt] + estimate(problem, nxt)")}`,
  "own-heuristic.py": `from heapq import *\nestimate = lambda cell, goal: abs(cell[0] - goal[0])\n${PY_ASTAR("cost[nxt] + problem.estimate(nxt)")}`,
  "heuristic.py": "import math\ndef h(a, b):\n    return math.dist(a, b)\n",
  "heuristic.js": "export const heuristic = (a, b) => Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));",
  "keys.js": `const search = ({ start, isGoal, successors, estimate }) => {
  const [g, from, open] = [{ [start]: 0 }, {}, new Set([String(start)])];
  while (open.size > 0) {
    let key = [...open].reduce((a, b) => (g[b] + estimate(b) <= g[a] + estimate(a) ? b : a));
    open.delete(key);
    if (isGoal(key)) {
      const path = [key];
      while ((key = from[key])) path.unshift(key);
      return path;
    }
    for (const [next, step] of successors(key)) {
      if (g[next] <= g[key] + step + 1e-9) continue;
      [g[next], from[next]] = [g[key] + step, key];
      open.add(String(next));
    }
  }
  return [];
};`,
};

/** Four-way, with its own neighbours, as most people have it. */
export const PLAIN_BFS = `from collections import deque

def bfs(maze, start, end):
    queue, seen = deque([[start]]), {start}
    while queue:
        path = queue.popleft()
        r, c = path[-1]
        if (r, c) == end:
            return path
        for cell in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
            if 0 <= cell[0] < len(maze) and 0 <= cell[1] < len(maze[0]) and maze[cell[0]][cell[1]] != 1 and cell not in seen:
                seen.add(cell)
                queue.append(path + [cell])
`;
