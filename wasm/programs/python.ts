/**
 * Our side of the JSON-lines protocol with harness.py, which runs in Pyodide in the sandbox, and in a process for the
 * command.
 */
import type { SearchState } from "../api/judgement.ts";
import type { SearchProblem } from "../api/own-search/problem.ts";
import { MOST_EXPANSIONS, TOO_MANY_EXPANSIONS } from "../api/own-search/states.ts";
import type { Outcome } from "./outcome.ts";
import { type Instruction, ProgramError, type ProgramInput, type Routine } from "./program.ts";

export { default as HARNESS } from "./harness.py?raw";

/** Crossing to Python costs as much as dozens of expansions, so each crossing takes more than was asked for. */
const LARGEST_BATCH = 512;

type Request =
  | ["next", { value?: unknown; error?: string; line?: number | null } | null]
  | ["find", SearchState]
  | ["expand", number, number];

export class PythonTalk {
  readonly #routine: Routine<Outcome>;
  readonly #given: ProgramInput;
  #instruction: Instruction | undefined;
  #ending: { outcome: Outcome } | { error: unknown } = {
    error: new ProgramError("Python stopped before the program had ended."),
  };
  /** Python knows states by their numbers here. */
  readonly #states: SearchState[] = [];
  readonly #numbers = new Map<SearchState, number>();
  /** The states before this one have been sent to Python; those before `#nextAhead`, with their moves. */
  #sent = 0;
  #nextAhead = 0;

  constructor(routine: Routine<Outcome>, given: ProgramInput) {
    [this.#routine, this.#given] = [routine, given];
  }

  answer = (line: string): string => {
    const request: Request = JSON.parse(line);
    try {
      if (request[0] === "next") return JSON.stringify({ value: this.#next(request[1]) });
      const value = request[0] === "find" ? this.#find(request[1]) : this.#expand(request[1], request[2]);
      return JSON.stringify({ value, states: this.#unsentStates() });
    } catch (error) {
      return JSON.stringify({ refusal: (error as Error).message });
    }
  };

  /** Once Python has ended. */
  result(): Outcome {
    if ("error" in this.#ending) throw this.#ending.error;
    return this.#ending.outcome;
  }

  get #problem(): SearchProblem {
    return this.#given.problem as SearchProblem;
  }

  /** Takes the reply to the last instruction, and gives the next; null at the end. */
  #next(reply: Extract<Request, ["next", unknown]>[1]): object | null {
    try {
      const step = reply?.error
        ? this.#routine.throw(new ProgramError(reply.error, reply.line ?? undefined))
        : this.#routine.next(
            this.#instruction?.type === "search" ? this.#withStates(Object(reply?.value)) : reply?.value,
          );
      if (step.done) this.#ending = { outcome: step.value };
      this.#instruction = step.done ? undefined : step.value;
    } catch (error) {
      [this.#ending, this.#instruction] = [{ error }, undefined];
    }
    const limit = { most: MOST_EXPANSIONS, words: TOO_MANY_EXPANSIONS };
    return this.#instruction ? { ...this.#instruction, start: this.#given.problem?.start, limit } : null;
  }

  #withStates({ returned, log }: { returned: unknown; log: number[] }) {
    return { returned, log: log.map((number) => this.#states[number]) };
  }

  #numberOf(state: SearchState): number {
    const known = this.#numbers.get(state);
    if (known !== undefined) return known;
    this.#numbers.set(state, this.#states.length);
    return this.#states.push(state) - 1;
  }

  #find(written: SearchState): number {
    return this.#numberOf(this.#problem.stateOf(written));
  }

  /** `asked` is how many expansions the program has made, and bounds the work that may prove needless. */
  #expand(wanted: number, asked: number): [number, number[], number[]][] {
    const movesOf = (from: number): [number, number[], number[]] => {
      const moves = this.#problem.successors(this.#states[from]);
      return [from, moves.map(([to]) => this.#numberOf(to)), moves.map(([, cost]) => cost)];
    };
    const batch = [movesOf(wanted)];
    // Under a limit on moves, a state's successors depend on how it has been reached so far.
    const ahead = this.#given.options.maxMoves === undefined ? Math.min(2 * asked, this.#nextAhead + LARGEST_BATCH) : 0;
    for (; this.#nextAhead < Math.min(ahead, this.#states.length); this.#nextAhead++)
      batch.push(movesOf(this.#nextAhead));
    // Python keeps the log, of what the program itself asked for.
    this.#problem.log.length = 0;
    return batch;
  }

  #unsentStates(): [SearchState[], boolean[], number[]] {
    const fresh = this.#states.slice(this.#sent);
    this.#sent = this.#states.length;
    return [fresh, fresh.map(this.#problem.isGoal), fresh.map(this.#problem.estimate)];
  }
}
