/** One program on a list of puzzles. */
import { extname } from "node:path";
import { type AnyOptions, type Gridlight, InputError, type SearchFault } from "../../api/index.ts";
import { judgedWords } from "../../api/judgement.ts";
import { ProgramError } from "../../programs/program.ts";
import { runUserProgram } from "../user-program.ts";
import { answerOf, type Called, callOn, type ProgramFile, type Puzzle } from "./calling.ts";
import { type Checked, checkLog, judgedAsOf } from "./checking.ts";
import { languageOf, PYTHON, PYTHON_FLAGS } from "./own-program.ts";
import { compareAnswer, describeCrash, runTrial, type TestCase, timeLimitOf } from "./trial.ts";

export interface Exercise extends TestCase, Puzzle {}

export interface Mark {
  /** Empty if it passed. */
  reason: string;
  fault?: SearchFault | null;
  /** What it was judged as, and the judge's remarks. */
  notes: string;
  timeMs: number;
  timedOut?: boolean;
  /** Of a failure. */
  link?(): string;
}

export interface Marking {
  gridlight: Gridlight;
  /** With this the order of a search is judged, and without it only its answer. */
  algorithm: AnyOptions[string];
  /** Left out, a program with its own neighbours may follow any usual rule that no option excludes. */
  rules?: "fixed";
}

/**
 * `template` is a line for the shell, in which `{}` stands for the file. The name itself never passes through a shell.
 */
function commandFor(file: string, template: string | undefined): string[] {
  if (template) return ["sh", "-c", template.replaceAll("{}", '"$1"'), "sh", file];
  if (!languageOf(file)) return [file];
  return extname(file).toLowerCase() === ".py" ? [PYTHON, ...PYTHON_FLAGS, file] : [process.execPath, file];
}

export const isSearched = ({ catalogue }: Gridlight, kind: unknown): boolean =>
  catalogue.kinds.some(({ name, commands }) => name === kind && commands.some((each) => each.name === "judge"));

const notesOn = (checked: Checked) => [judgedWords(checked), ...checked.remarks].join(" ");

function markLog(
  { gridlight, algorithm, rules }: Marking,
  { text, options }: Puzzle,
  log: string,
): Omit<Mark, "timeMs"> {
  const checked = checkLog(gridlight, text, { ...options, algorithm }, log, { rules });
  return { reason: checked.fault?.reason ?? "", fault: checked.fault, notes: notesOn(checked), link: checked.link };
}

function orRefused(mark: () => Omit<Mark, "timeMs">): Omit<Mark, "timeMs"> {
  try {
    return mark();
  } catch (error) {
    if (error instanceof InputError || error instanceof ProgramError) return { reason: error.message, notes: "" };
    throw error;
  }
}

/** A wrong answer is explained by the first wrong step, if the log has one. */
function markCall(marking: Marking, exercise: Exercise, { outcome, error }: Called): Omit<Mark, "timeMs"> {
  if (!outcome) return { reason: error, notes: "" };
  const { gridlight, algorithm, rules } = marking;
  const hasLog = outcome.answer === undefined;
  if (hasLog && (algorithm !== undefined || /^conventions:.*heuristic-alone/.test(outcome.log)))
    return markLog(marking, exercise, outcome.log);
  const { complaint } = compareAnswer(answerOf(gridlight, exercise, outcome, rules), exercise, 0);
  if (!complaint || !hasLog) return { reason: complaint ?? "", notes: "" };
  const { reason, fault, notes } = orRefused(() => markLog(marking, exercise, outcome.log));
  return { reason: fault ? `${complaint}. ${reason}` : complaint, fault, notes };
}

/** A program that has a function to call. */
export async function markFunction(marking: Marking, program: ProgramFile, exercises: Exercise[]): Promise<Mark[]> {
  const { language: form, source, entry } = program;
  const own = { form, source, entry, judgedAs: judgedAsOf(marking.algorithm) };
  return (await callOn(program, exercises)).map((called, index) => {
    const [exercise, { timeMs, timedOut }] = [exercises[index], called];
    const link = () => marking.gridlight.link(exercise.text, exercise.options, { own });
    return { link, timeMs, timedOut, ...orRefused(() => markCall(marking, exercise, called)) };
  });
}

/** A whole program, which reads the puzzle and prints its answer or its log. */
export async function markCommand(
  marking: Marking,
  file: string,
  template: string | undefined,
  exercise: Exercise,
): Promise<Mark> {
  const [{ gridlight, algorithm }, { text, options, bare }, command] = [marking, exercise, commandFor(file, template)];
  const link = () => gridlight.link(text, options);
  if (algorithm === undefined || !isSearched(gridlight, options.kind)) {
    const { complaint = "", timeMs } = await runTrial({ gridlight, options, command }, text, exercise);
    return { reason: complaint, notes: "", timeMs, link };
  }
  const run = await runUserProgram(command, bare, timeLimitOf(options));
  const crash = describeCrash(run);
  return {
    link,
    timeMs: run.timeMs,
    ...(crash ? { reason: crash, notes: "" } : orRefused(() => markLog(marking, exercise, run.output))),
  };
}
