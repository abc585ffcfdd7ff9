/** What a search says that it did, as the options of the command `judge`. */
import type { JudgedAs, SearchState, Successors } from "../judgement.ts";
import type { AnyOptions, Options } from "../types.ts";
import { readLog } from "./log.ts";
import { numbersOf, spellingOf } from "./states.ts";

export interface Claim {
  /** `astar` if left out. */
  algorithm?: JudgedAs;
  /** The states that it expanded; as text, one a line. */
  log: string | readonly SearchState[];
  /** Null if it found none. */
  path?: readonly SearchState[] | null;
  answer?: number;
  /** For a log as text. */
  rowFirst?: boolean;
}

/** `estimates` has a number for each cell of a map, row by row. */
export type CheckOptions = Omit<Options, "algorithm"> & Claim & { estimates?: string | readonly number[] };

/** `start` is the reply of `successors` with no state. */
export function judgeOptions({ algorithm, log, path, answer, rowFirst }: Claim, start: Successors): AnyOptions {
  const spelling = spellingOf(start);
  const spelt = (states: readonly SearchState[]) => states.map((state) => numbersOf(state, spelling));
  const read = typeof log === "string" ? readLog(log, spelling, rowFirst) : { states: spelt(log) };
  return {
    judgedAs: algorithm,
    log: read.states.join(" "),
    path: (path === undefined ? read.path : spelt(path ?? []))?.join(" "),
    answer: answer ?? read.answer,
  };
}
