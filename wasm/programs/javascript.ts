/** Runs a reader's JavaScript in this very realm, so only where that is safe: in the sandbox, or as their own process. */
import { parse } from "acorn";
import type { SearchState } from "../api/judgement.ts";
import type { Point } from "../api/types.ts";
import { type Given, mapOf, NO_FUNCTION, ProgramError, type Ran } from "./program.ts";
import { STARTERS } from "./starters.ts";

const FILE = "program.js";

interface Defined {
  search?(problem: object): unknown;
  estimate?(cell: Point, goal: Point): unknown;
}

/** An engine does not say where a syntax error is, so a parser does. */
function isExpression(source: string): boolean {
  try {
    const { body } = parse(source, { ecmaVersion: "latest" });
    return body.length === 1 && body[0].type === "ExpressionStatement";
  } catch (error) {
    const { message, loc } = error as SyntaxError & { loc?: { line: number } };
    throw new ProgramError(`SyntaxError: ${message.replace(/ \(\d+:\d+\)$/, "")}`, loc?.line);
  }
}

/** All that is added stays on the first and last lines, so that line numbers hold. */
function define(written: string): Defined {
  const source = written.replace(/^export (default )?/gm, "");
  const names =
    "const [x, y] = cell, { abs, min, max, sqrt, hypot, SQRT2 } = Math, dx = abs(x - goal[0]), dy = abs(y - goal[1]);";
  const body = isExpression(source)
    ? `function estimate(cell, goal) { ${names} return (${source.replace(/;\s*$/, "")}\n); }`
    : source;
  const found = (name: string) => `${name}: typeof ${name} === "function" ? ${name} : undefined`;
  // biome-ignore lint/security/noGlobalEval: running the reader's code is this file's job.
  return globalThis.eval(
    `(() => { ${body}\nreturn { ${found("search")}, ${found("estimate")} }; })()\n//# sourceURL=${FILE}`,
  );
}

function tableOf(estimate: NonNullable<Defined["estimate"]>, given: Given) {
  const { width, height, goals } = mapOf(given);
  const estimates = Array.from({ length: width * height }, (_, cell) =>
    Math.min(...goals.map((goal) => Number(estimate([cell % width, Math.floor(cell / width)], goal)))),
  );
  return { estimates, estimate: ([x, y]: SearchState) => estimates[Number(y) * width + Number(x)] };
}

export async function runJavaScript(source: string, given: Given): Promise<Ran> {
  try {
    const defined = define(source);
    const own = defined.estimate && (given.problem || !defined.search) ? tableOf(defined.estimate, given) : undefined;
    const search = defined.search ?? (own && define(STARTERS.javascript.astar).search);
    if (!search) throw new ProgramError(NO_FUNCTION);
    const { start, isGoal, successors, estimate } = given.problem ?? {};
    const returned = await search(given.data ?? { start, isGoal, successors, estimate: own?.estimate ?? estimate });
    return { returned: typeof returned === "bigint" ? Number(returned) : returned, estimates: own?.estimates };
  } catch (error) {
    if (error instanceof ProgramError) throw error;
    const line = new RegExp(`${FILE}:(\\d+)`).exec(String((error as Error)?.stack))?.[1];
    throw new ProgramError(String(error).replace(/^InputError: /, ""), line ? Number(line) : undefined);
  }
}
