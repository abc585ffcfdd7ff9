/** Reads a log that is shown and not judged. Each line is a step. docs/logs.md is its manual. */
import { InputError } from "../../wasm/api/input-error.ts";
import { LONGEST_LOG } from "../../wasm/api/link/format.ts";
import type { Point } from "../../wasm/api/types.ts";

const MOST_STEPS = 500_000;
/** Of a label or a sentence; the rest is cut off. */
const LONGEST_WORDS = 300;

const VERB = /^(?:(paint|wall|floor|label|line|path|say)(?:\s*:\s*|\s+|$)|(clear)$)/i;
/** `3,4` or `(3, 4)`, and what may stand between two of them. */
const CELL = /[\s,;>→[(-]*?(?:[([]\s*)?(-?\d+)(?:\s*,\s*| +)(-?\d+)(?![\w.])\s*[)\]]*/y;

export interface LogStep {
  verb: "visit" | "paint" | "wall" | "floor" | "label" | "line" | "path" | "say" | "clear";
  cells: Point[];
  /** What follows the cells: a label, a colour or a sentence. */
  words: string;
  /** From 1. */
  line: number;
}

function stepOf(text: string, line: number): LogStep {
  const match = VERB.exec(text);
  const verb = ((match?.[1] ?? match?.[2])?.toLowerCase() ?? "visit") as LogStep["verb"];
  const [cells, most] = [[] as Point[], verb === "say" ? 0 : verb === "visit" || verb === "label" ? 1 : Infinity];
  let at = match?.[0].length ?? 0;
  while (cells.length < most) {
    CELL.lastIndex = at;
    const cell = CELL.exec(text);
    if (!cell) break;
    cells.push([Number(cell[1]), Number(cell[2])]);
    at = CELL.lastIndex;
  }
  const words = text
    .slice(at)
    .replace(/^[\s,:]+/, "")
    .replace(/^"(.*)"$/, "$1")
    .slice(0, LONGEST_WORDS);
  // Whatever else a program prints is shown as it is.
  if (verb === "visit" && cells.length === 0) return { verb: "say", cells, words, line };
  const least = verb === "line" ? 2 : /paint|wall|floor|label/.test(verb) ? 1 : 0;
  if (cells.length < least) {
    const expected = `${least > 1 ? "two cells or more" : "a cell"} after "${verb}", written as 3,4`;
    throw InputError.mismatch(`"${text.slice(0, 40)}" on line ${line} of the log`, expected);
  }
  return { verb, cells, words, line };
}

export function readLog(log: string): LogStep[] {
  const lines = log.length > LONGEST_LOG ? [] : log.split("\n");
  const steps = lines.flatMap((line, index) => (/^\s*(#|$)/.test(line) ? [] : stepOf(line.trim(), index + 1)));
  if (lines.length === 0 || steps.length > MOST_STEPS)
    throw new InputError("this log is too long to show: the limits are 500,000 steps and 8 million characters");
  return steps;
}
