/** What the user has said that a set of symbols means, kept in this browser. */
import type { AnyOptions } from "../../wasm/api/types.ts";
import type { LegendEntry } from "../../wasm/import/format.ts";
import type { Question } from "../../wasm/import/question.ts";
import { symbolsOptionOf } from "../../wasm/import/symbols-option.ts";
import { recall, remember } from "./storage.ts";

const KEY = "answers.1";
const MOST_ANSWERS = 50;

/** The newest first. */
const answers = (): [symbols: string, option: string][] => JSON.parse(recall("localStorage", KEY) ?? "[]");

/** Nothing unless the question is only about what the symbols mean. */
function symbolsOf({ readings }: Question): string | undefined {
  const isOnSymbols = readings.every(({ proposal }) =>
    Object.keys(proposal?.options ?? {}).every((name) => /^(symbols|wallValue)$/.test(name)),
  );
  // A symbol in one cell may be the start, and in several it may not.
  const names = readings[0].legend?.map(({ symbol, count }) => (count === 1 ? `${symbol} once` : symbol));
  return isOnSymbols && names ? JSON.stringify(names.sort()) : undefined;
}

export function recallAnswer(question: Question): AnyOptions | undefined {
  const [, symbols] = answers().find(([known]) => known === symbolsOf(question)) ?? [];
  return symbols === undefined ? undefined : { symbols };
}

export function rememberAnswer(question: Question, legend: LegendEntry[]): void {
  const symbols = symbolsOf(question);
  if (symbols === undefined) return;
  const kept = [[symbols, symbolsOptionOf(legend)], ...answers().filter(([known]) => known !== symbols)];
  remember("localStorage", KEY, JSON.stringify(kept.slice(0, MOST_ANSWERS)));
}
