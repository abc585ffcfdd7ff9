/** A walled map with two gaps and arrows is a valley of blizzards, or a map of one-way slopes from one gap to the other. */
import type { AnyOptions } from "../../api/types.ts";
import { type Format, type Found, isCells, readAs, type Text, withProposal } from "../format.ts";
import type { Steps } from "../steps.ts";
import { withoutProse } from "../text/prose.ts";
import { characters } from "./characters.ts";

function* read({ text, lines, kind }: Text, options: AnyOptions): Steps<Found[] | undefined> {
  const isNamed = options.inputFormat === slopes.name;
  if (!isNamed && (kind !== "blizzard" || options.kind !== undefined)) return undefined;
  const [cells] = (yield* readAs(characters, { lines: withoutProse(lines).rows, isExact: false }, options)).filter(
    isCells,
  );
  if (!cells.symbols.every((symbol) => /^[#.<>^vSE]$/i.test(symbol))) return undefined;
  const { width, indexes, symbols } = cells;
  const doors = [0, indexes.length - width].flatMap((first) =>
    Array.from({ length: width }, (_, x) => first + x).filter((cell) => symbols[indexes[cell]] !== "#"),
  );
  const map = { ...cells, form: "a map of one-way slopes", doors };
  if (isNamed) return [map];
  const valley = { text, notes: [], proposal: { label: "A valley of blizzards", options: { kind } } };
  return [withProposal(map, { label: slopes.label, options: { inputFormat: slopes.name } }), valley];
}

export const slopes: Format<Text> = { name: "slopes", label: "A map of one-way slopes", read };
