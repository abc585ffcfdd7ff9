/** One program on one puzzle, from opening the problem to the log that the judge is given. */
import { hasCosts } from "../api/own-search/check.ts";
import { type Log, writeLog } from "../api/own-search/log.ts";
import type { SearchProblem } from "../api/own-search/problem.ts";
import type { AnyOptions } from "../api/types.ts";
import { type Entry, entryOf } from "./entry.ts";
import type { Outcome } from "./outcome.ts";
import { runOnGrid } from "./own-grid.ts";
import { ask, type FunctionInfo, type Program, ProgramError, type ProgramInput, type Routine } from "./program.ts";
import { dataOf, fieldOf, mapOf } from "./puzzle-data.ts";
import { readReturned, shown } from "./returned.ts";
import { STARTERS } from "./starters.ts";

type Heuristic = { estimates: number[]; width: number };

/** Executes a routine's instructions in one language. */
export type Interpreter = (routine: Routine<Outcome>, given: ProgramInput) => Promise<Outcome>;

function* tableOf(name: string, given: ProgramInput): Routine<Heuristic> {
  const map = mapOf(given);
  if (!map) throw new ProgramError("A heuristic of your own needs a map with a goal, and no turn cost.");
  const estimates = yield* ask("table", { name, ...map });
  const isNumber = (value: unknown): value is number => typeof value === "number" && Math.abs(value) < 1e15;
  if (!estimates.every(isNumber)) throw new ProgramError("The heuristic must be a finite number for every cell.");
  return { estimates, width: map.width };
}

/**
 * `estimate(cell, goal)` beside a search replaces the heuristic. One that the program calls, and that is not a
 * heuristic, is just a helper.
 */
function* heuristicBeside(all: FunctionInfo[], given: ProgramInput, source: string): Routine<Heuristic | undefined> {
  const own = all.find(({ name }) => name === "estimate");
  if (!own || own.parameters.length > 2) return undefined;
  try {
    return yield* tableOf(own.name, given);
  } catch (error) {
    const isHelper = (source.match(/(?<![.\w])estimate\b/g) ?? []).length > 1 || own.parameters.length < 2;
    if (isHelper && error instanceof ProgramError) return undefined;
    throw error;
  }
}

function* search(name: string, problem: SearchProblem, heuristic?: Heuristic, ...conventions: string[]): Routine<Log> {
  const { returned, log } = yield* ask("search", { name, ...heuristic });
  return {
    states: log.map((state) => state.flat()),
    ...readReturned(returned, problem.start.flat().length, name),
    estimates: heuristic?.estimates.map((estimate) => estimate.toFixed(9).replace(/\.?0+$/, "")).join(" "),
    conventions: ["given", ...conventions],
  };
}

function* logOf(
  { language, source }: Program,
  entry: Entry,
  all: FunctionInfo[],
  given: ProgramInput,
  problem: SearchProblem,
): Routine<Log> {
  if (entry.takes === "grid") return yield* runOnGrid(source, entry, fieldOf(given, entry.name), hasCosts(given.text));
  if (entry.takes === "problem") return yield* search(entry.name, problem, yield* heuristicBeside(all, given, source));
  const heuristic = yield* tableOf(entry.name, given);
  yield* ask("load", { source: STARTERS[language].astar });
  return yield* search("search", problem, heuristic, "heuristic-alone");
}

function* routineOf(program: Program, given: ProgramInput, data: object | undefined): Routine<Outcome> {
  const all = yield* ask("load", { source: program.source });
  const entry = entryOf(all, !data, program.entry);
  const { name, functions } = entry;
  if (given.problem) return { log: writeLog(yield* logOf(program, entry, all, given, given.problem)), functions };
  const { returned } = yield* ask("search", { name, data });
  const answer = typeof returned === "bigint" ? Number(returned) : returned;
  if (typeof answer === "number" && Number.isFinite(answer)) return { log: "", answer, functions };
  throw new ProgramError(`${name} returned ${shown(returned)}. It should return a number.`);
}

/** The text is canonical, and the options have its kind. */
export async function runOn(
  program: Program,
  text: string,
  options: AnyOptions,
  open: () => SearchProblem,
  interpret: Interpreter,
): Promise<Outcome> {
  const data = dataOf({ text, options }, program.source);
  const given = { text, options, problem: data ? undefined : open() };
  try {
    return await interpret(
      routineOf({ ...program, source: program.source.replace(/^\uFEFF/, "") }, given, data),
      given,
    );
  } finally {
    given.problem?.dispose();
  }
}
