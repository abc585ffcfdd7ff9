/** A grid written as a value of some language, wherever it stands in the code round it. */
import { InputError } from "../../input-error.ts";
import { placeAt } from "../wrapping.ts";
import { isQuoted, type List, parseBrackets, unquoted } from "./brackets.ts";
import { type Cells, collectCells } from "./cells.ts";
import { graphemesOf } from "./graphemes.ts";
import { isBlank, type Line, MAX_LINES } from "./lines.ts";

type Row = Pick<List, "values" | "starts" | "at">;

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
  const size = rows.reduce((sum, { values }) => sum + (isStrings ? unquoted(values[0]).length : values.length), 0);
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

/** Rows with no brackets round them all: a list or a string on each line. */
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

/** A spreadsheet's cell of several lines is copied with one pair of quotes round them all. */
function quotedLines(text: string): Line[] | undefined {
  const [, before, content] = /^(\s*)"([^"]*)"\s*$/.exec(text) ?? [];
  const parts = content?.includes("\\n") ? [] : (content?.split("\n", MAX_LINES) ?? []);
  if (parts.length < 2 || parts.length === MAX_LINES) return undefined;
  const { line = 1, column = 1 } = placeAt(text, before.length);
  return parts.map((part, index) => ({ text: part, number: line + index, offset: index ? 0 : column }));
}

/** The cells of the largest grid in the text; or its lines, if it is made of strings; or nothing, if there is none. */
export function readLiteral(
  text: string,
  notes: string[],
): { cells: Cells } | { lines: Line[]; isExact: boolean } | undefined {
  if (!/(^[ \t]*[\w.!<>:]{0,40}|[=:-][ \t]*[\w.!<>:@& ]{0,40}|return )[[({"'`“‘]/m.test(text)) return undefined;
  const quoted = quotedLines(text);
  if (quoted?.some((line) => !isBlank(line))) return { lines: quoted, isExact: false };
  const { root, unclosed } = parseBrackets(text);
  const candidates = [...candidatesIn(root)];
  const grid = candidates.reduce((best, each) => (each.size > best.size ? each : best), candidates[0]);
  if (!grid || isAside(grid, text)) {
    const [flat] = root.lists;
    if (root.lists.length !== 1 || flat.values.length < 2 || !/^\s*[[{]|= *[[{]/.test(text) || grid) return undefined;
    const found = `one list of ${flat.values.length} values`;
    throw InputError.mismatch(found, "a list for each row, or a line for each", placeAt(text, flat.at));
  }
  if (unclosed && grid.end === Infinity) {
    const { line } = placeAt(text, unclosed.at);
    const place = placeAt(text, text.trimEnd().length);
    throw InputError.mismatch("the end of the text", `the bracket that closes the one in line ${line}`, place);
  }
  const inside = text.slice(grid.at, grid.end);
  const gap = grid.isStrings ? -1 : inside.search(/[\s,](\.\.\.|…)[\s,]/);
  if (gap >= 0) {
    const expected = "every cell: numpy prints them all after np.set_printoptions(threshold=sys.maxsize)";
    throw InputError.mismatch('"...", where cells were left out', expected, placeAt(text, grid.at + gap + 1));
  }
  const others = candidates.filter(({ at, end, size }) => size > 8 && (end <= grid.at || at >= grid.end));
  if (others.length > 0)
    notes.push(`Read the largest of ${others.length + 1} grids, from line ${placeAt(text, grid.at).line}.`);
  if (grid.isStrings) return { lines: linesOf(grid, text), isExact: !grid.rows[0].values[0].includes("\n") };

  const { rows } = grid;
  const placeOf = (x: number, y: number) => placeAt(text, rows[y].starts[x] ?? rows[y].at);
  const rowAt = (y: number) => rows[y].values.map(unquoted);
  return { cells: collectCells({ form: "an array", isDrawn: false, height: rows.length, placeOf }, rowAt) };
}
