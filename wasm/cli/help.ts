import { kebabCase } from "../api/engine/request.ts";
import type { Gridlight, OptionSpec } from "../api/index.ts";
import { optionsOfKind } from "./arguments.ts";
import type { Subcommand } from "./command.ts";

const VALUE_NAMES = { flag: "", integer: "N", number: "N", point: "X,Y", points: '"X,Y X,Y"', text: "TEXT" };

function table(heading: string, rows: string[][]): string {
  const width = Math.min(34, Math.max(...rows.map(([left]) => left.length)));
  return rows.length
    ? `\n${heading}:\n${rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}\n`).join("")}`
    : "";
}

function optionRow({ name, type, choices, help, fallback }: OptionSpec): string[] {
  const value = type === "choice" ? choices.join("|") : VALUE_NAMES[type];
  return [`--${kebabCase(name)} ${value}`, fallback ? `${help} (default ${fallback})` : help];
}

export function overview(subcommands: Subcommand[]): string {
  const rows = subcommands.map(({ name, operands, summary }) => [`${name} ${operands}`, summary]);
  return `Usage: gridlight COMMAND [flags]
${table("Commands", rows)}
FILE may be - for standard input, or a link. "gridlight COMMAND --help" lists a command's flags.
Exit status: 0 solved or proved unsolvable, 1 a check failed, 2 bad input or usage, 3 a limit was hit.`;
}

export function helpFor({ catalogue }: Gridlight, subcommand: Subcommand): string {
  const own = Object.entries(subcommand.flags).map(([name, flag]) => [
    `${flag.short ? `-${flag.short}, ` : ""}--${kebabCase(name)} ${flag.value ?? ""}`,
    flag.help,
  ]);
  const kinds = catalogue.kinds.map((kind) =>
    table(
      `${kind.name} (algorithms: ${kind.algorithms.map(({ name }) => name).join(", ")})`,
      optionsOfKind(kind, subcommand).map(optionRow),
    ),
  );
  return [
    `Usage: gridlight ${subcommand.name} ${subcommand.operands} [flags]\n${subcommand.summary}\n`,
    table("Flags", [...own, ...catalogue.options.map(optionRow)]),
    table("Reading a file", catalogue.importOptions.map(optionRow)),
    ...kinds,
  ].join("");
}
