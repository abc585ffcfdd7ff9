/** Runs the reader's programs in their sandboxes, and keeps what the last one printed and threw. */
import { wasmBinary } from "../../../wasm/api/engine/binary.ts";
import { parsePuzzle } from "../../../wasm/api/kinds/puzzle-text.ts";
import type { OwnSearch } from "../../../wasm/api/link/format.ts";
import type { AnyOptions, AsyncOptions, Command } from "../../../wasm/api/types.ts";
import type { Outcome } from "../../../wasm/programs/outcome.ts";
import type { Language, ProgramError } from "../../../wasm/programs/program.ts";
import type { Job, Ran } from "../../coding/sandbox/protocol.ts";
import type { Watch } from "../../coding/sandbox/sandbox.ts";
import type { Run, RunRequest } from "../../contract/source.ts";
import { sandboxes } from "../../player/installed.ts";
import type { Code, ProgramRunner } from "../../player/own-run.ts";
import { checkedRun } from "../rules/checked-run.ts";
import { whyTooLarge } from "./capacity.ts";
import { type Coding, loadCoding } from "./coding.ts";

const USUAL_SECONDS = 10;
const LONGEST_SECONDS = 120;
const SHOWN_EVERY_MS = 200;
/** After its time limit, a search of rules has this long to report before it is taken for an endless loop. */
const SECONDS_TO_REPORT = 4;
const keyOf = ({ form, source }: Code) => `${form}\n${source.trimEnd()}`;
const secondsOf = ({ timeLimitMs }: AnyOptions) =>
  Math.min(Number(timeLimitMs) / 1000 || USUAL_SECONDS, LONGEST_SECONDS);

export class Programs implements ProgramRunner {
  printed = "";
  /** What a puzzle's rules printed in their last search. */
  rulesPrinted = "";
  /** The program that printed it, and its functions if several could be its search. */
  ran: { source: string; functions: string[] } | undefined;
  error: (ProgramError & { source: string }) | undefined;
  readonly #refresh: () => void;
  readonly #allowed = new Set<string>();
  readonly #sandboxes = new Map<Language, Coding.Sandbox>();
  #timer = 0;

  constructor(refresh: () => void) {
    this.#refresh = refresh;
    sandboxes.set("puzzle", { run: (request, hooks) => this.#runRules(request, hooks) });
  }

  mayRun(own: Code): boolean {
    return this.#allowed.has(keyOf(own));
  }

  allow(own: Code): void {
    this.#allowed.add(keyOf(own));
  }

  /** Nothing of it is shown. */
  async runInBackground(
    own: OwnSearch,
    text: string,
    options: AnyOptions,
    signal: AbortSignal,
    print = (_: string) => {},
  ): Promise<Outcome> {
    if (!this.mayRun(own)) throw new Error("Press Run first.");
    const [{ timeLimitMs: _, ...rules }, seconds] = [options, secondsOf(options)];
    const language = own.form === "python" ? "python" : "javascript";
    return this.#send(
      { language, source: own.source, entry: own.entry, text, options: rules },
      { signal, seconds, print },
    );
  }

  /** Every job passes through here, and a puzzle's own rules need the reader's Run as a search does. */
  async #send(job: Job, watch: Watch): Promise<Ran> {
    const rules = parsePuzzle(job.text);
    if (rules && !this.mayRun({ form: rules.language, source: rules.source })) throw new Error("Press Run first.");
    const [{ Sandbox }, language] = [await loadCoding(), rules?.language === "python" ? "python" : job.language];
    const sandbox = this.#sandboxes.get(language) ?? new Sandbox(language, wasmBinary);
    this.#sandboxes.set(language, sandbox);
    return sandbox.run(job, watch);
  }

  async #runRules<Name extends Command>(request: RunRequest<Name>, hooks: AsyncOptions = {}): Promise<Run<Name>> {
    const [{ command, text, traced }, seconds] = [request, secondsOf(request.options)];
    const { signal = new AbortController().signal, onProgress } = hooks;
    const options = { ...request.options, timeLimitMs: 1000 * seconds };
    // The same search is run again for its trace, and what it prints is shown once.
    const showsOutput = command === "solve" && !traced;
    if (showsOutput) this.rulesPrinted = "";
    const print = (more: string) => {
      if (showsOutput && !signal.aborted) this.rulesPrinted += more;
      this.#refreshSoon();
    };
    const job: Job = { language: "javascript", source: "", text, options, request: { command, traced } };
    const watch = { signal, seconds: Math.ceil(seconds) + SECONDS_TO_REPORT, print, onProgress };
    return checkedRun(request, await this.#send(job, watch)) as Run<Name>;
  }

  #refreshSoon(): void {
    this.#timer ||= window.setTimeout(() => {
      this.#timer = 0;
      this.#refresh();
    }, SHOWN_EVERY_MS);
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
      this.#refreshSoon();
    };
    try {
      const outcome = await this.runInBackground(own, text, options, signal, print);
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
