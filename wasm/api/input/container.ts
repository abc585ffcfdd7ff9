/** A format that needs a library, and so is turned into puzzle text here rather than read by the core. */
import type { AnyOptions, OptionSpec } from "../types.ts";

export interface Source {
  /** Absent when the caller gave a string. */
  bytes?: Uint8Array;
  /** With a code fence or a title line blanked out, so that places in it are the user's. */
  text: string;
  /** The parsed text, if it is JSON. */
  json?: unknown;
}

export interface Unpacked {
  text: string;
  /** What was assumed. */
  notes: string[];
  /** The options that shaped this reading, each with the value used as its `fallback`, for the page's preview. */
  settings?: OptionSpec[];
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
