/**
 * `--rules FILE`: a puzzle with the user's own rules. Only that file is run, with the user's own permissions; never
 * code in a link or a text.
 */
import { resolve } from "node:path";
import { decodeText } from "../api/bytes/decode.ts";
import { decodeLink, type Gridlight, type Input, InputError, type PuzzleSolution } from "../api/index.ts";
import { pastedGrid, writePuzzle } from "../api/kinds/puzzle-text.ts";
import { isLink } from "../api/link/decode.ts";
import { ProgramError } from "../programs/program.ts";
import { pythonRules, RULES_HARNESS } from "../programs/python-rules.ts";
import { loadJavaScriptRules } from "../programs/rules.ts";
import type { Flag, Invocation } from "./command.ts";
import { readOperand } from "./files.ts";
import { openPythonPipe } from "./python-pipe.ts";
import { readSource, surroundingsOf } from "./testing/own-program.ts";

export const RULES_FLAG: Flag = {
  value: "FILE",
  help: "Your own rules for the grid: a .js or .py file that defines puzzle(grid)",
};

async function load(gridlight: Gridlight, file: string): Promise<void> {
  const [{ language, source }, path] = [await readSource(file), resolve(file)];
  if (language === "python") return gridlight.useRules(pythonRules(source, openPythonPipe(RULES_HARNESS, path), path));
  const printer = new console.Console(process.stderr);
  const program = await loadJavaScriptRules(source, surroundingsOf(path), printer).catch((error) => {
    throw error instanceof ProgramError ? new InputError(error.message) : error;
  });
  gridlight.useRules(program);
}

/** Loads the file of `--rules`, if there is one. What they print goes to standard error. */
export async function loadRules({ gridlight, flags }: Invocation): Promise<void> {
  if (typeof flags.rules === "string") await load(gridlight, flags.rules);
}

/** As `readOperand`; but with `--rules`, the canonical text of that grid under those rules. */
export async function readPuzzle({ flags }: Pick<Invocation, "flags">, operand: string): Promise<Input> {
  const input = await readOperand(operand);
  if (typeof flags.rules !== "string") return input;
  const text = decodeText(input);
  const grid = pastedGrid(isLink(text) ? decodeLink(text).text : text);
  return writePuzzle({ ...grid, ...(await readSource(flags.rules)) });
}

export const allPathsNote = ({ count, states = [], covered = [] }: PuzzleSolution): string =>
  `Shortest paths: ${count}. They pass through ${states.length} state(s), on ${covered.length} cell(s).`;
