/** The types that all kinds have in common. */
import type { KindName } from "./generated/kinds.ts";

export type { KindName };

/** A column and a row, from the top left. */
export type Point = [x: number, y: number];

export type OptionValue = string | number | boolean | readonly number[] | readonly (readonly number[])[];
/** Options of no particular kind, as links, flags and attributes hold them. */
export type AnyOptions = Record<string, OptionValue | undefined>;

export interface Limits {
  timeLimitMs?: number;
  /** The default is 256. */
  memoryLimitMb?: number;
}

export interface Stats {
  /** Work done: the nodes, cells or boards that were expanded. */
  expanded: number;
  memoryBytes: number;
  timeMs: number;
}

/** The statistics of a run that is still in progress. */
export type Progress = Partial<Stats> & Record<string, unknown>;

export interface AsyncOptions {
  signal?: AbortSignal;
  onProgress?(progress: Progress): void;
}

/** The fields that every command's reply has. */
export interface Reply {
  kind: KindName;
  /** The algorithm that ran, if any. */
  algorithm?: string;
  /** What was skipped or assumed while reading the input. */
  notes: string[];
}

interface ResultBase<Kind, OwnStats> {
  kind: Kind;
  algorithm: string;
  stats: Stats & OwnStats;
  notes: string[];
}

interface Solved<Solution> {
  status: "solved";
  answer: number;
  solution: Solution;
  /** Whether the answer is guaranteed to be optimal. */
  optimal: boolean;
}

/** What a command answers when it stops early. */
export interface Limited {
  status: "limit";
  answer: null;
  solution: null;
  /** The option that set the limit. */
  limit: string;
  reason: string;
}

/** A command's own fields, unless it reached a limit. */
export type UnlessLimited<Fields> = Reply &
  ((Fields & { status?: undefined }) | (Limited & { [Name in keyof Fields]?: undefined }));

interface Unsolvable {
  status: "unsolvable";
  answer: null;
  solution: null;
  reason: string;
}

export type ResultOf<Kind, Solution, OwnStats = object> = ResultBase<Kind, OwnStats> &
  (Solved<Solution> | Unsolvable | Limited);

export interface Reading extends Reply {
  /** The puzzle's canonical text. */
  text: string;
  /** The puzzle with no comments, as a contest's program expects it, where that differs from dropping `;` lines. */
  bare?: string;
  /** The answer that the text's comments record. */
  expected?: number | "unsolvable";
  /** The options that shaped the reading. They describe the file, and do not apply to the canonical text. */
  settings?: string[];
}

/** The reply of a generator: a puzzle's text, or the status `limit` if none was found in the time allowed. */
export type Generated<Fields = object> = UnlessLimited<{ text: string; seed?: number } & Fields>;

interface Claim {
  precedence: number | null;
  /** Whether the text has no other reading. */
  certain: boolean;
  /** The first and the last line inside a Markdown code fence. */
  block?: number[];
}

/** What generated/ says of a kind. */
interface Declaration {
  algorithm: string;
  steps: string;
  solution: string;
  options: object;
  commands: { solve: object };
}

/** A kind's types: what the core declares, and the reply of each of those commands. */
export interface KindTypes<
  Declared extends Declaration,
  Replies extends { [Name in keyof Declared["commands"] | "solve"]: Reply },
> {
  algorithm: Declared["algorithm"];
  /** The words with which its algorithms say how they are drawn. */
  steps: Declared["steps"];
  solution: Declared["solution"];
  /** The options of `solve`. */
  options: Declared["options"] & Declared["commands"]["solve"];
  result: Replies["solve"];
  commands: {
    [Name in keyof Declared["commands"]]: {
      options: Declared["options"] & Declared["commands"][Name];
      reply: Replies[Name];
    };
  } & {
    /**
     * Which kind a text is, without reading it. Of several kinds that claim one, the one with the lowest precedence
     * wins.
     */
    detect: { options: Declared["options"]; reply: Reply & Claim };
  };
}

/** Text, the bytes of a file, or a link. */
export type Input = string | Uint8Array;

export interface OptionSpec {
  name: string;
  type: "flag" | "integer" | "number" | "choice" | "point" | "points" | "text";
  /** The name shown to users. */
  label: string;
  help: string;
  /** The default, as text; empty if there is none. */
  fallback: string;
  choices: string[];
  /** The choices as shown to users, in the same order. */
  choiceLabels: string[];
  least: number;
  most: number;
  /** The algorithms that it affects; empty for all. */
  algorithms: string[];
}

/** An algorithm's description, as core/run/algorithm.hpp declares it. */
export interface AlgorithmSpec<Steps = string, Solution = string> {
  name: string;
  /** The name shown to users. */
  label: string;
  help: string;
  /** Which frontier node it expands next. */
  order: "none" | "queue" | "stack" | "cost" | "estimate" | "cost+estimate";
  /** When its answer is guaranteed to be optimal. */
  optimal: "always" | "with-equal-steps" | "with-admissible-estimate" | "never";
  /** The kind's features that it supports, and the tables that it needs. */
  supports: string[];
  prepares: string[];
  /** How its steps and its solution are drawn. */
  steps: Steps;
  solution: Solution;
}

export interface KindSpec {
  name: KindName;
  algorithms: AlgorithmSpec[];
  options: OptionSpec[];
  commands: { name: string; options: OptionSpec[] }[];
}

/** What the core declares: the options common to all kinds, and each kind's own. */
export interface Catalogue {
  options: OptionSpec[];
  kinds: KindSpec[];
}

declare global {
  /** For a project that has neither the DOM's types nor Node's. It merges with either's. */
  interface AbortSignal {
    readonly aborted: boolean;
  }
}
