/** A source of runs for a reader's own search: its log, or that of its program, as the core's judge follows it. */
import { type EstimateCheck, type JudgedSearch, type Judgement, SEARCH_NAMES } from "../../wasm/api/judgement.ts";
import type { OwnSearch } from "../../wasm/api/link/format.ts";
import { Case, withoutCosts } from "../../wasm/api/own-search/check.ts";
import type { AlgorithmSpec, AnyOptions, AsyncOptions, Command } from "../../wasm/api/types.ts";
import type { Outcome } from "../../wasm/programs/outcome.ts";
import type { Scene } from "../contract/scene.ts";
import type { Run, RunRequest, RunSource } from "../contract/source.ts";
import { sentenceOf, withVerdict } from "./verdict-scene.ts";

export type Code = Pick<OwnSearch, "form" | "source">;

/** Only the playground has one. */
export interface ProgramRunner {
  /** Code may be untrusted, so it runs only after the reader has pressed Run on this exact text. */
  mayRun(code: Code): boolean;
  allow(code: Code): void;
  run(own: OwnSearch, text: string, options: AnyOptions, hooks: AsyncOptions): Promise<Outcome>;
}

export const ORDERS: Record<JudgedSearch, AlgorithmSpec["order"]> = {
  bfs: "queue",
  dijkstra: "cost",
  greedy: "estimate",
  astar: "cost+estimate",
  dfs: "stack",
  iddfs: "queue",
};

export interface Verdict extends Judgement {
  /** The fault, or that there is none. */
  sentence: string;
  /** Of a heuristic of the reader's own. */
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

  /** For the reader to press Run, or for a log to be given. */
  get waits(): boolean {
    return this.own.form === "log" ? this.own.source.trim() === "" : this.#runner?.mayRun(this.own) === false;
  }

  /** It is drawn as the kind's plainest frontier search is. */
  algorithmAmong<Spec extends AlgorithmSpec>(algorithms: readonly Spec[]): Spec {
    const plain = algorithms.find(({ order }) => order === "queue") ?? algorithms[0];
    const name = this.verdict?.events ? this.verdict.algorithm : this.own.judgedAs;
    if (name === "auto") return { ...plain, label: "Your search" };
    return { ...plain, name, order: ORDERS[name], label: `Your ${SEARCH_NAMES[name]}` };
  }

  /** The kind's picture of the run, with what the judge found. */
  over(scene: Scene): Scene {
    return this.verdict ? withVerdict(scene, this.verdict, this.verdict.check) : scene;
  }

  catalogue(kind?: string) {
    return this.#core.catalogue(kind);
  }

  async run<Name extends Command>(request: RunRequest<Name>, hooks: AsyncOptions = {}): Promise<Run<Name>> {
    if (request.command !== "solve") return this.#core.run(request, hooks);
    const [{ text, traced }, { judgedAs, rowFirst, estimates }] = [request, this.own];
    const rules = { ...request.options, algorithm: undefined };
    const ask = <Asked extends Command>(command: Asked, options: AnyOptions, puzzle = text) =>
      this.#core.run({ command, text: puzzle, options, traced: traced && command === "judge" }, hooks);
    const start = (await ask("successors", rules)).reply;
    const { log } = await this.#outcome(text, rules, hooks);
    const given = this.own.form === "log" ? { rowFirst, estimates } : {};
    const judged = new Case({ ...rules, ...given, algorithm: judgedAs, log }, start);
    const run = await ask("judge", judged.options, judged.ignoresCosts ? withoutCosts(text) : text);
    const own = judged.options.estimates;
    const check = own ? (await ask("checkEstimates", { ...rules, estimates: own })).reply : undefined;
    const { reply } = run;
    reply.judgement &&= judged.complete(reply.judgement, check);
    this.verdict = reply.judgement && {
      ...reply.judgement,
      sentence: sentenceOf(reply.judgement, reply),
      check,
      recorded: { form: "log", source: log, judgedAs, ...given },
    };
    reply.algorithm = reply.judgement?.algorithm ?? judgedAs;
    const solved: Run<"solve"> = { ...run };
    return solved as Run<Name>;
  }

  async #outcome(text: string, options: AnyOptions, hooks: AsyncOptions): Promise<Outcome> {
    const [{ own }, key] = [this, JSON.stringify([text, options])];
    if (own.form === "log") return { log: own.source };
    if (!this.#runner) throw new Error("This figure holds a program, which runs only in the playground.");
    if (this.#last?.key !== key) this.#last = { key, outcome: await this.#runner.run(own, text, options, hooks) };
    return this.#last.outcome;
  }
}
