/** Between the page and the sandbox. The page trusts nothing that comes back. */
import type { AnyOptions } from "../../../wasm/api/types.ts";
import type { Outcome } from "../../../wasm/programs/outcome.ts";
import type { Program } from "../../../wasm/programs/program.ts";

/** Printing is cut off after either. */
export const MOST_PRINTED = { characters: 100_000, pieces: 5000 };

export interface Job extends Program {
  text: string;
  options: AnyOptions;
}

export type Request =
  { type: "start"; wasm: BufferSource; python?: Record<string, ArrayBuffer> } | ({ type: "run" } & Job);

export type Response =
  | { type: "ready" }
  | { type: "print"; text: string }
  | ({ type: "ran" } & Outcome)
  /** `isSpent`: this sandbox can run nothing more. */
  | { type: "failed"; message: string; line?: number; functions?: string[]; isSpent?: boolean };
