/** Flags are built from the catalogue, so every option of every kind is one. */
import { parseArgs } from "node:util";
import { camelCase, kebabCase } from "../api/engine/request.ts";
import type { Gridlight, KindSpec, OptionSpec } from "../api/index.ts";
import { type Invocation, type Subcommand, UsageError } from "./command.ts";
import { isTilesetOperand } from "./tilesets.ts";

export function optionsOfKind(kind: KindSpec, { commands = ["solve"] }: Subcommand): OptionSpec[] {
  const used = kind.commands.filter(({ name }) => commands.includes(name));
  const specs = used.length ? [...kind.options, ...used.flatMap(({ options }) => options)] : [];
  return specs.filter(({ name }, index) => specs.findIndex((first) => first.name === name) === index);
}

function checkOperandCount({ name, operands }: Subcommand, count: number): void {
  const words = operands.split(" ").filter(Boolean);
  const least = words.filter((word) => !word.startsWith("[")).length;
  const most = operands.includes("...") ? Infinity : words.length;
  if (count < least || count > most)
    throw new UsageError(`${name} takes ${operands}, but was given ${count} operand(s)`);
}

export function parseInvocation(gridlight: Gridlight, subcommand: Subcommand, args: string[]): Invocation {
  const { options: common, importOptions, kinds } = gridlight.catalogue;
  const specs = [...common, ...importOptions, ...kinds.flatMap((kind) => optionsOfKind(kind, subcommand))];
  const takesValue = new Map([
    ...specs.map(({ name, type }) => [name, type !== "flag"] as const),
    ...Object.entries(subcommand.flags).map(([name, { value }]) => [name, value !== undefined] as const),
  ]);
  const valued = [...takesValue]
    .filter(([, takes]) => takes)
    .map(([name]) => [
      kebabCase(name),
      { type: "string", ...(subcommand.flags[name]?.short && { short: subcommand.flags[name].short }) },
    ]);
  const { tokens } = parseArgs({ args, options: Object.fromEntries(valued), strict: false, tokens: true });

  const invocation: Invocation = { gridlight, operands: [], flags: {}, options: {} };
  for (const token of tokens) {
    if (token.kind === "positional") invocation.operands.push(token.value);
    if (token.kind !== "option") continue;
    const negated = token.name.startsWith("no-") && takesValue.get(camelCase(token.name.slice(3))) === false;
    const name = camelCase(negated ? token.name.slice(3) : token.name);
    if (!takesValue.has(name)) throw new UsageError(`${subcommand.name} has no flag ${token.rawName}`);
    if (takesValue.get(name) && token.value === undefined) throw new UsageError(`${token.rawName} needs a value`);
    if (name in subcommand.flags) invocation.flags[name] = negated ? undefined : (token.value ?? true);
    else invocation.options[name] = token.value ?? !negated;
  }
  checkOperandCount(subcommand, invocation.operands.filter((operand) => !isTilesetOperand(operand, invocation)).length);
  return invocation;
}
