/** Between the page and the sandbox. The page trusts nothing that comes back. */
import type { TraceBatch } from "../../../wasm/api/trace.ts";
import type { AnyOptions, Command, Progress } from "../../../wasm/api/types.ts";
import type { Outcome } from "../../../wasm/programs/outcome.ts";
import type { Program } from "../../../wasm/programs/program.ts";

/** Printing is cut off after either. */
export const MOST_PRINTED = { characters: 100_000, pieces: 5000 };

export interface Job extends Program {
  text: string;
  options: AnyOptions;
  /** In place of the program: a command of the core, on a puzzle with rules of its own. */
  request?: { command: Command; traced: boolean };
}

/** For a request, the log is the reply, as JSON. */
export interface Ran extends Outcome {
  trace?: TraceBatch;
}

export type Request =
  { type: "start"; wasm: BufferSource; python?: Record<string, ArrayBuffer> } | ({ type: "run" } & Job);

export type Response =
  | { type: "ready" }
  | { type: "print"; text: string }
  | { type: "progress"; progress: Progress }
  | ({ type: "ran" } & Ran)
  /** `isSpent`: this sandbox can run nothing more. */
  | { type: "failed"; message: string; line?: number; functions?: string[]; isSpent?: boolean };
