/** The replies of core/engine/judging.hpp. */
import type { Point, UnlessLimited } from "./common.ts";

export const JUDGED_AS = ["bfs", "dijkstra", "greedy", "astar", "dfs", "iddfs", "auto"] as const;
export type JudgedAs = (typeof JUDGED_AS)[number];
/** The algorithms that a log can be judged as. */
export type JudgedSearch = Exclude<JudgedAs, "auto">;

/** Column and row first. For slide, a cell for each pawn. */
export type SearchState = readonly number[] | readonly (readonly number[])[];

export interface StateFacts {
  state: number[];
  isGoal: boolean;
  estimate: number;
}

/** `from` is null, and has no moves, if its numbers are not a valid state. */
export type Successors = UnlessLimited<{
  from: StateFacts | null;
  moves: (StateFacts & { cost: number })[];
  inPairs: boolean;
}>;

export interface SearchFault {
  /** In the log, from 1. One past its end if the log ends too soon, or if the fault is in the result. */
  step: number;
  reason: string;
  /** A word for the mistake, such as `never-relaxes`, if the log proves one. The reason explains it. */
  cause: string | null;
  /** Where the search went, and where it should have. */
  took: Point | null;
  due: Point | null;
}

export interface Judgement {
  fault: SearchFault | null;
  remarks: string[];
  /** The algorithm that it was judged as. */
  algorithm: JudgedSearch;
  /** The detected conventions that differ from the defaults: "the row first", "four-way moves". */
  conventions: string[];
  /** For a program with its own neighbours: the cells of the grid that it read, in order. */
  read?: Point[];
  /** The length of the trace, which ends before the first wrong step. */
  events: number;
}

/**
 * A run that a fault cuts short has the status `limit`. So does one that reached a real limit, which has no judgement.
 */
export type Judged<Result> = Result & { judgement?: Judgement };

export type EstimateCheck = UnlessLimited<{
  width: number;
  height: number;
  goals: Point[];
  /** The cells whose heuristic exceeds the cost of the shortest path to a goal. */
  overestimates: Point[];
  /** The cells whose heuristic drops by more than the cost of a move from them. */
  inconsistent: Point[];
}>;

export const SEARCH_NAMES: Record<JudgedSearch, string> = {
  bfs: "BFS",
  dijkstra: "Dijkstra",
  greedy: "greedy search",
  astar: "A*",
  dfs: "DFS",
  iddfs: "iterative deepening",
};

/** ", with the row first and four-way moves"; empty under the usual conventions. */
export const withConventions = ({ conventions }: Pick<Judgement, "conventions">): string =>
  conventions.length > 0 ? `, with ${new Intl.ListFormat("en-GB").format(conventions)}` : "";

/** A result alone does not show which search found it. */
export const judgedWords = (judgement: Judgement): string =>
  `Judged ${judgement.events > 0 ? `as ${SEARCH_NAMES[judgement.algorithm]}` : "by its result"}${withConventions(judgement)}.`;
