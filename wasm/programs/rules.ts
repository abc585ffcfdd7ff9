/** Loads a user's `puzzle(grid)` in this very realm, so only where that is safe; and says on which line it went wrong. */
import type { Rules } from "../api/kinds/puzzle.ts";
import type { Part } from "../api/rules/faults.ts";
import type { TextGrid } from "../api/rules/grid.ts";
import type { RulesProgram } from "../api/rules/running.ts";
import { lineOf, type Surroundings } from "./javascript.ts";
import { rewritten } from "./javascript-source.ts";
import { ProgramError } from "./program.ts";

const FILE = "rules.js";
const NO_FUNCTION = "The rules define no function named puzzle. Define puzzle(grid).";

export const faultInRules = (words: string, line?: number): string =>
  `${line ? `Line ${line} of the rules` : "In the rules"}: ${words}`;

/** For a fault in what a part returned, which has no line of its own. */
function lineOfPart(source: string, part: Part): number | undefined {
  const name = part === "isGoal" ? "(isGoal|is_goal)" : part;
  const lines = source.split("\n").map((line) => line.replace(/^\s*(\/\/|#).*/, ""));
  const places = [`\\b(def|function)\\b[\\s*]*${name}\\b`, `(?<![.\\w])${name}["']?\\s*(:|=(?!=)|\\(.*\\)\\s*\\{)`];
  return places.map((place) => lines.findIndex((line) => new RegExp(place).test(line)) + 1).find(Boolean);
}

/** In either language. A symbol that `grid.find` did not find is the likely cause of whatever goes wrong at the start. */
export function programOf(
  source: string,
  puzzle: (grid: TextGrid) => Rules,
  placed: (error: unknown) => number | undefined,
): RulesProgram {
  let missing: string | undefined;
  return {
    puzzle(grid) {
      missing = undefined;
      const find = (symbol: string) => {
        const cell = grid.find(symbol);
        if (!cell) missing = symbol;
        return cell;
      };
      return puzzle({ ...grid, find });
    },
    lineOf: (part) => lineOfPart(source, part),
    explain(error, part) {
      const isOurs = error instanceof ProgramError || Object(error).name === "InputError";
      const words = isOurs ? (error as Error).message : String(error);
      const cause =
        missing === undefined ? "" : `${words.endsWith(".") ? "" : "."} The grid has no ${JSON.stringify(missing)}.`;
      const named = /^The rules' (\w+) is/.exec(words)?.[1] as Part | undefined;
      return faultInRules(
        words + cause,
        placed(error) ?? lineOfPart(source, named ?? part) ?? lineOfPart(source, "puzzle"),
      );
    },
  };
}

/** Throws ProgramError, whose message has the line. */
export async function loadJavaScriptRules(
  source: string,
  outside: Omit<Surroundings, "setQuiet">,
  printer = console,
): Promise<RulesProgram> {
  const placed = (error: unknown) => (error instanceof ProgramError ? error.line : lineOf(error, FILE));
  const module: { exports: { puzzle?: unknown } } = { exports: {} };
  let declared: unknown;
  try {
    // biome-ignore lint/security/noGlobalEval: running the user's code is this file's job.
    declared = await globalThis.eval(
      `(module, exports, require, __import, __meta, console) => (async () => { ${rewritten(source.replace(/^\uFEFF/, "")).body}\n;return typeof puzzle === "function" && puzzle; })()\n//# sourceURL=${FILE}`,
    )(module, module.exports, outside.require, outside.import, outside.meta, printer);
  } catch (error) {
    throw new ProgramError(faultInRules(error instanceof ProgramError ? error.message : String(error), placed(error)));
  }
  const puzzle = [declared, module.exports?.puzzle, module.exports].find((each) => typeof each === "function");
  if (!puzzle) throw new ProgramError(NO_FUNCTION);
  return programOf(source, puzzle as RulesProgram["puzzle"], placed);
}
