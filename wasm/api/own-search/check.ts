/**
 * What a search says that it did, as the options of the command `judge`; and what the log adds to that command's reply.
 */
import type { EstimateCheck, JudgedAs, Judgement, SearchState, Successors } from "../judgement.ts";
import type { AnyOptions, Options } from "../types.ts";
import { type ReadLog, readLog } from "./log.ts";
import { numbersOf, shapeOf } from "./states.ts";

export interface Claim {
  /** The default is `astar`. `auto` detects it. */
  algorithm?: JudgedAs;
  /** The states that it expanded; as text, one a line. Without them, only the path or the answer is checked. */
  log?: string | readonly SearchState[];
  /** Null if it found none. */
  path?: readonly SearchState[] | null;
  answer?: number;
  /** For a log as text. By default it is detected from the log. */
  rowFirst?: boolean;
  /**
   * `fixed` holds the search to the puzzle's rules. Otherwise the rules that no option sets are detected from the log.
   */
  rules?: "found" | "fixed";
  /** A heuristic for each cell of a map, row by row. */
  estimates?: string | readonly number[];
}

export type CheckOptions = Omit<Options, "algorithm"> & Claim;

const DIAGONALS: Record<string, string> = {
  none: "four-way moves",
  strict: "eight-way moves that cut no corner",
  loose: "diagonal moves that may cut one corner",
  any: "diagonal moves that may cut corners",
};
const OTHER_CONVENTIONS: Record<string, string> = {
  "wall=1": "1 for a wall",
  "wall=0": "0 for a wall",
  "wall=-1": "-1 for a wall",
  "wall=#": "# for a wall",
  reversed: "the path listed from the goal",
};

export class Case {
  /** For `judge`. */
  readonly options: AnyOptions;
  /** The program knows only walls and floor, so it is judged on the map without its costs. */
  readonly ignoresCosts: boolean;
  readonly #log: ReadLog;
  readonly #conventions: string[];

  /** `start` is the reply of `successors` with no state. */
  constructor(
    { algorithm, log = [], path, answer, rowFirst, rules, estimates, ...options }: CheckOptions,
    start: Successors,
  ) {
    const shape = shapeOf(start);
    const spelt = (states: readonly SearchState[]) => states.map((state) => numbersOf(state, shape));
    const read: ReadLog = typeof log === "string" ? readLog(log, shape, rowFirst) : { states: spelt(log), skipped: [] };
    const declared = read.conventions ?? [];
    const isFixed = rules === "fixed" || declared.includes("fixed");
    const isOpen = !isFixed && !("diagonal" in options && options.diagonal);
    const diagonal = isOpen ? Object.keys(DIAGONALS).find((name) => declared.includes(`diagonal=${name}`)) : undefined;
    this.#log = read;
    this.ignoresCosts = !isFixed && declared.includes("no-costs");
    this.#conventions = [
      diagonal ? DIAGONALS[diagonal] : [],
      Object.entries(OTHER_CONVENTIONS).flatMap(([word, words]) => (declared.includes(word) ? words : [])),
      this.ignoresCosts ? "no terrain costs" : [],
    ].flat();
    this.options = {
      ...(options as AnyOptions),
      ...(diagonal && { diagonal }),
      judgedAs: this.#judgesHeuristic
        ? "astar"
        : algorithm === "auto" && declared.includes("any-path")
          ? "dfs"
          : algorithm,
      log: read.states.join(" "),
      path: (path === undefined ? read.path : spelt(path ?? []))?.join(" "),
      answer: answer ?? read.answer,
      estimates: (estimates as AnyOptions[string]) ?? read.estimates,
      rowFirst: read.rowFirst,
      rules: declared.includes("given") ? "given" : isFixed ? "fixed" : "found",
    };
  }

  get #judgesHeuristic(): boolean {
    return Boolean(this.#log.conventions?.includes("heuristic-alone"));
  }

  /** `check` is the reply of `checkEstimates`, if the options have estimates. */
  complete(judgement: Judgement, check?: EstimateCheck): Judgement {
    const { skipped, read, states } = this.#log;
    const remarks = [...judgement.remarks];
    let { fault } = judgement;
    if (states.length === 0 && !read && !fault)
      remarks.push("No expansions were logged, so only the result was checked.");
    if (states.length === 0 && fault && !fault.took && this.options.judgedAs === "auto" && this.options.path)
      remarks.push("If it is not meant to find a shortest path, judge it as DFS.");
    if (skipped.length > 0) {
      const [{ line, text }] = skipped;
      const others =
        skipped.length > 1 ? `, nor ${skipped.length > 2 ? `were ${skipped.length - 1} others` : "was one other"}` : "";
      remarks.push(`Line ${line}, ${JSON.stringify(text.slice(0, 40))}, was not understood or checked${others}.`);
    }
    if (check?.overestimates) {
      const [cells, [took]] = [
        ({ length }: unknown[]) => `${length} cell${length === 1 ? "" : "s"}`,
        check.overestimates,
      ];
      remarks.push(
        `The heuristic overestimates in ${cells(check.overestimates)}, and is inconsistent in ${cells(check.inconsistent)}.`,
      );
      if (took && this.#judgesHeuristic) {
        const reason = `The heuristic is not admissible: at (${took.join(", ")}) it exceeds the cost of the shortest path to the goal.`;
        fault ??= { step: states.length + 1, reason, cause: "inadmissible", took, due: null };
      }
    }
    const conventions = [...judgement.conventions, ...this.#conventions];
    return { ...judgement, fault, remarks, conventions, ...(read && { read: read.map(([x, y]) => [x, y]) }) };
  }
}

/** A map's canonical text, with every floor cell at a cost of 1. */
export const withoutCosts = (text: string): string =>
  text.replace(/^; cost .*\n/gm, "").replace(/^[^;].*/gm, (row) => row.replace(/[1-9]/g, "."));

export const hasCosts = (text: string): boolean => withoutCosts(text) !== text;
