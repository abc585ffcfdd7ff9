/** Inputs that have several readings. */
import { InputError } from "../../dist/index.js";
import { gridlight, refusal } from "./gridlight.ts";

/** The choices of the question that reading this input asks. */
export function choicesOf(input, options = {}) {
  const error = refusal(() => gridlight.read(input, options));
  if (!error.choices) throw error;
  return error.choices;
}

/** The canonical text of each choice, in their order. */
export const offeredTexts = (input, options = {}) =>
  choicesOf(input, options).map((choice) => gridlight.read(input, choice.options).text);

/** For a test of syntax: where the question is only whether 0 or 1 is the wall, it is 1. */
export function readWithOneForWalls(input, options = {}) {
  try {
    return gridlight.read(input, options);
  } catch (error) {
    const choice = error instanceof InputError && error.choices?.find((each) => each.options.wallValue === 1);
    if (!choice) throw error;
    return gridlight.read(input, choice.options);
  }
}
