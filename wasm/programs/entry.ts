/** Which of a program's functions is its search, and what that function takes. */
import { type FunctionInfo, ProgramError } from "./program.ts";

export interface Entry extends FunctionInfo {
  /** `search(problem)`, `astar(grid, start, goal)` or `estimate(cell, goal)`, under any names. */
  takes: "problem" | "grid" | "cells";
  /** Every function that could have been meant, if there are several. */
  functions: string[];
}

export const START = /^(start|src|source|begin|origin|init|s$|s[xyrcij]$)/i;
export const GOAL = /^(goal|end|dest|dst|target|finish|stop|exit|[et]$|[egt][xyrcij]$)/i;

const NO_SEARCH = /(^|\.)(_|draw|print|show|plot|render|display|visuali[sz]e|test|main$|is_?valid)/i;

const NO_FUNCTION =
  "The program defines no function to call. Define search(problem), or a function such as astar(grid, start, goal).";

function takenBy({ parameters }: FunctionInfo): Entry["takes"] {
  if (parameters.length < 2 || /^problem/i.test(parameters[0])) return "problem";
  return parameters.length === 2 ? "cells" : "grid";
}

/** Those that pass the test, unless none does. */
function preferring(functions: FunctionInfo[], test: (each: FunctionInfo) => boolean): FunctionInfo[] {
  return functions.some(test) ? functions.filter(test) : functions;
}

const outermost = (functions: FunctionInfo[]) =>
  preferring(
    functions,
    ({ name }) => !functions.some((other) => other.name !== name && other.mentions.includes(name.replace(/.*\./, ""))),
  );

/** By what they take, the likeliest first. */
function candidates(all: FunctionInfo[], isSearched: boolean): FunctionInfo[][] {
  const taking = (...counts: number[]) =>
    preferring(
      all.filter(({ parameters }) => counts.includes(parameters.length)),
      ({ name }) => !NO_SEARCH.test(name),
    );
  if (!isSearched) return [outermost(taking(1))];
  const usesProblem =
    all.some(({ mentions }) => mentions.includes("successors")) &&
    all.some(({ mentions }) => mentions.includes("isGoal") || mentions.includes("is_goal"));
  const hasEnds = ({ parameters }: FunctionInfo) =>
    [START, GOAL].every((end) => parameters.some((name) => end.test(name)));
  const ofGrid = outermost(preferring(taking(3, 5), hasEnds)).filter((each) => takenBy(each) === "grid");
  const ofProblem =
    usesProblem && !ofGrid.some(hasEnds)
      ? outermost(preferring(taking(1), ({ mentions }) => mentions.includes("start")))
      : [];
  return [ofProblem, ofGrid, outermost(preferring(taking(2), ({ name }) => name === "estimate"))];
}

export function entryOf(all: FunctionInfo[], isSearched: boolean, named?: string): Entry {
  const search = all.find((each) => each.name === "search" && takenBy(each) !== "grid");
  const likely = search ? [search] : (candidates(all, isSearched).find(({ length }) => length > 0) ?? []);
  const functions = likely.length > 1 ? likely.map(({ name }) => name) : [];
  const chosen = named ? all.find(({ name }) => name === named) : likely.length === 1 && likely[0];
  if (chosen) return { ...chosen, functions, takes: chosen === search || !isSearched ? "problem" : takenBy(chosen) };
  const words = named
    ? `The program defines no function named ${named}.`
    : functions.length > 0
      ? `The program has several functions that could be the one to judge: ${functions.join(", ")}. Name one of them.`
      : NO_FUNCTION;
  throw Object.assign(new ProgramError(words), { functions: likely.map(({ name }) => name) });
}
