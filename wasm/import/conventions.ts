/**
 * What a grid's symbols mean. The caller's options come first, then what the format declares, and then one of the
 * conventions, which look at the set of symbols that is left and never at their layout. docs/formats.md has the table.
 */
import type { Meaning } from "../api/import-options.ts";
import type { AnyOptions } from "../api/types.ts";
import { BLANK, type Cells, NUMBERS, numberOf, symbolAt } from "./cells.ts";
import { givenEndpoints, placementsOf } from "./endpoints.ts";
import type { LegendEntry } from "./format.ts";
import { isCost, listedWalls, meaningOfCost, namedMeanings, wallValueOf } from "./symbols-option.ts";

/** How many cells have each symbol, and whether all the numbers that are not listed could be costs. */
export interface SymbolCounts {
  counts: Uint32Array;
  areValuesCosts: boolean;
}

/** The symbols that are still without a meaning, beside those that have one. */
interface Situation extends SymbolCounts {
  cells: Cells;
  options: AnyOptions;
  left: LegendEntry[];
  /** Whether a symbol has this meaning already. */
  has(meaning: Meaning): boolean;
}

/** Gives a meaning to the symbols that it knows. It holds only if that is all of them. */
type Convention = (situation: Situation) => ((entry: LegendEntry) => Meaning | undefined) | undefined;

const WORDS: [RegExp, Meaning][] = [
  [/^(wall|block|blocked|obstacle|solid|inf|infinity|\[\])$/, "wall"],
  [/^(floor|open|free|empty|path|passage|road)$/, "floor"],
  [/^(start|entrance|entry)$/, "start"],
  [/^(goal|end|finish|exit|target)$/, "goal"],
];

/** `Tile.WALL` and `Cell::Wall` go by their last word. */
function meaningOfWord(symbol: string): Meaning | undefined {
  const word = symbol.length > 1 ? symbol.replace(/^\w+(\.|::)(?=[a-z])/i, "").toLowerCase() : "";
  return WORDS.find(([words]) => words.test(word))?.[1];
}

export const isUsualWall = (symbol: string): boolean => /^[#%X█▓⬛]$/.test(symbol);
export const isUsualFloor = (symbol: string): boolean => /^[.O⬜ ]$/.test(symbol);

const ENDPOINT_LETTERS = [
  [/^s$/i, /^[gef]$/i],
  [/^a$/i, /^b$/i],
];

/** One letter for the start and one for the goal, each in a single cell; or just one, if the other has been named. */
export function endpointsAmong(entries: LegendEntry[], has: Situation["has"]): Map<LegendEntry, Meaning> {
  const wanted = (["start", "goal"] as const).filter((role) => !has(role));
  for (const [starts, goals] of ENDPOINT_LETTERS) {
    const marks = wanted.map((role) =>
      entries.filter(({ symbol }) => (role === "start" ? starts : goals).test(symbol)),
    );
    if (marks.every((found) => found.length === 1 && found[0].count === 1)) {
      return new Map(wanted.map((role, index) => [marks[index][0], role]));
    }
  }
  return new Map();
}

/** A convention for the ground, with the letters of the endpoints allowed beside it. */
const withEndpoints =
  (ground: Convention): Convention =>
  (situation) => {
    const marks = endpointsAmong(situation.left, situation.has);
    const meaningOf = ground({ ...situation, left: situation.left.filter((entry) => !marks.has(entry)) });
    return meaningOf && ((entry) => marks.get(entry) ?? meaningOf(entry));
  };

const canonicalText: Convention = ({ cells, left, has }) => {
  const holds = (pattern: RegExp) => cells.symbols.some((symbol) => pattern.test(symbol));
  // We never write a 1, which many programs use for a wall. In a lattice, digits are more often labels.
  const areDigitsCosts =
    !cells.exits && !holds(/^0$/) && (holds(/^[.#]$/) ? holds(/^[#2-9]$/) : cells.isDrawn && !holds(/^1$/));
  const starts = left.filter(({ symbol }) => /^s$/i.test(symbol));
  const isOneStart = starts.length === 1 && starts[0].count === 1 && !has("start");
  return ({ symbol }) => {
    if (symbol === "." || (symbol === BLANK && cells.exits)) return "floor";
    if (symbol === "#") return "wall";
    if (/^[1-9]$/.test(symbol)) return areDigitsCosts ? meaningOfCost(Number(symbol)) : undefined;
    if (/^[<>^vV]$/.test(symbol)) return "one-way";
    return /^[ge]$/i.test(symbol) ? "goal" : /^s$/i.test(symbol) && isOneStart ? "start" : undefined;
  };
};

const oneWallAndOneFloor: Convention = ({ cells, left, has, options }) => {
  const isInTable = (symbol: string) =>
    !cells.isDrawn && (symbol === "x" || (symbol === "1" && cells.symbols.includes(BLANK)));
  const [wall, ...moreWalls] = left.filter(({ symbol }) => isUsualWall(symbol) || isInTable(symbol));
  const [floor, ...moreFloors] = left.filter(({ symbol }) => isUsualFloor(symbol));
  // What the option `symbols` does not name keeps its usual meaning. Any other wall or floor makes these a second one.
  const isSecond = (meaning: Meaning) => options.symbols === undefined && has(meaning);
  if (
    moreWalls.length + moreFloors.length > 0 ||
    (wall && (cells.exits || isSecond("wall"))) ||
    (floor && isSecond("floor"))
  ) {
    return undefined;
  }
  return (entry) => (entry === wall ? "wall" : entry === floor ? "floor" : undefined);
};

const pacman: Convention = ({ left }) => {
  const meanings = new Map<string, Meaning>([
    ["%", "wall"],
    [BLANK, "floor"],
    ["P", "start"],
    [".", "goal"],
  ]);
  const isOne = (mark: string) => left.some(({ symbol, count }) => symbol === mark && count === 1);
  return isOne("P") && isOne(".") ? ({ symbol }) => meanings.get(symbol) : undefined;
};

const costs: Convention = ({ cells, left, has, areValuesCosts }) => {
  const mayBeTiles = left.every(({ symbol }) => /^[1-4]$/.test(symbol));
  const mayBeCoordinates = cells.width > 1 && cells.width <= 4 && cells.height >= 5 * cells.width;
  const isCoded = has("floor") && cells.symbols.includes("0");
  if (mayBeTiles || mayBeCoordinates || isCoded || cells.exits || !areValuesCosts) return undefined;
  return ({ symbol }) =>
    symbol === NUMBERS && cells.values
      ? "costs"
      : isCost(numberOf(symbol))
        ? meaningOfCost(numberOf(symbol))
        : undefined;
};

/** Of 0 and 1, one is the floor if the other is the wall, and 0 is the floor if the start and the goal stand on it. */
const zeroAndOne: Convention = ({ cells, left, has, options }) => {
  if (
    left.length === 1 &&
    /^[01]$/.test(left[0].symbol) &&
    cells.symbols.includes(left[0].symbol === "0" ? "1" : "0")
  ) {
    return has("wall") === has("floor") ? undefined : () => (has("wall") ? "floor" : "wall");
  }
  const given = givenEndpoints(options);
  const placements = given ? [given] : placementsOf(cells, options).map(({ start, goal }) => [start, goal]);
  const standOn = (digit: string) => (points: (number[] | undefined)[]) =>
    points.every((point) => point && point[0] < cells.width && symbolAt(cells, point[0], point[1]) === digit);
  if (!placements.some(standOn("0")) || placements.some(standOn("1"))) return undefined;
  return ({ symbol }) => (symbol === "0" ? "floor" : symbol === "1" ? "wall" : undefined);
};

/** Beside the option `walls`, all else is floor. In a game's dump, letters other than S, G and E are its monsters. */
const dump: Convention = ({ cells, left, has }) => {
  const marks = endpointsAmong(cells.isDrawn ? left.filter(({ symbol }) => /^[SGE]$/.test(symbol)) : left, has);
  return (entry) => marks.get(entry) ?? "floor";
};

const CONVENTIONS = [canonicalText, pacman, ...[oneWallAndOneFloor, costs, zeroAndOne].map(withEndpoints)];

/** What the options and the format say of a symbol. */
export function statedMeanings(cells: Cells, options: AnyOptions): (symbol: string) => Meaning | undefined {
  const [named, walls, wallValue] = [
    namedMeanings(options.symbols, cells.symbols),
    listedWalls(options, cells),
    wallValueOf(options),
  ];
  return (symbol) => {
    const isDigit = wallValue !== undefined && (symbol === "0" || symbol === "1");
    const given = named(symbol) ?? (walls?.has(symbol) ? "wall" : undefined);
    if (given !== undefined || walls) return given;
    return isDigit ? (symbol === wallValue ? "wall" : "floor") : (cells.declared?.(symbol) ?? meaningOfWord(symbol));
  };
}

/** In the order of `cells.symbols`. If no convention fits the symbols that are left, none of them is certain. */
export function legendOf(cells: Cells, symbolCounts: SymbolCounts, options: AnyOptions): LegendEntry[] {
  const stated = statedMeanings(cells, options);
  const legend = cells.symbols.map((symbol, index): LegendEntry => {
    const meaning = stated(symbol);
    return { symbol, count: symbolCounts.counts[index], meaning: meaning ?? "floor", isCertain: meaning !== undefined };
  });
  const left = legend.filter(({ isCertain }) => !isCertain);
  const has = (wanted: Meaning) => legend.some(({ meaning, isCertain }) => isCertain && meaning === wanted);
  const conventions = options.walls ? [dump] : CONVENTIONS;
  for (const convention of left.length > 0 ? conventions : []) {
    const meaningOf = convention({ ...symbolCounts, cells, options, left, has });
    const meanings = meaningOf ? left.map(meaningOf) : [undefined];
    if (meanings.includes(undefined)) continue;
    for (const [index, entry] of left.entries()) Object.assign(entry, { meaning: meanings[index], isCertain: true });
    break;
  }
  return legend;
}
