/** Between the page and the sandbox. The page trusts nothing that comes back. */
import type { AnyOptions } from "../../../wasm/api/types.ts";
import type { Language } from "../../../wasm/programs/program.ts";

/** Printing is cut off after either. */
export const MOST_PRINTED = { characters: 100_000, pieces: 5000 };

export interface Job {
  language: Language;
  source: string;
  text: string;
  options: AnyOptions;
}

export type Request =
  { type: "start"; wasm: BufferSource; python?: Record<string, ArrayBuffer> } | ({ type: "run" } & Job);

export type Response =
  | { type: "ready" }
  | { type: "print"; text: string }
  | { type: "ran"; log: string; answer?: number; estimates?: string }
  | { type: "failed"; message: string; line?: number };
