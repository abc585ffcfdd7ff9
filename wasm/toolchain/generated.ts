/** wasm/api/generated/: each kind's algorithms and options, from the built catalogue, and the core's constants. */
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { Catalogue, KindSpec, OptionSpec } from "../api/common.ts";
import { printConstants } from "./compile.ts";
import { TaskError } from "./programs.ts";

const FOLDER = "wasm/api/generated";
const HEADING = "// Written by `npm run types` from the core's catalogue.\n";
const CONSTANTS_HEADING = "// Written by `npm run types`. wasm/bindings/constants.cpp lists what is here.\n";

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

type File = [path: string, text: string];

const constantsFile = async (): Promise<File> => [
  `${FOLDER}/constants.ts`,
  CONSTANTS_HEADING + (await printConstants()),
];

async function wantedFiles(): Promise<File[]> {
  const { kinds } = await builtCatalogue();
  return [
    await constantsFile(),
    [`${FOLDER}/kinds.ts`, `${HEADING}export type KindName = ${union(kinds.map(({ name }) => name))};\n`],
    ...kinds.map((kind): File => [`${FOLDER}/${kind.name}.ts`, declarationOf(kind)]),
  ];
}

const isStale = ([path, text]: File) => !existsSync(path) || readFileSync(path, "utf8") !== text;

/** A file that is right keeps its date, so nothing is bundled again for it. */
function write(files: File[]): void {
  mkdirSync(FOLDER, { recursive: true });
  for (const [path, text] of files.filter(isStale)) writeFileSync(path, text);
}

export const writeConstants = async (): Promise<void> => write([await constantsFile()]);
export const writeGenerated = async (): Promise<void> => write(await wantedFiles());

export async function checkGenerated(): Promise<void> {
  const stale = (await wantedFiles()).find(isStale);
  if (stale) throw new TaskError(`${stale[0]} is behind the core. Run: npm run types`);
}
