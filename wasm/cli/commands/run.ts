import { answerOf } from "../../programs/answer.ts";
import { runOn } from "../../programs/run.ts";
import { answerText, Exit, type Subcommand, UsageError } from "../command.ts";
import { readOperand } from "../files.ts";
import { canonicalPuzzle } from "../testing/canonical-puzzle.ts";
import { languageOf, runProgram } from "../testing/own-program.ts";

export default {
  name: "run",
  operands: "PROGRAM [FILE]",
  summary: "Run your search(problem), from a .js or .py file, and print its answer",
  flags: { log: { help: "Print the states that it expands and its path, for check --command" } },
  async run({ gridlight, operands: [program, file = "-"], flags, options: given }) {
    const language = languageOf(program);
    if (!language) throw new UsageError(`${program} must end in .js or .py`);
    const source = new TextDecoder().decode(await readOperand(program));
    const { text, options } = canonicalPuzzle(gridlight, await readOperand(file), given);
    const outcome = await runOn(
      text,
      options,
      () => gridlight.openProblem(text, options),
      (problem) => runProgram(language, source, problem),
    );
    const answer = () => outcome.answer ?? answerOf(outcome.log, gridlight.openProblem(text, options));
    if (flags.log && outcome.answer === undefined) process.stdout.write(outcome.log);
    else console.log(answerText({ status: "unsolvable", answer: answer() }));
    return Exit.ok;
  },
} satisfies Subcommand;
