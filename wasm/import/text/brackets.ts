/** The brackets of a piece of code in no particular language, and the values in them. */
import { MAX_DEPTH } from "../../api/bytes/limits.ts";
import { InputError } from "../../api/input-error.ts";
import { type Steps, WorkMeter } from "../steps.ts";
import { placeAt } from "../wording.ts";

export interface List {
  /** Where it opens and where it ends, as indexes into the text. */
  at: number;
  end: number;
  /** The bracket, after any name that it is applied to: `vec![`. */
  opening: string;
  /** Whether it is the first thing on its line, or follows a comma. */
  standsAlone: boolean;
  /** As written, with any quotes. */
  values: string[];
  /** Where each value starts. */
  starts: number[];
  /** The indexes of the values that come first on a line, or after a semicolon. */
  breaks: number[];
  lists: List[];
  /** A long list of bare values on one line is not split: this is its text, and `values` has only a stand-in. */
  run?: string;
}

const MAX_LISTS = 1 << 21;

/**
 * Comments, and the dash of a YAML item. A `#` or `%` before a comma, a bracket or another lone character is a cell,
 * as Java and Go print them.
 */
const COMMENT = String.raw`^[ \t]*;.*|\/\/.*|\/\*[^]*?(?:\*\/|$(?![^]))|-- .*|^[ \t]*- (?=[["'])|[#%](?! ?[,\]}]| \S[ \]]).*`;
const LONG_STRING = String.raw`"""[^]*?(?:"""|$(?![^]))|'''[^]*?(?:'''|$(?![^]))|\x60[^\x60]*\x60?`;
/** A quote that is never closed takes its line with it, so that no line is searched twice. */
const STRING = String.raw`(?:\b[rbuLR]|@)?(?:"[^"\n]*"?|'[^'\n]*'?|“[^”\n]*”?|‘[^’\n]*’?)`;
const WORD = String.raw`[^\s,;()[\]{}"'\x60=/]+`;
const TOKEN = new RegExp(`(${COMMENT})|(${LONG_STRING}|${STRING}|${WORD})|[,;()[\\]{}=\\n]`, "gm");

/** Numbers and words, or single characters in quotes, up to a closing bracket. */
const RUN = /(?:[\w.,+ -]{64,}|(?:(?:'[^'\\\n]'|"[^"\\\n]"),? *){16,})(?=[)\]}])/y;

export const isQuoted = (value: string): boolean => value.length > 1 && /["'`”’]$/.test(value);

export function unquoted(value: string): string {
  if (!isQuoted(value)) return value;
  const bare = value.replace(/^[rbuLR@]/, "");
  const quotes = /^("""|''')/.test(bare) ? 3 : 1;
  const content = bare.slice(quotes, -quotes);
  if (!content.includes("\\")) return content;
  return content.replace(/\\u([\da-f]{4})/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));
}

const listAt = (at: number, opening: string, standsAlone: boolean): List => ({
  at,
  end: at,
  opening,
  standsAlone,
  values: [],
  starts: [],
  breaks: [],
  lists: [],
});

function dropValues(list: List, count: number): void {
  list.values.length = list.starts.length = count;
  while ((list.breaks.at(-1) ?? -1) >= count) list.breaks.pop();
}

/** `np.int64(1)` is a value, `Row([0, 1])` is the list inside it, and `int[]` is nothing. */
function adopt(parent: List, list: List): void {
  const { opening, values, lists } = list;
  if (values.length === 1 && lists.length === 0 && /(int|float|bool|str)[\d_]*\($/.test(opening)) {
    parent.values.push(unquoted(values[0]));
    parent.starts.push(list.at);
  } else if (values.length === 0 && lists.length === 1 && opening.endsWith("(")) {
    parent.lists.push({ ...lists[0], opening, standsAlone: list.standsAlone });
  } else if (values.length + lists.length > 0) parent.lists.push(list);
}

/** The text as one list with no brackets of its own, and the innermost list that was never closed, if any. */
export function* parseBrackets(text: string): Steps<{ root: List; unclosed?: List }> {
  const root = listAt(0, "", true);
  const open = [root];
  let [count, wordEnd, isNewLine, isAlone, wordWasAlone] = [0, -1, true, true, true];
  /** By depth, what a list held when its present item began: an `=` shows that the rest was only a name. */
  const before = [{ values: 0, lists: 0 }];
  const close = (end: number) => {
    const list = open.pop() ?? root;
    list.end = end;
    adopt(open[open.length - 1], list);
  };
  const [tokens, meter] = [new RegExp(TOKEN), new WorkMeter()];
  for (let match = tokens.exec(text); match; match = tokens.exec(text)) {
    const { 0: token, 1: comment, 2: value, index } = match;
    if (meter.shouldPause(8)) yield;
    const list = open[open.length - 1];
    if (comment) continue;
    if (value) {
      if (isNewLine) list.breaks.push(list.values.length);
      list.values.push(value);
      list.starts.push(index);
      [wordEnd, wordWasAlone, isNewLine, isAlone] = [
        isQuoted(value) ? -1 : index + value.length,
        isAlone,
        false,
        false,
      ];
    } else if ("([{".includes(token)) {
      const name = wordEnd === index ? list.values[list.values.length - 1] : "";
      if (name) dropValues(list, list.values.length - 1);
      if (open.length > MAX_DEPTH) {
        throw InputError.mismatch(
          "brackets nested too deeply",
          `at most ${MAX_DEPTH} levels, the limit`,
          placeAt(text, index),
        );
      }
      if (++count > MAX_LISTS) throw InputError.mismatch("too many brackets", `at most ${MAX_LISTS}, the limit`);
      before[open.length] = { values: 0, lists: 0 };
      open.push(listAt(index, name + token, name ? wordWasAlone : isAlone));
      [isNewLine, isAlone] = [true, true];
      RUN.lastIndex = tokens.lastIndex;
      const [run] = RUN.exec(text) ?? [];
      if (run && /\S/.test(run)) {
        Object.assign(open[open.length - 1], { run, values: ["0", "0"], starts: [tokens.lastIndex] });
        tokens.lastIndex += run.length;
        if (meter.shouldPause(run.length >> 3)) yield;
      }
    } else if (")]}".includes(token)) {
      if (open.length > 1) close(index + 1);
      [isNewLine, isAlone] = [false, false];
    } else if (token === "=") {
      dropValues(list, before[open.length - 1].values);
      list.lists.length = before[open.length - 1].lists;
      [isNewLine, isAlone] = [true, true];
    } else {
      before[open.length - 1] = { values: list.values.length, lists: list.lists.length };
      [isNewLine, isAlone] = [isNewLine || token !== ",", true];
    }
  }
  const unclosed = open.length > 1 ? open[open.length - 1] : undefined;
  while (open.length > 1) close(Infinity);
  root.end = text.length;
  return { root, unclosed };
}
