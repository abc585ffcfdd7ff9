/** An ambiguous input. On a terminal the user picks a reading; otherwise each one is printed as flags. */
import { createInterface } from "node:readline/promises";
import { kebabCase, optionText } from "../api/engine/request.ts";
import type { AnyOptions, Choice, InputError } from "../api/index.ts";

/** As a POSIX shell takes it. */
const quoted = (word: string) => (/^[\w.,:/=-]+$/.test(word) ? word : `'${word.replaceAll("'", String.raw`'\''`)}'`);

/** The flags that a choice adds to those that were given. */
function flagsOf({ options }: Choice, given: AnyOptions): string {
  const added = Object.entries(options).filter(([name, value]) => value !== given[name]);
  return added
    .map(([name, value]) => `--${kebabCase(name)}${value === true ? "" : ` ${quoted(optionText(value))}`}`)
    .join(" ");
}

/** A file's own symbols may be control characters, which a terminal would obey. */
const printable = (text: string) => text.replace(/[^\P{Cc}\n]/gu, "?");

/** Its message, without the options as a program writes them. */
export const questionOf = ({ message }: InputError): string => printable(message.replace(/\. To choose how.*/s, "."));

export function choicesAsFlags(choices: Choice[], given: AnyOptions): string {
  const lines = choices.map((choice) => `  ${flagsOf(choice, given)}\n      ${choice.label}`);
  return printable(`To choose how to read it, add one of these:\n${lines.join("\n")}`);
}

export const canAsk = (): boolean => Boolean(process.stdin.isTTY && process.stdin.readable && process.stderr.isTTY);

/** Shows each choice as a small map. Nothing if the user gives no answer. */
export async function askWhich(error: InputError, choices: Choice[], given: AnyOptions): Promise<Choice | undefined> {
  console.error(questionOf(error));
  for (const [index, choice] of choices.entries()) {
    console.error(
      printable(
        `\n${index + 1}. ${choice.label} (${flagsOf(choice, given)})\n${choice.preview.trimEnd().replace(/^/gm, "   ")}`,
      ),
    );
  }
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  terminal.setPrompt(`\nWhich do you mean? Type 1 to ${choices.length}, or press Enter to cancel: `);
  terminal.on("SIGINT", () => terminal.close());
  terminal.prompt();
  try {
    for await (const line of terminal) {
      const choice = choices[Number(line) - 1];
      if (choice || line.trim() === "") return choice;
      terminal.prompt();
    }
    return undefined;
  } finally {
    terminal.close();
  }
}
