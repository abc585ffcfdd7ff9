/** Runs the reader's programs in their sandboxes, and keeps what the last one printed and threw. */
import { wasmBinary } from "../../../wasm/api/engine/binary.ts";
import type { OwnSearch } from "../../../wasm/api/link/format.ts";
import type { AnyOptions, AsyncOptions } from "../../../wasm/api/types.ts";
import type { Outcome } from "../../../wasm/programs/outcome.ts";
import type { Language, ProgramError } from "../../../wasm/programs/program.ts";
import type { ProgramRunner } from "../../player/own-run.ts";
import { type Coding, loadCoding } from "./coding.ts";

const USUAL_SECONDS = 10;
const LONGEST_SECONDS = 120;
const SHOWN_EVERY_MS = 200;
const keyOf = ({ form, source }: OwnSearch) => `${form}\n${source}`;

export class Programs implements ProgramRunner {
  printed = "";
  error: (ProgramError & { source: string }) | undefined;
  readonly #refresh: () => void;
  readonly #allowed = new Set<string>();
  readonly #sandboxes = new Map<Language, Coding.Sandbox>();
  #timer = 0;

  constructor(refresh: () => void) {
    this.#refresh = refresh;
  }

  mayRun(own: OwnSearch): boolean {
    return this.#allowed.has(keyOf(own));
  }

  allow(own: OwnSearch): void {
    this.#allowed.add(keyOf(own));
  }

  /** Nothing of it is shown. */
  async runUnseen(
    own: OwnSearch,
    text: string,
    options: AnyOptions,
    signal: AbortSignal,
    print = (_: string) => {},
  ): Promise<Outcome> {
    if (!this.mayRun(own)) throw new Error("Press Run first.");
    const [{ Sandbox }, language] = [await loadCoding(), own.form === "python" ? "python" : ("javascript" as Language)];
    const sandbox = this.#sandboxes.get(language) ?? new Sandbox(language, wasmBinary);
    this.#sandboxes.set(language, sandbox);
    const { timeLimitMs, ...rules } = options;
    const seconds = Math.min(Number(timeLimitMs) / 1000 || USUAL_SECONDS, LONGEST_SECONDS);
    return sandbox.run({ language, source: own.source, text, options: rules }, { signal, seconds, print });
  }

  async run(
    own: OwnSearch,
    text: string,
    options: AnyOptions,
    { signal = new AbortController().signal }: AsyncOptions,
  ): Promise<Outcome> {
    [this.printed, this.error] = ["", undefined];
    const print = (more: string) => {
      if (signal.aborted) return;
      this.printed += more;
      this.#timer ||= window.setTimeout(() => {
        this.#timer = 0;
        this.#refresh();
      }, SHOWN_EVERY_MS);
    };
    try {
      return await this.runUnseen(own, text, options, signal, print);
    } catch (error) {
      if (signal.aborted) throw error;
      this.error = Object.assign(error as ProgramError, { source: own.source });
      throw new Error(this.error.sentence ?? this.error.message);
    }
  }
}
