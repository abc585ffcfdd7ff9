/** A reader's program, what it is given and what comes of it, in either language and wherever it runs. */
import type { SearchProblem } from "../api/own-search/problem.ts";
import type { AnyOptions, Point } from "../api/types.ts";

export type Language = "javascript" | "python";

/** Pyodide, as the site serves it from python/. */
export const PYTHON_FILES = [
  "pyodide.mjs",
  "pyodide.asm.mjs",
  "pyodide.asm.wasm",
  "pyodide-lock.json",
  "python_stdlib.zip",
];

export class ProgramError extends Error {
  /** From 1, if it is known. */
  readonly line: number | undefined;
  /** It did not end by itself: it ran too long, or printed too much. */
  wasStopped = false;

  constructor(message: string, line?: number) {
    super(message);
    this.line = line;
  }

  /** With its line. */
  get sentence(): string {
    return this.line ? `Line ${this.line}: ${this.message}` : this.message;
  }
}

/** The sandbox is in a script of its own, with its own copy of the class. */
export const isProgramError = (error: unknown): error is ProgramError =>
  error instanceof Error && "wasStopped" in error;

/** A puzzle that is counted, not searched, is plain data. */
export type Given = { problem: SearchProblem; data?: undefined } | { problem?: undefined; data: object };

export interface Ran {
  returned: unknown;
  /** By cell, if the program has an `estimate` of its own. */
  estimates?: number[];
}

export const NO_FUNCTION = "The program defines no function search(problem).";

/** As against a whole program, which reads the puzzle and prints its answer. */
export const definesSearch = (source: string): boolean =>
  /^(export )?(default )?(async )?(def|function) search\s*\(\s*(problem\b|\{)|^(export )?(const|let) search\s*=\s*\(?problem\b/m.test(
    source,
  );

export const isPosthocTrace = (text: string): boolean =>
  /^events\s*:|^\s*\{[\s\S]*"(events|eventList)"\s*:/m.test(text);

/** From the canonical text; undefined for a kind that is searched. */
export function dataOf(text: string, { kind, neighbours, hex }: AnyOptions): object | undefined {
  const lines = text.split("\n").filter(Boolean);
  if (kind === "cephalopod") {
    const [[depth], ...board] = lines
      .filter((line) => !line.startsWith("#"))
      .map((line) => line.split(" ").map(Number));
    return { depth, board };
  }
  if (kind !== "regions") return undefined;
  if (hex ? hex !== "none" : /^; hex:/m.test(text)) throw new ProgramError("A program is given only maps of squares.");
  const grid = lines.filter((line) => !line.startsWith(";")).map((row) => [...row].map((cell) => Number(cell === "#")));
  return { width: grid[0].length, height: grid.length, grid, neighbours: Number(neighbours ?? 4) };
}

/** What an estimate of one's own is asked about: each cell, row by row, with each goal. */
export function mapOf({ problem }: Given): { width: number; height: number; goals: Point[] } {
  try {
    const check = problem?.checkEstimates();
    if (check?.goals?.length) return { width: check.width, height: check.height, goals: check.goals };
  } catch {
    // Every refusal comes to the same.
  }
  throw new ProgramError("An estimate of your own needs a map with a goal, and no turn cost.");
}
