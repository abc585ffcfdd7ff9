/** Runs the reader's programs in their sandboxes, and keeps what the last one printed and threw. */
import { wasmBinary } from "../../../wasm/api/engine/binary.ts";
import type { OwnSearch } from "../../../wasm/api/link/format.ts";
import type { AnyOptions, AsyncOptions } from "../../../wasm/api/types.ts";
import type { Outcome } from "../../../wasm/programs/outcome.ts";
import type { Language, ProgramError } from "../../../wasm/programs/program.ts";
import type { ProgramRunner } from "../../player/own-run.ts";
import { whyTooLarge } from "./capacity.ts";
import { type Coding, loadCoding } from "./coding.ts";

const USUAL_SECONDS = 10;
const LONGEST_SECONDS = 120;
const SHOWN_EVERY_MS = 200;
const keyOf = ({ form, source }: OwnSearch) => `${form}\n${source}`;
const secondsOf = ({ timeLimitMs }: AnyOptions) =>
  Math.min(Number(timeLimitMs) / 1000 || USUAL_SECONDS, LONGEST_SECONDS);

export class Programs implements ProgramRunner {
  printed = "";
  /** The program that printed it, and its functions if several could be its search. */
  ran: { source: string; functions: string[] } | undefined;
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
    const [{ timeLimitMs: _, ...rules }, seconds] = [options, secondsOf(options)];
    return sandbox.run(
      { language, source: own.source, entry: own.entry, text, options: rules },
      { signal, seconds, print },
    );
  }

  async run(
    own: OwnSearch,
    text: string,
    options: AnyOptions,
    { signal = new AbortController().signal }: AsyncOptions,
  ): Promise<Outcome> {
    const ran = { source: own.source, functions: this.ran?.source === own.source ? this.ran.functions : [] };
    [this.printed, this.error, this.ran] = ["", undefined, ran];
    const refusal = await whyTooLarge(own, text, options, secondsOf(options), signal);
    if (refusal) throw new Error(refusal);
    const print = (more: string) => {
      if (signal.aborted) return;
      this.printed += more;
      this.#timer ||= window.setTimeout(() => {
        this.#timer = 0;
        this.#refresh();
      }, SHOWN_EVERY_MS);
    };
    try {
      const outcome = await this.runUnseen(own, text, options, signal, print);
      ran.functions = outcome.functions ?? [];
      return outcome;
    } catch (error) {
      if (signal.aborted) throw error;
      this.error = Object.assign(error as ProgramError, { source: own.source });
      if (this.error.functions?.length) ran.functions = this.error.functions;
      throw new Error(this.error.sentence ?? this.error.message);
    }
  }
}
