/** Runs the importer on this thread's module, within a call's time limit. */
import { wantsMap } from "../import/finding.ts";
import { type Intake, importPuzzle } from "../import/importer.ts";
import { type CoreCall, type OutOfTime, runAtOnce, runInSlices, type Steps } from "../import/steps.ts";
import type { Engine } from "./engine/engine.ts";
import type { Puzzle } from "./engine/puzzle.ts";
import type { AnyOptions, Command, Input, KindName, Limited, Reply, Stats } from "./types.ts";

/** Undefined if there is none, or if it is invalid, which the core then reports. */
function timeLimitOf({ timeLimitMs }: AnyOptions): number | undefined {
  return timeLimitMs !== undefined && Number(timeLimitMs) >= 0 ? Number(timeLimitMs) : undefined;
}

/** The reply of a call whose input was not read in time. */
export function outOfTime(options: AnyOptions, { message, timeMs }: OutOfTime): Reply & Limited & { stats: Stats } {
  const hasEndpoints = (options.start ?? options.goal ?? options.goals) !== undefined;
  return {
    kind: (options.kind ?? (hasEndpoints ? "path" : "regions")) as KindName,
    algorithm: String(options.algorithm ?? ""),
    status: "limit",
    answer: null,
    solution: null,
    limit: "timeLimitMs",
    reason: message,
    stats: { expanded: 0, memoryBytes: 0, timeMs },
    notes: [],
  };
}

/** One input on its way into the module. The caller disposes of it. */
export class ImportSession {
  readonly #engine: Engine;
  /** The text that the core was asked to detect, which is usually the one to be solved, and is not copied in again. */
  #held: { text: string; puzzle: Puzzle } | undefined;

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  /** With no time limit. */
  run<Outcome>(steps: Steps<Outcome>): Outcome {
    return runAtOnce(steps, this.#core);
  }

  /** Throws OutOfTime. What is left of the time limit is in the options of the intake. */
  read(input: Input, options: AnyOptions, command: Command): Intake {
    const [limit, steps] = [timeLimitOf(options), this.#steps(input, options, command)];
    if (limit === undefined) return this.run(steps);
    const began = performance.now();
    return this.#withTimeLeft(runAtOnce(steps, this.#core, limit), limit, began);
  }

  async readAsync(input: Input, options: AnyOptions, command: Command, signal?: AbortSignal): Promise<Intake> {
    const [limit, began] = [timeLimitOf(options), performance.now()];
    signal?.throwIfAborted();
    const intake = await runInSlices(this.#steps(input, options, command), this.#core, { timeLimitMs: limit, signal });
    return limit === undefined ? intake : this.#withTimeLeft(intake, limit, began);
  }

  /** It is disposed of with this. */
  puzzleOf({ text, attachments }: Pick<Intake, "text" | "attachments">): Puzzle {
    if (this.#held?.text !== text) {
      this.dispose();
      this.#held = { text, puzzle: this.#engine.open(text) };
    }
    for (const name in attachments) this.#held.puzzle.attach(name, attachments[name]);
    return this.#held.puzzle;
  }

  /** The puzzle belongs to the owner that `adopt` makes, unless that throws. */
  transfer<Owner>(intake: Intake, adopt: (puzzle: Puzzle) => Owner): Owner {
    const owner = adopt(this.puzzleOf(intake));
    this.#held = undefined;
    return owner;
  }

  /** With its costs and thin walls spelt out, for a caller that takes text alone. */
  textOf(intake: Intake): string {
    return intake.attachments ? this.puzzleOf(intake).run("read", { kind: "regions" }).text : intake.text;
  }

  dispose(): void {
    this.#held?.puzzle.dispose();
    this.#held = undefined;
  }

  /** A command that only one kind has says what the input is. */
  #steps(input: Input, options: AnyOptions, command: Command): Steps<Intake> {
    const owners = this.#engine.catalogue.kinds.filter(({ commands }) => commands.some(({ name }) => name === command));
    const kind = owners.length === 1 && options.kind === undefined ? owners[0].name : undefined;
    return importPuzzle(input, wantsMap({ kind }) ? options : { ...options, kind }, command);
  }

  #withTimeLeft(intake: Intake, limit: number, began: number): Intake {
    if (this.#held?.text === intake.text) return intake;
    return { ...intake, options: { ...intake.options, timeLimitMs: Math.max(0, limit - (performance.now() - began)) } };
  }

  readonly #core = (call: CoreCall): Reply => {
    if (call.command === "detect") return this.puzzleOf(call).run(call.command, call.options);
    const puzzle = this.#engine.open(call.text);
    try {
      return puzzle.run(call.command, call.options, undefined, call.attachments);
    } finally {
      puzzle.dispose();
    }
  };
}
