/** The working programs that a reader starts from. */
import type { JudgedAs } from "../api/judgement.ts";
import type { Language } from "./program.ts";

const JS_PATH = `
function pathTo(state, parent) {
  const path = [];
  for (; state; state = parent.get(state)) path.push(state);
  return path.reverse();
}
`;

const JS_BFS = `function search(problem) {
  const parent = new Map([[problem.start, null]]);
  const queue = [problem.start];
  for (const state of queue) {
    if (problem.isGoal(state)) return pathTo(state, parent);
    for (const [next] of problem.successors(state)) {
      if (parent.has(next)) continue;
      parent.set(next, state);
      queue.push(next);
    }
  }
  return null;
}
${JS_PATH}`;

const jsBestFirst = (priority: string) => `function search(problem) {
  const cost = new Map([[problem.start, 0]]);
  const parent = new Map([[problem.start, null]]);
  const done = new Set();
  const frontier = [[0, problem.start]];
  while (frontier.length > 0) {
    // A heap would be faster on a large map.
    frontier.sort((a, b) => b[0] - a[0]);
    const [, state] = frontier.pop();
    if (done.has(state)) continue;
    done.add(state);
    if (problem.isGoal(state)) return pathTo(state, parent);
    for (const [next, step] of problem.successors(state)) {
      const total = cost.get(state) + step;
      if (done.has(next) || total >= cost.get(next)) continue;
      cost.set(next, total);
      parent.set(next, state);
      frontier.push([${priority}, next]);
    }
  }
  return null;
}
${JS_PATH}`;

const PY_PATH = `

def path_to(state, parent):
    path = []
    while state is not None:
        path.append(state)
        state = parent[state]
    return path[::-1]
`;

const PY_BFS = `from collections import deque


def search(problem):
    parent = {problem.start: None}
    queue = deque([problem.start])
    while queue:
        state = queue.popleft()
        if problem.is_goal(state):
            return path_to(state, parent)
        for nxt, _ in problem.successors(state):
            if nxt not in parent:
                parent[nxt] = state
                queue.append(nxt)
    return None
${PY_PATH}`;

const pyBestFirst = (priority: string) => `from heapq import heappop, heappush
from math import inf


def search(problem):
    cost = {problem.start: 0}
    parent = {problem.start: None}
    done = set()
    frontier = [(0, problem.start)]
    while frontier:
        _, state = heappop(frontier)
        if state in done:
            continue
        done.add(state)
        if problem.is_goal(state):
            return path_to(state, parent)
        for nxt, step in problem.successors(state):
            total = cost[state] + step
            if nxt not in done and total < cost.get(nxt, inf):
                cost[nxt] = total
                parent[nxt] = state
                heappush(frontier, (${priority}, nxt))
    return None
${PY_PATH}`;

export const STARTERS: Record<Language, Record<JudgedAs, string>> = {
  javascript: {
    bfs: JS_BFS,
    dijkstra: jsBestFirst("total"),
    greedy: jsBestFirst("problem.estimate(next)"),
    astar: jsBestFirst("total + problem.estimate(next)"),
  },
  python: {
    bfs: PY_BFS,
    dijkstra: pyBestFirst("total"),
    greedy: pyBestFirst("problem.estimate(nxt)"),
    astar: pyBestFirst("total + problem.estimate(nxt)"),
  },
};

export const ESTIMATE_STARTER = `// dx and dy are the cells across and down to the goal.
max(dx, dy)
`;
