/** The states that one line of a log holds, however the program wrote them. */
import type { StateShape } from "./states.ts";

export interface ParsedState {
  numbers: number[];
  /** It said which is the column, as in `x=3 y=4`, and the column is now first. */
  isLabelled: boolean;
}

const NUMBER = /(?<![\w.])-?\d+(?:\.\d+)?(?:e[+-]?\d+)?/gi;
/** Numbers with nothing between them but commas, blanks and brackets. */
const RUN = /(?<![\w.])-?\d[-\d.,;\s()[\]{}]*/g;
const BRACKETED = /[([{<][^()[\]{}<>]*[)\]}>]/g;
/** `(3, 4)`, `Cell(x=3, y=4)` or `3,4`. */
const ITEM = /(?:(?<!\w)\w+)?[([{<][^()[\]{}<>]*[)\]}>]|(?<![\w.])-?\d+(?:,-?\d+)+(?![\w.])/g;
const BETWEEN_ITEMS = /^[-\s,;=>→|'"()[\]]*$/;
const LABELS = ["x|col|column|c", "y|row|r", "t|minute|time", "leg"].map(
  (names) => new RegExp(`\\b(?:${names})["']?\\s*[=:]\\s*(-?\\d+)\\b`, "i"),
);

export const numbersIn = (text: string): number[] => (text.match(NUMBER) ?? []).map(Number);

function labelled(text: string, { start, inPairs }: StateShape): ParsedState | undefined {
  const found = LABELS.slice(0, start.length).map((label) => label.exec(text)?.[1]);
  if (inPairs || found.length < start.length || !found.every(Boolean)) return undefined;
  return { numbers: found.map(Number), isLabelled: true };
}

/** A state in brackets comes before a bare one, and one that stands alone before one with more numbers after it. */
export function stateIn(line: string, shape: StateShape): ParsedState | undefined {
  const count = shape.start.length;
  const groups = [...(line.match(BRACKETED) ?? []), ...(line.match(RUN) ?? [])].map(numbersIn);
  const whole = groups.filter((numbers) => numbers.length >= count && numbers.slice(0, count).every(Number.isInteger));
  const numbers = (whole.find(({ length }) => length === count) ?? whole[0])?.slice(0, count);
  return labelled(line, shape) ?? (numbers && { numbers, isLabelled: false });
}

export function inStates(numbers: number[], { start: { length } }: StateShape): ParsedState[] | undefined {
  if (numbers.length % length > 0 || !numbers.every(Number.isInteger)) return undefined;
  return Array.from({ length: numbers.length / length }, (_, i) => ({
    numbers: numbers.slice(i * length, (i + 1) * length),
    isLabelled: false,
  }));
}

/** The line's longest list of cells, and the text before it. It has no `states` if its items are not this puzzle's. */
export function listIn(line: string, shape: StateShape): { before: string; states?: ParsedState[] } | undefined {
  const runs: { at: number; items: ParsedState[] }[] = [];
  let end = -1;
  for (const { 0: text, index } of line.matchAll(ITEM)) {
    const item = labelled(text, shape) ?? { numbers: numbersIn(text), isLabelled: false };
    if (item.numbers.length < 2) continue;
    if (end < 0 || !BETWEEN_ITEMS.test(line.slice(end, index))) runs.push({ at: index, items: [] });
    runs.at(-1)?.items.push(item);
    end = index + text.length;
  }
  const [{ at, items } = { at: 0, items: [] }] = runs.sort((a, b) => b.items.length - a.items.length);
  const [all, count] = [items.flatMap(({ numbers }) => numbers), shape.start.length];
  if (items.length < 2 || all.length <= count) return undefined;
  const fits = items.every(({ numbers }) => numbers.length === count) && all.every(Number.isInteger);
  return { before: line.slice(0, at), states: fits ? items : shape.inPairs ? inStates(all, shape) : undefined };
}
