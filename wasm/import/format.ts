/** What a format is: it finds cells, or a whole puzzle, in an input by syntax alone. */
import type { Attachments } from "../api/engine/puzzle.ts";
import type { Meaning } from "../api/import-options.ts";
import type { LinkState } from "../api/link/format.ts";
import type { AnyOptions, KindName, OptionSpec } from "../api/types.ts";
import type { Cells, Proposal } from "./cells.ts";
import type { Steps } from "./steps.ts";
import type { Line } from "./text/lines.ts";

export interface LegendEntry {
  symbol: string;
  count: number;
  meaning: Meaning;
  /** The caller, the format or a convention gives it. Otherwise it is a suggestion. */
  isCertain: boolean;
}

/** A puzzle as the core takes it. */
export interface Puzzle {
  text: string;
  attachments?: Attachments;
  /** What was skipped or assumed. */
  notes: string[];
  /** Its kind, unless the caller names one. */
  kind?: KindName;
  link?: LinkState;
  /** Of a grid of symbols: what each means, and the options that affected it. */
  legend?: LegendEntry[];
  used?: string[];
  /** The options that shaped this reading, each with the value used as its `fallback`, for the page to show. */
  settings?: OptionSpec[];
  /** Other files that it names, and that were not given. */
  missing?: string[];
  proposal?: Proposal;
  /** Why the user must confirm this reading. It follows "found" in the message. */
  ambiguity?: string;
}

export type Found = Cells | Puzzle;

export const isCells = (found: Found): found is Cells => "indexes" in found;

/** Nothing if the input is not in this format, and several if the format allows several readings. Throws InputError. */
type Outcome = Found | Found[] | undefined;

export interface Format<Input> {
  /** A value of the option `inputFormat`. */
  name: string;
  /** As a choice names it: "A table". */
  label: string;
  /** Input that fits it also fits the next format, or can be read as plain cells. */
  isAmbiguous?: boolean;
  /** It may hold rows of text, which are in a format of their own. */
  holdsRows?: boolean;
  read(input: Input, options: AnyOptions): Outcome | Steps<Outcome>;
}

export interface Text {
  /** With line feeds and plain spaces. What was skipped is blank, so that places in it are the user's. */
  text: string;
  /** Without comments. */
  lines: Line[];
  /** The parsed text, if it is JSON. */
  json?: unknown;
  /** The kind that the core takes it for. */
  kind?: KindName;
}

export interface Drawing {
  lines: Line[];
  /** The lines were strings, so all of them are rows and every space in them was meant. */
  isExact: boolean;
}

export function* readAs<Input>(format: Format<Input>, input: Input, options: AnyOptions): Steps<Found[]> {
  const begun = format.read(input, options);
  const outcome = begun && "next" in begun ? yield* begun : begun;
  return [outcome ?? []].flat();
}

/** With these notes before its own. */
export const withNotes = <Each extends Found>(found: Each, notes: string[]): Each => ({
  ...found,
  notes: [...notes, ...found.notes],
});

/** Adds an option that the user must give to choose this reading. */
export function withProposal<Each extends Found>(found: Each, { label, options }: Proposal): Each {
  const { proposal } = found;
  const whole = proposal ? `${label}: ${proposal.label.replace(/^\p{Lu}/u, (first) => first.toLowerCase())}` : label;
  return { ...found, proposal: { label: whole, options: { ...options, ...proposal?.options } } };
}
