/** What all kinds have in common. Each kind adds itself to `Kinds` and `Commands` from kinds/. */

/** A column and a row, from the top left. */
export type Point = [x: number, y: number];

export type OptionValue = string | number | boolean | readonly number[] | readonly (readonly number[])[];
/** Options of no particular kind, as links, flags and attributes hold them. */
export type AnyOptions = Record<string, OptionValue | undefined>;

export interface CommonOptions {
  /** Detected from the content if left out. */
  kind?: KindName;
  /** The fastest exact one for this input if left out. */
  algorithm?: Kinds[KindName]["algorithm"];
  timeLimitMs?: number;
  /** 256 if left out. */
  memoryLimitMb?: number;
}

export interface Stats {
  /** Work done: the nodes, cells or boards that were expanded. */
  expanded: number;
  memoryBytes: number;
  timeMs: number;
}

/** What a run has learned so far: its kind's stats, as far as they are known. */
export type Progress = Partial<Stats> & Record<string, unknown>;

export interface AsyncOptions {
  signal?: AbortSignal;
  onProgress?(progress: Progress): void;
}

/** In the reply of every command. */
export interface Reply {
  kind: KindName;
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
  /** Whether the answer is sure to be the best. */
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

/** A command's own fields, unless it met a limit. */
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
  /** Canonical. */
  text: string;
  /** The puzzle with no comments, as a contest's program expects it, where that differs from dropping `;` lines. */
  bare?: string;
  /** The answer that the text's comments record. */
  expected?: number | "unsolvable";
  /** The options that shaped the reading. They describe the file, and do not apply to the canonical text. */
  settings?: string[];
}

/** By kind: `{ algorithm, options, result }`. */
// biome-ignore lint/suspicious/noEmptyInterface: filled in by kinds/
export interface Kinds {}

/** By command: `{ options, reply }`. */
export interface Commands {
  solve: { options: object; reply: Result };
  read: { options: object; reply: Reading };
}

/** By kind: the options of its generator. */
// biome-ignore lint/suspicious/noEmptyInterface: filled in by kinds/
export interface Generators {}

/** Options that say how to read a file, added by the formats that need them. */
// biome-ignore lint/suspicious/noEmptyInterface: filled in by input/containers/
export interface ImportOptions {}

type Intersection<Union> = (Union extends unknown ? (each: Union) => void : never) extends (all: infer All) => void
  ? All
  : never;

export type KindName = keyof Kinds;
export type Result<Kind extends KindName = KindName> = Kinds[Kind]["result"];
export type Options = CommonOptions & ImportOptions & Intersection<Kinds[KindName]["options"]>;

export type Command = keyof Commands;
export type CommandOptions<Name extends Command> = Options & Commands[Name]["options"];

/** Text, the bytes of a file, or a link. */
export type Input = string | Uint8Array;

export interface OptionSpec {
  name: string;
  type: "flag" | "integer" | "number" | "choice" | "point" | "points" | "text";
  help: string;
  /** The default, as text; empty if there is none. */
  fallback: string;
  choices: string[];
  least: number;
  most: number;
  /** Those it has an effect on; empty for all. */
  algorithms: string[];
}

export interface KindSpec {
  name: KindName;
  algorithms: { name: string; help: string }[];
  options: OptionSpec[];
  commands: { name: string; options: OptionSpec[] }[];
}

/** What the core declares: the options common to all kinds, and each kind's own. */
export interface Catalogue {
  options: OptionSpec[];
  kinds: KindSpec[];
}
