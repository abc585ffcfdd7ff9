/** A source of runs for a reader's own search: its log, or that of its program, as the core's judge follows it. */
import type { EstimateCheck, JudgedAs, Judgement } from "../../wasm/api/judgement.ts";
import type { OwnSearch } from "../../wasm/api/link/format.ts";
import { judgeOptions } from "../../wasm/api/own-search/check.ts";
import type { AlgorithmSpec, AnyOptions, AsyncOptions, Command } from "../../wasm/api/types.ts";
import type { Outcome } from "../../wasm/programs/outcome.ts";
import type { Run, RunRequest, RunSource } from "../contract/source.ts";

/** Only the playground has one. */
export interface ProgramRunner {
  /** Code may be a stranger's, so it runs only once the reader has asked for this very text. */
  mayRun(own: OwnSearch): boolean;
  allow(own: OwnSearch): void;
  run(own: OwnSearch, text: string, options: AnyOptions, hooks: AsyncOptions): Promise<Outcome>;
}

export const JUDGED: Record<JudgedAs, Pick<AlgorithmSpec, "order" | "label">> = {
  bfs: { order: "queue", label: "Your BFS" },
  dijkstra: { order: "cost", label: "Your Dijkstra" },
  greedy: { order: "estimate", label: "Your greedy search" },
  astar: { order: "cost+estimate", label: "Your A*" },
};

export interface Verdict extends Judgement {
  /** Of an estimate of the reader's own. */
  check?: EstimateCheck;
  /** The run as a log, which a figure can show with no code. */
  recorded: OwnSearch;
}

export class OwnRun implements RunSource {
  readonly own: OwnSearch;
  /** Of the last run. */
  verdict: Verdict | undefined;
  readonly #core: RunSource;
  readonly #runner: ProgramRunner | undefined;
  #last: { key: string; outcome: Outcome } | undefined;

  constructor(own: OwnSearch, core: RunSource, runner?: ProgramRunner) {
    this.own = own;
    this.#core = core;
    this.#runner = runner;
  }

  /** For the reader's word, or for a log to be given. */
  get waits(): boolean {
    return this.own.form === "log" ? this.own.source.trim() === "" : this.#runner?.mayRun(this.own) === false;
  }

  /** It is drawn as the kind's plainest frontier search is. */
  algorithmAmong<Spec extends AlgorithmSpec>(algorithms: readonly Spec[]): Spec {
    const plain = algorithms.find(({ order }) => order === "queue") ?? algorithms[0];
    return { ...plain, ...JUDGED[this.own.judgedAs], name: this.own.judgedAs };
  }

  catalogue(kind?: string) {
    return this.#core.catalogue(kind);
  }

  async run<Name extends Command>(request: RunRequest<Name>, hooks: AsyncOptions = {}): Promise<Run<Name>> {
    if (request.command !== "solve") return this.#core.run(request, hooks);
    const [{ text, traced }, { judgedAs, rowFirst }] = [request, this.own];
    const rules = { ...request.options, algorithm: undefined };
    const ask = <Asked extends Command>(command: Asked, more?: AnyOptions) =>
      this.#core.run({ command, text, options: { ...rules, ...more }, traced: traced && command === "judge" }, hooks);
    const start = (await ask("successors")).reply;
    const { log, estimates } = await this.#outcome(text, rules, hooks);
    const swaps = rowFirst && this.own.form === "log";
    const run = await ask("judge", {
      ...judgeOptions({ algorithm: judgedAs, log, rowFirst: swaps }, start),
      estimates,
    });
    const check = estimates && traced ? (await ask("checkEstimates", { estimates })).reply : undefined;
    const { judgement } = run.reply;
    this.verdict = judgement && {
      ...judgement,
      check,
      recorded: { form: "log", source: log, judgedAs, rowFirst: swaps, estimates },
    };
    run.reply.algorithm = judgedAs;
    const solved: Run<"solve"> = { ...run };
    return solved as Run<Name>;
  }

  async #outcome(text: string, options: AnyOptions, hooks: AsyncOptions): Promise<Outcome> {
    const [{ own }, key] = [this, JSON.stringify([text, options])];
    if (own.form === "log") return { log: own.source, estimates: own.estimates };
    if (!this.#runner) throw new Error("This figure holds a program, which runs only in the playground.");
    if (this.#last?.key !== key) this.#last = { key, outcome: await this.#runner.run(own, text, options, hooks) };
    return this.#last.outcome;
  }
}
