/** The `gridlight` command: a thin shell over the API. */
import { version } from "../../package.json";
import { InputError, load } from "../api/index.ts";
import { ProgramError } from "../programs/program.ts";
import { parseInvocation } from "./arguments.ts";
import { Exit, type Invocation, printJson, type Subcommand, UsageError } from "./command.ts";
import { cannotWrite } from "./files.ts";
import { helpFor, overview } from "./help.ts";
import { askWhich, canAsk, choicesAsFlags, questionOf } from "./question.ts";
import { loadRules } from "./rules.ts";
import { withTilesets } from "./tilesets.ts";

const subcommands = Object.values(import.meta.glob<Subcommand>("./commands/*.ts", { eager: true, import: "default" }));
const asksForHelp = (word: string) => word === "--help" || word === "-h";

async function runAsking(subcommand: Subcommand, invocation: Invocation): Promise<number> {
  try {
    return await subcommand.run(invocation);
  } catch (error) {
    if (!(error instanceof InputError) || !error.choices) throw error;
    const { flags, options } = invocation;
    if (flags.json) {
      // The command finds the tilesets again by itself.
      const choices = error.choices.map((choice) => ({
        ...choice,
        options: { ...choice.options, tilesets: undefined },
      }));
      printJson({ error: questionOf(error), choices });
    } else if (canAsk()) {
      const choice = await askWhich(error, error.choices, options);
      if (choice) return runAsking(subcommand, { ...invocation, options: { ...options, ...choice.options } });
    } else {
      console.error(`gridlight: ${questionOf(error)} ${choicesAsFlags(error.choices, options)}`);
    }
    return Exit.badInput;
  }
}

async function main([name, ...args]: string[]): Promise<number> {
  if (name === undefined) throw new UsageError(`no command given\n\n${overview(subcommands)}`);
  if (name === "help" || asksForHelp(name) || name === "--version") {
    console.log(name === "--version" ? version : overview(subcommands));
    return Exit.ok;
  }
  const subcommand = subcommands.find((each) => each.name === name);
  if (!subcommand) throw new UsageError(`there is no command "${name}"\n\n${overview(subcommands)}`);
  const gridlight = await load();
  if (!args.some(asksForHelp)) {
    const invocation = await withTilesets(parseInvocation(gridlight, subcommand, args));
    await loadRules(invocation);
    return runAsking(subcommand, invocation);
  }
  console.log(helpFor(gridlight, subcommand));
  return Exit.ok;
}

// A reader such as `head` may stop listening; that is not an error.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code === "EPIPE") return;
  console.error(`gridlight: ${cannotWrite("the output", error).reason}`);
  process.exit(Exit.badInput);
});

try {
  process.exitCode = await main(process.argv.slice(2));
} catch (error) {
  const isProgram = error instanceof ProgramError;
  if (!(isProgram || error instanceof InputError || error instanceof UsageError)) throw error;
  console.error(`gridlight: ${isProgram ? error.sentence : error.message}`);
  process.exitCode = isProgram ? Exit.checkFailed : Exit.badInput;
}
