/** Rules in Python, as rules in JavaScript: our side of the JSON-lines protocol with rules.py. */
import type { PuzzleState, Rules } from "../api/kinds/puzzle.ts";
import type { TextGrid } from "../api/rules/grid.ts";
import type { RulesProgram } from "../api/rules/running.ts";
import { ProgramError } from "./program.ts";
import { programOf } from "./rules.ts";

export { default as RULES_HARNESS } from "./rules.py?raw";

/**
 * Crossing to Python costs as much as dozens of expansions, so each crossing takes states that were not yet asked for.
 */
const LARGEST_BATCH = 256;
const MAX_CACHED = 300_000;

/** An error waits until its value is wanted: the search may never come to a state that was fetched ahead. */
type Attempt<Value = unknown> = [value: Value] | [value: null, error: string, line: number | null];
type Move = [PuzzleState, number];
type Expansion = [isGoal: Attempt, moves: Attempt<Move[]>, estimates: Attempt<number>[]];

interface Facts {
  estimate?: Attempt<number>;
  expansion?: Expansion;
}

function taken<Value>(attempt: Attempt<Value>): Value {
  if (attempt.length === 3) throw new ProgramError(attempt[1], attempt[2] ?? undefined);
  return attempt[0];
}

/** JSON has no words for these, so Python's are sent as objects. */
const revived = (_: string, value: unknown) => (Object(value).float ? Number(Object(value).float) : value);

function rulesOf(call: (line: string) => string, source: string, grid: TextGrid, path: string): Rules {
  const ask = <Reply>(...request: unknown[]): Reply => {
    const line = call(JSON.stringify(request));
    return line.includes('{"float"') ? JSON.parse(line, revived) : JSON.parse(line);
  };
  const cells = grid.rows.map((_, y) => Array.from({ length: grid.width }, (_, x) => grid.at(x, y) ?? []).flat());
  const [opened, missing] = ask<[Attempt<[PuzzleState, string[], string]>, string | null]>("open", source, path, cells);
  if (missing !== null) grid.find(missing);
  const [start, parts, header] = taken(opened);
  const known = new Map<string, Facts>();
  let [ahead, asked] = [[] as PuzzleState[], 0];

  function learn(state: PuzzleState, expansion: Expansion): void {
    known.set(String(state), { ...known.get(String(state)), expansion });
    for (const [index, move] of (expansion[1][0] ?? []).entries()) {
      if (!Array.isArray(move) || known.has(String(move[0]))) continue;
      known.set(String(move[0]), { estimate: expansion[2][index] });
      ahead.push(move[0]);
    }
  }

  function expansionOf(state: PuzzleState): Expansion {
    const fetched = known.get(String(state))?.expansion;
    if (fetched) return fetched;
    if (known.size > MAX_CACHED) [ahead] = [[], known.clear()];
    // What may prove needless is at most as much again as what has been asked for.
    const others = ahead.splice(0, Math.max(0, Math.min(asked, LARGEST_BATCH)));
    const batch = [
      state,
      ...others.filter((each) => !known.get(String(each))?.expansion && String(each) !== String(state)),
    ];
    asked -= batch.length - 1;
    const expansions = ask<Expansion[]>("expand", batch);
    for (const [index, each] of batch.entries()) learn(each, expansions[index]);
    return expansions[0];
  }

  const part = <Value>(name: string) =>
    parts.includes(name) ? (state: PuzzleState) => taken(ask<Attempt<Value>>("call", name, state)) : undefined;
  const estimate = part<number>("estimate");
  const successors = (state: PuzzleState) => {
    asked += 2;
    return taken(expansionOf(state)[1]);
  };
  return {
    start,
    // As its source, it shows the names that Python gives the numbers of a state.
    successors: Object.assign(successors, { toString: () => `([${header}])` }),
    isGoal: (state) => taken(expansionOf(state)[0]),
    estimate:
      estimate &&
      ((state) => {
        const fetched = known.get(String(state))?.estimate;
        return fetched ? taken(fetched) : estimate(state);
      }),
    cell: part("cell"),
    draw: part("draw"),
  };
}

/** `call` gives a line to rules.py's `answer`, and returns its reply. Python holds one puzzle's rules at a time. */
export const pythonRules = (source: string, call: (line: string) => string, path = "rules.py"): RulesProgram =>
  programOf(
    source,
    (grid) => rulesOf(call, source.replace(/^\uFEFF/, ""), grid, path),
    (error) => (error instanceof ProgramError ? error.line : undefined),
  );
