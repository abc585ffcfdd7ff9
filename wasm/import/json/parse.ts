/** JSON.parse, a piece at a time, with a limit on nesting and with errors that have a place in every engine. */
import { printParseErrorCode, visit } from "jsonc-parser";
import { MAX_DEPTH } from "../../api/bytes/limits.ts";
import { InputError } from "../../api/input-error.ts";
import type { Steps } from "../steps.ts";
import { placeAt } from "../wording.ts";

/** The characters of a long list that are parsed at a time. */
const PIECE = 1 << 17;
/** Stands in a piece for a value that has been parsed already. */
const HELD = "\uFFFF";

/** Short objects with nothing nested, each before a comma. A regular expression passes over them faster than a loop. */
const FLAT_OBJECTS = /(?:\s{0,99}\{\s{0,99}(?:"[^"\\]{0,99}"[^"[\]{}]{0,99}){1,40}\},){1,64}/y;

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** It names a field as only JSON would, or is nested deeper than a grid. Rows of plain values are any language's literal. */
export const startsAsJson = (text: string): boolean =>
  /^\s*((\[\s*){0,2}\{\s*("[^"]*"\s*:|\})|\[\s*\[\s*\[|\[\s*\]\s*$)/.test(text.slice(0, 4096));

/** A list or an object that is too long to parse at once. */
interface Long {
  /** Its text up to `from`, less what has been parsed. */
  head: string;
  from: number;
  pieces: unknown[][];
}

function* parseInPieces(text: string): Steps<unknown> {
  const [starts, longs, held]: [number[], (Long | undefined)[], unknown[]] = [[0], [], []];
  const longAt = (depth: number) => {
    longs[depth] ??= { head: "", from: starts[depth], pieces: [] };
    return longs[depth];
  };
  const parse = (source: string): unknown[] => {
    const value = JSON.parse(source);
    for (const key of held.length > 0 ? Object.keys(value) : []) {
      if (typeof value[key] === "string" && value[key][0] === HELD) value[key] = held[Number(value[key].slice(1))];
    }
    return value;
  };
  for (let at = 0, depth = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === 34) {
      for (at++; at < text.length && text.charCodeAt(at) !== 34; at++) if (text.charCodeAt(at) === 92) at++;
    } else if ((code | 32) === 123) {
      FLAT_OBJECTS.lastIndex = at;
      if (depth < MAX_DEPTH && FLAT_OBJECTS.test(text)) {
        at = FLAT_OBJECTS.lastIndex - 2;
        continue;
      }
      if (++depth > MAX_DEPTH)
        throw InputError.mismatch(
          "JSON nested too deeply",
          `at most ${MAX_DEPTH} levels, the limit`,
          placeAt(text, at),
        );
      starts[depth] = at;
      longs[depth] = undefined;
    } else if ((code | 32) === 125 && depth > 0) {
      const long = longs[depth--];
      if (!long) continue;
      const [last, outer] = [parse(long.head + text.slice(long.from, at + 1)), longAt(depth)];
      held.push(long.pieces.length > 0 ? ([] as unknown[]).concat(...long.pieces, last) : last);
      outer.head += `${text.slice(outer.from, starts[depth + 1])}"${HELD}${held.length - 1}"`;
      outer.from = at + 1;
    } else if (
      code === 44 &&
      at - (longs[depth]?.from ?? starts[depth]) > PIECE &&
      depth > 0 &&
      text[starts[depth]] === "["
    ) {
      const long = longAt(depth);
      long.pieces.push(parse(`${long.head}${text.slice(long.from, at)}]`));
      Object.assign(long, { head: "[", from: at + 1 });
      yield;
    }
  }
  const [whole] = longs;
  const value = JSON.parse(whole ? whole.head + text.slice(whole.from) : text);
  return whole ? held[held.length - 1] : value;
}

export function* parseJson(text: string): Steps<unknown> {
  try {
    return yield* parseInPieces(text);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    const onError = (code: number, offset: number, length: number) => {
      const found = length ? JSON.stringify(text.slice(offset, offset + Math.min(length, 20))) : "the end of the text";
      const fault = printParseErrorCode(code).replace(/\B[A-Z]/g, " $&");
      throw InputError.mismatch(found, `valid JSON (${fault.toLowerCase()})`, placeAt(text, offset));
    };
    visit(text, { onError }, { disallowComments: true });
    throw new InputError(`this is not valid JSON: ${error.message}`);
  }
}
