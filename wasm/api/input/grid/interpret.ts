/** From cells to a map: settles what their symbols mean and says so, or asks. */
import type { Meaning } from "../../import-options.ts";
import { InputError, type Place } from "../../input-error.ts";
import type { AnyOptions } from "../../types.ts";
import type { LegendEntry, Unpacked } from "../container.ts";
import { shown } from "../maps/cells.ts";
import { kindByEndpoints } from "../maps/endpoints.ts";
import { onlyPlacing, type Point } from "../maps/placing.ts";
import { canonicalText } from "./canonical.ts";
import { asCellLines, asSideLines } from "./cell-lines.ts";
import { BLANK, type Cells, isMatrix, MISSING, numberOf } from "./cells.ts";
import { onlyGap } from "./layout-meanings.ts";
import { legendOf } from "./legend.ts";
import { asSideGlyphs } from "./side-glyphs.ts";
import { optionName } from "./symbols-option.ts";
import { asTwoWallBits } from "./two-wall-bits.ts";
import { asWallBits } from "./wall-bits.ts";

/** The cells are known, but not what they all mean. The legend has a suggestion for each. */
export class UnclearSymbols extends InputError {
  readonly legend: LegendEntry[];

  constructor(found: string, expected: string, place: Place, legend: LegendEntry[]) {
    const why = legend.every(({ isClear }) => isClear) ? "" : ", whose meaning is not clear";
    super(`found ${found}${why}, expected ${expected}`, { ...place, found, expected });
    this.legend = legend;
  }
}

const MOST_NAMED = 8;

function listed(words: string[]): string {
  const some = words.length > MOST_NAMED ? [...words.slice(0, MOST_NAMED), `${words.length - MOST_NAMED} more`] : words;
  return some.length > 1 ? `${some.slice(0, -1).join(", ")} and ${some.at(-1)}` : some.join("");
}

const nameOf = ({ symbol }: LegendEntry) =>
  symbol === BLANK ? "blanks" : Number.isNaN(numberOf(symbol)) ? shown(symbol) : symbol;

function placeOfFirst(cells: Cells, index: number, from = 0): Place {
  const cell = cells.indexes.indexOf(index, from);
  return cells.placeOf(cell % cells.width, Math.floor(cell / cells.width));
}

function question(cells: Cells, legend: LegendEntry[]): UnclearSymbols {
  const unclear = legend.filter(({ isClear }) => !isClear);
  const names = listed(
    unclear.map(({ symbol }) =>
      symbol === BLANK ? "blank cells" : symbol === MISSING ? "the cells that shorter rows lack" : shown(symbol),
    ),
  );
  const example = unclear
    .slice(0, MOST_NAMED)
    .map(({ symbol, meaning }) => `${optionName(symbol).slice(0, 20)}=${meaning}`);
  return new UnclearSymbols(
    names,
    `symbols such as . and #, or the option "symbols" to say wall, floor, start, goal or a cost, as in '${example.join(" ")}' (with the option "walls", all but the walls are open)`,
    placeOfFirst(cells, legend.indexOf(unclear[0])),
    legend,
  );
}

function checkOneStart(cells: Cells, legend: LegendEntry[]): void {
  const [first, second = first] = legend.filter(({ meaning }) => meaning === "start");
  if (!first || (first === second && first.count === 1)) return;
  const firstCell = cells.indexes.indexOf(legend.indexOf(first));
  const place = placeOfFirst(cells, legend.indexOf(second), firstCell + 1);
  throw new UnclearSymbols(`a second start, ${shown(second.symbol)}`, "only one", place, legend);
}

function summary({ form, edges }: Cells, legend: LegendEntry[]): string {
  if (edges && legend.length === 1 && legend[0].meaning === "floor") return `Read as ${form}.`;
  const isOwnCost = ({ symbol, meaning }: LegendEntry) => meaning === numberOf(symbol);
  const hasCosts = legend.some(isOwnCost);
  const named = legend.filter(
    (entry) =>
      !isOwnCost(entry) &&
      entry.symbol !== entry.meaning &&
      !(hasCosts && entry.symbol === "1" && entry.meaning === "floor"),
  );
  const phrases: [Meaning, string][] = [
    ["wall", "wall"],
    ["floor", "floor"],
    ["start", "the start"],
    ["goal", "the goal"],
    ["one-way", "one-way cells"],
  ];
  const parts = phrases.flatMap(([meaning, phrase]) => {
    const names = named.filter((entry) => entry.meaning === meaning).map(nameOf);
    return names.length > 0 ? `${listed(names)} for ${phrase}` : [];
  });
  const priced = named
    .filter(({ meaning }) => typeof meaning === "number")
    .map((entry) => `${nameOf(entry)} costing ${entry.meaning}`);
  const all = [
    ...parts,
    ...(priced.length > 0 ? [listed(priced)] : []),
    ...(hasCosts ? [`${parts.some((part) => /^-?\d/.test(part)) ? "other " : ""}numbers for costs`] : []),
  ];
  return all.length > 0 ? `Read as ${form}, with ${all.join(", ")}.` : `Read as ${form}.`;
}

/** The header lines for the endpoints that no symbol marks, where gaps in the outer wall or numbers beside the grid show them. */
function unmarkedEndpoints(cells: Cells, meanings: Meaning[], options: AnyOptions, notes: string[]): string {
  const at = (cell: number) => `${cell % cells.width},${Math.floor(cell / cells.width)}`;
  const missing = (["start", "goal"] as const).filter((endpoint) => !meanings.includes(endpoint));
  if (missing.length === 2 && cells.doors?.length === 2) {
    const [start, goal] = cells.doors.map(at);
    notes.push(`Its two ways in are the start, ${start}, and the goal, ${goal}.`);
    return `; start: ${start}\n; goal: ${goal}\n`;
  }
  const isGiven = (options.start ?? options.goal ?? options.goals) !== undefined;
  const isOpen = ({ x, y }: Point) =>
    x < cells.width && y < cells.height && meanings[cells.indexes[y * cells.width + x]] !== "wall";
  const placed = missing.length === 2 && !isGiven && cells.places && onlyPlacing(cells.places, isOpen);
  if (placed) {
    const [start, goal] = placed.map(({ x, y }) => `${x},${y}`);
    notes.push(`The numbers beside it give the start, ${start}, and the goal, ${goal}.`);
    return `; start: ${start}\n; goal: ${goal}\n`;
  }
  const gap = missing.length === 1 && !isGiven ? onlyGap(cells, meanings) : undefined;
  if (gap === undefined) return "";
  notes.push(`The gap in its outer wall is the ${missing[0]}, ${at(gap)}.`);
  return `; ${missing[0]}: ${at(gap)}\n`;
}

/** Symbols may stand for places or for sides, rather than for what is in a cell. */
function decoded(written: Cells): Cells {
  const cells = asCellLines(written) ?? asSideLines(written) ?? written;
  const lattice = cells.edges ? cells : (asWallBits(cells, 10) ?? asTwoWallBits(cells) ?? asSideGlyphs(cells));
  return { ...(lattice ?? cells), places: cells.places };
}

/** Throws UnclearSymbols. */
export function interpret(
  written: Cells,
  options: AnyOptions,
  known?: (symbol: string) => Meaning | undefined,
): Unpacked {
  const cells = options.walls || written.edges ? written : decoded(written);
  const { legend, guessed } = legendOf(cells, options, known);
  if (legend.some(({ isClear }) => !isClear)) throw question(cells, legend);
  checkOneStart(cells, legend);
  const meanings = legend.map(({ meaning }) => meaning);
  const notes = [summary(cells, legend)];
  const marked = { start: meanings.includes("start"), goal: meanings.includes("goal") };
  if (guessed.length > 0) notes.push(`Guessed the meaning of ${listed(guessed.map(nameOf))} from the layout.`);
  const placed = unmarkedEndpoints(cells, meanings, options, notes);
  const kind = placed ? "path" : kindByEndpoints(marked, options, notes);
  return {
    text: placed + canonicalText(cells, meanings),
    // Regions are made of whole cells, so thin walls are for paths alone.
    kind: cells.edges ? "path" : kind,
    notes,
    legend,
    used: options.walls ? ["walls"] : options.symbols ? ["symbols"] : isMatrix(cells) ? ["wallValue"] : [],
  };
}
