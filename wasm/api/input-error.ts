import type { AnyOptions } from "./common.ts";

/** The position of an error, counted from 1. */
export interface Place {
  line?: number;
  column?: number;
}

/** One way to read an ambiguous input. */
export interface Choice {
  label: string;
  /** With these, the same call succeeds. They include those that the caller gave. */
  options: AnyOptions;
  /** The top left corner of the map that they give, as plain text. */
  preview: string;
}

export interface InputErrorDetail extends Place {
  choices?: Choice[];
  found?: string;
  expected?: string;
}

/** The input or an option is invalid. The module stays usable. */
export class InputError extends Error {
  override readonly name = "InputError";
  /** The message without its place. */
  readonly reason: string;
  readonly line?: number;
  readonly column?: number;
  readonly found?: string;
  readonly expected?: string;
  /** Present if the input is ambiguous; the most likely reading is first. */
  declare readonly choices?: Choice[];

  constructor(reason: string, { line, column, found, expected, choices }: InputErrorDetail = {}) {
    const place = line ? `Line ${line}${column ? `, column ${column}` : ""}: ` : "";
    super(place ? place + reason : reason.charAt(0).toUpperCase() + reason.slice(1));
    this.reason = reason;
    if (line) this.line = line;
    if (column) this.column = column;
    if (found) this.found = found;
    if (expected) this.expected = expected;
    if (choices) this.choices = choices;
  }

  static mismatch(found: string, expected: string, place: Place = {}): InputError {
    return new InputError(`found ${found}, expected ${expected}`, { ...place, found, expected });
  }
}
