/** Calls the function of a user's file on puzzles, in a process of its own, which is ended if a run takes too long. */
import type { AnyOptions, Gridlight } from "../../api/index.ts";
import type { Outcome } from "../../programs/outcome.ts";
import { type Program, ProgramError } from "../../programs/program.ts";
import { answerText, type Flag, type Invocation } from "../command.ts";

import { runUserProgram } from "../user-program.ts";
import { readSource } from "./own-program.ts";
import { describeCrash, timeLimitOf } from "./trial.ts";

export const FUNCTION_FLAG: Flag = { value: "NAME", help: "The function to call, where the program has several" };

/** Canonical, with its kind among the options. */
export interface Puzzle {
  text: string;
  options: AnyOptions;
}

export type Called = { timeMs: number; timedOut?: boolean } & (
  | { outcome: Outcome; error?: undefined }
  | { outcome?: undefined; error: string }
);

export interface ProgramFile extends Program {
  file: string;
  /** The file of `--rules`. */
  rules?: string;
}

export async function readProgram(file: string, flags: Invocation["flags"]): Promise<ProgramFile> {
  const entry = typeof flags.function === "string" ? flags.function : undefined;
  const rules = typeof flags.rules === "string" ? flags.rules : undefined;
  return { file, entry, rules, ...(await readSource(file)) };
}

/** The time limit holds for each puzzle. */
export async function callOn({ file, entry, rules }: ProgramFile, puzzles: Puzzle[]): Promise<Called[]> {
  const command = [
    process.execPath,
    process.argv[1],
    "run",
    "--batch",
    ...(entry ? [`--function=${entry}`] : []),
    ...(rules ? [`--rules=${rules}`] : []),
    "--",
    file,
  ];
  const calls: Called[] = [];
  while (calls.length < puzzles.length) {
    const rest = puzzles.slice(calls.length).map(({ text, options }) => ({ text, options }));
    const run = await runUserProgram(command, JSON.stringify(rest), timeLimitOf(rest[0].options), "line");
    const lines = run.output
      .split("\n")
      .slice(0, -1)
      .filter((line) => /^\{"(outcome|error)":.*\}$/.test(line));
    calls.push(...lines.slice(0, rest.length).map((line): Called => JSON.parse(line)));
    // The puzzle to blame is the first of a process, which no earlier run can have spoilt; or the one that took too
    // long.
    if (lines.length > 0 && (!run.timedOut || calls.length === puzzles.length)) continue;
    const error = describeCrash(run) ?? "the program ended before its function had returned";
    calls.push({ error, timedOut: run.timedOut, timeMs: run.timedOut ? timeLimitOf(rest[0].options) : run.timeMs });
  }
  return calls;
}

/** What a search answers, whatever order it expanded its states in: the cost that it gave, or that of its path. */
export function answerOf(gridlight: Gridlight, { text, options }: Puzzle, outcome: Outcome, rules?: "fixed"): string {
  const given = outcome.answer ?? /^answer: (.*)/m.exec(outcome.log)?.[1];
  if (given !== undefined) return answerText({ status: "solved", answer: Number(given) });
  if (!/^path:/m.test(outcome.log)) return "unsolvable";
  // Depth-first search promises a legal path, and no more.
  const log = outcome.log.replace(/^([-\d]|estimates:).*\n/gm, "").replace(" heuristic-alone", "");
  const reply = gridlight.check(text, { ...options, algorithm: "dfs", log, rules });
  if (reply.status !== "solved") throw new ProgramError(reply.reason);
  return answerText(reply);
}
