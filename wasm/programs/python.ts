/** Our side of a talk with harness.py, in lines of JSON. The sandbox has it with Pyodide, and the command with a process. */
import type { SearchState } from "../api/judgement.ts";
import type { SearchProblem } from "../api/own-search/problem.ts";
import { type Given, mapOf, NO_FUNCTION, ProgramError, type Ran } from "./program.ts";
import { STARTERS } from "./starters.ts";

export { default as HARNESS } from "./harness.py?raw";

interface Ending {
  ran?: { returned: unknown; estimates: number[] | null };
  error?: string;
  line?: number | null;
}

type Request = ["begin" | "map"] | ["facts" | "successors", SearchState] | ["end", Ending];

export class PythonTalk {
  readonly #source: string;
  readonly #given: Given;
  #ending: Ending = { error: "Python stopped before the program had ended." };

  constructor(source: string, given: Given) {
    this.#source = source;
    this.#given = given;
  }

  answer = (request: string): string => {
    try {
      return JSON.stringify({ value: this.#valueFor(JSON.parse(request)) });
    } catch (error) {
      return JSON.stringify({ refusal: (error as Error).message });
    }
  };

  /** Once Python has ended. */
  result(): Ran {
    const { ran, error = NO_FUNCTION, line } = this.#ending;
    if (!ran) throw new ProgramError(error, line ?? undefined);
    return { returned: ran.returned, estimates: ran.estimates ?? undefined };
  }

  #valueFor([name, argument]: Request): unknown {
    const given = this.#given;
    if (name === "end") {
      this.#ending = argument;
      return null;
    }
    if (name === "begin") {
      const [start, data] = [given.problem?.start ?? null, given.data ?? null];
      return { source: this.#source, start, data, fallback: STARTERS.python.astar };
    }
    if (name === "map") return Object.values(mapOf(given));
    const { isGoal, estimate, successors } = given.problem as SearchProblem;
    const facts = (state: SearchState) => [state, isGoal(state), estimate(state)];
    const state = argument as SearchState;
    return name === "facts" ? facts(state) : successors(state).map(([next, cost]) => [cost, ...facts(next)]);
  }
}
