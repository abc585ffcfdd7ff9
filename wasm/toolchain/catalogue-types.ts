/** wasm/api/generated/: each kind's algorithms and options as TypeScript, written from the built catalogue. */
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { Catalogue, KindSpec, OptionSpec } from "../api/common.ts";
import { TaskError } from "./programs.ts";

const FOLDER = "wasm/api/generated";
const HEADING = "// Written by `npm run types` from the core's catalogue.\n";

const literal = (word: string) => (/^\d+$/.test(word) ? word : JSON.stringify(word));
const union = (words: string[]) => [...new Set(words)].map(literal).join(" | ");
const indented = (text: string) => text.replace(/^(?=.)/gm, "  ");

function typeOf({ type, choices }: OptionSpec): string {
  const point = "Readonly<[x: number, y: number]>";
  if (type === "point" && choices.length > 0) return `${point} | ${union(choices)}`;
  const [flag, integer, number, text] = ["boolean", "number", "number", "string"];
  return { flag, integer, number, text, point, points: `readonly ${point}[]`, choice: union(choices) }[type];
}

function fieldsOf(options: OptionSpec[]): string {
  const field = (spec: OptionSpec) =>
    `/** ${spec.help}.${spec.fallback && ` Default: ${spec.fallback}.`} */\n${spec.name}?: ${typeOf(spec)};\n`;
  return options.length > 0 ? `{\n${indented(options.map(field).join(""))}}` : "object";
}

function declarationOf({ algorithms, options, commands }: KindSpec): string {
  const each = commands.map((command) => `${command.name}: ${fieldsOf(command.options)};\n`).join("");
  const fields = [
    `algorithm: ${union(algorithms.map(({ name }) => name))};`,
    `steps: ${union(algorithms.map(({ steps }) => steps))};`,
    `solution: ${union(algorithms.map(({ solution }) => solution))};`,
    `options: ${fieldsOf(options)};`,
    `commands: {\n${indented(each)}};`,
  ];
  return `${HEADING}export interface Declared {\n${indented(fields.join("\n"))}\n}\n`;
}

export async function builtCatalogue(): Promise<Catalogue> {
  const library: { load(): Promise<{ catalogue: Catalogue }> } = await import(
    pathToFileURL(resolve("dist/index.js")).href
  );
  return (await library.load()).catalogue;
}

async function wantedFiles(): Promise<[path: string, text: string][]> {
  const { kinds } = await builtCatalogue();
  return [
    [`${FOLDER}/kinds.ts`, `${HEADING}export type KindName = ${union(kinds.map(({ name }) => name))};\n`],
    ...kinds.map((kind): [string, string] => [`${FOLDER}/${kind.name}.ts`, declarationOf(kind)]),
  ];
}

export async function writeCatalogueTypes(): Promise<void> {
  mkdirSync(FOLDER, { recursive: true });
  for (const [path, text] of await wantedFiles()) writeFileSync(path, text);
}

export async function checkCatalogueTypes(): Promise<void> {
  const stale = (await wantedFiles()).find(([path, text]) => !existsSync(path) || readFileSync(path, "utf8") !== text);
  if (stale) throw new TaskError(`${stale[0]} is behind the core's catalogue. Run: npm run types`);
}
