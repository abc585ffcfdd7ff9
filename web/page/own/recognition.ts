/** Whether a dropped or pasted text is a program or a log, and so no puzzle. */
import { definesFunction, isPosthocTrace, type Language, languageOfSource } from "../../../wasm/programs/program.ts";

/** A function named `search`, or one that takes a grid, a start and a goal. */
const SEARCH =
  /\b(def|function|const|let|var) search\b|\.successors\(|(\b(def|function) \w+|=)\s*\(\s*\w[^,()]*,[^,()]+,/;
/** A state in round brackets or with labels, or a line of just two numbers. A row of a grid is none of these. */
const STATE = /(?<![(,]\s*)\(\s*\d+\s*,\s*\d+\s*(,\s*\d+\s*)?\)|\b(x|col|row)"?\s*[=:]\s*\d|^\s*(path|answer)\s*:/im;
const PAIR = /^[^\d#.]*\d+[ \t,;]+\d+[^\d#]*$/;

export function languageOfFile({ name, text }: { name: string; text: string }): Language | undefined {
  const isNamed = /\.(py|[cm]?js)$/i.test(name);
  if (!definesFunction(text) || !(SEARCH.test(text) || (isNamed && /\b(estimate|heuristic)\b/.test(text))))
    return undefined;
  return /\.py$/i.test(name) ? "python" : languageOfSource(text);
}

/** `isExpected`: the form for a log is open. */
export function isLog({ name, text }: { name: string; text: string }, isExpected: boolean): boolean {
  if (/\.log$/i.test(name) || isPosthocTrace(text)) return true;
  if (!isExpected || /#g\d+\./.test(text)) return false;
  const lines = text.split("\n", 50).filter((line) => line.trim());
  return lines.filter((line) => STATE.test(line) || PAIR.test(line)).length > lines.length / 2;
}
