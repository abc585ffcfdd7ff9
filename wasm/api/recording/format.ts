/** A recorded run: the solver's replies to every request of one figure. docs/links.md specifies the format. */
import { optionText } from "../engine/request.ts";
import { checksum } from "../link/format.ts";
import type { AnyOptions, Catalogue, Reply } from "../types.ts";

export const RECORDING_VERSION = 1;
/** Of its JSON. */
export const MOST_RECORDED_BYTES = 64 * 2 ** 20;

/**
 * The words of an event that are single-precision numbers. The others are stored as differences from the event before.
 */
export const FLOAT_WORDS = [4, 5];

export const TYPED_ARRAYS = {
  Uint8Array,
  Uint16Array,
  Int16Array,
  Int32Array,
  Uint32Array,
  Float32Array,
  Float64Array,
};

export interface RecordedCall {
  reply?: Reply;
  /** In place of a reply: why the input was refused. */
  refusal?: string;
  /** The trace, as a list for each word of an event. */
  columns?: number[][];
  payload?: number[];
}

export interface Recording {
  /** Of the figure's kind alone. */
  catalogue: Catalogue;
  /** By `keyOf` the request. */
  calls: Record<string, RecordedCall>;
}

/**
 * Equal for requests that mean the same, however their options are ordered or typed, and wherever a tag breaks its
 * lines.
 */
export function keyOf(request: { command: string; text: string; options: AnyOptions; traced: boolean }): string {
  const { command, text, options, traced } = request;
  const given = Object.keys(options).filter((name) => options[name] !== undefined);
  const written = given.sort().map((name) => `${name}=${optionText(options[name])}`);
  return `${command}${traced ? "+" : ""} ${checksum(text.replace(/^\n|\n$/g, ""))} ${checksum(written.join("\n"))}`;
}
