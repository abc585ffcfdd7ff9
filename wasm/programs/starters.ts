/** The working programs that a user starts from. */
import type { JudgedSearch } from "../api/judgement.ts";
import type { Language } from "./program.ts";

const JS_PATH = `
function pathTo(state, parent) {
  const path = [];
  for (; state; state = parent.get(state)) path.push(state);
  return path.reverse();
}
`;

const JS_HEAP = `
// A binary heap of [priority, state].
function push(heap, item) {
  let at = heap.length;
  for (let up; at > 0 && item[0] < heap[(up = (at - 1) >> 1)][0]; at = up) heap[at] = heap[up];
  heap[at] = item;
}

function pop(heap) {
  const [top, item] = [heap[0], heap.pop()];
  let at = 0;
  for (let child = 1; child < heap.length; at = child, child = 2 * at + 1) {
    if (child + 1 < heap.length && heap[child + 1][0] < heap[child][0]) child++;
    if (item[0] <= heap[child][0]) break;
    heap[at] = heap[child];
  }
  if (heap.length > 0) heap[at] = item;
  return top;
}
`;

const JS_DFS = `function search(problem) {
  const parent = new Map([[problem.start, null]]);
  const stack = [problem.start];
  while (stack.length > 0) {
    const state = stack.pop();
    if (problem.isGoal(state)) return pathTo(state, parent);
    for (const [next] of problem.successors(state)) {
      if (parent.has(next)) continue;
      parent.set(next, state);
      stack.push(next);
    }
  }
  return null;
}
${JS_PATH}`;

const JS_IDDFS = `function search(problem) {
  // The least depth of each state, so that no round explores a state twice.
  const least = new Map([[problem.start, 0]]);
  for (let limit = 0, wasCut = true; wasCut; limit++) {
    const parent = new Map([[problem.start, null]]);
    const stack = [problem.start];
    wasCut = false;
    while (stack.length > 0) {
      const state = stack.pop();
      const depth = least.get(state);
      if (problem.isGoal(state)) return pathTo(state, parent);
      if (depth === limit) {
        wasCut = true;
        continue;
      }
      for (const [next] of problem.successors(state)) {
        if (parent.has(next) || least.get(next) <= depth) continue;
        least.set(next, depth + 1);
        parent.set(next, state);
        stack.push(next);
      }
    }
  }
  return null;
}
${JS_PATH}`;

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
    const [, state] = pop(frontier);
    if (done.has(state)) continue;
    done.add(state);
    if (problem.isGoal(state)) return pathTo(state, parent);
    for (const [next, step] of problem.successors(state)) {
      const total = cost.get(state) + step;
      if (done.has(next) || total >= cost.get(next)) continue;
      cost.set(next, total);
      parent.set(next, state);
      push(frontier, [${priority}, next]);
    }
  }
  return null;
}
${JS_PATH}${JS_HEAP}`;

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

const PY_DFS = `def search(problem):
    parent = {problem.start: None}
    stack = [problem.start]
    while stack:
        state = stack.pop()
        if problem.is_goal(state):
            return path_to(state, parent)
        for nxt, _ in problem.successors(state):
            if nxt not in parent:
                parent[nxt] = state
                stack.append(nxt)
    return None
${PY_PATH}`;

const PY_IDDFS = `from itertools import count


def search(problem):
    # The least depth of each state, so that no round explores a state twice.
    least = {problem.start: 0}
    for limit in count():
        parent = {problem.start: None}
        stack = [problem.start]
        was_cut = False
        while stack:
            state = stack.pop()
            depth = least[state]
            if problem.is_goal(state):
                return path_to(state, parent)
            if depth == limit:
                was_cut = True
                continue
            for nxt, _ in problem.successors(state):
                if nxt not in parent and least.setdefault(nxt, depth + 1) > depth:
                    parent[nxt] = state
                    stack.append(nxt)
        if not was_cut:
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

export const STARTERS: Record<Language, Record<JudgedSearch, string>> = {
  javascript: {
    bfs: JS_BFS,
    dijkstra: jsBestFirst("total"),
    greedy: jsBestFirst("problem.estimate(next)"),
    astar: jsBestFirst("total + problem.estimate(next)"),
    dfs: JS_DFS,
    iddfs: JS_IDDFS,
  },
  python: {
    bfs: PY_BFS,
    dijkstra: pyBestFirst("total"),
    greedy: pyBestFirst("problem.estimate(nxt)"),
    astar: pyBestFirst("total + problem.estimate(nxt)"),
    dfs: PY_DFS,
    iddfs: PY_IDDFS,
  },
};

export const ESTIMATE_STARTER = `// dx and dy are the cells across and down to the goal.
max(dx, dy)
`;
