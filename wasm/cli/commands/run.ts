import type { Outcome } from "../../programs/outcome.ts";
import { ProgramError } from "../../programs/program.ts";
import { runOn } from "../../programs/run.ts";
import { Exit, type Subcommand, UsageError } from "../command.ts";
import { readOperand } from "../files.ts";
import { RULES_FLAG, readPuzzle } from "../rules.ts";
import { answerOf, type Called, FUNCTION_FLAG, type Puzzle, readProgram } from "../testing/calling.ts";
import { canonicalPuzzle } from "../testing/canonical-puzzle.ts";
import { openInterpreter } from "../testing/own-program.ts";

/** A line for each puzzle. After an error that has ended the interpreter, the caller starts again with the rest. */
async function runBatch(puzzles: Puzzle[], run: (puzzle: Puzzle) => Promise<Outcome>): Promise<void> {
  for (const puzzle of puzzles) {
    const began = performance.now();
    const outcome = await run(puzzle).catch((error: Error) => error);
    const error = outcome instanceof ProgramError ? outcome.sentence : outcome instanceof Error && outcome.message;
    const called: Called = {
      ...(outcome instanceof Error ? { error: String(error) } : { outcome }),
      timeMs: performance.now() - began,
    };
    // The next run may never yield, so this line must be written first.
    await new Promise((written) => process.stdout.write(`${JSON.stringify(called)}\n`, written));
    if (outcome instanceof ProgramError && outcome.wasStopped) return;
  }
}

export default {
  name: "run",
  operands: "PROGRAM [FILE]",
  summary: "Run your search, a function in a .js or .py file, and print its answer",
  flags: {
    log: { help: "Print the states that it expands and its path, for check --command" },
    function: FUNCTION_FLAG,
    rules: RULES_FLAG,
    batch: { help: "Read a JSON list of { text, options }, and print a line of JSON for each, as mark does" },
  },
  async run({ gridlight, operands: [path, file = "-"], flags, options: given }) {
    const [program, input] = [
      await readProgram(path, flags),
      await (flags.batch ? readOperand(file) : readPuzzle({ flags }, file)),
    ];
    const { interpret, close } = openInterpreter(program.language, path);
    const run = ({ text, options }: Puzzle) =>
      runOn(program, text, options, () => gridlight.openProblem(text, options), interpret);
    try {
      if (flags.batch) {
        await runBatch(puzzlesIn(input as Uint8Array), run);
        return Exit.ok;
      }
      const puzzle = canonicalPuzzle(gridlight, input, given);
      const outcome = await run(puzzle);
      if (flags.log && outcome.answer === undefined) process.stdout.write(outcome.log);
      else console.log(answerOf(gridlight, puzzle, outcome));
      return Exit.ok;
    } finally {
      close();
    }
  },
} satisfies Subcommand;

function puzzlesIn(input: Uint8Array): Puzzle[] {
  try {
    return JSON.parse(new TextDecoder().decode(input)).map(({ text, options }: Puzzle) => ({ text, options }));
  } catch {
    throw new UsageError("--batch reads a JSON list of { text, options }");
  }
}
