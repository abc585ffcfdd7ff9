/** A Moving AI map whose swamp or water is to mean something else. The core reads any other by itself. */
import type { Meaning } from "../../api/import-options.ts";
import type { AnyOptions } from "../../api/types.ts";
import { type Format, type Found, readAs, type Text } from "../format.ts";
import type { Steps } from "../steps.ts";
import { headOf } from "../text/lines.ts";
import { characters } from "./characters.ts";

const declared = (symbol: string): Meaning | undefined =>
  /^[@OTW]$/i.test(symbol) ? "wall" : /^[.GSE]$/i.test(symbol) ? "floor" : undefined;

function* read({ lines }: Text, options: AnyOptions): Steps<Found[] | undefined> {
  const head = headOf(lines).slice(0, 6);
  const last = head.find(({ text }) => text.trim().toLowerCase() === "map");
  if (!last || !head.some(({ text }) => /^\s*type\s+octile/i.test(text))) return undefined;
  const found = yield* readAs(characters, { lines: lines.slice(lines.indexOf(last) + 1), isExact: false }, options);
  return found.map((cells) => ({ ...cells, form: "a Moving AI map", declared }));
}

export const movingAi: Format<Text> = { name: "moving-ai", label: "A Moving AI map", read };
