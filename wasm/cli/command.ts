/** What a subcommand is. Each file in commands/ exports one as its default. */
import type { AnyOptions, Gridlight, Options, Result } from "../api/index.ts";
import { jsonOf } from "../api/json-text.ts";

export const Exit = { ok: 0, checkFailed: 1, badInput: 2, limit: 3 } as const;

export class UsageError extends Error {}

export interface Flag {
  /** The value's name in the help; absent for a switch. */
  value?: string;
  /** A letter that stands for it, after one dash. */
  short?: string;
  help: string;
}

export interface Invocation {
  gridlight: Gridlight;
  operands: string[];
  /** The subcommand's own flags, by their camelCase names. */
  flags: Record<string, string | true | undefined>;
  /** Every other flag, as options for the API, which checks them. */
  options: Options & AnyOptions;
}

export interface Subcommand {
  name: string;
  /** As shown in the help, such as "MAP SCEN". `[X]` may be left out, and `X...` repeated. */
  operands: string;
  summary: string;
  flags: Record<string, Flag>;
  /** The core's commands whose options it takes besides the kinds' own. */
  commands?: string[];
  /** Resolves to the exit status. */
  run(invocation: Invocation): Promise<number>;
}

export const JSON_FLAG: Flag = { help: "Print the whole result as JSON" };

export function printJson(value: unknown): void {
  console.log(jsonOf(value));
}

/** Standard output holds the answer alone, so that a script can read it. */
export function printNotes(notes: string[]): void {
  for (const note of notes) console.error(`note: ${note}`);
}

export function answerText(result: Pick<Result, "status" | "answer">): string {
  return result.answer === null ? result.status : String(Number(result.answer.toFixed(5)));
}
