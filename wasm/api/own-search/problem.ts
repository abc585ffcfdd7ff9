/** The argument of a user's `search(problem)`. The moves come from the core, and asking for them is what is logged. */
import type { Engine } from "../engine/engine.ts";
import type { ProblemHandle } from "../engine/module.ts";
import type { Puzzle } from "../engine/puzzle.ts";
import { requestText } from "../engine/request.ts";
import { InputError } from "../input-error.ts";
import type { EstimateCheck, SearchState } from "../judgement.ts";
import type { AnyOptions } from "../types.ts";
import { MOST_EXPANSIONS, numbersOf, type StateShape, shapeOf, stateOf, TOO_MANY_EXPANSIONS } from "./states.ts";

class Adopted {
  constructor(state: object) {
    // biome-ignore lint/correctness/noConstructorReturn: a subclass's private fields then go on the state itself.
    return state;
  }
}

/** Keeps a state's number on the array, where no program can see it. That is several times as fast as a Map. */
class Numbered extends Adopted {
  readonly #number: number;

  constructor(state: object, number: number) {
    super(state);
    this.#number = number;
  }

  static of(state: unknown): number {
    return typeof state === "object" && state !== null && #number in state ? state.#number : -1;
  }
}

export class SearchProblem {
  /** Equal states are the same frozen array, so they can be the keys of a Map. */
  readonly start: SearchState;
  /** The states whose successors have been asked for, in order. */
  readonly log: SearchState[] = [];
  readonly #engine: Engine;
  readonly #text: string;
  readonly #puzzle: Puzzle;
  readonly #options: AnyOptions;
  readonly #shape: StateShape;
  #handle: ProblemHandle | undefined;
  /** By the core's numbers. */
  readonly #states: SearchState[] = [];
  readonly #goals: boolean[] = [];
  readonly #estimates: number[] = [];

  /** Use `openProblem`. */
  constructor(engine: Engine, text: string, options: AnyOptions) {
    [this.#engine, this.#text, this.#puzzle] = [engine, text, engine.open(text)];
    try {
      const first = this.#puzzle.run("successors", options);
      this.#options = { ...options, kind: first.kind };
      this.#shape = shapeOf(first);
      this.#handle = new engine.bindings.OpenProblem(this.#puzzle.handle, requestText("", options));
      this.start = this.#states[this.#find([])];
    } catch (error) {
      this.dispose();
      throw error;
    }
  }

  isGoal = (state: SearchState): boolean => this.#goals[this.#numberOf(state)] ?? false;

  /** The heuristic: never more than the shortest path from the state to a goal, unless the options say otherwise. */
  estimate = (state: SearchState): number => this.#estimates[this.#numberOf(state)] ?? 0;

  /** Each state that one move leads to, with the move's cost. */
  successors = (state: SearchState): [SearchState, number][] => {
    if (this.log.length >= MOST_EXPANSIONS) throw new InputError(TOO_MANY_EXPANSIONS);
    const from = this.#numberOf(state);
    // An invalid state, such as a wall, is a dead end here. The judge says what is wrong with it.
    this.log.push(from < 0 ? this.stateOf(state) : this.#states[from]);
    if (from < 0) return [];
    let at = this.#indexOf(this.#open.expand(from));
    const { words } = this.#engine.tape;
    const moves = new Array<[SearchState, number]>(words[at++]);
    for (let move = 0; move < moves.length; move++) {
      const cost = words[at];
      const to = words[at + 1] | 0;
      at = this.#learn(words, at + 1);
      moves[move] = [this.#states[to], cost];
    }
    return moves;
  };

  /** The one frozen array for a state, however it is written. */
  stateOf(written: SearchState): SearchState {
    return this.#states[this.#numberOf(written)] ?? stateOf(numbersOf(written, this.#shape), this.#shape);
  }

  /** For a map: its size and goals, and where the heuristic of the options goes wrong. */
  checkEstimates(): EstimateCheck {
    // A check that is short of memory drops the tables of its puzzle, which the open problem still reads.
    const puzzle = this.#engine.open(this.#text);
    try {
      return puzzle.run("checkEstimates", this.#options);
    } finally {
      puzzle.dispose();
    }
  }

  dispose(): void {
    this.#handle?.delete();
    this.#handle = undefined;
    this.#puzzle.dispose();
  }

  get #open(): ProblemHandle {
    if (!this.#handle) throw new Error("This problem has been disposed. Open it again with openProblem().");
    return this.#handle;
  }

  #indexOf(address: number): number {
    if (address !== 0) return address >>> 3;
    this.#puzzle.rules?.complete();
    throw new InputError("the search has reached more states than fit in the memory limit");
  }

  /** Reads a state as wasm/bindings/problem.cpp writes it, and returns where it ends. */
  #learn(words: Float64Array, at: number): number {
    const number = words[at] | 0;
    if (number < this.#states.length) return at + 1;
    const numbers = new Array<number>(this.#shape.start.length);
    for (let i = 0; i < numbers.length; i++) numbers[i] = words[at + 3 + i] | 0;
    this.#goals.push(words[at + 1] !== 0);
    this.#estimates.push(words[at + 2]);
    this.#states.push(stateOf(numbers, this.#shape, (state) => new Numbered(state, number)));
    return at + 3 + numbers.length;
  }

  #find(numbers: number[]): number {
    const at = this.#indexOf(this.#open.find(numbers.join()));
    const { words } = this.#engine.tape;
    this.#learn(words, at);
    return words[at] | 0;
  }

  /** -1 for numbers that are not a valid state. */
  #numberOf(state: unknown): number {
    const number = Numbered.of(state);
    return number >= 0 && this.#states[number] === state ? number : this.#find(numbersOf(state, this.#shape));
  }
}
