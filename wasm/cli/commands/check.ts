import type { Input } from "../../api/index.ts";
import { judgedWords, withConventions } from "../../api/judgement.ts";
import { ProgramError } from "../../programs/program.ts";
import { Exit, type Invocation, JSON_FLAG, printJson, printNotes, type Subcommand, UsageError } from "../command.ts";
import { readText } from "../files.ts";
import { RULES_FLAG, readPuzzle } from "../rules.ts";
import { callOn, FUNCTION_FLAG, readProgram } from "../testing/calling.ts";
import { canonicalPuzzle, withoutAlgorithm } from "../testing/canonical-puzzle.ts";
import { BASE_FLAG, baseOf, checkLog, judgedAsOf } from "../testing/checking.ts";
import { bareOf, describeCrash, timeLimitOf } from "../testing/trial.ts";
import { runUserProgram } from "../user-program.ts";

/** `crash` says how a program died after it had printed that much. */
async function logOf(
  { gridlight, flags, options }: Invocation,
  input: Input,
  bare: string,
): Promise<{ log: string; crash?: string }> {
  if (typeof flags.command === "string") {
    const ran = await runUserProgram(flags.command, bare, timeLimitOf(options));
    return { log: ran.output, crash: describeCrash(ran) };
  }
  if (typeof flags.program !== "string") return { log: await readText(String(flags.log)) };
  const puzzle = canonicalPuzzle(gridlight, input, withoutAlgorithm(options));
  const [{ outcome, error }] = await callOn(await readProgram(flags.program, flags), [puzzle]);
  if (!outcome) throw new ProgramError(error);
  return outcome;
}

export default {
  name: "check",
  operands: "FILE",
  summary: "Check your own search step by step, as --algorithm bfs, dijkstra, greedy, astar, dfs, iddfs or auto",
  flags: {
    log: { value: "FILE", help: "The expanded states, one per line; or a path; or a Posthoc trace" },
    command: { value: "LINE", help: "A program that reads the puzzle and prints such a log" },
    program: { value: "FILE", help: "A .js or .py file with a search or a heuristic as a function" },
    function: FUNCTION_FLAG,
    rules: RULES_FLAG,
    rowFirst: { help: "The log gives the row before the column; detected by default" },
    columnFirst: { help: "The log gives the column before the row" },
    base: BASE_FLAG,
    json: JSON_FLAG,
  },
  async run(invocation) {
    const {
      gridlight,
      operands: [file],
      flags,
      options,
    } = invocation;
    judgedAsOf(options.algorithm);
    if ([flags.log, flags.command, flags.program].filter((each) => each !== undefined).length !== 1)
      throw new UsageError("check needs one of --log or --command or --program");
    if (flags.rowFirst && flags.columnFirst)
      throw new UsageError("--row-first and --column-first contradict each other");
    if (file === "-" && flags.log === "-") throw new UsageError("the puzzle and the log cannot both be standard input");
    const input = await readPuzzle(invocation, file);
    const read = gridlight.read(input, { ...options, algorithm: undefined });
    const { log, crash } = await logOf(invocation, input, bareOf(read));
    const rowFirst = flags.rowFirst ? true : flags.columnFirst ? false : undefined;
    const checked = checkLog(gridlight, input, options, log, { rowFirst });
    const [{ algorithm, conventions, remarks, expanded }, link] = [checked, baseOf(flags) + checked.link()];
    const reason = [checked.fault?.reason, crash && `Also, ${crash}.`].filter(Boolean).join(" ");
    const fault = reason
      ? { step: checked.fault?.step ?? expanded + 1, reason, cause: checked.fault?.cause ?? null }
      : null;
    if (flags.json) {
      printJson({ fault, remarks, algorithm, conventions, link });
    } else {
      printNotes([...read.notes, ...(fault ? [judgedWords(checked)] : []), ...remarks]);
      const how = withConventions(checked);
      const passed =
        expanded > 0 ? `a correct run of ${algorithm}${how}, ${expanded} expanded` : `the result is correct${how}`;
      console.log(fault ? `FAIL   step ${fault.step}: ${fault.reason}` : `OK     ${passed}`);
      console.log(link);
    }
    return fault ? Exit.checkFailed : Exit.ok;
  },
} satisfies Subcommand;
