/** A grid whose rows or cells stand under their numbers, as pandas and key-value stores save it. */
import { isSequence } from "../text/table-margins.ts";
import { isRecord } from "./parse.ts";

/** The values of an object whose keys count from 0 or from 1. */
function numbered(value: unknown): unknown[] | undefined {
  const keys = isRecord(value) ? Object.keys(value) : [];
  return keys.length > 1 && /^\d$/.test(keys[0]) && isSequence(keys) ? Object.values(value as object) : undefined;
}

/** The rows. Plain values under two numbers are pandas', which puts the column first. */
export function keyedRows(json: unknown): { rows: unknown[][]; isColumnFirst: boolean } | undefined {
  const outer = Array.isArray(json) ? json : numbered(json);
  if (!outer || outer.length < 2 || (outer === json && !numbered(outer[0]))) return undefined;
  const lines = outer.map((line): unknown[] => (Array.isArray(line) ? line : (numbered(line) ?? [])));
  if (!lines.every(({ length }) => length > 0 && length === lines[0].length)) return undefined;
  const isColumnFirst = outer !== json && isRecord(outer[0]) && !isRecord(lines[0][0]);
  return { rows: isColumnFirst ? lines[0].map((_, y) => lines.map((column) => column[y])) : lines, isColumnFirst };
}
