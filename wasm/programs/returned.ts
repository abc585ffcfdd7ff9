/** What a search returned, in any of the forms in which people return it. Nothing that comes from a program is trusted. */
import { ProgramError } from "./program.ts";

/** An empty path says that there is none. */
export type Returned = { path: number[][]; answer?: undefined } | { path?: undefined; answer: number };

const AXES = [
  ["x", "y"],
  ["row", "col"],
  ["row", "column"],
  ["r", "c"],
  ["i", "j"],
];

export function shown(value: unknown): string {
  try {
    return String(JSON.stringify(value)).slice(0, 60);
  } catch {
    return String(value);
  }
}

function numbersOf(state: unknown): unknown[] {
  if (typeof state === "string") return (state.match(/-?\d+/g) ?? []).map(Number);
  if (Array.isArray(state)) return state.flat();
  const fields: Record<string, unknown> = Object(state);
  const inner = fields.state ?? fields.position ?? fields.pos ?? fields.cell;
  if (inner !== undefined && inner !== state) return numbersOf(inner);
  return AXES.find((names) => names.every((name) => name in fields))?.map((name) => fields[name]) ?? [];
}

/** What a program may return, or throw, to say that there is no path. */
export const SAYS_NO_PATH = /\bno (valid )?(path|route|solution)|unreachable|unsolvable|(path|route) not found/i;

const isNone = (value: unknown) =>
  (typeof value === "string" && SAYS_NO_PATH.test(value)) ||
  value === undefined ||
  value === null ||
  value === false ||
  value === Infinity ||
  value === -1;

function pathIn(value: unknown, count: number): number[][] | undefined {
  const path = Array.isArray(value) ? value.map(numbersOf) : undefined;
  const isState = (numbers: unknown[]): numbers is number[] =>
    numbers.length === count && numbers.every(Number.isSafeInteger);
  return path?.every(isState) ? path : undefined;
}

/** `count` is how many numbers a state has. The path may come with other things, as in `return path, cost`. */
export function readReturned(returned: unknown, count: number, name: string): Returned {
  const value = typeof returned === "bigint" ? Number(returned) : returned;
  if (isNone(value)) return { path: [] };
  if (typeof value === "number" && Math.abs(value) < 1e15) return { answer: value };
  const fields: Record<string, unknown> = typeof value === "object" ? Object(value) : {};
  const parts = "path" in fields ? [fields.path] : Array.isArray(value) && value.length <= 4 ? value : [];
  const path = [value, ...parts].map((part) => pathIn(part, count)).find(Boolean);
  if (path) return { path };
  if (parts.length > 0 && isNone(parts[0])) return { path: [] };
  throw new ProgramError(
    `${name} returned ${shown(value)}. It should return the path as a list, its cost, or nothing.`,
  );
}
