/** What a class has handed in: a file or a folder for each student. */
import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join, relative } from "node:path";
import { isCalled } from "../../programs/program.ts";
import { languageOf } from "./own-program.ts";

/** `problem` says why a folder has nothing that can be run. */
export type Submission = { name: string } & (
  | { file: string; problem?: undefined }
  | { file?: undefined; problem: string }
);

export interface Selection {
  /** Any file can be run, since a command says how. */
  takesAny: boolean;
  /** The program's name within a student's folder. */
  fileName?: string;
}

const EXECUTABLE = 0o111;
const MAX_DEPTH = 4;

const statOf = (path: string) => statSync(path, { throwIfNoEntry: false });
export const isFolder = (path: string): boolean => Boolean(statOf(path)?.isDirectory());

const entriesOf = (folder: string) =>
  readdirSync(folder)
    .filter((name) => !/^(\.|node_modules$|__pycache__$|__MACOSX$)/.test(name))
    .sort()
    .map((name) => join(folder, name));

/** `depth` is how many levels of folders are entered. */
export const filesIn = (folder: string, depth = 0): string[] =>
  entriesOf(folder).flatMap((path) =>
    statOf(path)?.isFile() ? path : depth > 0 && isFolder(path) ? filesIn(path, depth - 1) : [],
  );

const canRun = (file: string, { takesAny }: Selection) =>
  takesAny || Boolean(languageOf(file) || statSync(file).mode & EXECUTABLE);

/** `isNamed`: the teacher has named the function, so a program that also reads its input is called, too. */
export const hasFunction = (file: string, isNamed: boolean): boolean =>
  Boolean(languageOf(file)) && (isNamed || isCalled(readFileSync(file, "utf8")));

function programIn(folder: string, selection: Selection): Omit<Submission, "name"> {
  const { fileName } = selection;
  const all = filesIn(folder, MAX_DEPTH);
  const runnable = all.filter((file) =>
    fileName ? [basename(file), relative(folder, file)].includes(fileName) : canRun(file, selection),
  );
  const searches = runnable.filter(
    (file) => languageOf(file) && /\b(def|function|const|let) search\b/.test(readFileSync(file, "utf8")),
  );
  const named = runnable.filter((file) => /^(main|search|solution)\./i.test(basename(file)));
  const [file] = [runnable, searches, named].find(({ length }) => length === 1) ?? [];
  if (file) return { file };
  const names = runnable.map((each) => relative(folder, each)).join(", ");
  return {
    problem: names
      ? `its folder has several programs (${names}); --file says which to run`
      : `its folder has no ${fileName ?? "program"}`,
  };
}

/** `skipped` has the files that are not programs. */
export function submissionsIn(folder: string, selection: Selection): { submissions: Submission[]; skipped: string[] } {
  const [submissions, skipped]: [Submission[], string[]] = [[], []];
  for (const path of entriesOf(folder)) {
    const name = basename(path);
    if (isFolder(path)) submissions.push({ name, ...programIn(path, selection) } as Submission);
    else if (statOf(path)?.isFile() && canRun(path, selection)) submissions.push({ name, file: path });
    else skipped.push(name);
  }
  return { submissions, skipped };
}
