/** A log as any program might print it: a state a line, with or without brackets and words round it. */
import { InputError } from "../input-error.ts";
import { type Spelling, stateOf } from "./states.ts";

export interface Log {
  states: number[][];
  /** From a line such as `path: (0, 0) (1, 1)`; empty after `no path`. */
  path?: number[][];
  /** From a line such as `answer: 12.5`. */
  answer?: number;
}

const NUMBER = /(?<![\w.])-?\d+(?:\.\d+)?(?:e[+-]?\d+)?/gi;
/** Numbers with nothing between them but commas, blanks and brackets. */
const RUN = /(?<![\w.])-?\d[-\d.,;\s()[\]{}]*/g;
const BRACKETED = /[([{<][^()[\]{}<>]*[)\]}>]/g;
const LABELS = ["x|col|column|c", "y|row|r", "t|minute|time", "leg"].map(
  (names) => new RegExp(`\\b(?:${names})["']?\\s*[=:]\\s*(-?\\d+)\\b`, "i"),
);

const numbersIn = (text: string) => (text.match(NUMBER) ?? []).map(Number);

function labelled(line: string, count: number): number[] | undefined {
  const found = LABELS.slice(0, count).map((label) => label.exec(line)?.[1]);
  return found.length === count && found.every(Boolean) ? found.map(Number) : undefined;
}

/** A state in brackets comes before a bare one, and one that stands alone before one with more numbers after it. */
function unlabelled(line: string, count: number): number[] | undefined {
  const groups = [...(line.match(BRACKETED) ?? []), ...(line.match(RUN) ?? [])].map(numbersIn);
  const isWhole = (numbers: number[]) => numbers.length >= count && numbers.slice(0, count).every(Number.isInteger);
  const whole = groups.filter(isWhole);
  return (whole.find((numbers) => numbers.length === count) ?? whole[0])?.slice(0, count);
}

function inGroups(numbers: number[], count: number): number[][] | undefined {
  if (numbers.length % count > 0 || !numbers.every(Number.isInteger)) return undefined;
  return Array.from({ length: numbers.length / count }, (_, i) => numbers.slice(i * count, (i + 1) * count));
}

export function readLog(text: string, spelling: Spelling, rowFirst = false): Log {
  const count = spelling.start.length;
  const turned = (state: number[]) =>
    rowFirst ? state.map((number, i) => (i < 2 || spelling.inPairs ? state[i ^ 1] : number)) : state;
  const lines = text.split(/\r\n?|\n/).filter((line) => line.trim());
  const log: Log = { states: [] };
  for (const line of lines) {
    const [, heading, rest] = /^\W*(path|route|answer)\W?\s*[:=](.*)/i.exec(line) ?? [];
    const listed = () => inGroups(numbersIn(rest ?? line), count)?.map(turned);
    if (/^\W*(no path|unsolvable|unreachable)\W*$/i.test(line)) log.path = [];
    else if (heading?.toLowerCase() === "answer") log.answer = numbersIn(rest)[0];
    else if (heading) log.path = listed();
    else if (lines.length === 1 && numbersIn(line).length > count && listed()) log.states = listed() ?? [];
    else {
      const named = spelling.inPairs ? undefined : labelled(line, count);
      const state = named ?? unlabelled(line, count);
      if (state) log.states.push(named ?? turned(state));
    }
  }
  if (lines.length === 0 || log.states.length > 0 || log.path || log.answer !== undefined) return log;
  const found = `a log with no state in it, which begins ${JSON.stringify(lines[0].slice(0, 40))}`;
  const expected = `a line such as ${JSON.stringify(stateOf([...spelling.start], spelling))} for each state expanded`;
  throw new InputError(`found ${found}, expected ${expected}`, { found, expected });
}

/** In the form that `readLog` takes. */
export function writeLog({ states, path, answer }: Log): string {
  const result = path?.length === 0 ? ["no path"] : path ? [`path: ${path.join(" ")}`] : [];
  const lines = [...states.map(String), ...result, ...(answer === undefined ? [] : [`answer: ${answer}`])];
  return lines.map((line) => `${line}\n`).join("");
}
