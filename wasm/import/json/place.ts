import { type JSONPath, visit } from "jsonc-parser";
import type { Place } from "../../api/input-error.ts";
import { placeAt } from "../wording.ts";

/** Where the value at this path starts, or else the nearest that holds it. It reads the text again, so it is for errors. */
export function placeOfPath(text: string, path: JSONPath): Place {
  let found = 0;
  const onValue = (offset: number, pathHere: () => JSONPath): boolean => {
    const here = pathHere();
    const leadsThere = here.every((key, depth) => key === path[depth]);
    if (leadsThere) found = offset;
    return leadsThere;
  };
  visit(text, {
    onObjectBegin: (offset, _length, _line, _column, pathHere) => onValue(offset, pathHere),
    onArrayBegin: (offset, _length, _line, _column, pathHere) => onValue(offset, pathHere),
    // A value that is skipped is taken to have ended only if these are given.
    onObjectEnd() {},
    onArrayEnd() {},
    onLiteralValue: (_value, offset, _length, _line, _column, pathHere) => void onValue(offset, pathHere),
  });
  return placeAt(text, found);
}
