/** Cells whose meanings are known, as the core takes them, with notes that say how they were read. */
import type { Meaning } from "../api/import-options.ts";
import { InputError, type Place } from "../api/input-error.ts";
import type { AnyOptions } from "../api/types.ts";
import { BLANK, type Cells, isMatrix, MISSING, NUMBERS, numberOf } from "./cells.ts";
import { statedMeanings } from "./conventions.ts";
import { kindByEndpoints, type Placement } from "./endpoints.ts";
import type { LegendEntry, Puzzle } from "./format.ts";
import { type Steps, WorkMeter } from "./steps.ts";
import { isCost, meaningOfCost } from "./symbols-option.ts";
import { listed, shown } from "./wording.ts";

const LETTERS = { wall: "#", floor: ".", start: "S", goal: "G", costs: "." };

function letterOf({ symbol, meaning }: Pick<LegendEntry, "symbol" | "meaning">): string {
  if (typeof meaning === "number")
    return Number.isInteger(meaning) && meaning > 1 && meaning < 10 ? String(meaning) : ".";
  return meaning === "one-way" ? symbol : LETTERS[meaning];
}

/** Rows of text, with a character for each value of `cells`. */
export function* rowsText(cells: Uint8Array | Uint16Array, width: number, letters: string): Steps<string> {
  const [codes, meter] = [new TextEncoder().encode(letters), new WorkMeter()];
  const text = new Uint8Array(cells.length + cells.length / width).fill(10);
  for (let cell = 0, at = 0; cell < cells.length; at++) {
    for (const end = cell + width; cell < end; cell++) text[at++] = codes[cells[cell]];
    if (meter.shouldPause(width >> 2)) yield;
  }
  return new TextDecoder().decode(text);
}

export function nameOf({ symbol }: Pick<LegendEntry, "symbol">): string {
  const names: Record<string, string> = {
    [BLANK]: "blanks",
    [MISSING]: "the missing cells of short rows",
    [NUMBERS]: "other numbers",
  };
  return Object.hasOwn(names, symbol) ? names[symbol] : Number.isNaN(numberOf(symbol)) ? shown(symbol) : symbol;
}

/** "1 for walls; 0 for floor" */
export function legendInWords(legend: LegendEntry[]): string {
  const isOwnCost = ({ symbol, meaning }: LegendEntry) => meaning === "costs" || meaning === numberOf(symbol);
  const hasCosts = legend.some(isOwnCost);
  const named = legend.filter(
    (entry) =>
      !isOwnCost(entry) &&
      entry.symbol !== entry.meaning &&
      !(hasCosts && entry.symbol === "1" && entry.meaning === "floor"),
  );
  named.sort((a, b) => numberOf(a.symbol) - numberOf(b.symbol) || 0);
  const phrases = { wall: "walls", floor: "floor", start: "the start", goal: "the goal", "one-way": "one-way cells" };
  const parts = Object.entries(phrases).flatMap(([meaning, phrase]) => {
    const names = named.filter((entry) => entry.meaning === meaning).map(nameOf);
    return names.length > 0 ? `${listed(names, 4)} for ${phrase}` : [];
  });
  const priced = named
    .filter(({ meaning }) => typeof meaning === "number")
    .map((entry) => `${nameOf(entry)} costing ${entry.meaning}`);
  const costs = `${parts.some((part) => /^-?\d/.test(part)) ? "other " : ""}numbers for costs`;
  return [...parts, ...(priced.length > 0 ? [listed(priced)] : []), ...(hasCosts ? [costs] : [])].join("; ");
}

export function placeOfSymbol(cells: Cells, index: number, from = 0): Place {
  const cell = cells.indexes.indexOf(index, from);
  return cells.placeOf(cell % cells.width, Math.floor(cell / cells.width));
}

function checkOneStart(cells: Cells, legend: LegendEntry[]): void {
  const [first, second = first] = legend.filter(({ meaning }) => meaning === "start");
  if (!first || (first === second && first.count === 1)) return;
  const place = placeOfSymbol(cells, legend.indexOf(second), cells.indexes.indexOf(legend.indexOf(first)) + 1);
  throw InputError.mismatch(`a second start, ${shown(second.symbol)}`, "only one", place);
}

/** A letter for each cell, and each cell's cost if the letters cannot say it. */
function* spell(
  cells: Cells,
  legend: LegendEntry[],
  options: AnyOptions,
): Steps<{ rows: string; realCosts?: Float64Array }> {
  const { width, values } = cells;
  const letters = legend.map(letterOf).join("");
  const costOf = (meaning: Meaning) => (typeof meaning === "number" ? meaning : 1);
  if (!values && legend.every((entry) => costOf(entry.meaning) === 1 || letterOf(entry) !== ".")) {
    return { rows: yield* rowsText(cells.indexes, width, letters) };
  }
  const [costs, unlisted] = [
    legend.map(({ meaning }) => costOf(meaning)),
    values ? cells.symbols.indexOf(NUMBERS) : -1,
  ];
  const [indexes, realCosts, meter] = [cells.indexes.slice(), new Float64Array(cells.indexes.length), new WorkMeter()];
  // An option may name a whole number that the legend does not list.
  const [stated, ofWhole] = [statedMeanings(cells, options), new Map<number, Meaning>()];
  const areCosts = legend[unlisted]?.meaning === "costs";
  const meaningOf = (value: number): Meaning => {
    const usual = areCosts ? meaningOfCost(value) : legend[unlisted].meaning;
    if (!Number.isInteger(value)) return usual;
    if (!ofWhole.has(value) && ofWhole.size < 1 << 16) ofWhole.set(value, stated(String(value)) ?? usual);
    return ofWhole.get(value) ?? usual;
  };
  for (let first = 0; first < indexes.length; first += width) {
    for (let cell = first; cell < first + width; cell++) {
      if (!values || indexes[cell] !== unlisted) realCosts[cell] = costs[indexes[cell]];
      else if (areCosts && !Number.isInteger(values[cell]) && isCost(values[cell])) realCosts[cell] = values[cell];
      else {
        const meaning = meaningOf(values[cell]);
        realCosts[cell] = costOf(meaning);
        indexes[cell] = legend.length + Number(meaning === "wall");
      }
    }
    if (meter.shouldPause(width)) yield;
  }
  return { rows: yield* rowsText(indexes, width, `${letters}.#`), realCosts };
}

/** How a path will move on the map, unless the options say. */
export function movementNote(options: AnyOptions, header: string): string[] {
  if ((options.diagonal ?? options.hex) !== undefined) return [];
  if (/^; hex:/m.test(header)) return ["A path moves in six directions."];
  if (/^; default diagonal: none/m.test(header)) return ["A path moves in four directions."];
  return ["A path moves in eight directions, and does not cut corners."];
}

/** The endpoints that no symbol marks: the file's pairs, or the two gaps in a maze's outer wall. */
function unmarkedEndpoints(
  cells: Cells,
  isMarked: (role: string) => boolean,
  placement: Placement | undefined,
  notes: string[],
) {
  const doors = cells.doors?.length === 2 && !isMarked("start") && !isMarked("goal") && !cells.ends ? cells.doors : [];
  const [start, goal] = placement
    ? [placement.start, placement.goal]
    : doors.map((cell) => [cell % cells.width, Math.floor(cell / cells.width)]);
  const ends = Object.entries({ start, goal }).filter(([role, point]) => point && !isMarked(role));
  const words = ends.map(([role, point]) => `the ${role} at ${point}`).join(" and ");
  if (words)
    notes.push(
      placement ? `The file gives ${words}, as column and row.` : `The two gaps in its outer wall are ${words}.`,
    );
  return ends.map(([role, point]) => `; ${role}: ${point}\n`).join("");
}

export function* puzzleOf(
  cells: Cells,
  legend: LegendEntry[],
  placement: Placement | undefined,
  options: AnyOptions,
): Steps<Puzzle> {
  checkOneStart(cells, legend);
  const { rows, realCosts } = yield* spell(cells, legend, options);
  const { form, exits } = cells;
  const words = exits && legend.length === 1 && legend[0].meaning === "floor" ? "" : legendInWords(legend);
  const notes = [...cells.notes, words ? `Read as ${form}, with ${words}.` : `Read as ${form}.`];
  let header = (cells.header ?? "") + (exits ? "; default diagonal: none\n" : "");
  const isMarked = (role: string) =>
    legend.some(({ meaning }) => meaning === role) || new RegExp(`^;\\s*${role}\\s*:`, "im").test(header);
  header += unmarkedEndpoints(cells, isMarked, placement, notes);
  const found = kindByEndpoints({ start: isMarked("start"), goal: isMarked("goal") }, options, notes);
  const kind = exits ? "path" : found;
  if ((options.kind ?? kind) === "path") notes.push(...movementNote(options, header));
  return {
    text: header + rows,
    attachments: (exits ?? realCosts) && { ...(exits && { exits }), ...(realCosts && { realCosts }) },
    kind,
    notes,
    legend,
    used: options.walls ? ["walls"] : options.symbols ? ["symbols"] : isMatrix(cells) ? ["wallValue"] : [],
  };
}
