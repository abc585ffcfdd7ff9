import type { KindTypes, Limits, Point, Reading, ResultOf, UnlessLimited } from "../common.ts";
import type { Declared } from "../generated/puzzle.ts";
import type { Judged, Successors } from "../judgement.ts";

export type PuzzleState = readonly number[] | string;

/** The rules of your own puzzle. No function may change the state that it is given. */
export interface Rules<State extends PuzzleState = PuzzleState> {
  /** An array of integers, or a string. States with equal contents are the same state. */
  start: State;
  /** Pairs of a state and what the move to it costs. A move that costs `Infinity` is left out. */
  successors(state: State): Iterable<readonly [State, number] | readonly (State | number)[]>;
  isGoal(state: State): unknown;
  /** The heuristic. For a shortest path it must be admissible: never more than the cost that remains. */
  estimate?(state: State): number;
  /** Where to mark a state on the grid; by default, at its first two numbers. */
  cell?(state: State): readonly number[] | null | undefined;
  /** The board in that state, as rows of symbols. */
  draw?(state: State): string | readonly (string | readonly (string | number)[])[];
}

export type SearchOptions = Limits &
  Declared["options"] & {
    /** By default, `astar` where the rules have a heuristic, and otherwise `dijkstra`. */
    algorithm?: Declared["algorithm"];
  };

/** States with a cost for each. Those of a puzzle's text, which has a grid, also say how to show them. */
export interface StateList<State = PuzzleState> {
  path: State[];
  costs: number[];
  /** Null for a state that has no cell on the grid. */
  cells?: (Point | null)[];
  /** From `draw`, as rows joined by line ends. A very long path has only its first ones. */
  drawings?: string[];
}

/** `costs` are from the start to each state of the path. */
export interface PuzzleSolution<State = PuzzleState> extends StateList<State> {
  /**
   * With `allPaths`: the number of shortest paths. It is `Infinity` if they can go around a loop that costs nothing.
   */
  count?: number;
  /** With `allPaths`: every state on a shortest path. */
  states?: State[];
  /** For a puzzle's text: the cells of those states, each once. */
  covered?: Point[];
}

export interface PuzzleStats<State = PuzzleState> {
  /** The distinct states stored. */
  reached: number;
  /** At a limit: the state that was expanded last. */
  latest?: State;
}

export type PuzzleResult<State = PuzzleState> = ResultOf<"puzzle", PuzzleSolution<State>, PuzzleStats<State>> & {
  /** For a puzzle's text: how to show the states of its trace. */
  shown?: {
    /** They are strings, and an event's payload has their character codes. */
    areText: boolean;
    /** Their first two numbers are their cell. */
    beginWithCell: boolean;
    /** What `successors` calls their numbers, where it takes them apart in its parameter. */
    names: string[];
    /** By node, for the first that were expanded. */
    drawings: Record<number, string>;
  };
};

export type HeuristicCheck<State = PuzzleState> = UnlessLimited<{
  /** How many states were checked. */
  checked: number;
  /** They are all that can be reached. If not, what was found is still true, but there may be more. */
  complete: boolean;
  /** The states whose heuristic is more than the shortest path from them to a goal. None, if it is admissible. */
  overestimates: State[];
  /** How many states have a heuristic that falls by more than a move from them costs. */
  inconsistent: number;
  /** The largest overestimate. */
  worst: { state: State; estimate: number; distance: number } | null;
  /** For a puzzle's text: the cells of the overestimates, each once. */
  covered?: Point[];
}>;

/** `moves` has the states that one more move leads to, and those moves' costs. */
export type PuzzlePosition = UnlessLimited<{ played: StateList; moves: StateList; solved: boolean }>;

export type PuzzleTypes = KindTypes<
  Declared,
  {
    read: Reading;
    solve: PuzzleResult;
    advise: PuzzleResult;
    play: PuzzlePosition;
    checkHeuristic: HeuristicCheck;
    successors: Successors;
    judge: Judged<PuzzleResult>;
  }
>;
