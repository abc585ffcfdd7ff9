/** What a search answers, whatever order it took its states in. */
import type { SearchState } from "../api/judgement.ts";
import { readLog } from "../api/own-search/log.ts";
import type { SearchProblem } from "../api/own-search/problem.ts";
import { ProgramError } from "./program.ts";

/** The cost that the log gives, or that of its path; null for no path. It disposes of the problem. */
export function answerOf(log: string, problem: SearchProblem): number | null {
  try {
    const { path = [], answer } = readLog(log, { start: problem.start.flat(), inPairs: false });
    if (path.length === 0) return answer ?? null;
    const refusal = (words: string) => new ProgramError(`The path ${words}.`);
    if (String(path[0]) !== String(problem.start)) throw refusal(`begins at (${path[0]}), which is not the start`);
    let [at, cost]: [SearchState, number] = [problem.start, 0];
    for (const next of path.slice(1)) {
      const [move] = problem
        .successors(at)
        .filter(([state]) => String(state) === String(next))
        .sort((a, b) => a[1] - b[1]);
      if (!move) throw refusal(`goes from (${at}) to (${next}), which is not a legal move`);
      [at, cost] = [move[0], cost + move[1]];
    }
    if (!problem.isGoal(at)) throw refusal(`ends at (${at}), which is not the goal`);
    return cost;
  } finally {
    problem.dispose();
  }
}
