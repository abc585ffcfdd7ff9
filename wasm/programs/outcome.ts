/** What a program did, as text for the judge. Nothing that comes from a program is trusted. */
import { type Log, writeLog } from "../api/own-search/log.ts";
import { ProgramError, type Ran } from "./program.ts";

export interface Outcome {
  /** With the path or the answer at its end. */
  log: string;
  /** Of a puzzle that is counted. */
  answer?: number;
  estimates?: string;
}

const shown = (value: unknown) => String(JSON.stringify(value)).slice(0, 60);

function resultOf(returned: unknown, count: number): Omit<Log, "states"> {
  if (returned === undefined || returned === null || returned === false || returned === Infinity) return { path: [] };
  if (typeof returned === "number" && Math.abs(returned) < 1e15)
    return returned === -1 ? { path: [] } : { answer: returned };
  const spelt = (state: unknown): unknown[] =>
    typeof state === "string" ? state.split(",").map(Number) : Array.isArray(state) ? state.flat() : [];
  const isState = (numbers: unknown[]): numbers is number[] =>
    numbers.length === count && numbers.every(Number.isSafeInteger);
  const path = Array.isArray(returned) ? returned.map(spelt) : undefined;
  if (path?.every(isState)) return { path };
  throw new ProgramError(
    `search returned ${shown(returned)}. It should return the path as a list of states, its cost, or nothing.`,
  );
}

/** `count` is how many numbers a state has; 0 for a puzzle that is counted. */
export function outcomeOf({ returned, estimates }: Ran, states: number[][], count: number): Outcome {
  if (count === 0) {
    if (typeof returned === "number" && Number.isFinite(returned)) return { log: "", answer: returned };
    throw new ProgramError(`search returned ${shown(returned)}. It should return a number.`);
  }
  const isBad = (estimate: unknown) => !(typeof estimate === "number" && Math.abs(estimate) < 1e15);
  if (estimates?.some(isBad)) throw new ProgramError("The estimate must be a finite number for every cell.");
  return {
    log: writeLog({ states, ...resultOf(returned, count) }),
    estimates: estimates?.map((estimate) => estimate.toFixed(9).replace(/\.?0+$/, "")).join(" "),
  };
}
