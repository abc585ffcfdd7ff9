/** The one way in, for the API, the command line and the page: any input becomes puzzle text and options. */
import { InputError } from "../input-error.ts";
import { decodeLink, isLink } from "../link/decode.ts";
import type { LinkState } from "../link/format.ts";
import type { AnyOptions, Input, OptionSpec } from "../types.ts";
import type { Container, Source, Unpacked } from "./container.ts";
import { decodeText } from "./encoding.ts";
import { refuseForeignBytes, refuseForeignText } from "./foreign-formats.ts";
import { startsPlainly } from "./grid/core-text.ts";
import { interpret } from "./grid/interpret.ts";
import { readGridText } from "./grid/read-text.ts";
import { cellsOfRows } from "./grid/rows.ts";
import { parseJson } from "./json.ts";
import { checkSize } from "./limits.ts";
import { withDoubtOfMatrix } from "./swapped-matrix.ts";
import { placeAt, unwrap } from "./wrapping.ts";

const containers = Object.values(import.meta.glob<Container>("./containers/*.ts", { eager: true, import: "default" }));

export const importOptions: OptionSpec[] = [...new Set(containers.flatMap((container) => container.options))];

export interface Intake extends Unpacked {
  /** For the core: the caller's over the link's, less those that a reader consumed. */
  options: AnyOptions;
  link?: LinkState;
  /** Present if the text was passed on after a glance. It gives another reading, if a closer look finds one. */
  lookCloser?(): Intake | undefined;
}

function fromLink(text: string, options: AnyOptions, notes: string[]): Intake {
  const link = decodeLink(text);
  const given = Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined));
  const stored = given.kind === undefined || given.kind === link.kind ? { kind: link.kind, ...link.options } : {};
  return { text: link.text, options: { ...stored, ...given }, notes, link };
}

function intakeOf(unpacked: Unpacked, options: AnyOptions, notes: string[], specs: OptionSpec[] = []): Intake {
  const consumed = [...specs.map(({ name }) => name), ...(unpacked.legend ? ["symbols", "walls", "wallValue"] : [])];
  const rest = Object.entries(options).filter(([name]) => !consumed.includes(name));
  return { ...unpacked, options: Object.fromEntries(rest), notes: [...notes, ...unpacked.notes] };
}

function fromContainer(source: Source, options: AnyOptions, notes: string[]): Intake | undefined {
  const container = containers.find((each) => each.claims(source));
  return container && intakeOf(container.unpack(source, options), options, notes, container.options);
}

/** Text that starts as JSON does may be another language's literal, unless it names a field as only JSON would. */
function fromWrapped(bare: string, asGrid: () => Intake | undefined, options: AnyOptions, notes: string[]): Intake {
  if (isLink(bare)) return fromLink(bare, options, notes);
  const start = bare.search(/\S/);
  const isJson = "[{".includes(bare[start]);
  const mayBeLiteral = isJson && !/^\{\s*"[^"]*"\s*:/.test(bare.slice(start, start + 4096));
  let json: unknown;
  try {
    json = isJson ? parseJson(bare) : undefined;
  } catch (error) {
    const literal = mayBeLiteral && error instanceof InputError && asGrid();
    if (literal) return literal;
    throw error;
  }
  const intake = fromContainer({ text: bare, json }, options, notes) ?? (mayBeLiteral ? asGrid() : undefined);
  if (intake) return intake;
  throw InputError.mismatch(
    `${isJson ? "JSON" : "XML"} of an unknown shape`,
    "a puzzle or a map",
    placeAt(bare, start),
  );
}

function fromText(text: string, options: AnyOptions, notes: string[]): Intake | undefined {
  refuseForeignText(text);
  const asGrid = () => {
    const unpacked = readGridText(text, options);
    return unpacked && intakeOf(unpacked, options, notes);
  };
  const skipped = [...notes];
  const bare = unwrap(text, skipped);
  if (bare !== undefined) return fromWrapped(bare, asGrid, options, skipped);
  return (text[0] === "P" && fromContainer({ text }, options, notes)) || asGrid();
}

function glanceAt(input: Input, options: AnyOptions): Intake {
  const bytes = ArrayBuffer.isView(input) ? input : undefined;
  if (!bytes && typeof input !== "string") {
    throw InputError.mismatch(input === null ? "null" : `a value of type ${typeof input}`, "a string or a Uint8Array");
  }
  checkSize(input.length, "an input");
  const binary = bytes && fromContainer({ bytes, text: "" }, options, []);
  if (binary) return binary;
  if (bytes) refuseForeignBytes(bytes);

  const notes: string[] = [];
  const text = bytes ? decodeText(bytes, notes) : (input as string);
  const lookCloser = () => {
    const closer = fromText(text, options, notes);
    return closer && withDoubtOfMatrix(closer, options);
  };
  const isPlain = options.symbols === undefined && startsPlainly(text);
  if (isPlain) return withDoubtOfMatrix({ text, options, notes, lookCloser }, options);
  return lookCloser() ?? withDoubtOfMatrix({ text, options, notes }, options);
}

/** Rows of cells, as a program holds them. */
export function takeRows(rows: readonly unknown[], options: AnyOptions): Intake {
  return intakeOf(interpret(cellsOfRows(rows), options), options, []);
}

/** Throws the error again, unless the core refused a text that another reader takes. */
function afterRefusal({ lookCloser }: Intake, error: unknown): Intake {
  const closer = error instanceof InputError && error.line && lookCloser?.();
  if (!closer) throw error;
  return closer;
}

/** Gives `use` the input as puzzle text. One that starts as a plain map is not gone through unless `use` finds a fault in it. */
export function withIntake<T>(input: Input, options: AnyOptions, use: (intake: Intake) => T): T {
  const intake = glanceAt(input, options);
  try {
    return use(intake);
  } catch (error) {
    return use(afterRefusal(intake, error));
  }
}

export async function withIntakeAsync<T>(
  input: Input,
  options: AnyOptions,
  use: (intake: Intake) => Promise<T>,
): Promise<T> {
  const intake = glanceAt(input, options);
  try {
    return await use(intake);
  } catch (error) {
    return use(afterRefusal(intake, error));
  }
}

/** The options for solving or reading it: a reader knows the kind better than the core can tell from its text. */
export const optionsWithKind = ({ options, kind }: Intake): AnyOptions =>
  kind && options.kind === undefined ? { ...options, kind } : options;
