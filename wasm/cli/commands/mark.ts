import { readdirSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import Papa from "papaparse";
import { type Input, InputError, type KindName } from "../../api/index.ts";
import { trickyPuzzles } from "../../programs/tricky.ts";
import { Exit, type Invocation, printJson, type Subcommand, UsageError } from "../command.ts";
import { readOperand } from "../files.ts";
import { canonicalPuzzle } from "../testing/canonical-puzzle.ts";
import { BASE_FLAG, baseOf, judgedAsOf } from "../testing/checking.ts";
import { type Exercise, mark } from "../testing/marking.ts";
import { languageOf } from "../testing/own-program.ts";
import { questionOf } from "../testing/trial.ts";

const MOST_RANDOM = 10_000;
const EXECUTABLE = 0o111;

const isFolder = (path: string) => statSync(path, { throwIfNoEntry: false })?.isDirectory();
const filesIn = (folder: string) =>
  readdirSync(folder)
    .filter((name) => !name.startsWith(".") && statSync(join(folder, name), { throwIfNoEntry: false })?.isFile())
    .sort();

async function exercisesOf({
  gridlight,
  operands,
  flags,
  options: { algorithm: _, ...given },
}: Invocation): Promise<Exercise[]> {
  const exercise = (name: string, input: Input): Exercise => {
    const { text, options } = canonicalPuzzle(gridlight, input, given);
    return { name, text, options, ...questionOf({ gridlight, options, command: "" }, text) };
  };
  const exercises: Exercise[] = [];
  for (const file of operands
    .slice(1)
    .flatMap((path) => (isFolder(path) ? filesIn(path).map((name) => join(path, name)) : path))) {
    const input = await readOperand(file);
    try {
      exercises.push(exercise(file, input));
    } catch (error) {
      throw error instanceof InputError ? new InputError(`${file}: ${error.message}`) : error;
    }
  }
  const count = Number(flags.random ?? 0);
  if (!Number.isInteger(count) || count < 0 || count > MOST_RANDOM)
    throw new UsageError(`--random takes a whole number up to ${MOST_RANDOM}`);
  const named = given.kind ?? exercises[0]?.options.kind ?? "path";
  const kind = gridlight.catalogue.kinds.find(({ name }) => name === named)?.name as KindName | undefined;
  if (!kind) throw new UsageError(`there is no kind "${named}"`);
  given.kind ??= count > 0 ? kind : undefined;
  return [...exercises, ...trickyPuzzles(kind, count).map(({ seed, text }) => exercise(`tricky ${seed}`, text))];
}

export default {
  name: "mark",
  operands: "FOLDER [FILE...]",
  summary: "Run each program in a folder on each puzzle, and print a table; --algorithm judges their order too",
  flags: {
    random: { value: "N", help: "Add N tricky puzzles" },
    command: { value: "LINE", help: "How to run a file of the folder, with {} for its name" },
    base: BASE_FLAG,
    csv: { help: "Print the table as CSV, as it is by default" },
    json: { help: "Print the table as JSON" },
  },
  async run(invocation) {
    const {
      gridlight,
      operands: [folder],
      flags,
      options,
    } = invocation;
    const template = flags.command as string | undefined;
    if (!isFolder(folder)) throw new UsageError(`${folder} is not a folder of programs`);
    if (options.algorithm !== undefined) judgedAsOf(options.algorithm);
    const programs = filesIn(folder).filter(
      (name) => template || languageOf(name) || statSync(join(folder, name)).mode & EXECUTABLE,
    );
    if (programs.length === 0)
      throw new UsageError(`${folder} has no .js, .py or executable file; --command says how to run others`);
    const exercises = await exercisesOf(invocation);
    if (exercises.length === 0) throw new UsageError("mark needs a FILE, a folder of them, or --random N");

    const rows = [];
    for (const program of programs) {
      for (const exercise of exercises) {
        const { link, timeMs, ...verdict } = await mark(
          gridlight,
          resolve(folder, program),
          exercise,
          options.algorithm,
          template,
        );
        rows.push({
          program,
          puzzle: exercise.name,
          ...verdict,
          timeMs: Math.round(timeMs),
          link: link && baseOf(flags) + link,
        });
      }
    }
    if (flags.json) printJson(rows);
    else console.log(Papa.unparse(rows, { escapeFormulae: /^[=+\-@\t\r]/, newline: "\n" }));
    return rows.every(({ verdict }) => verdict === "OK") ? Exit.ok : Exit.checkFailed;
  },
} satisfies Subcommand;
