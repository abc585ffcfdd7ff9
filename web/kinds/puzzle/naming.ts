/** States in a few words. */
import type { PuzzleResult, PuzzleState } from "../../../wasm/api/kinds/puzzle.ts";

const LONGEST_NAME = 44;
/** Names that suggest a set of bits. */
const MASKS = /keys|mask|bits|left|seen|visited|held|collected|remaining/i;

export type Shown = Omit<NonNullable<PuzzleResult["shown"]>, "drawings">;

/** The number at this place of a state: "keys 0b101". */
export function partName({ names }: Shown, place: number, value: number): string {
  const name = names[place];
  return name ? `${name} ${MASKS.test(name) && value > 1 ? `0b${value.toString(2)}` : value}` : String(value);
}

export function nameOf(state: PuzzleState, shown?: Shown): string {
  let name = `[${state}]`.replaceAll(",", ", ");
  if (typeof state === "string") name = state.replaceAll("\n", "/");
  else if (shown?.beginWithCell) {
    const rest = state.slice(2).map((value, i) => partName(shown, i + 2, value));
    name = `(${state[0]}, ${state[1]}) ${rest.join(", ")}`.trim();
  }
  return name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME - 1)}…` : name;
}
