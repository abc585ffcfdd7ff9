/** The first step of reading: which formats fit an input, and the cells or the puzzle that each finds in it. */
import { InputError } from "../api/input-error.ts";
import type { AnyOptions, KindName } from "../api/types.ts";
import type { Cells } from "./cells.ts";
import { cellsOfDrawing, proposalOf, ROW_FORMATS } from "./drawing.ts";
import { type Format, type Found, isCells, readAs, type Text, withNotes, withProposal } from "./format.ts";
import { BINARY_FORMATS, CODED_FORMATS, MAP_FORMATS, PUZZLE_FORMATS } from "./formats.ts";
import { parseJson, startsAsJson } from "./json/parse.ts";
import { chosenLevel, integerOption, LEVEL } from "./options.ts";
import type { Steps } from "./steps.ts";
import { givesMeanings } from "./symbols-option.ts";
import { firstBlock } from "./text/first-block.ts";
import { blocksOf, firstWalledMap, statedRows } from "./text/first-map.ts";
import { isBlank, type Line, linesOf, splitComments, withoutTitle } from "./text/lines.ts";
import { noteProse, refuseProse, withoutProse } from "./text/prose.ts";
import { withoutCounts } from "./text/size-lines.ts";

export const FORMAT_NAMES = [BINARY_FORMATS, PUZZLE_FORMATS, MAP_FORMATS, ROW_FORMATS, CODED_FORMATS]
  .flat()
  .map(({ name }) => name);

export const wantsMap = ({ kind = "path" }: AnyOptions): boolean => /^(path|regions|agents)$/i.test(String(kind));

export function* firstThatFits<Input>(formats: Format<Input>[], input: Input, options: AnyOptions): Steps<Found[]> {
  for (const format of formats) {
    const found = yield* readAs(format, input, options);
    if (found.length > 0) return found.map((each) => (isCells(each) ? { format, ...each } : each));
  }
  return [];
}

/**
 * The cells as they are, and in each coded format that fits them. If the caller says what the symbols mean, ambiguous
 * formats are skipped.
 */
function* withCodedForms(cells: Cells, options: AnyOptions): Steps<Cells[]> {
  const isNamed = ({ name }: { name: string }) => name === options.inputFormat;
  // One choice can name only one format.
  if (cells.exits || !cells.format || isNamed(cells.format) || cells.proposal?.options.inputFormat) return [cells];
  const named = CODED_FORMATS.filter(isNamed);
  const formats = CODED_FORMATS.filter(({ isAmbiguous }) => !(isAmbiguous && givesMeanings(options)));
  for (const format of named.length > 0 ? named : formats) {
    const [found] = (yield* readAs(format, cells, options)).filter(isCells);
    if (!found) continue;
    const coded = {
      ...found,
      format,
      notes: cells.notes,
      header: cells.header,
      ends: cells.ends,
      proposal: cells.proposal,
    };
    if (!format.isAmbiguous || isNamed(format)) return [coded];
    return [withProposal(coded, proposalOf(format)), withProposal(cells, proposalOf(cells.format))];
  }
  return [cells];
}

/** Groups of rows with blank lines between them may be one grid or several. */
function* findLevels(rows: Line[], options: AnyOptions): Steps<Cells[]> {
  const read = (lines: Line[]) => cellsOfDrawing({ lines, isExact: false }, options);
  const [level, blocks, notes] = [integerOption(options, LEVEL), blocksOf(rows), [] as string[]];
  if (level !== undefined) return yield* read(level === 0 ? rows : chosenLevel(blocks, options));
  const first = firstWalledMap(rows, notes);
  const isSized = () => {
    const counted = withoutCounts(rows);
    return statedRows(counted, []).length < counted.rows.length;
  };
  if (first !== rows || blocks.length === 1 || isSized())
    return (yield* read(first)).map((cells) => withNotes(cells, notes));
  const [found, errors]: [Cells[], InputError[]] = [[], []];
  for (const level of [1, 0, 2]) {
    const label = level === 0 ? "All the rows as one grid" : `Grid ${level} of ${blocks.length}`;
    try {
      const grids = yield* read(level === 0 ? rows : blocks[level - 1]);
      found.push(...grids.map((cells) => withProposal(cells, { label, options: { level } })));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      errors.push(error);
    }
  }
  if (found.length < 2) throw errors[0];
  return found;
}

/** Rows of cells, among any titles, captions or other output of a program. */
function* findRows(lines: Line[], options: AnyOptions): Steps<Cells[]> {
  const { rows, prose } = withoutProse(lines);
  const block = firstBlock(lines, rows);
  const notes = block
    ? [`Read lines ${block[0].number} to ${block[block.length - 1].number}, and skipped the rest.`]
    : [];
  if (!block && !givesMeanings(options)) refuseProse(rows);
  if (!block) noteProse(prose, rows, notes);
  // With a colon, a title could turn into a field.
  const titles = block ? [] : prose.filter(({ text }) => /\p{L}{2}/u.test(text) && !text.includes(":"));
  const header = titles.map(({ text }) => `; ${text.trim()}\n`).join("");
  const found = yield* findLevels(block ?? rows, options);
  return found.map((cells) => withNotes({ ...cells, header: header + (cells.header ?? "") }, notes));
}

function* withCodedFormsOf(found: Found[], options: AnyOptions): Steps<Found[]> {
  const all: Found[] = [];
  for (const each of found) all.push(...(isCells(each) ? yield* withCodedForms(each, options) : [each]));
  return all;
}

/** Nothing if the text is for the core as it is. `kind` is the one that the core takes it for. */
export function* findInText(plain: string, kind: KindName | undefined, options: AnyOptions): Steps<Found[]> {
  const notes: string[] = [];
  const text = withoutTitle(plain, notes);
  const json = startsAsJson(text) ? yield* parseJson(text) : undefined;
  const { rows: lines, comments } = splitComments(json === undefined ? yield* linesOf(text) : []);
  const source: Text = { text, lines, json, kind };
  if (json === undefined && lines.every(isBlank)) return [];
  const isRowsNamed = ROW_FORMATS.some(({ name }) => name === options.inputFormat);
  const formats = wantsMap(options) ? [...PUZZLE_FORMATS, ...MAP_FORMATS] : PUZZLE_FORMATS;
  let found = yield* firstThatFits(
    isRowsNamed ? formats.filter(({ holdsRows }) => holdsRows) : formats,
    source,
    options,
  );
  if (found.length === 0 && wantsMap(options)) found = yield* findRows(lines, options);
  const header = comments.map((comment) => `${comment}\n`).join("");
  const whole = found.map((each) =>
    withNotes(isCells(each) ? { ...each, header: header + (each.header ?? "") } : each, notes),
  );
  return yield* withCodedFormsOf(whole, options);
}
