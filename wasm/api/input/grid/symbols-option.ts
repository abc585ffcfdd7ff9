/** The options by which a caller says what a grid's symbols mean. */
import type { Meaning } from "../../import-options.ts";
import { InputError } from "../../input-error.ts";
import type { AnyOptions } from "../../types.ts";
import { optionSpec } from "../container.ts";
import { shown } from "../maps/cells.ts";
import { BLANK, numberOf, symbolOf } from "./cells.ts";
import { graphemesOf } from "./graphemes.ts";

export const LEAST_COST = 0.01;
export const MOST_COST = 10_000;

export const SYMBOLS = optionSpec({
  name: "symbols",
  type: "text",
  label: "Symbols",
  help: "What a grid's symbols mean, such as 'X=wall space=floor A=start B=goal ~=5'",
});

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
  if (text === "one-way" && /^[<>^v]$/.test(symbol)) return text;
  const cost = numberOf(text);
  if (cost >= LEAST_COST && cost <= MOST_COST) return cost;
  const expected = `wall, floor, start, goal, or a cost from ${LEAST_COST} to ${MOST_COST}`;
  throw InputError.mismatch(`${shown(value)} for ${shown(symbol)} in the option symbols`, expected);
}

function pairsOf(option: unknown): [string, unknown][] {
  if (typeof option === "object" && option !== null && !Array.isArray(option)) return Object.entries(option);
  if (typeof option !== "string")
    throw InputError.mismatch(`${shown(option)} for the option symbols`, '{ X: "wall" } or "X=wall"');
  return (option.match(/\S+/g) ?? []).flatMap((word) =>
    word
      .split(/(?<=.=[\w.-]+),/)
      .filter(Boolean)
      .map((pair): [string, string] => {
        const sign = pair.lastIndexOf("=");
        if (sign < 0)
          throw InputError.mismatch(`${shown(pair)} in the option symbols`, "a symbol and its meaning, such as X=wall");
        return [pair.slice(0, sign), pair.slice(sign + 1)];
      }),
  );
}

/** By symbol. A space or an empty field goes by the name `space` or `empty`, unless the grid has that very word. */
export function givenMeanings(option: unknown, symbols: string[]): Map<string, Meaning> {
  const nameOf = (name: string) => (BLANK_NAMES.includes(name) && !symbols.includes(name) ? BLANK : symbolOf(name));
  return new Map(pairsOf(option ?? "").map(([name, value]) => [nameOf(name), meaningOf(name, value)]));
}

/** The symbols that the option `walls` lists: fields with commas or spaces between, or else single characters. */
export function listedWalls(option: string, symbols: string[]): Set<string> {
  const fields = option
    .split(/[\s,;]+/)
    .filter(Boolean)
    .map(symbolOf);
  const areFields =
    fields.length > 0 && fields.every((field) => symbols.includes(field) || !Number.isNaN(numberOf(field)));
  return new Set(areFields ? fields : graphemesOf(option).map(symbolOf));
}

export function wallValueOf(option: unknown): string {
  const value = String(option ?? 1);
  if (value === "0" || value === "1") return value;
  throw InputError.mismatch(`${shown(value)} for the option wallValue`, "one of: 0 1");
}

/** As the option `symbols` takes it in a flag. */
export const optionName = (symbol: string): string => (symbol === BLANK ? BLANK_NAMES[0] : symbol);

export const givesMeanings = ({ wallValue, walls, symbols }: AnyOptions): boolean =>
  (wallValue ?? walls ?? symbols) !== undefined;
