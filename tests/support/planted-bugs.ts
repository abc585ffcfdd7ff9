/** Classic mistakes, planted in the starting programs of both languages. */
import { STARTERS } from "../../wasm/programs/starters.ts";

const JS_SKIP = "if (done.has(next) || total >= cost.get(next)) continue;";
const PY_PUSH = "heappush(frontier, (total + problem.estimate(nxt), nxt))";

/** Name, search, what the judge should say, and the change in each language. */
const BUGS = [
  [
    "never relaxes",
    "astar",
    /cheaper path.*never relaxes/,
    ["total >= cost.get(next)", "cost.has(next)"],
    ["total < cost.get(nxt, inf)", "nxt not in cost"],
  ],
  [
    "stops on reaching the goal",
    "dijkstra",
    /stops when it first reaches the goal/,
    ["parent.set(next, state);", "parent.set(next, state); if (problem.isGoal(next)) return pathTo(next, parent);"],
    [
      "parent[nxt] = state",
      "parent[nxt] = state\n                if problem.is_goal(nxt): return path_to(nxt, parent)",
    ],
  ],
  [
    "ignores terrain on diagonals",
    "astar",
    /comes first|shortest|shorter/,
    ["+ step;", "+ (next[0] !== state[0] && next[1] !== state[1] ? Math.SQRT2 : step);"],
    ["+ step", "+ (2**0.5 if nxt[0] != state[0] and nxt[1] != state[1] else step)"],
  ],
  [
    "leaves out the cost so far",
    "astar",
    /comes first|shortest|shorter/,
    ["[total + problem", "[problem"],
    ["(total + problem", "(problem"],
  ],
  [
    "inflates its estimate",
    "astar",
    /comes first|shortest|shorter/,
    ["+ problem.estimate", "+ 3 * problem.estimate"],
    ["+ problem.estimate", "+ 3 * problem.estimate"],
  ],
  [
    "keeps the first parent",
    "astar",
    /old parent/,
    [
      `${JS_SKIP}\n      cost.set(next, total);\n      parent.set`,
      `${JS_SKIP}\n      cost.set(next, total);\n      if (!parent.has(next)) parent.set`,
    ],
    ["parent[nxt] = state", "parent.setdefault(nxt, state)"],
  ],
  ["returns its path backwards", "bfs", /is reversed/, ["path.reverse()", "path"], ["path[::-1]", "path"]],
  [
    "uses a stack for a queue",
    "bfs",
    /at depth \d+ was on the frontier/,
    ["for (const state of queue) {", "for (let state; (state = queue.pop()); ) {"],
    ["popleft()", "pop()"],
  ],
  [
    "expands the most expensive first",
    "astar",
    /highest priority first/,
    ["[total + problem", "[-total - problem"],
    [PY_PUSH, PY_PUSH.replace("total +", "-total -")],
  ],
  [
    "forgets to add up costs",
    "dijkstra",
    /comes first|shortest|shorter/,
    ["cost.get(state) + step", "step"],
    ["cost[state] + step", "step"],
  ],
  [
    "never moves up and to the left",
    "astar",
    /never moves up and to the left/,
    [JS_SKIP, `${JS_SKIP}\n      if (next[0] < state[0] && next[1] < state[1]) continue;`],
    ["nxt not in done and", "nxt not in done and (nxt[0] >= state[0] or nxt[1] >= state[1]) and"],
  ],
  ["counts a diagonal as one step", "dijkstra", /comes first|shortest|shorter/, ["+ step;", "+ 1;"], ["+ step", "+ 1"]],
  [
    "adds its heuristic into the cost",
    "astar",
    /comes first|shortest|shorter/,
    ["+ step;", "+ step + problem.estimate(state);"],
    ["+ step", "+ step + problem.estimate(state)"],
  ],
  [
    "leaves the start out of its path",
    "astar",
    /not at the start|no path/,
    ["path.reverse()", "path.reverse().slice(1)"],
    ["path[::-1]", "path[-2::-1]"],
  ],
];

export const PLANTED = ["javascript", "python"].flatMap((form, language) =>
  BUGS.map(([name, judgedAs, says, ...changes]) => {
    const [starter, [right, wrong]] = [STARTERS[form][judgedAs], changes[language]];
    if (!starter.includes(right)) throw new Error(`The ${form} starter has no "${right}".`);
    return { name, says, own: { form, judgedAs, source: starter.replace(right, wrong) } };
  }),
);
