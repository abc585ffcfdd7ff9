/** Classic mistakes, planted in the starting programs of both languages. */
import { STARTERS } from "../../wasm/programs/starters.ts";

const JS_SKIP = "if (done.has(next) || total >= cost.get(next)) continue;";
const PY_PUSH = "heappush(frontier, (total + problem.estimate(nxt), nxt))";

/** Name, search, what the judge should say, and the change in each language. */
const BUGS = [
  [
    "never relaxes",
    "astar",
    /cheaper way/,
    ["total >= cost.get(next)", "cost.has(next)"],
    ["total < cost.get(nxt, inf)", "nxt not in cost"],
  ],
  [
    "stops on reaching the goal",
    "dijkstra",
    /stopped on reaching the goal/,
    ["parent.set(next, state);", "parent.set(next, state); if (problem.isGoal(next)) return pathTo(next, parent);"],
    [
      "parent[nxt] = state",
      "parent[nxt] = state\n                if problem.is_goal(nxt): return path_to(nxt, parent)",
    ],
  ],
  [
    "ignores terrain on diagonals",
    "astar",
    /last moves|cheapest/,
    ["+ step;", "+ (next[0] !== state[0] && next[1] !== state[1] ? Math.SQRT2 : step);"],
    ["+ step", "+ (2**0.5 if nxt[0] != state[0] and nxt[1] != state[1] else step)"],
  ],
  [
    "leaves out the cost so far",
    "astar",
    /comes first|cheapest/,
    ["[total + problem", "[problem"],
    ["(total + problem", "(problem"],
  ],
  [
    "inflates its estimate",
    "astar",
    /comes first|cheapest/,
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
  ["returns its path backwards", "bfs", /backwards/, ["path.reverse()", "path"], ["path[::-1]", "path"]],
  [
    "uses a stack for a queue",
    "bfs",
    /at depth \d+ was waiting/,
    ["for (const state of queue) {", "for (let state; (state = queue.pop()); ) {"],
    ["popleft()", "pop()"],
  ],
  [
    "takes the dearest first",
    "astar",
    /comes first/,
    ["b[0] - a[0]", "a[0] - b[0]"],
    [PY_PUSH, PY_PUSH.replace("total +", "-total -")],
  ],
  [
    "forgets to add up costs",
    "dijkstra",
    /comes first|cheapest/,
    ["cost.get(state) + step", "step"],
    ["cost[state] + step", "step"],
  ],
];

export const PLANTED = ["javascript", "python"].flatMap((form, language) =>
  BUGS.map(([name, judgedAs, says, ...changes]) => {
    const [starter, [right, wrong]] = [STARTERS[form][judgedAs], changes[language]];
    if (!starter.includes(right)) throw new Error(`The ${form} starter has no "${right}".`);
    return { name, says, own: { form, judgedAs, source: starter.replace(right, wrong) } };
  }),
);
