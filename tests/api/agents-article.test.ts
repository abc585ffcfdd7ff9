/** Runs the listings of the agents' article, exactly as they are printed, against the checker and the solver. */
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { faultOfStep, movesFrom, problems } from "../support/agents.ts";
import { gridlight } from "../support/gridlight.ts";
import "../support/seed.ts";

const code = [
  ...readFileSync("web/site/article-agents.html", "utf8").matchAll(/<pre class="listing".*?>(.*?)<\/pre>/gs),
]
  .map(([, listing]) => listing.replaceAll("&lt;", "<").replaceAll("&amp;", "&"))
  .join("\n");
const listings = new Function("moves", "HORIZON", `${code}\nreturn { prioritised, cbs, pibt };`);
const pointOf = (cell) => cell.split(",").map(Number);

/** The listings' cells are strings here. */
function programFor({ grid, agents }) {
  const named = agents.map(({ start, goal }) => ({
    start: String(start),
    goal: String(goal),
    distance: (cell) => pointOf(cell).reduce((sum, side, axis) => sum + Math.abs(side - goal[axis]), 0),
  }));
  return { named, ...listings((cell) => movesFrom(grid, pointOf(cell)).map(String), 24) };
}

function expectValid(problem, paths) {
  const at = (time) => paths.map((path) => pointOf(path[time] ?? path.at(-1)));
  for (let time = 1; time < 24; time++) expect(faultOfStep(problem, at(time - 1), at(time), time)).toBeUndefined();
  expect(at(24)).toEqual(problem.agents.map(({ goal }) => goal));
}

test("prioritised planning is valid, and CBS is optimal", () => {
  let improved = 0;
  const property = fc.property(problems({ width: 5, height: 4, agents: 3, symbols: ".....#" }), (problem) => {
    const { answer } = gridlight.solve(problem.grid.join("\n"), { agents: problem.agents, algorithm: "cbs" });
    const alone = problem.agents.map((agent) => gridlight.solve(problem.grid.join("\n"), { agents: [agent] }).answer);
    // The listing's tree grows too fast where the agents are tangled.
    fc.pre(answer !== null && answer - alone.reduce((sum, cost) => sum + cost) <= 2);
    const { named, prioritised, cbs } = programFor(problem);
    const [inTurn, best] = [prioritised(named), cbs(named)];
    for (const paths of inTurn ? [inTurn, best] : [best]) expectValid(problem, paths);
    expect(best.flat().length - 3).toBe(answer);
    if (!inTurn || inTurn.flat().length > best.flat().length) improved++;
  });
  fc.assert(property, { numRuns: 40 });
  expect(improved).toBeGreaterThan(0);
});

test("a step of PIBT never collides, and on open ground the first agent always gets nearer", () => {
  const property = fc.property(problems({ width: 4, height: 4, agents: 12, symbols: "." }), (problem) => {
    const { named, pibt } = programFor(problem);
    const now = named.map(({ start }) => start);
    const next = pibt(named, now);
    expect(faultOfStep(problem, now.map(pointOf), next.map(pointOf), 1)).toBeUndefined();
    expect(named[0].distance(next[0])).toBe(Math.max(0, named[0].distance(now[0]) - 1));
  });
  fc.assert(property, { numRuns: 100 });
});
