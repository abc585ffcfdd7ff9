/** The options by which a caller says what a grid's symbols mean. */
import { LEAST_COST, MOST_COST } from "../api/generated/constants.ts";
import type { Meaning } from "../api/import-options.ts";
import { InputError } from "../api/input-error.ts";
import type { AnyOptions } from "../api/types.ts";
import { BLANK, type Cells, NUMBERS, numberOf, symbolOf } from "./cells.ts";
import type { LegendEntry } from "./format.ts";
import { choiceOption } from "./options.ts";
import { graphemesOf } from "./text/graphemes.ts";
import { shown } from "./wording.ts";

export const isCost = (number: number): boolean => number >= LEAST_COST && number <= MOST_COST;

/** Under the meaning "costs". */
export const meaningOfCost = (number: number): Meaning =>
  number <= 0 || number > MOST_COST ? "wall" : number === 1 ? "floor" : Math.max(number, LEAST_COST);

/** In the option `symbols`: every symbol that is not named. */
const OTHERS = "others";
const BLANK_NAMES = ["space", "empty", "blank"];
const WORDS: Record<string, Meaning> = {
  wall: "wall",
  floor: "floor",
  open: "floor",
  start: "start",
  goal: "goal",
  end: "goal",
};

function meaningOf(symbol: string, value: unknown): Meaning {
  const text = typeof value === "string" || typeof value === "number" ? String(value).toLowerCase() : "";
  if (Object.hasOwn(WORDS, text)) return WORDS[text];
  if ((text === "one-way" && /^[<>^vV]$/.test(symbol)) || (text === "costs" && symbol === NUMBERS)) return text;
  if (isCost(numberOf(text))) return numberOf(text);
  const expected = `wall, floor, start, goal, or a cost from ${LEAST_COST} to ${MOST_COST}`;
  throw InputError.mismatch(`${shown(value)} for ${shown(symbol)} in the option symbols`, expected);
}

function pairsOf(option: unknown, symbols: Set<string>): [string, unknown][] {
  if (typeof option === "object" && option !== null && !Array.isArray(option)) return Object.entries(option);
  if (typeof option !== "string") {
    throw InputError.mismatch(`${shown(option)} for the option symbols`, '{ X: "wall" } or "X=wall"');
  }
  const isOnePair = (word: string) => symbols.has(word.slice(0, word.lastIndexOf("=")));
  return (option.match(/\S+/g) ?? [])
    .flatMap((word) => (isOnePair(word) ? word : word.split(/(?<=.=[\w.-]+),/).filter(Boolean)))
    .map((pair) => {
      const sign = pair.lastIndexOf("=");
      if (sign >= 0) return [pair.slice(0, sign), pair.slice(sign + 1)];
      throw InputError.mismatch(`${shown(pair)} in the option symbols`, "a symbol and its meaning, such as X=wall");
    });
}

/**
 * Reads the option `symbols`. A keyword such as `space` loses its special meaning if the grid has that word as a
 * symbol.
 */
export function namedMeanings(option: unknown, symbols: string[]): (symbol: string) => Meaning | undefined {
  const present = new Set(symbols);
  const nameOf = (name: string) => (BLANK_NAMES.includes(name) && !present.has(name) ? BLANK : symbolOf(name));
  const named = new Map(pairsOf(option ?? "", present).map(([name, value]) => [nameOf(name), meaningOf(name, value)]));
  const [numbers, others] = [named.get(NUMBERS), present.has(OTHERS) ? undefined : named.get(OTHERS)];
  return (symbol) => {
    if (named.has(symbol)) return named.get(symbol);
    if (numbers === undefined || Number.isNaN(numberOf(symbol))) return others;
    return numbers === "costs" ? meaningOfCost(numberOf(symbol)) : numbers;
  };
}

/** The option `symbols` that gives this legend, as short as a flag should be. */
export function symbolsOptionOf(legend: LegendEntry[]): string {
  const isOwnCost = ({ symbol, meaning }: LegendEntry) =>
    meaning === "costs" || (typeof meaning === "number" && meaning === meaningOfCost(numberOf(symbol)));
  const hasCosts = legend.some(isOwnCost);
  const rest = legend.filter(
    (entry) => !hasCosts || !(isOwnCost(entry) || entry.meaning === meaningOfCost(numberOf(entry.symbol))),
  );
  const isFree = (name: string) => !legend.some(({ symbol }) => symbol === name);
  const mayBeOther = ({ symbol }: LegendEntry) => isFree(OTHERS) && !(hasCosts && !Number.isNaN(numberOf(symbol)));
  const [floors, walls] = ["floor", "wall"].map((each) =>
    rest.filter((entry) => entry.meaning === each && mayBeOther(entry)),
  );
  const longest = floors.length >= walls.length ? floors : walls;
  const others = new Set(longest.length > 5 ? longest : []);
  const nameOf = (symbol: string) => (symbol === BLANK ? BLANK_NAMES.find(isFree) : symbol);
  return [
    ...rest.filter((entry) => !others.has(entry)).map(({ symbol, meaning }) => `${nameOf(symbol)}=${meaning}`),
    ...(hasCosts ? [`${NUMBERS}=costs`] : []),
    ...(others.size > 0 ? [`${OTHERS}=${longest[0].meaning}`] : []),
  ].join(" ");
}

/** The symbols that the option `walls` lists: fields with commas or spaces between, or else single characters. */
export function listedWalls({ walls = "" }: AnyOptions, { symbols, isDrawn }: Cells): Set<string> | undefined {
  const option = String(walls);
  if (option === "") return undefined;
  const fields = option
    .split(/[\s,;]+/)
    .filter(Boolean)
    .map(symbolOf);
  const areFields =
    !isDrawn && fields.length > 0 && fields.every((field) => symbols.includes(field) || !Number.isNaN(numberOf(field)));
  return new Set(areFields ? fields : graphemesOf(option).map(symbolOf));
}

export const wallValueOf = (options: AnyOptions): string | undefined =>
  choiceOption(options, { name: "wallValue", choices: ["0", "1"] });

export const givesMeanings = ({ wallValue, walls, symbols }: AnyOptions): boolean =>
  (wallValue ?? walls ?? symbols) !== undefined;
