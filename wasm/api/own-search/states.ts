/** States between a program, which has them as arrays, and the core, which has numbers. */
import { InputError } from "../input-error.ts";
import type { SearchState, Successors } from "../judgement.ts";

export interface Spelling {
  /** The start's numbers. Every state has as many. */
  start: number[];
  inPairs: boolean;
}

export function spellingOf(reply: Successors): Spelling {
  if (reply.status === "limit") throw new InputError(reply.reason);
  return { start: reply.from?.state ?? [], inPairs: reply.inPairs };
}

export function stateOf(numbers: number[], { inPairs }: Spelling): SearchState {
  const pairs = () =>
    Array.from({ length: numbers.length / 2 }, (_, i) => Object.freeze(numbers.slice(2 * i, 2 * i + 2)));
  return Object.freeze(inPairs ? pairs() : numbers);
}

/** It also takes a state that has been a key of an object, and so is text. */
export function numbersOf(state: unknown, spelling: Spelling): number[] {
  const isText = typeof state === "string";
  const numbers: unknown[] = isText
    ? (state.match(/-?\d+/g) ?? []).map(Number)
    : Array.isArray(state)
      ? state.flat()
      : [];
  if (numbers.length === spelling.start.length && numbers.every(Number.isSafeInteger)) return numbers as number[];
  const [found, expected] = [
    String(JSON.stringify(state)).slice(0, 60),
    `a state such as ${JSON.stringify(stateOf([...spelling.start], spelling))}`,
  ];
  throw new InputError(`found ${found}, expected ${expected}`, { found, expected });
}
