/** JSON.parse, with a limit on nesting and with errors that have a place in every engine. */
import { printParseErrorCode, visit } from "jsonc-parser";
import { InputError } from "../input-error.ts";
import { MAX_DEPTH } from "./limits.ts";
import { placeAt } from "./wrapping.ts";

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

function checkDepth(text: string): void {
  let depth = 0;
  let inString = false;
  for (let i = 0; i < text.length; i++) {
    const symbol = text[i];
    if (symbol === '"') inString = !inString;
    else if (inString) i += symbol === "\\" ? 1 : 0;
    else if (symbol === "]" || symbol === "}") depth = Math.max(0, depth - 1);
    else if ((symbol === "[" || symbol === "{") && ++depth > MAX_DEPTH) {
      throw InputError.mismatch("JSON nested too deeply", `at most ${MAX_DEPTH} levels, the limit`, placeAt(text, i));
    }
  }
}

export function parseJson(text: string): unknown {
  checkDepth(text);
  try {
    return JSON.parse(text);
  } catch (error) {
    const onError = (code: number, offset: number, length: number) => {
      const found = length ? JSON.stringify(text.slice(offset, offset + Math.min(length, 20))) : "the end of the text";
      const fault = printParseErrorCode(code).replace(/\B[A-Z]/g, " $&");
      throw InputError.mismatch(found, `valid JSON (${fault.toLowerCase()})`, placeAt(text, offset));
    };
    visit(text, { onError }, { disallowComments: true });
    throw new InputError(`this is not valid JSON: ${(error as Error).message}`);
  }
}
