/** Stands between a figure and its source of runs, and keeps every answer. It knows no kind and no command. */
import { InputError } from "../../wasm/api/input-error.ts";
import { briefCatalogue, columnsOf, encodeRecording } from "../../wasm/api/recording/encode.ts";
import { keyOf, type RecordedCall } from "../../wasm/api/recording/format.ts";
import type { AsyncOptions, Catalogue, Command } from "../../wasm/api/types.ts";
import type { Run, RunRequest, RunSource } from "../contract/source.ts";

/** Past these, the solver is a smaller download than the recording. */
const MOST_EVENTS = 200_000;
const MOST_CHARACTERS = 300_000;

export class Recorder implements RunSource {
  readonly #source: RunSource;
  readonly #answers = new Map<string, Run | InputError>();
  readonly #pending = new Set<Promise<unknown>>();

  constructor(source: RunSource) {
    this.#source = source;
  }

  catalogue(kind?: string): Promise<Catalogue> {
    return this.#source.catalogue(kind);
  }

  async run<Name extends Command>(request: RunRequest<Name>, hooks?: AsyncOptions): Promise<Run<Name>> {
    const running = this.#source.run(request, hooks);
    this.#pending.add(running);
    try {
      const run = await running;
      // The caller may add to its reply.
      this.#answers.set(keyOf(request), { reply: structuredClone(run.reply), trace: run.trace });
      return run;
    } catch (error) {
      if (error instanceof InputError) this.#answers.set(keyOf(request), error);
      throw error;
    } finally {
      this.#pending.delete(running);
    }
  }

  /** Resolves once every call has been answered, and no answer has led to another. */
  async idle(): Promise<void> {
    do {
      await Promise.allSettled(this.#pending);
      await new Promise((later) => setTimeout(later));
    } while (this.#pending.size > 0);
  }

  /** Undefined if the run is so long that a figure had better solve it again, unless it is `needed` whatever its size. */
  async recording(kind: string, needed = false): Promise<string | undefined> {
    const answers = [...this.#answers];
    const events = answers.reduce((sum, [, answer]) => sum + (answer instanceof Error ? 0 : answer.trace.length), 0);
    if (events > MOST_EVENTS && !needed) return undefined;
    const callOf = (answer: Run | InputError): RecordedCall =>
      answer instanceof Error ? { refusal: answer.reason } : { reply: answer.reply, ...columnsOf(answer.trace) };
    const text = encodeRecording({
      catalogue: briefCatalogue(await this.catalogue(kind), kind),
      calls: Object.fromEntries(answers.map(([key, answer]) => [key, callOf(answer)])),
    });
    return text.length <= MOST_CHARACTERS || needed ? text : undefined;
  }
}
