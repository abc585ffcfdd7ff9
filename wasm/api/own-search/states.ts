/** States between a program, which has them as arrays, and the core, which has numbers. */
import { InputError } from "../input-error.ts";
import type { SearchState, Successors } from "../judgement.ts";

/** A search that never ends would otherwise fill the memory before its time is up. */
export const MOST_EXPANSIONS = 2_000_000;
export const TOO_MANY_EXPANSIONS = "The search has expanded 2,000,000 states, the most that can be judged.";

export interface StateShape {
  /** The start's numbers. Every state has as many. */
  start: number[];
  inPairs: boolean;
}

export function shapeOf(reply: Successors): StateShape {
  if (reply.status === "limit") throw new InputError(reply.reason);
  return { start: reply.from?.state ?? [], inPairs: reply.inPairs };
}

/** The states of a board are made of the same few cells, so each is made once. */
const cells: (readonly number[])[][] = [];

function cellOf(x: number, y: number): readonly number[] {
  cells[x] ??= [];
  cells[x][y] ??= Object.freeze([x, y]);
  return cells[x][y];
}

/** `mark` is given the state before it is frozen. */
export function stateOf(numbers: number[], { inPairs }: StateShape, mark?: (state: object) => void): SearchState {
  let state: SearchState = numbers;
  if (inPairs) {
    const pairs = new Array<readonly number[]>(numbers.length / 2);
    for (let i = 0; i < pairs.length; i++) pairs[i] = cellOf(numbers[2 * i], numbers[2 * i + 1]);
    state = pairs;
  }
  mark?.(state);
  return Object.freeze(state);
}

/** It also takes a state that has been a key of an object, and so is text. */
export function numbersOf(state: unknown, shape: StateShape): number[] {
  const isText = typeof state === "string";
  const numbers: unknown[] = isText
    ? (state.match(/-?\d+/g) ?? []).map(Number)
    : Array.isArray(state)
      ? state.flat()
      : [];
  if (numbers.length === shape.start.length && numbers.every(Number.isSafeInteger)) return numbers as number[];
  const example = JSON.stringify(stateOf([...shape.start], shape));
  throw InputError.mismatch(String(JSON.stringify(state)).slice(0, 60), `a state such as ${example}`);
}
