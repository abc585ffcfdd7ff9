/** The library's public API. */
import {
  type Intake,
  importOptions,
  importPuzzle,
  importRows,
  optionsFor,
  optionsWithKind,
} from "../import/importer.ts";
import { OutOfTime } from "../import/steps.ts";
import { Crowd } from "./crowd-units.ts";
import { wasmBinary } from "./engine/binary.ts";
import { Engine } from "./engine/engine.ts";
import type { Tracing } from "./engine/puzzle.ts";
import { optionText } from "./engine/request.ts";
import { ImportSession, outOfTime } from "./importing.ts";
import type { HeuristicCheck, PuzzleResult, PuzzleState, Rules, SearchOptions } from "./kinds/puzzle.ts";
import { decodeLink } from "./link/decode.ts";
import { encodeLink } from "./link/encode.ts";
import type { LinkState } from "./link/format.ts";
import { type CostRows, gridOf, type TerrainOnly, type TerrainOption, type WallRows } from "./map/rows.ts";
import { type Grid, OpenMap, type Rows } from "./map.ts";
import { Case, type CheckOptions, hasCosts, withoutCosts } from "./own-search/check.ts";
import { SearchProblem } from "./own-search/problem.ts";
import { type RulesProgram, runRules, searchAsync, useRules } from "./rules/running.ts";
import { joinBatches, TRACE_CAP, Trace, type TraceBatch } from "./trace.ts";
import type {
  Algorithm,
  AnyOptions,
  AsyncOptions,
  Catalogue,
  Command,
  Commands,
  CommonOptions,
  Generators,
  ImportOptions,
  Input,
  KindName,
  Limits,
  OptionSpec,
  Options,
  OptionsFor,
  OptionsOfKind,
  Reply,
  ReplyOf,
  Result,
} from "./types.ts";

/** The options of a command, for whichever kinds have it. */
type RunOptions<Name extends Command> = CommonOptions & ImportOptions & Commands[Name]["options"];

/** Adds to a reply what the readers assumed before the core saw the text. */
function withNotes<T extends Reply>(reply: T, { notes, used }: Intake): T {
  reply.notes.unshift(...notes);
  if (used && "settings" in reply) reply.settings = [...used, ...(Array.isArray(reply.settings) ? reply.settings : [])];
  return reply;
}

/** Only the importer reads these: rows that hold symbols, or whose numbers the options give a meaning. */
function areSymbols(rows: Rows, { symbols, walls }: AnyOptions): boolean {
  const isSymbol = (cell: unknown) => typeof cell === "string" && cell !== "0" && cell !== "1";
  return (
    Boolean(symbols ?? walls) ||
    rows.some((row) => typeof row === "string" || (Array.isArray(row) && row.some(isSymbol)))
  );
}

export class Gridlight {
  /** Every kind's algorithms, options and commands, and the options that say how to read a file. */
  readonly catalogue: Catalogue & { importOptions: OptionSpec[] };
  readonly #engine: Engine;

  /** Use `load`. */
  constructor(engine: Engine) {
    this.#engine = engine;
    this.catalogue = { ...engine.catalogue, importOptions };
  }

  /** The size of the module's memory. It grows to what the largest search needed, and is then reused. */
  get memoryBytes(): number {
    return this.#engine.memoryBytes;
  }

  solve<Kind extends KindName = KindName, Named extends Algorithm = Algorithm>(
    input: Input,
    options?: OptionsOfKind<Kind, Named>,
  ): Result<Kind> {
    return this.#run("solve", input, options);
  }

  /** As `solve`, in slices of a few milliseconds. Aborting the signal rejects with its reason. */
  solveAsync<Kind extends KindName = KindName, Named extends Algorithm = Algorithm>(
    input: Input,
    options?: OptionsOfKind<Kind, Named> & AsyncOptions,
  ): Promise<Result<Kind>> {
    return this.#runAsync("solve", input, options);
  }

  /** As `solve`, with the events of the search. Past `traceCap` events, the trace goes on as summaries. */
  trace<Kind extends KindName = KindName, Named extends Algorithm = Algorithm>(
    input: Input,
    options?: OptionsOfKind<Kind, Named> & { traceCap?: number },
  ): { result: Result<Kind>; trace: Trace } {
    const { traceCap = TRACE_CAP, ...rest } = options ?? {};
    const batches: TraceBatch[] = [];
    const cap = Math.max(1, Math.min(traceCap, TRACE_CAP) | 0);
    const result = this.#run("solve", input, rest, { cap, onBatch: (batch) => batches.push(batch) });
    return { result, trace: new Trace(joinBatches(batches)) };
  }

  /**
   * Solves a puzzle with your own rules. An error that they throw propagates; an invalid return value is an InputError.
   */
  search<State extends PuzzleState>(rules: Rules<State>, options?: SearchOptions): PuzzleResult<State> {
    return runRules(this.#engine, rules, "solve", options) as PuzzleResult<State>;
  }

  /** As `search`, in slices. Aborting the signal rejects with its reason. */
  searchAsync<State extends PuzzleState>(
    rules: Rules<State>,
    options?: SearchOptions & AsyncOptions,
  ): Promise<PuzzleResult<State>> {
    return searchAsync(this.#engine, rules, options) as Promise<PuzzleResult<State>>;
  }

  /** Compares the rules' heuristic with the true cost to a goal, for every state up to `maxStates`. */
  checkHeuristic<State extends PuzzleState>(
    rules: Rules<State>,
    options?: Limits & { maxStates?: number },
  ): HeuristicCheck<State> {
    return runRules(this.#engine, rules, "checkHeuristic", options) as HeuristicCheck<State>;
  }

  /**
   * Makes every other call solve a puzzle's grid with this `puzzle(grid)`. The code in the puzzle's text is never run.
   * With no argument, such puzzles are refused again.
   */
  useRules(program?: RulesProgram): void {
    useRules(this.#engine, program);
  }

  /** The puzzle's kind and canonical text, without solving it. */
  read(input: Input, options?: Options): ReplyOf<"read"> {
    return this.#run("read", input, options);
  }

  /** A puzzle's text, the same for a seed everywhere; or the status `limit` if none was found in the time allowed. */
  generate<Kind extends keyof Generators>(kind: Kind, options?: Generators[Kind] & Limits): ReplyOf<"generate", Kind> {
    return this.#run<"generate", Kind>("generate", "", { ...options, kind });
  }

  /** Any command of a kind; `catalogue` lists them. */
  run<Name extends Command>(command: Name, input: Input, options?: RunOptions<Name>): ReplyOf<Name> {
    return this.#run(command, input, options);
  }

  /** As `run`, in slices. Aborting the signal rejects with its reason. */
  runAsync<Name extends Command>(
    command: Name,
    input: Input,
    options?: RunOptions<Name> & AsyncOptions,
  ): Promise<ReplyOf<Name>> {
    return this.#runAsync(command, input, options);
  }

  /** @internal The core's own answer, with no importer before it, as a page's solver gives it. */
  ask<Name extends Command>(
    command: Name,
    text: string,
    options: AnyOptions,
    traced: boolean,
  ): { reply: ReplyOf<Name>; trace: Trace } {
    const batches: TraceBatch[] = [];
    const tracing = traced ? { cap: TRACE_CAP, onBatch: (batch: TraceBatch) => batches.push(batch) } : undefined;
    const reply = this.#importing((session) => session.puzzleOf({ text }).run(command, options, tracing));
    return { reply, trace: new Trace(joinBatches(batches)) };
  }

  /** Loads a map for repeated queries and edits. The caller disposes of it. */
  openMap<Named extends Algorithm = Algorithm>(
    source: Input | Grid | Rows | CostRows | TerrainOnly,
    options?: OptionsFor<"path" | "regions", Named> & TerrainOption & ImportOptions,
  ): OpenMap {
    const given = (options ?? {}) as AnyOptions;
    const isFile = typeof source !== "object" || source === null || ArrayBuffer.isView(source);
    if (!isFile && !(Array.isArray(source) && areSymbols(source, given))) {
      return new OpenMap(this.#engine, gridOf(source as Grid | WallRows | CostRows, given.wallValue), given);
    }
    return this.#importing((session) => {
      // Where the text could be a map or another kind's puzzle, it is a map.
      const all = { kind: "path", ...given };
      const intake = session.run(isFile ? importPuzzle(source as Input, all) : importRows(source as Rows, all));
      return session.transfer(intake, (puzzle) => new OpenMap(this.#engine, puzzle, intake.options, intake.notes));
    });
  }

  /** A path, blizzard or slide puzzle for your own search. The caller disposes of it. */
  openProblem(input: Input, options: Options = {}): SearchProblem {
    return this.#importing((session) => {
      const intake = session.run(importPuzzle(input, options as AnyOptions, "successors"));
      return new SearchProblem(this.#engine, session.textOf(intake), optionsWithKind(intake));
    });
  }

  /** Judges a search by the states that it expanded, and by the path or the cost that it returned. */
  check(input: Input, claim: CheckOptions): ReplyOf<"judge"> {
    const { algorithm, log, path, answer, rowFirst, rules, estimates, ...options } = claim;
    const judged = new Case(claim, this.#run("successors", input, options));
    if (judged.ignoresCosts) {
      // A link has the canonical text, and only the options that still apply to it.
      const { text, kind, options: rest } = decodeLink(this.link(input, options));
      const plain = { ...rest, kind, algorithm, log, path, answer, rowFirst, rules, estimates } as CheckOptions;
      if (hasCosts(text)) return this.check(withoutCosts(text), plain);
    }
    const reply = this.#run("judge", input, judged.options);
    if (!reply.judgement) return reply;
    const own = judged.options.estimates;
    const check = own ? this.#run("checkEstimates", input, { ...options, estimates: own }) : undefined;
    return { ...reply, judgement: judged.complete(reply.judgement, check) };
  }

  /** The fragment, `#` included, that opens this puzzle in the playground or the element. */
  link(input: Input, options: Options = {}, view: Omit<LinkState, "text" | "kind" | "options"> = {}): string {
    const [intake, { kind, text, settings = [] }] = this.#importing((session) => {
      const intake = session.run(importPuzzle(input, options as AnyOptions, "read"));
      return [intake, session.puzzleOf(intake).run("read", optionsWithKind(intake))] as const;
    });
    const stored = Object.entries(intake.options).filter(([name]) => name !== "kind" && !settings.includes(name));
    // JSON has no Infinity, so a table of costs is stored as text.
    const own = stored.map(([name, value]) => [name, name === "terrainCosts" && value ? optionText(value) : value]);
    return encodeLink({ ...intake.link, ...view, kind, text, options: Object.fromEntries(own) });
  }

  #run<Name extends Command, Kind extends KindName = KindName>(
    command: Name,
    input: Input,
    given?: object,
    tracing?: Tracing,
  ): ReplyOf<Name, Kind> {
    const [session, options] = [new ImportSession(this.#engine), (given ?? {}) as AnyOptions];
    try {
      const intake = session.read(input, options, command);
      return withNotes(session.puzzleOf(intake).run<Name, Kind>(command, optionsFor(command, intake), tracing), intake);
    } catch (error) {
      if (error instanceof OutOfTime) return outOfTime(options, error) as Reply as ReplyOf<Name, Kind>;
      throw error;
    } finally {
      session.dispose();
    }
  }

  async #runAsync<Name extends Command>(
    command: Name,
    input: Input,
    { signal, onProgress, ...given }: AsyncOptions = {},
  ): Promise<ReplyOf<Name>> {
    const session = new ImportSession(this.#engine);
    try {
      const intake = await session.readAsync(input, given, command, signal);
      const options = { ...optionsFor(command, intake), signal, onProgress };
      return withNotes(await session.puzzleOf(intake).runAsync(command, options), intake);
    } catch (error) {
      if (error instanceof OutOfTime) return outOfTime(given, error) as Reply as ReplyOf<Name>;
      throw error;
    } finally {
      session.dispose();
    }
  }

  #importing<Outcome>(use: (session: ImportSession) => Outcome): Outcome {
    const session = new ImportSession(this.#engine);
    try {
      return use(session);
    } finally {
      session.dispose();
    }
  }
}

/** Compiles and starts a module. One serves any number of puzzles and maps. */
export async function load(): Promise<Gridlight> {
  OpenMap.Crowd = Crowd;
  return new Gridlight(await Engine.start(wasmBinary()));
}
