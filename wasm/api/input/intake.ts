/** The one way in, for the API, the command line and the page: any input becomes puzzle text and options. */
import { InputError } from "../input-error.ts";
import { decodeLink, isLink } from "../link/decode.ts";
import type { LinkState } from "../link/format.ts";
import type { AnyOptions, Input, OptionSpec } from "../types.ts";
import type { Container, Source } from "./container.ts";
import { decodeText } from "./encoding.ts";
import { parseJson } from "./json.ts";
import { checkSize } from "./limits.ts";
import { placeAt, unwrap } from "./wrapping.ts";

const containers = Object.values(import.meta.glob<Container>("./containers/*.ts", { eager: true, import: "default" }));

export const importOptions: OptionSpec[] = [...new Set(containers.flatMap((container) => container.options))];

export interface Intake {
  text: string;
  /** For the core: the caller's over the link's, less those that a container consumed. */
  options: AnyOptions;
  notes: string[];
  link?: LinkState;
  settings?: OptionSpec[];
}

function fromLink(text: string, options: AnyOptions, notes: string[]): Intake {
  const link = decodeLink(text);
  const given = Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined));
  const stored = given.kind === undefined || given.kind === link.kind ? { kind: link.kind, ...link.options } : {};
  return { text: link.text, options: { ...stored, ...given }, notes, link };
}

function fromContainer(container: Container, source: Source, options: AnyOptions, notes: string[]): Intake {
  const unpacked = container.unpack(source, options);
  const rest = Object.entries(options).filter(([name]) => !container.options.some((spec) => spec.name === name));
  return { ...unpacked, options: Object.fromEntries(rest), notes: [...notes, ...unpacked.notes] };
}

export function takeIn(input: Input, options: AnyOptions = {}): Intake {
  const bytes = ArrayBuffer.isView(input) ? input : undefined;
  if (!bytes && typeof input !== "string") {
    throw InputError.mismatch(input === null ? "null" : `a value of type ${typeof input}`, "a string or a Uint8Array");
  }
  checkSize(input.length, "an input");
  const binary = bytes && containers.find((container) => container.claims({ bytes, text: "" }));
  if (binary) return fromContainer(binary, { bytes, text: "" }, options, []);

  const notes: string[] = [];
  const text = bytes ? decodeText(bytes, notes) : (input as string);
  const bare = unwrap(text, notes);
  if (bare === undefined) return { text, options, notes };
  if (isLink(bare)) return fromLink(bare, options, notes);

  const start = bare.search(/\S/);
  const isJson = "[{".includes(bare[start]);
  const source = { text: bare, json: isJson ? parseJson(bare) : undefined };
  const container = containers.find((each) => each.claims(source));
  if (container) return fromContainer(container, source, options, notes);
  throw InputError.mismatch(
    `${isJson ? "JSON" : "XML"} of an unknown shape`,
    "a puzzle or a map",
    placeAt(bare, start),
  );
}
