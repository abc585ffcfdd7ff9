import { resolve } from "node:path";
import { type Input, InputError, type KindName } from "../../api/index.ts";
import { testPuzzles } from "../../programs/tricky.ts";
import { Exit, type Invocation, printJson, printNotes, type Subcommand, UsageError } from "../command.ts";
import { readOperand } from "../files.ts";
import { FUNCTION_FLAG, readProgram } from "../testing/calling.ts";
import { canonicalPuzzle } from "../testing/canonical-puzzle.ts";
import { BASE_FLAG, baseOf, judgedAsOf } from "../testing/checking.ts";
import { FEATURES_FLAG, featuresFor } from "../testing/features.ts";
import { type Exercise, type Mark, markCommand, markFunction } from "../testing/marking.ts";
import { csvOf, excelTextOf, fitsACell } from "../testing/spreadsheet.ts";
import { filesIn, hasFunction, isFolder, type Submission, submissionsIn } from "../testing/submissions.ts";
import { testCaseOf } from "../testing/trial.ts";

const MAX_RANDOM = 10_000;

type Named = Exercise & { name: string };

async function exercisesOf({
  gridlight,
  operands,
  flags,
  options: { algorithm: _, ...given },
}: Invocation): Promise<Named[]> {
  const exercise = (name: string, input: Input): Named => {
    const { text, options } = canonicalPuzzle(gridlight, input, given);
    return { name, text, options, ...testCaseOf({ gridlight, options, command: "" }, text) };
  };
  const exercises: Named[] = [];
  for (const file of operands.slice(1).flatMap((path) => (isFolder(path) ? filesIn(path) : path))) {
    const input = await readOperand(file);
    try {
      exercises.push(exercise(file, input));
    } catch (error) {
      throw error instanceof InputError ? new InputError(`${file}: ${error.message}`) : error;
    }
  }
  const count = Number(flags.random ?? 0);
  if (!Number.isInteger(count) || count < 0 || count > MAX_RANDOM)
    throw new UsageError(`--random takes a whole number up to ${MAX_RANDOM}`);
  const named = given.kind ?? exercises[0]?.options.kind ?? "path";
  const kind = gridlight.catalogue.kinds.find(({ name }) => name === named)?.name as KindName | undefined;
  if (!kind) throw new UsageError(`there is no kind "${named}"`);
  given.kind ??= count > 0 ? kind : undefined;
  return [
    ...exercises,
    ...testPuzzles(kind, count, featuresFor(flags, exercises)).map(({ name, text }) => exercise(name, text)),
  ];
}

async function marksOf(
  { gridlight, flags, options }: Invocation,
  { file, problem }: Submission,
  exercises: Exercise[],
): Promise<Mark[]> {
  if (file === undefined) return exercises.map(() => ({ reason: problem, notes: "", timeMs: 0 }));
  const marking = { gridlight, algorithm: options.algorithm, rules: "fixed" } as const;
  const [path, template] = [resolve(file), flags.command as string | undefined];
  if (!template && hasFunction(path, Boolean(flags.function)))
    return markFunction(marking, await readProgram(path, flags), exercises);
  const marks = [];
  for (const exercise of exercises) marks.push(await markCommand(marking, path, template, exercise));
  return marks;
}

function rowOf(
  { gridlight, flags }: Invocation,
  { reason, fault, notes, timeMs, link }: Mark,
  { text, options }: Exercise,
) {
  // Where the whole link would not fit a spreadsheet's cell, the puzzle alone may.
  const links = reason && link ? [link, () => gridlight.link(text, options)] : [];
  const fits = (make: () => string) => flags.json || fitsACell(baseOf(flags) + make());
  const fitting = links.find(fits);
  const cut = links.length > 0 && fitting !== link ? " The run is too long for a link here; --json has it." : "";
  return {
    verdict: reason ? "FAIL" : "OK",
    reason,
    step: fault?.step ?? null,
    timeMs: Math.round(timeMs),
    link: fitting ? baseOf(flags) + fitting() : "",
    notes: (notes + cut).trim(),
  };
}

export default {
  name: "mark",
  operands: "FOLDER [FILE...]",
  summary: "Grade a folder of students' programs; with --algorithm, check their expansion order too",
  flags: {
    random: { value: "N", help: "Add N puzzles: a fixed set that catches known mistakes, then random edge cases" },
    features: FEATURES_FLAG,
    command: { value: "LINE", help: "How to run a file of the folder, with {} for its name" },
    file: { value: "NAME", help: "The program in each student's folder, where it has several" },
    function: FUNCTION_FLAG,
    base: BASE_FLAG,
    totals: { help: "Print one row for each student" },
    csv: { help: "Print the table as CSV (the default)" },
    excel: { help: "Print the table as UTF-16 with tabs, which Excel splits into columns in every locale" },
    json: { help: "Print the table as JSON" },
  },
  async run(invocation) {
    const {
      operands: [folder],
      flags,
      options,
    } = invocation;
    if (!isFolder(folder)) throw new UsageError(`${folder} is not a folder of programs`);
    judgedAsOf(options.algorithm);
    const { submissions, skipped } = submissionsIn(folder, {
      takesAny: Boolean(flags.command),
      fileName: flags.file as string | undefined,
    });
    if (submissions.length === 0)
      throw new UsageError(`${folder} has no .js, .py or executable file; --command says how to run others`);
    const exercises = await exercisesOf(invocation);
    if (exercises.length === 0) throw new UsageError("mark needs a FILE, a folder of them, or --random N");
    printNotes(skipped.map((name) => `${name} is not a program, so it was skipped.`));

    const [rows, totals] = [[] as object[], [] as { program: string; passed: number; total: number; reason: string }[]];
    for (const submission of submissions) {
      const [program, marks] = [submission.name, await marksOf(invocation, submission, exercises)];
      const score = { passed: marks.filter(({ reason }) => !reason).length, total: marks.length };
      const failed = marks.find(({ reason }) => reason);
      totals.push({ program, ...score, reason: failed?.reason ?? "" });
      for (const [index, mark] of flags.totals ? [] : marks.entries())
        rows.push({ program, puzzle: exercises[index].name, ...rowOf(invocation, mark, exercises[index]), ...score });
    }
    const table = flags.totals ? totals : rows;
    if (flags.json) printJson(table);
    else process.stdout.write(flags.excel ? excelTextOf(table) : csvOf(table));
    return totals.every(({ passed, total }) => passed === total) ? Exit.ok : Exit.checkFailed;
  },
} satisfies Subcommand;
