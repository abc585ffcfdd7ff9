/** A user's program, with its input and output, in either language and wherever it runs. */
import type { SearchState } from "../api/judgement.ts";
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
  /** If it has several functions that could be its search. */
  functions: string[] = [];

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

export interface Program {
  language: Language;
  source: string;
  /** The function to call, where there are several. */
  entry?: string;
}

/** The text is canonical, and the options have its kind. A puzzle that is counted, not searched, has no problem. */
export interface ProgramInput {
  text: string;
  options: AnyOptions;
  problem?: SearchProblem;
}

/** A function at the top of a program; or, named `Class.method`, a method of a Python class that has no constructor. */
export interface FunctionInfo {
  name: string;
  /** Those that have no default. */
  parameters: string[];
  /** The names that its body uses. */
  mentions: string[];
}

/** A number at the top of a program that has one of these names is set to the size of the grid before each call. */
export const SIZE_NAMES = {
  height: ["ROW", "ROWS", "NUM_ROWS", "rows", "HEIGHT", "GRID_HEIGHT", "height"],
  width: ["COL", "COLS", "COLUMNS", "NUM_COLS", "cols", "columns", "WIDTH", "GRID_WIDTH", "width"],
};

export type Argument = { grid: (number | string)[][] } | { point: number[]; isList: boolean } | { number: number };

/** What a language is asked to do, and what it replies. An error is thrown in place of the reply. */
export interface Instructions {
  /** Runs the source afresh. A quiet instruction prints nothing. */
  load: [{ source: string; isQuiet?: boolean }, FunctionInfo[]];
  /** With the problem, or else with `data`. */
  search: [
    { name: string; data?: object; estimates?: number[]; width?: number },
    { returned: unknown; log: SearchState[] },
  ];
  /** Of a heuristic: for each cell, row by row, its least value over the goals. */
  table: [{ name: string; width: number; height: number; goals: Point[] }, unknown[]];
  /**
   * `read` has the column and row of each cell of the grid that was looked at. More reads than `mostReads` are an
   * error.
   */
  call: [
    { name: string; values: Argument[]; sizes: Record<string, number>; mostReads?: number; isQuiet?: boolean },
    { returned: unknown; read: Point[] },
  ];
}

export type Instruction = { [Name in keyof Instructions]: { type: Name } & Instructions[Name][0] }[keyof Instructions];

/** The steps of a run, which are the same in both languages. It yields instructions, and receives their replies. */
export type Routine<Result> = Generator<Instruction, Result, unknown>;

export function* ask<Name extends keyof Instructions>(
  type: Name,
  details: Instructions[Name][0],
): Routine<Instructions[Name][1]> {
  return (yield { type, ...details } as Instruction) as Instructions[Name][1];
}

export const isPosthocTrace = (text: string): boolean =>
  /^events\s*:|^\s*\{[\s\S]*"(events|eventList)"\s*:/m.test(text);

const DEFINES_SEARCH =
  /^\uFEFF?(export )?(default )?(async )?(def|function) search\s*\(\s*(problem\b|\{)|^(export )?(const|let) search\s*=\s*\(?problem\b/m;
const DEFINES_FUNCTION = /^\uFEFF?\s*def \w+\s*\(|\bfunction\b[\s\w]*\(|[\w)]\s*=>|^\w+ = lambda\b/m;
const READS_INPUT = /\bstdin\b|\binput\(|\bfileinput\b|\b(open|readFileSync)\(\s*0\b/;

export const definesFunction = (source: string): boolean => DEFINES_FUNCTION.test(source);

/** As opposed to a whole program, which reads the puzzle and prints its answer. */
export const isCalled = (source: string): boolean =>
  DEFINES_SEARCH.test(source) ||
  (definesFunction(source) && (!READS_INPUT.test(source) || /\.is_?goal\(/i.test(source)));

export const languageOfSource = (source: string): Language =>
  /^\uFEFF?\s*def \w+\s*\(|^\w+ = lambda\b/m.test(source) ? "python" : "javascript";
