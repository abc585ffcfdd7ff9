/** The `gridlight` command: a thin shell over the API. */
import { version } from "../../package.json";
import { InputError, load } from "../api/index.ts";
import { ProgramError } from "../programs/program.ts";
import { parseInvocation } from "./arguments.ts";
import { Exit, type Subcommand, UsageError } from "./command.ts";
import { helpFor, overview } from "./help.ts";
import { withTilesets } from "./tilesets.ts";

const subcommands = Object.values(import.meta.glob<Subcommand>("./commands/*.ts", { eager: true, import: "default" }));
const asksForHelp = (word: string) => word === "--help" || word === "-h";

async function main([name, ...args]: string[]): Promise<number> {
  if (name === undefined) throw new UsageError(`no command given\n\n${overview(subcommands)}`);
  if (name === "help" || asksForHelp(name) || name === "--version") {
    console.log(name === "--version" ? version : overview(subcommands));
    return Exit.ok;
  }
  const subcommand = subcommands.find((each) => each.name === name);
  if (!subcommand) throw new UsageError(`there is no command "${name}"\n\n${overview(subcommands)}`);
  const gridlight = await load();
  if (!args.some(asksForHelp)) return subcommand.run(await withTilesets(parseInvocation(gridlight, subcommand, args)));
  console.log(helpFor(gridlight, subcommand));
  return Exit.ok;
}

// A reader such as `head` may stop listening; that is no fault.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code === "EPIPE") return;
  console.error(`gridlight: cannot write the output: ${error.message.split(",")[0]}`);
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
