/** The errors for invalid values from a user's rules. */
import { MAX_MOVE_COST } from "../generated/constants.ts";
import { InputError } from "../input-error.ts";
import type { PuzzleState, Rules } from "../kinds/puzzle.ts";

/** The part of the rules that was at work: one of their fields, or the function that returns them. */
export type Part = keyof Rules | "puzzle";

const LONGEST_SHOWN = 80;

export function shown(value: unknown, depth = 0): string {
  const inner = (each: unknown) => shown(each, depth + 1);
  let text: string;
  if (typeof value === "string") text = JSON.stringify(value.slice(0, LONGEST_SHOWN));
  else if (typeof value === "function") text = "a function";
  else if (typeof value === "bigint") text = `${value}n`;
  else if (typeof value !== "object" || value === null) text = String(value);
  else if (depth > 3) text = "…";
  else if (Array.isArray(value)) text = `[${Array.from(value.slice(0, LONGEST_SHOWN), inner).join(", ")}]`;
  else if (Symbol.toStringTag in value) text = `a ${value[Symbol.toStringTag]}`;
  else
    text = `{ ${Object.entries(value)
      .map(([name, each]) => `${name}: ${inner(each)}`)
      .join(", ")} }`;
  return text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN - 1)}…` : text;
}

/** "successors([3, 4]) gave …, expected …" */
export function mismatch(part: Part, state: PuzzleState | undefined, found: string, expected: string): InputError {
  const subject = state === undefined ? `The rules' ${part} is` : `The call ${part}(${shown(state)}) gave`;
  return new InputError(`${subject} ${found}, expected ${expected}.`, { found, expected });
}

export function checkFields(rules: Rules): void {
  if (typeof rules !== "object" || rules === null || rules instanceof Promise)
    throw new InputError(`the rules are ${shown(rules)}, expected an object with start, successors and isGoal.`);
  for (const part of ["successors", "isGoal", "estimate", "cell", "draw"] as const) {
    const isLeftOut = rules[part] == null && part !== "successors" && part !== "isGoal";
    if (!isLeftOut && typeof rules[part] !== "function")
      throw mismatch(part, undefined, shown(rules[part]), "a function");
  }
}

export function wrongMove(from: PuzzleState, move: unknown): InputError {
  if (!Array.isArray(move) || move.length !== 2 || typeof move[0] === "number")
    return mismatch("successors", from, `the move ${shown(move)}`, "a pair of a state and a cost, such as [next, 1]");
  const [state, cost] = move;
  const range = `a number from 0 to ${MAX_MOVE_COST.toLocaleString("en")}`;
  return mismatch(
    "successors",
    from,
    `${cost < 0 ? "the negative cost" : "the cost"} ${shown(cost)} for ${shown(state)}`,
    range,
  );
}

/** Its stack has the line that made the change, where calling the function again shows one. */
export function mutation(part: Part, state: readonly number[], call: (state: number[]) => unknown): InputError {
  const fault = () =>
    new InputError(`The function ${part} changed the state that it was given, ${shown(state)}. Change a copy of it.`);
  let placed: InputError | undefined;
  const refuse = () => {
    placed ??= fault();
    throw placed;
  };
  try {
    Array.from(Object(call(new Proxy([...state], { set: refuse, deleteProperty: refuse }))));
  } catch {
    // It is `placed`, or else the change is the fault to report all the same.
  }
  return placed ?? fault();
}
