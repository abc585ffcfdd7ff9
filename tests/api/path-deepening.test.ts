/** Iterative deepening and the depth limit, against breadth-first search over the same moves. */
import fc from "fast-check";
import { expect, test } from "vitest";
import { EventType } from "../../dist/index.js";
import { trickyPuzzles } from "../../wasm/programs/tricky.ts";
import { gridlight, rows } from "../support/gridlight.ts";

const RULES = [{}, { diagonal: "none" }, { diagonal: "any" }, { turnCost: 2 }, { hex: "odd-r" }, { wrap: "both" }];

function fewestMoves(text, rules) {
  const problem = gridlight.openProblem(text, rules);
  const depths = new Map([[problem.start, 0]]);
  for (const [state, depth] of depths) {
    for (const [next] of problem.successors(state)) if (!depths.has(next)) depths.set(next, depth + 1);
  }
  const fewest = [...depths].find(([state]) => problem.isGoal(state))?.[1];
  problem.dispose();
  return fewest;
}

test("both find a path exactly when one is within the limit, and iterative deepening one of the fewest steps", () => {
  const cases = [fc.nat(1e6), fc.constantFrom(...RULES), fc.option(fc.nat(8), { nil: undefined })];
  const holds = fc.property(...cases, (seed, rules, depthLimit) => {
    const [{ text }] = trickyPuzzles("path", 1, seed, ["costs", "goals"]);
    fc.pre(!rules.wrap || text.length > 20);
    const fewest = fewestMoves(text, rules);
    const status = fewest === undefined ? "unsolvable" : fewest > depthLimit ? "limit" : "solved";
    const [limited, deepening] = ["dls", "iddfs"].map((algorithm) =>
      gridlight.solve(text, { ...rules, algorithm, depthLimit }),
    );
    expect([limited.status, deepening.status]).toEqual([status, status]);
    if (status === "limit") expect([limited.limit, deepening.limit]).toEqual(["depthLimit", "depthLimit"]);
    if (status !== "solved") return;
    expect(deepening.solution.path.length - 1).toBe(fewest);
    expect(limited.solution.path.length - 1).toBeLessThanOrEqual(depthLimit ?? Infinity);
  });
  fc.assert(holds, { numRuns: 500 });
});

test.each([
  ["iddfs", "iddfs"],
  ["dls", "dfs"],
])("the judge takes our own %s for %s", (algorithm, judgedAs) => {
  const text = rows("S..#..../.#.#.##./.#....#./...##..G");
  const { trace } = gridlight.trace(text, { algorithm });
  const log = Array.from({ length: trace.length }, (_, event) => event)
    .filter((event) => trace.type(event) === EventType.take)
    .map((event) => [trace.cell(event) % 8, Math.floor(trace.cell(event) / 8)]);
  expect(gridlight.check(text, { algorithm: "auto", log }).judgement).toMatchObject({
    fault: null,
    algorithm: judgedAs,
  });
});
