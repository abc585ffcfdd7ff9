/**
 * The single entry point, for the library, the command and the page. A format finds the cells of an input by its
 * syntax, the conventions give their symbols a meaning, and anything else is a question.
 */
import { decodeText } from "../api/bytes/decode.ts";
import { checkSize } from "../api/bytes/limits.ts";
import { InputError } from "../api/input-error.ts";
import type { AnyOptions, Command, Input, OptionSpec } from "../api/types.ts";
import { isMatrix } from "./cells.ts";
import { FORMAT_NAMES, findInText, firstThatFits, wantsMap } from "./finding.ts";
import { refuseForeignBytes, refuseForeignText } from "./foreign-formats.ts";
import { type Found, isCells, type Puzzle, withNotes } from "./format.ts";
import { BINARY_FORMATS } from "./formats.ts";
import { startsAsJson } from "./json/parse.ts";
import { cellsOfRows } from "./json/rows.ts";
import * as own from "./options.ts";
import { startsAsNetpbm } from "./pictures/netpbm.ts";
import { Question } from "./question.ts";
import { readingsOf } from "./readings.ts";
import { ask, type Steps } from "./steps.ts";
import { plainText } from "./text/lines.ts";
import { listed } from "./wording.ts";

const MAX_CHOICES = 6;

const INPUT_FORMAT = own.optionSpec(
  "inputFormat",
  "choice",
  "Format",
  "The file's format, where its syntax fits several",
  {
    choices: FORMAT_NAMES,
  },
);

export const importOptions: OptionSpec[] = [
  own.SYMBOLS,
  INPUT_FORMAT,
  own.LEVEL,
  own.PAIR_ORDER,
  own.THRESHOLD,
  own.CELL_SIZE,
  own.INVERT,
  own.LAYER,
  own.TILES,
  own.TILESETS,
];

const CONSUMED = new Set([...importOptions.map(({ name }) => name), "walls", "wallValue"]);

export interface Intake extends Puzzle {
  /** For the core: the link's, overridden by the caller's, without those that said how to read the file. */
  options: AnyOptions;
}

export function intakeOf(puzzle: Puzzle, given: AnyOptions): Intake {
  const { link } = puzzle;
  const kept = Object.entries(given).filter(([name, value]) => value !== undefined && (link || !CONSUMED.has(name)));
  const stored = link && (given.kind ?? link.kind) === link.kind ? { kind: link.kind, ...link.options } : {};
  return { ...puzzle, options: { ...stored, ...Object.fromEntries(kept) } };
}

/**
 * The options for a command that every kind has: a reader knows the kind better than the core can tell from its text.
 */
export const optionsWithKind = ({ options, kind }: Intake): AnyOptions =>
  kind && (options.kind ?? options.agents ?? options.guards ?? options.scenario) === undefined
    ? { ...options, kind }
    : options;

/** Any other command is one kind's own. */
export const optionsFor = (command: Command, intake: Intake): AnyOptions =>
  ["solve", "read", "successors", "judge"].includes(command) ? optionsWithKind(intake) : intake.options;

/** The readings that the command accepts. If there are none, its first error is thrown. */
function* usableAmong(readings: Puzzle[], given: AnyOptions, command: Command | undefined): Steps<Puzzle[]> {
  const [usable, errors]: [Puzzle[], InputError[]] = [[], []];
  for (const reading of readings) {
    const { text, attachments, proposal } = reading;
    const intake = intakeOf(reading, { ...given, ...proposal?.options });
    const isSame = (other: Puzzle) =>
      other.text === text &&
      !other.attachments &&
      !attachments &&
      other.proposal?.options.kind === proposal?.options.kind;
    if (usable.length === MAX_CHOICES || usable.some(isSame)) continue;
    try {
      if (command)
        yield* ask({ command, text, attachments, options: { ...optionsFor(command, intake), timeLimitMs: 0 } });
      usable.push(reading);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      errors.push(error);
    }
    yield;
  }
  if (usable.length === 0) throw errors[0];
  return usable;
}

/** The one certain reading of what was found. Throws Question if there is none. */
function* choose(found: Found[], given: AnyOptions, command?: Command): Steps<Intake> {
  const [certain, suggested]: [Puzzle[], Puzzle[][]] = [[], []];
  let ambiguity: InputError | undefined;
  for (const each of found) {
    const read = isCells(each) ? yield* readingsOf(each, given) : { readings: [each] };
    const why = isCells(each)
      ? read.ambiguity
      : each.ambiguity && new InputError(`found ${each.ambiguity}`, { found: each.ambiguity });
    if (why) suggested.push(read.readings);
    else certain.push(...read.readings);
    ambiguity ??= why || undefined;
  }
  if (found.length === 1 && !ambiguity) return intakeOf(certain[0], given);
  // The likeliest of each form come first.
  const ranked = suggested.flatMap((readings) => readings.map((reading, rank) => ({ reading, rank })));
  const ordered = [...certain, ...ranked.sort((a, b) => a.rank - b.rank).map(({ reading }) => reading)];
  const usable = yield* usableAmong(ordered, given, command);
  if (usable.length === 1 && certain.includes(usable[0])) return intakeOf(usable[0], given);
  if (found.length > 1 && found.some((each) => isCells(each) || !each.ambiguity)) {
    const forms = [...new Set(found.map(({ proposal }) => proposal?.label.toLowerCase() ?? ""))];
    const what = `an input that can be read in several ways (${listed(forms, 3)})`;
    ambiguity = new InputError(`found ${what}`, { found: what });
  }
  throw new Question(ambiguity as InputError, usable, given);
}

function checkNamedFormat(found: Found[], given: AnyOptions): Found[] {
  const named = own.choiceOption(given, INPUT_FORMAT);
  const [other] = found.flatMap((each) => (named && isCells(each) && each.format?.name !== named ? each.form : []));
  if (other) throw InputError.mismatch(other, `the format ${named}, as the option inputFormat says`);
  return found;
}

/**
 * Any input, as puzzle text and options. A choice is offered only if `command` would start on it. Throws InputError.
 */
export function* importPuzzle(input: Input, given: AnyOptions, command?: Command): Steps<Intake> {
  const isText = typeof input === "string";
  if (!isText && !ArrayBuffer.isView(input)) {
    throw InputError.mismatch(input === null ? "null" : `a value of type ${typeof input}`, "a string or a Uint8Array");
  }
  if (input === "") return { text: input, notes: [], options: given };
  checkSize(input.length, "an input");
  if (!isText || startsAsNetpbm(input)) {
    const bytes = isText ? new TextEncoder().encode(input) : input;
    const found = yield* firstThatFits(BINARY_FORMATS, bytes, given);
    if (found.length > 0) return yield* choose(found, given, command);
    refuseForeignBytes(bytes);
  }
  const text = isText ? input : decodeText(input);
  const isMap = wantsMap(given);
  const options = isMap ? { wallValue: given.wallValue } : { kind: given.kind };
  // The core reads no JSON, and a file of it may be long.
  const claim = startsAsJson(text) ? undefined : yield* ask({ command: "detect", text, options });
  const { kind, certain = false, precedence = null, block } = claim ?? {};
  const hasReadingOptions = (given.symbols ?? given.walls ?? given.inputFormat ?? given.level) !== undefined;
  const coreReadsIt = isMap
    ? certain && !hasReadingOptions && (given.kind === undefined || wantsMap({ kind }))
    : precedence !== null;
  if (coreReadsIt)
    return { text, notes: [], options: given, kind: (given.start ?? given.goal ?? given.goals) ? undefined : kind };
  refuseForeignText(text);
  const notes = block ? ["Skipped the Markdown code fence."] : [];
  const found = checkNamedFormat(yield* findInText(plainText(text, block), kind, given), given);
  if (found.length === 0) return { text, notes: [], options: given };
  const intake = yield* choose(
    found.map((each) => withNotes(each, notes)),
    given,
    command,
  );
  // The formats keep the lines of agents and guards as comments, and take what is under them for a plain map.
  return kind === "agents" ? { ...intake, kind } : intake;
}

/** A program's rows of symbols. Among them, 1 is the wall and 0 the floor unless the options say otherwise. */
export function* importRows(rows: readonly unknown[], given: AnyOptions): Steps<Intake> {
  const cells = yield* cellsOfRows(rows);
  const isBinary = (cells.symbols.includes("0") || isMatrix(cells)) && !given.walls;
  return yield* choose([cells], isBinary ? { wallValue: 1, ...given } : given);
}
