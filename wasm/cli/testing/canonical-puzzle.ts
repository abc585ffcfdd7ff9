import { type AnyOptions, decodeLink, type Gridlight, type Input } from "../../api/index.ts";

/** A puzzle as a link holds it: the canonical text, with its kind and the options that reading has not used up. */
export function canonicalPuzzle(
  gridlight: Gridlight,
  input: Input,
  given: AnyOptions,
): { text: string; options: AnyOptions } {
  const { kind, text, options } = decodeLink(gridlight.link(input, given));
  return { text, options: { ...options, kind } };
}

/** `--algorithm` says what a user's search is, and is not an option of the puzzle. */
export const withoutAlgorithm = ({ algorithm: _, ...rules }: AnyOptions): AnyOptions => rules;
