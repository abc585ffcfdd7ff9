/** A text that may be a grid in any of the forms that people have: first its cells, then what they mean. */
import type { Meaning } from "../../import-options.ts";
import { InputError } from "../../input-error.ts";
import type { AnyOptions } from "../../types.ts";
import type { Unpacked } from "../container.ts";
import type { Cells } from "./cells.ts";
import * as core from "./core-text.ts";
import { diceInRows } from "./dice-line.ts";
import { firstBlock } from "./first-block.ts";
import { firstWalledMap, statedRows } from "./first-map.ts";
import { readFlatList } from "./flat-list.ts";
import { hasJoinedCharacters } from "./graphemes.ts";
import { interpret } from "./interpret.ts";
import { readLattice } from "./lattice.ts";
import { isBlank, type Line, linesOf, plainText, splitComments } from "./lines.ts";
import { readLiteral } from "./literal.ts";
import { readPicture } from "./picture.ts";
import { noteProse, refuseProse, withoutProse } from "./prose.ts";
import { readRectangleList } from "./rectangle-list.ts";
import { withoutRulers } from "./rulers.ts";
import { readSideList } from "./side-list.ts";
import { placesAmong, skipsCounts, withoutCounts } from "./size-lines.ts";
import { readStaggered } from "./staggered.ts";
import { readSymbolLine } from "./symbol-line.ts";
import { readTable } from "./table.ts";
import { readHexMaze } from "./wall-bits.ts";
import { readWallMatrices } from "./wall-matrices.ts";
import { withNarrowCells } from "./wide-cells.ts";

/** A separator that the option `walls` names among other symbols is a cell. Between numbers it only parts them. */
function barredBy(walls: string): string {
  return /^[-\d.,; ]*$/.test(walls) && /\d/.test(walls) ? "" : walls;
}

/** `isExact`: the lines were strings, so all of them are rows and every space in them was meant. */
function cellsOfLines(lines: Line[], isExact: boolean, options: AnyOptions, notes: string[]): Cells {
  const walls = String(options.walls ?? "");
  const read = (rows: Line[], into: string[]) => {
    const cells =
      (walls ? undefined : (readLattice(rows) ?? readStaggered(rows))) ?? readTable(rows, barredBy(walls), into);
    if (cells) return cells;
    const picture = readPicture(rows, isExact, into);
    return walls ? picture : withNarrowCells(picture, into);
  };
  const drawing = withoutRulers(lines, notes);
  if (drawing) return read(drawing, notes);
  const counted = withoutCounts(lines);
  if (!isExact && counted.rows.length < lines.length) {
    const own: string[] = [];
    const cells = read(statedRows(counted, own), own);
    if (skipsCounts(counted, cells, notes)) {
      notes.push(...own);
      return { ...cells, places: placesAmong(counted, cells) };
    }
  }
  return read(lines, notes);
}

/** The rows of a list of strings, which may draw a picture, a lattice or a table. */
export function readStrings(lines: Line[], options: AnyOptions): Unpacked {
  const notes: string[] = [];
  return withNotes(interpret(cellsOfLines(lines, true, options, notes), options), notes);
}

const withNotes = (unpacked: Unpacked, notes: string[]): Unpacked => ({
  ...unpacked,
  notes: [...notes, ...unpacked.notes],
});

function readCode(text: string, options: AnyOptions, notes: string[]): Unpacked | undefined {
  const literal = readLiteral(text, notes);
  if (!literal) return undefined;
  const cells = "cells" in literal ? literal.cells : cellsOfLines(literal.lines, literal.isExact, options, notes);
  return withNotes(interpret(cells, options), notes);
}

function isAnotherKind(rows: Line[]): boolean {
  return core.isSlideLattice(rows) || core.isCephalopod(rows) || core.isValley(rows) || core.isSlideBoard(rows);
}

const movingAiMeaning = (symbol: string): Meaning | undefined =>
  /^[@OTW]$/i.test(symbol) ? "wall" : /^[.GSE]$/i.test(symbol) ? "floor" : undefined;

/** A Moving AI map whose swamp or water is to mean something else. */
function readMovingAi(rows: Line[], options: AnyOptions): Unpacked | undefined {
  const first = rows.findIndex(({ text }) => text.trim().toLowerCase() === "map") + 1;
  const body = rows.slice(first);
  if (first === 0 || body.every(isBlank)) return undefined;
  return interpret({ ...readPicture(body, false, []), form: "a Moving AI map" }, options, movingAiMeaning);
}

function readLines(all: Line[], text: string, options: AnyOptions, notes: string[]): Unpacked | undefined {
  const kind = options.kind === undefined ? undefined : String(options.kind).toLowerCase();
  const isForced = options.symbols !== undefined;
  const { rows: uncommented, comments } = splitComments(all);
  if (uncommented.every(isBlank) || core.isScenario(uncommented)) return undefined;
  if (core.findMovingAiHeader(uncommented) >= 0) return isForced ? readMovingAi(uncommented, options) : undefined;

  const sides = readSideList(uncommented) ?? readWallMatrices(uncommented) ?? readRectangleList(uncommented);
  if (sides) return withNotes(interpret(sides, options), notes);
  const declared = readSymbolLine(uncommented, notes);
  if (declared) return withNotes(interpret(declared.cells, options, declared.known), notes);
  const list = kind === "cephalopod" ? undefined : readFlatList(uncommented, notes);
  if (list) return withNotes(interpret(list, options), notes);

  const { rows, prose } = withoutProse(uncommented);
  const isDeclared = isForced || (options.walls ?? options.wallValue) !== undefined;
  if (kind === "cephalopod" || (kind === undefined && !isDeclared)) {
    const dice = diceInRows(rows, kind !== undefined);
    if (dice) return { text: dice, notes: [...notes, "Read the line of nine dice as three rows."], kind: "cephalopod" };
    if (kind || isAnotherKind(rows) || core.isCephalopod(uncommented)) return undefined;
  }
  // The core skips one title.
  const isBare = prose.length === 0 || (prose.length === 1 && prose[0].number < rows[0].number);
  if (!isDeclared && isBare && core.isCodinGameInput(rows)) return undefined;
  const counted = withoutCounts(rows);
  const hasSize = counted.above.length + counted.below.length > 0;
  const areLevels = () => rows.filter(({ text }) => text.includes("S")).length > 1 && firstWalledMap(rows, []) !== rows;
  const isPlain = () => isBare && !hasSize && core.isPlainMap(rows) && !areLevels() && !readStaggered(rows);
  if (!isForced && !options.walls && isPlain()) return undefined;

  const hexMaze = options.walls ? undefined : readHexMaze(uncommented, notes);
  if (hexMaze) return withNotes(interpret(hexMaze, options), notes);
  const literal = readCode(text, options, notes);
  if (literal) return literal;

  if (!isDeclared) refuseProse(rows);
  noteProse(prose, rows, notes);
  const isDump = options.walls && !isForced && isBare && !hasSize && !hasJoinedCharacters(text);
  if (isDump && !readTable(rows, barredBy(String(options.walls)), [])) return undefined;
  const unpacked = interpret(cellsOfLines(firstWalledMap(rows, notes), false, options, notes), options);
  // With a colon, a title could turn into a field.
  const titles = prose
    .filter(({ text }) => /\p{L}{2}/u.test(text) && !text.includes(":"))
    .map(({ text }) => `; ${text.trim()}`);
  const header = [...titles, ...comments].map((comment) => `${comment}\n`).join("");
  const isPlaced = comments.some((comment) => /^;\s*(start|goal)\s*:/i.test(comment));
  const placed = isPlaced && { kind: "path" as const, notes: unpacked.notes.slice(0, 1) };
  const body = isPlaced ? unpacked.text.replace(/^; (start|goal): .*\n/gm, "") : unpacked.text;
  return withNotes({ ...unpacked, ...placed, text: header + body }, notes);
}

/** Nothing if it is no grid either. */
function cellsOfBlock(block: Line[], options: AnyOptions, notes: string[]): Cells | undefined {
  notes.push(`Read lines ${block[0].number} to ${block[block.length - 1].number}, and skipped the rest.`);
  try {
    return cellsOfLines(block, false, options, notes);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** Nothing if the text is for the core as it is: another kind's, or a map in a form that the core reads rightly. */
export function readGridText(saved: string, options: AnyOptions): Unpacked | undefined {
  if (options.kind !== undefined && !/^(path|regions|cephalopod)$/i.test(String(options.kind))) return undefined;
  const notes: string[] = [];
  const text = plainText(saved, notes);
  const lines = linesOf(text);
  if (!lines) return readCode(text, options, notes);
  try {
    return readLines(lines, text, options, [...notes]);
  } catch (error) {
    const block = error instanceof InputError && firstBlock(lines);
    const cells = block && cellsOfBlock(block, options, notes);
    if (!cells) throw error;
    return withNotes(interpret(cells, options), notes);
  }
}
