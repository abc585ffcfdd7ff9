/** The kinds' types, listed, and all that follows from the list. */
import type { KindName, Limits, Reply } from "./common.ts";
import type { ImportOptions, Meaning } from "./import-options.ts";
import type { AgentsTypes } from "./kinds/agents.ts";
import type { BlizzardTypes } from "./kinds/blizzard.ts";
import type { CephalopodTypes } from "./kinds/cephalopod.ts";
import type { PathTypes } from "./kinds/path.ts";
import type { PuzzleTypes } from "./kinds/puzzle.ts";
import type { RegionsTypes } from "./kinds/regions.ts";
import type { SlideTypes } from "./kinds/slide.ts";

export type * from "./common.ts";
export type { ImportOptions, Meaning };

export interface Kinds {
  agents: AgentsTypes;
  blizzard: BlizzardTypes;
  cephalopod: CephalopodTypes;
  path: PathTypes;
  puzzle: PuzzleTypes;
  regions: RegionsTypes;
  slide: SlideTypes;
}

export type Algorithm = Kinds[KindName]["algorithm"];
export type Result<Kind extends KindName = KindName> = Kinds[Kind]["result"];

/** The commands of a kind, or of any. */
export type Command<Kind extends KindName = KindName> = { [Each in KindName]: keyof Kinds[Each]["commands"] }[Kind];

/** `{ options, reply }` of a command, for each of these kinds that has it. */
type CommandOf<Name, Kind extends KindName> = {
  [Each in KindName]: Kinds[Each]["commands"][Name & keyof Kinds[Each]["commands"]];
}[Kind];

type Fields<Name, Kind extends KindName> = Extract<CommandOf<Name, Kind>, { options: unknown; reply: unknown }>;

/** By command: `{ options, reply }`, over the kinds that have it. */
export type Commands<Kind extends KindName = KindName> = {
  [Name in Command]: { options: Fields<Name, Kind>["options"]; reply: Fields<Name, Kind>["reply"] };
};

export type ReplyOf<Name extends Command, Kind extends KindName = KindName> = Reply & Commands<Kind>[Name]["reply"];

/** By kind: the options of its generator. */
export type Generators = { [Kind in KindName]: Fields<"generate", Kind>["options"] };

export interface CommonOptions extends Limits {
  /** By default it is detected from the input. */
  kind?: KindName;
  /** By default, the fastest optimal algorithm for this input. */
  algorithm?: Algorithm;
}

type Intersection<Union> = (Union extends unknown ? (each: Union) => void : never) extends (all: infer All) => void
  ? All
  : never;

/** The options of every kind at once, for a call that may be for any. */
export type Options = CommonOptions & ImportOptions & Intersection<Kinds[KindName]["options"]>;
export type CommandOptions<Name extends Command> = Options & Commands[Name]["options"];

/** The kinds that have any of these algorithms. */
type KindsWith<Named> = { [Kind in KindName]: Named & Kinds[Kind]["algorithm"] extends never ? never : Kind }[KindName];

type SolveOptions = { [Kind in KindName]: Kinds[Kind]["options"] };

/** For a call whose `kind` option, if it has one, says which other options and which algorithms there are. */
export type OptionsOfKind<Kind extends KindName, Named extends Algorithm> = Limits &
  ImportOptions &
  SolveOptions[Kind] & {
    /** By default it is detected from the input. */
    kind?: Kind & NoInfer<KindsWith<Named>>;
    /** By default, the fastest optimal algorithm for this input. */
    algorithm?: Named;
  };

/**
 * For a call that is always for these kinds. Only what is certainly wrong is refused: another kind's option written
 * out, or an algorithm that cannot be theirs. So a value of the wide type `Options` passes.
 */
export type OptionsFor<Kind extends KindName, Named extends Algorithm = Algorithm> = Limits &
  Intersection<SolveOptions[Kind]> & {
    kind?: KindName;
    /** By default, the fastest optimal algorithm for this input. */
    algorithm?: Named & (Kind & KindsWith<Named> extends never ? Kinds[Kind]["algorithm"] : unknown);
  };
