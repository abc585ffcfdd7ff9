/** What `jps-table` and `jps-run` share: print our output for a CodinGame puzzle, or check someone else's. */

import { decodeText } from "../api/bytes/decode.ts";
import type { JpsFault } from "../api/index.ts";
import { Exit, type Invocation, JSON_FLAG, printJson, printNotes, type Subcommand, UsageError } from "./command.ts";
import { readOperand, readText } from "./files.ts";
import { runUserProgram } from "./user-program.ts";

type Name = "jpsTable" | "jpsRun";

const PROGRAM_LIMIT_MS = 10_000;
/** The runtime puzzle's own limits. Going past them here is noted, but is not a failure: machines differ. */
const FIRST_LINE_MS = 1000;
const LATER_LINE_MS = 50;

function printFault({ line, found, expected, reason }: JpsFault): void {
  console.log(`Line ${line} is wrong. ${reason}`);
  console.log(`  found:    ${found ? JSON.stringify(found).slice(1, -1) : "the end of the output"}`);
  if (expected) console.log(`  expected: ${expected}`);
}

function slowLineNotes(times: number[]): string[] {
  const waits = times.map((time, line) => time - (times[line - 1] ?? 0));
  const slow = waits.findIndex((wait, line) => wait > (line === 0 ? FIRST_LINE_MS : LATER_LINE_MS));
  const allowed = `${FIRST_LINE_MS} ms for the first line and ${LATER_LINE_MS} ms for each later one`;
  return slow < 0 ? [] : [`Line ${slow + 1} took ${Math.round(waits[slow])} ms. The puzzle allows ${allowed}.`];
}

/** The output to check, if any, and what went wrong with the program that made it. */
async function outputToCheck(name: Name, { gridlight, flags, options }: Invocation, input: Uint8Array) {
  if (typeof flags.check === "string") return { output: await readText(flags.check) };
  if (typeof flags.command !== "string") return {};
  // Bad input is refused before anything is run.
  const { text } = gridlight.run(name, input, { ...options, output: undefined, timeLimitMs: undefined });
  const limit = Number(options.timeLimitMs ?? PROGRAM_LIMIT_MS);
  if (text === undefined) return {};
  const run = await runUserProgram(
    flags.command,
    decodeText(input).replace(/\r\n?/g, "\n").replace(/\n?$/, "\n"),
    limit,
  );
  process.stderr.write(run.errors);
  if (name === "jpsRun") printNotes(slowLineNotes(run.lineTimesMs));
  return { output: run.output, failure: run.fault && `The program ${run.fault}.` };
}

export function jpsCommand(name: Name, about: Pick<Subcommand, "name" | "summary">): Subcommand {
  return {
    ...about,
    operands: "FILE",
    flags: {
      check: { value: "OUTPUT", help: "Check the output in this file instead" },
      command: { value: "PROGRAM", help: "Run this shell command with FILE as its input, and check what it prints" },
      json: JSON_FLAG,
    },
    commands: ["prepare"],
    async run(invocation) {
      const { gridlight, operands, flags, options } = invocation;
      if (flags.check && flags.command) throw new UsageError("give --check or --command, not both");
      if (flags.check === "-" && operands[0] === "-") throw new UsageError("only one file can be standard input");
      const input = await readOperand(operands[0]);
      const { output, failure } = await outputToCheck(name, invocation, input);
      const reply = gridlight.run(name, input, { ...options, output: output?.replaceAll("\0", "\uFFFD") });
      if (flags.json) {
        printJson({ ...reply, failure });
      } else {
        printNotes(reply.notes);
        if (failure) console.log(failure);
        if (reply.status === "limit") console.error(reply.reason);
        else if (reply.fault) printFault(reply.fault);
        else if (!failure) process.stdout.write(reply.text ?? "The output is correct.\n");
      }
      if (reply.status === "limit") return Exit.limit;
      return reply.fault || failure ? Exit.checkFailed : Exit.ok;
    },
  };
}
