/** A format that needs a library, and so is turned into puzzle text here rather than read by the core. */
import type { Meaning } from "../import-options.ts";
import type { AnyOptions, KindName, OptionSpec } from "../types.ts";

export interface Source {
  /** Absent when the caller gave a string. */
  bytes?: Uint8Array;
  /** With a code fence or a title line blanked out, so that places in it are the user's. */
  text: string;
  /** The parsed text, if it is JSON. */
  json?: unknown;
}

export interface LegendEntry {
  symbol: string;
  count: number;
  /** If it is not clear, only a suggestion. */
  meaning: Meaning;
  isClear: boolean;
}

export interface Unpacked {
  text: string;
  /** What was assumed. */
  notes: string[];
  /** The options that shaped this reading, each with the value used as its `fallback`, for the page's preview. */
  settings?: OptionSpec[];
  /** Its kind, unless the caller names one. */
  kind?: KindName;
  /** Of a grid of symbols: what each was taken to mean, and the options that had a say in it. */
  legend?: LegendEntry[];
  used?: string[];
  /** What the symbols more likely mean, where the reading has to keep to the usual rule. The page asks. */
  suggestion?: LegendEntry[];
  /** Although it has settings, the file itself says how to read it. */
  isSure?: boolean;
  /** Other files that it names, and that were not given. */
  missing?: string[];
}

/** Each file in containers/ exports one as its default. No two claim the same source. */
export interface Container {
  /** The options that it consumes; they do not reach the core. */
  options: OptionSpec[];
  claims(source: Source): boolean;
  /** Throws InputError. */
  unpack(source: Source, options: AnyOptions): Unpacked;
}

export function optionSpec(spec: Pick<OptionSpec, "name" | "type" | "help"> & Partial<OptionSpec>): OptionSpec {
  return {
    label: spec.name,
    fallback: "",
    choices: [],
    choiceLabels: spec.choices ?? [],
    least: 0,
    most: 0,
    algorithms: [],
    ...spec,
  };
}
