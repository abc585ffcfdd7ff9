/** Other people's puzzles with their answers. They are not in the repository: see docs/development.md. */
import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { camelCase } from "../../wasm/api/engine/request.ts";

const folder = resolve(process.env.GRIDLIGHT_DATA ?? "../shared/data");

export const hasData = existsSync(join(folder, "answers.tsv"));
if (!hasData && process.env.CI) throw new Error(`CI needs the reference data, and ${folder} has none.`);

export const dataPath = (name) => join(folder, name);
export const dataText = (name) => readFileSync(dataPath(name), "utf8");

export function optionsOf(flags) {
  const pairs = flags.split("--").filter(Boolean);
  return Object.fromEntries(
    pairs.map((pair) => pair.trim().split(" ")).map(([name, value]) => [camelCase(name), value ?? true]),
  );
}

/** The rows of answers.tsv whose file matches. `answer` is a number, "unsolvable" or "error". */
export function answerRows(pattern, inside = "") {
  if (!hasData) return [];
  const rows = dataText(`${inside}answers.tsv`).trim().split("\n").slice(1);
  return rows
    .map((row) => row.split("\t"))
    .filter(([file]) => pattern.test(file))
    .map(([file, flags, answer]) => ({
      file,
      flags,
      options: optionsOf(flags),
      answer: Number.isNaN(Number(answer)) ? answer : Number(answer),
    }));
}
