/** A grid written as a value of some language, wherever it stands in the code around it. */
import { InputError } from "../../api/input-error.ts";
import type { AnyOptions } from "../../api/types.ts";
import { CellWriter } from "../cell-writer.ts";
import type { Cells, Ends } from "../cells.ts";
import { cellsOfDrawing } from "../drawing.ts";
import { type Format, type Text, withNotes } from "../format.ts";
import { chosenLevel } from "../options.ts";
import type { Steps } from "../steps.ts";
import { namedMeanings } from "../symbols-option.ts";
import { isQuoted, type List, parseBrackets, unquoted } from "../text/brackets.ts";
import { graphemesOf } from "../text/graphemes.ts";
import { isBlank, type Line } from "../text/lines.ts";
import { placeAt } from "../wording.ts";

type Row = Pick<List, "values" | "starts" | "at" | "run">;

/** Something that may be the grid. With `isStrings`, each value is one or more whole rows. */
interface Candidate {
  rows: Row[];
  isStrings: boolean;
  size: number;
  at: number;
  end: number;
}

const isRowString = (value: string) => isQuoted(value) && graphemesOf(unquoted(value).slice(0, 40)).length > 1;

function candidateOf(rows: Row[], { at, end }: Pick<List, "at" | "end">): Candidate {
  const isStrings = rows.every(({ values }) => values.length === 1 && isQuoted(values[0]));
  const size = rows.reduce(
    (sum, { values, run }) => sum + (isStrings ? unquoted(values[0]).length : run ? run.length / 3 : values.length),
    0,
  );
  return { rows, isStrings, size, at, end };
}

function rowsByLine({ values, starts, breaks }: List): Row[] {
  const firsts = breaks[0] === 0 ? breaks : [0, ...breaks];
  return firsts.map((first, index) => ({
    values: values.slice(first, firsts[index + 1]),
    starts: starts.slice(first, firsts[index + 1]),
    at: starts[first],
  }));
}

const stringsOf = ({ values, starts }: Row): Row[] =>
  values.flatMap((value, index) =>
    isQuoted(value) ? { values: [value], starts: [starts[index]], at: starts[index] } : [],
  );

function runsOf<Item>(items: Item[], keyOf: (item: Item) => string | undefined): Item[][] {
  const runs: Item[][] = [];
  let last: string | undefined;
  for (const item of items) {
    const key = keyOf(item);
    if (key !== undefined && key !== last) runs.push([]);
    if (key !== undefined) runs[runs.length - 1].push(item);
    last = key;
  }
  return runs;
}

/** Rows with no brackets around them all: a list or a string on each line. */
function* looseCandidates(root: List): Generator<Candidate> {
  for (const run of runsOf(root.lists, (list) =>
    list.standsAlone && list.lists.length === 0 ? list.opening : undefined,
  )) {
    if (run.length > 1 && run.some(({ values }) => values.length > 1 || isQuoted(values[0])))
      yield candidateOf(run, { at: run[0].at, end: run[run.length - 1].end });
  }
  const isOneString = ({ values }: Row) =>
    values.filter((value) => !/^[+\\]$/.test(value)).length === 1 && values.some(isRowString);
  for (const run of runsOf(root.values.length > 0 ? rowsByLine(root) : [], (row) =>
    isOneString(row) ? "" : undefined,
  )) {
    const rows = run.flatMap(stringsOf);
    const { at, values } = rows[rows.length - 1];
    if (rows.length > 1) yield candidateOf(rows, { at: rows[0].at, end: at + values[0].length });
  }
}

function* candidatesIn(list: List): Generator<Candidate> {
  const { values, lists, opening } = list;
  for (const row of values.some(isQuoted) ? stringsOf(list) : []) {
    if (/\n|\\n/.test(row.values[0])) yield candidateOf([row], { at: row.at, end: row.at + row.values[0].length });
  }
  if (!opening) yield* looseCandidates(list);
  else if (lists.length > 0) {
    const isWrapper = lists.length === 1 && lists[0].breaks.length > 1;
    if (!isWrapper && lists.every((row) => row.lists.length === 0)) yield candidateOf(lists, list);
  } else if (
    list.breaks.length > 1 &&
    rowsByLine(list).every((row) => stringsOf(row).length > 1) &&
    !values.every(isRowString)
  ) {
    yield candidateOf(rowsByLine(list), list);
  } else if (values.some(isRowString)) {
    if (stringsOf(list).length > 1 || list.standsAlone) yield candidateOf(stringsOf(list), list);
  } else if (list.breaks.length > 1) yield candidateOf(rowsByLine(list), list);
  // A long row that was wrapped is still one row.
  const isGrid = opening && lists.length > 1 && lists.every((row) => row.lists.length === 0);
  if (!isGrid) for (const inner of lists) yield* candidatesIn(inner);
}

/** Coordinates under a picture are in brackets too. */
function isAside({ size, at, end }: Candidate, text: string): boolean {
  const outside = `${text.slice(Math.max(0, at - 4096), at)}\n${text.slice(end, end + 4096)}`.split("\n");
  const drawn = outside.filter((line) => /[^\s()[\]{};,]{2}/.test(line) && !/\p{Ll}{2}|=|\/\/|^\s*;/u.test(line));
  return drawn.length > 1 && drawn.join("").length > size;
}

function linesOf({ rows }: Candidate, text: string): Line[] {
  let [number, counted] = [1, 0];
  return rows.flatMap(({ values: [value], starts: [start] }) => {
    const before = text.slice(counted, start);
    number += before.split("\n").length - 1;
    counted = start;
    const content = unquoted(value);
    const offset = before.length - before.lastIndexOf("\n");
    const parts = content.replace(/\\n\\?\n/g, "\n").split(/\n|(?:\\r)?\\n/);
    if (parts.length > 1 && parts[parts.length - 1].trim() === "") parts.pop();
    const step = content.includes("\n") ? 1 : 0;
    const lines = parts.map((part, index) => ({
      text: part,
      number: number + step * index,
      offset: index ? 0 : offset,
    }));
    return step && /^\\?$/.test(parts[0]) ? lines.slice(1) : lines;
  });
}

/** A spreadsheet's cell of several lines is copied with one pair of quotes around them all. */
function quotedLines(text: string): Line[] | undefined {
  const [, before, content] = /^(\s*)"([^"]*)"\s*$/.exec(text) ?? [];
  const parts = content?.includes("\\n") ? [] : (content?.split("\n") ?? []);
  if (parts.length < 2) return undefined;
  const { line = 1, column = 1 } = placeAt(text, before.length);
  return parts.map((part, index) => ({ text: part, number: line + index, offset: index ? 0 : column }));
}

/** The values of a list that `parseBrackets` did not split. */
function writeRun(run: string, writer: CellWriter): void {
  const isGap = (code: number) => code === 32 || code === 44;
  for (let at = 0; at < run.length; at++) {
    const code = run.charCodeAt(at);
    if (isGap(code)) continue;
    if (code === 34 || code === 39) {
      writer.character(run.charCodeAt(at + 1));
      at += 2;
      continue;
    }
    const begin = at;
    while (at + 1 < run.length && !isGap(run.charCodeAt(at + 1))) at++;
    if (at === begin) writer.character(code);
    else writer.value(run.slice(begin, at + 1));
  }
}

function* cellsOf({ rows, at, end }: Candidate, text: string): Steps<Cells> {
  const writer = new CellWriter();
  for (const { run, values } of rows) {
    if (run) writeRun(run, writer);
    else for (const value of values) writer.text(unquoted(value));
    if (writer.endRow()) yield;
  }
  if (writer.symbols.some((symbol) => symbol === "..." || symbol === "…")) {
    const expected = "every cell: numpy prints them all after np.set_printoptions(threshold=sys.maxsize)";
    throw InputError.mismatch(
      '"...", where cells were left out',
      expected,
      placeAt(text, at + text.slice(at, end).search(/\.\.\.|…/)),
    );
  }
  const placeOf = (x: number, y: number) => placeAt(text, rows[y].starts[x] ?? rows[y].at);
  return yield* writer.finish({ form: "an array", placeOf });
}

/** From statements such as `start = (0, 0)` and `goal = { x: 4, y: 2 }`. */
function endsIn(code: string): Ends | undefined {
  const number = String.raw`\s*["']?(x|y|row|col)?\w*?["']?\s*[:=]?\s*(\d+)\s*`;
  const [start, goal] = ["start|source|src|begin|entrance", "goal|end|finish|exit|target|dest"].map((names) => {
    const statement = new RegExp(
      String.raw`\b(?:${names})\w*["']?\s*[=:]\s*(?:new )?\w*[([{]${number},${number}[)\]}]`,
      "i",
    );
    const [, name, first, , second] = statement.exec(code) ?? [];
    return first
      ? { isNamed: Boolean(name), pair: (/y|row/i.test(name ?? "") ? [second, first] : [first, second]).map(Number) }
      : undefined;
  });
  return (start ?? goal) && { start: start?.pair, goal: goal?.pair, isColumnFirst: (start ?? goal)?.isNamed };
}

/** What our own export says beside its array: the meaning of its numbers, and the header lines of the plain text. */
const INFO = /^[ \t]*grid_info\s*=\s*\[([^\]]*)\]/m;

function withInfo(cells: Cells, info: string): Cells {
  const lines = Array.from(info.matchAll(/"([^"\n]*)"/g), ([, line]) => line);
  const symbols = lines.find((line) => line.startsWith("symbols:"));
  const header = lines
    .filter((line) => line !== symbols)
    .map((line) => `; ${line}\n`)
    .join("");
  return { ...cells, header, declared: namedMeanings(symbols?.replace("symbols:", ""), cells.symbols) };
}

/** The largest grid in the text, unless the option `level` names another. */
function* read({ text: whole }: Text, options: AnyOptions): Steps<Cells[] | undefined> {
  const head = whole.slice(0, 1 << 16);
  const opening = /(^[ \t]*[\w.!<>:]{0,40}|[=:-][ \t]*[\w.!<>:@& ]{0,40}|return )[[({"'`“‘]/m;
  if (!/[[({"'`“‘]/.test(head) || !opening.test(head)) return undefined;
  const quoted = quotedLines(whole);
  if (quoted?.some((line) => !isBlank(line))) return yield* cellsOfDrawing({ lines: quoted, isExact: false }, options);
  const info = whole.includes("grid_info") ? INFO.exec(whole) : null;
  const text = info ? whole.replace(INFO, (statement) => statement.replace(/[^\n]/g, "")) : whole;
  const { root, unclosed } = yield* parseBrackets(text);
  const candidates = [...candidatesIn(root)];
  const largest = candidates.reduce((best, each) => (each.size > best.size ? each : best), candidates[0]);
  if (!largest || isAside(largest, text)) {
    const [flat] = root.lists;
    if (root.lists.length !== 1 || flat.values.length < 2 || !/^\s*[[{]|= *[[{]/.test(head) || largest)
      return undefined;
    const found = `one list of ${flat.run?.match(/[^\s,]+/g)?.length ?? flat.values.length} values`;
    throw InputError.mismatch(found, "a list for each row, or a line for each", placeAt(text, flat.at));
  }
  const grids = candidates.filter(
    (each) => each === largest || (each.size > 8 && (each.end <= largest.at || each.at >= largest.end)),
  );
  const grid = options.level === undefined ? largest : chosenLevel(grids, options);
  if (unclosed && grid.end === Infinity) {
    const expected = `the bracket that closes the one in line ${placeAt(text, unclosed.at).line}`;
    throw InputError.mismatch("the end of the text", expected, placeAt(text, text.trimEnd().length));
  }
  const notes =
    grids.length > 1
      ? [`Read grid ${grids.indexOf(grid) + 1} of ${grids.length}, from line ${placeAt(text, grid.at).line}.`]
      : [];
  const found = grid.isStrings
    ? yield* cellsOfDrawing({ lines: linesOf(grid, text), isExact: !grid.rows[0].values[0].includes("\n") }, options)
    : [yield* cellsOf(grid, text)];
  const ends = endsIn(`${text.slice(Math.max(0, grid.at - 2048), grid.at)}\n${text.slice(grid.end, grid.end + 8192)}`);
  return found.map((cells) =>
    withNotes(info ? withInfo(cells, info[1]) : { ...cells, ends: ends ?? cells.ends }, notes),
  );
}

export const literal: Format<Text> = { name: "literal", label: "An array", holdsRows: true, read };
