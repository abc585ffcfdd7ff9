/** From 1, where a fault has a place. */
export interface Place {
  line?: number;
  column?: number;
}

export interface InputErrorDetail extends Place {
  found?: string;
  expected?: string;
}

/** The input or an option is at fault. The module works on as before. */
export class InputError extends Error {
  override readonly name = "InputError";
  /** The message without its place. */
  readonly reason: string;
  readonly line?: number;
  readonly column?: number;
  readonly found?: string;
  readonly expected?: string;

  constructor(reason: string, { line, column, found, expected }: InputErrorDetail = {}) {
    const place = line ? `Line ${line}${column ? `, column ${column}` : ""}: ` : "";
    super(place ? place + reason : reason.charAt(0).toUpperCase() + reason.slice(1));
    this.reason = reason;
    if (line) this.line = line;
    if (column) this.column = column;
    if (found) this.found = found;
    if (expected) this.expected = expected;
  }

  static mismatch(found: string, expected: string, place: Place = {}): InputError {
    return new InputError(`found ${found}, expected ${expected}`, { ...place, found, expected });
  }
}
