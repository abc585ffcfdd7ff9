/** What a reader's `search(problem)` is given. The moves come from the core, and asking for them is what is logged. */
import type { Engine } from "../engine/engine.ts";
import type { Puzzle } from "../engine/puzzle.ts";
import { InputError } from "../input-error.ts";
import type { EstimateCheck, SearchState, StateFacts } from "../judgement.ts";
import type { AnyOptions } from "../types.ts";
import { numbersOf, type Spelling, spellingOf, stateOf } from "./states.ts";

/** A search that never ends would otherwise fill the memory before its time is up. */
const MOST_EXPANSIONS = 2_000_000;

type Known = Omit<StateFacts, "state"> & { state: SearchState };

export class SearchProblem {
  /** Equal states are the same frozen array, so they can be the keys of a Map. */
  readonly start: SearchState;
  /** The states whose successors have been asked for, in order. */
  readonly log: SearchState[] = [];
  readonly #puzzle: Puzzle;
  readonly #options: AnyOptions;
  readonly #spelling: Spelling;
  readonly #byText = new Map<string, Known>();
  readonly #byState = new Map<unknown, Known>();

  /** Use `openProblem`. */
  constructor(engine: Engine, text: string, options: AnyOptions) {
    this.#puzzle = engine.open(text);
    try {
      const first = this.#puzzle.run("successors", options);
      this.#options = { ...options, kind: first.kind };
      this.#spelling = spellingOf(first);
      this.start = this.#known(this.#spelling.start).state;
    } catch (error) {
      this.dispose();
      throw error;
    }
  }

  isGoal = (state: SearchState): boolean => this.#known(state).isGoal;

  /** Never more than the cheapest way from the state to a goal, unless the options say otherwise. */
  estimate = (state: SearchState): number => this.#known(state).estimate;

  /** Each state that one move leads to, with the move's cost. */
  successors = (state: SearchState): [SearchState, number][] => {
    if (this.log.length >= MOST_EXPANSIONS)
      throw new InputError(`the search has expanded ${MOST_EXPANSIONS} states, the most that can be judged`);
    const from = this.#known(state).state;
    this.log.push(from);
    const { moves = [] } = this.#ask(from.flat());
    return moves.map((move) => [this.#learn(move).state, move.cost]);
  };

  /** For a map: its size and goals, and where the estimate of the options goes wrong. */
  checkEstimates(): EstimateCheck {
    return this.#puzzle.run("checkEstimates", this.#options);
  }

  dispose(): void {
    this.#puzzle.dispose();
  }

  #ask(numbers: number[]) {
    return this.#puzzle.run("successors", { ...this.#options, state: numbers.join(" ") });
  }

  #learn({ state, isGoal, estimate }: StateFacts): Known {
    const text = state.join();
    const known = this.#byText.get(text) ?? { state: stateOf(state, this.#spelling), isGoal, estimate };
    this.#byText.set(text, known);
    this.#byState.set(known.state, known);
    return known;
  }

  /** What is no state, such as a wall, is a dead end here. The judge says what is wrong with it. */
  #known(state: unknown): Known {
    const same = this.#byState.get(state);
    if (same) return same;
    const numbers = numbersOf(state, this.#spelling);
    return (
      this.#byText.get(numbers.join()) ??
      this.#learn(this.#ask(numbers).from ?? { state: numbers, isGoal: false, estimate: 0 })
    );
  }
}
