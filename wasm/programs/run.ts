/** One program on one puzzle, from opening the problem to what the judge is given. */
import type { SearchProblem } from "../api/own-search/problem.ts";
import type { AnyOptions } from "../api/types.ts";
import { type Outcome, outcomeOf } from "./outcome.ts";
import { dataOf, type Given, type Ran } from "./program.ts";

/** The text is canonical, and the options have its kind. */
export async function runOn(
  text: string,
  options: AnyOptions,
  open: () => SearchProblem,
  run: (given: Given) => Promise<Ran>,
): Promise<Outcome> {
  const data = dataOf(text, options);
  if (data) return outcomeOf(await run({ data }), [], 0);
  const problem = open();
  try {
    const ran = await run({ problem });
    return outcomeOf(
      ran,
      problem.log.map((state) => state.flat()),
      problem.start.flat().length,
    );
  } finally {
    problem.dispose();
  }
}
