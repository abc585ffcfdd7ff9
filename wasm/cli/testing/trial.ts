/** Runs one solver, Gridlight's or a user's program, on one puzzle of any kind, and gives a verdict. */
import {
  type AnyOptions,
  type Gridlight,
  type Input,
  InputError,
  type Options,
  type Reading,
} from "../../api/index.ts";
import { answerText } from "../command.ts";
import { type ProgramRun, runUserProgram } from "../user-program.ts";

const PROGRAM_TIME_LIMIT_MS = 10_000;
/** A cost that is not whole may be written to two decimals. */
const ROUNDING = 0.0051;
const REPEAT_BELOW_MS = 200;

export interface TestCase {
  /** What a program is given: the canonical text without its comments. */
  bare: string;
  expected: string;
}

export interface Trial {
  verdict: "OK" | "FAIL" | "LIMIT";
  answer: string | null;
  timeMs: number;
  /** Why it is not OK. */
  complaint?: string;
  timedOut?: boolean;
}

export interface Setup {
  gridlight: Gridlight;
  options: Options & AnyOptions;
  command?: string | string[];
}

export const bareOf = ({ bare, text }: Reading): string => bare ?? text.replace(/^;.*\n/gm, "");
export const timeLimitOf = ({ timeLimitMs }: AnyOptions): number => Number(timeLimitMs ?? PROGRAM_TIME_LIMIT_MS);

/** Undefined after a clean exit. */
export function describeCrash({ fault, errors }: ProgramRun): string | undefined {
  const lastLine = errors.trim().split("\n").at(-1)?.slice(0, 200);
  return fault && `the program ${fault}${lastLine ? `: ${JSON.stringify(lastLine)}` : ""}`;
}

function agrees(answer: string, expected: string): boolean {
  if (!/^-?\d+(\.\d+)?$/.test(answer)) return answer.toLowerCase() === expected;
  return Math.abs(Number(answer) - Number(expected)) <= (expected.includes(".") ? ROUNDING : 0);
}

export function compareAnswer(answer: string, { expected }: TestCase, timeMs: number): Trial {
  if (agrees(answer, expected)) return { verdict: "OK", answer, timeMs };
  const shown = /^[\w.-]{1,40}$/.test(answer) ? answer : JSON.stringify(answer.slice(0, 40));
  return { verdict: "FAIL", answer, timeMs, complaint: `expected ${expected}, got ${answer ? shown : "no output"}` };
}

/** A program is compared with Gridlight's own answer where the text records none. */
export function testCaseOf({ gridlight, options, command }: Setup, input: Input): TestCase & { notes: string[] } {
  const read = gridlight.read(input, options);
  const [{ notes }, bare] = [read, bareOf(read)];
  if (read.expected !== undefined) return { bare, expected: String(read.expected), notes };
  if (command === undefined) throw new InputError("it records no answer for these options");
  const result = gridlight.solve(input, { ...options, timeLimitMs: undefined });
  if (result.status === "limit") throw new InputError(`it records no answer, and Gridlight has none: ${result.reason}`);
  return { bare, expected: answerText(result), notes: [...notes, "It records no answer, so Gridlight's is used."] };
}

/** A quick solve is timed three times, since the first runs before the module is optimised. */
function tryGridlight({ gridlight, options }: Setup, input: Input, testCase: TestCase): Trial {
  const result = gridlight.solve(input, options);
  let { timeMs } = result.stats;
  if (result.status === "limit") return { verdict: "LIMIT", answer: null, timeMs, complaint: result.reason };
  for (let again = 0; again < 2 && timeMs < REPEAT_BELOW_MS; again++) {
    timeMs = Math.min(timeMs, gridlight.solve(input, options).stats.timeMs);
  }
  return compareAnswer(answerText(result), testCase, timeMs);
}

export async function runTrial(setup: Setup, input: Input, testCase: TestCase): Promise<Trial> {
  if (setup.command === undefined) return tryGridlight(setup, input, testCase);
  const run = await runUserProgram(setup.command, testCase.bare, timeLimitOf(setup.options));
  const [{ output, timedOut, timeMs }, complaint] = [run, describeCrash(run)];
  if (complaint === undefined) return compareAnswer(output.trim().split("\n", 1)[0].trim(), testCase, timeMs);
  return { verdict: "FAIL", answer: null, timeMs, complaint, timedOut };
}
