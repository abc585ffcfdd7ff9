/**
 * How an article's markup refers to the results of its figures.
 *
 * A value is a number, a word, or a figure's id followed by fields of its result, such as `astar.stats.expanded`.
 * An array also has `length` and `max`, and `a - b` subtracts. A condition is a value that must be present, or a
 * comparison with `=`, `!=`, `<` or `>`. Conditions are joined with `and`. A missing value fails every condition.
 */

/** By the figure's id. A figure whose run failed has none. */
export type Results = ReadonlyMap<string, unknown>;

const REFERENCE = /^([a-z][\w-]*)\.(.+)/i;

export const figureIdsIn = (expression: string): string[] =>
  expression.split(/\s+/).flatMap((word) => REFERENCE.exec(word)?.[1] ?? []);

function fieldOf(owner: unknown, name: string): unknown {
  if (name === "max" && Array.isArray(owner)) return Math.max(0, ...owner);
  return (owner as Record<string, unknown> | null | undefined)?.[name];
}

function operandOf(word: string, results: Results): unknown {
  const [, id, fields] = REFERENCE.exec(word) ?? [];
  const value = id ? fields.split(".").reduce(fieldOf, results.get(id)) : word;
  // Counts that may pass 2^53 come as strings of digits.
  if (typeof value === "string" && /^\d+$/.test(value) && id) return BigInt(value);
  if (typeof value === "string" && /^[\d.]+$/.test(value)) return Number(value);
  // Numbers are compared as they are printed, so that the text never calls 20.49 less than 20.49.
  return typeof value === "number" ? Math.round(value * 100) / 100 : (value ?? undefined);
}

/** Undefined if it is missing. */
export function evaluate(expression: string, results: Results): unknown {
  const [first, second] = expression.trim().split(/\s+-\s+/);
  const value = operandOf(first, results);
  if (!second) return value;
  const difference = Number(value) - Number(operandOf(second, results));
  return Number.isNaN(difference) ? undefined : difference;
}

export function holds(condition: string, results: Results): boolean {
  return condition.split(/\s+and\s+/).every((clause) => {
    const [left, operator, right] = clause.split(/\s+(!=|[=<>])\s+/);
    if (!operator) return Boolean(evaluate(left, results));
    const [a, b] = [evaluate(left, results), evaluate(right, results)];
    if (a === undefined || b === undefined) return false;
    if (operator === "<") return Number(a) < Number(b);
    if (operator === ">") return Number(a) > Number(b);
    return (String(a) === String(b)) === (operator === "=");
  });
}

/** With a `unit`, such as "cell", the noun follows in the singular or the plural. */
export function format(value: unknown, unit?: string): string {
  if (value === undefined) return "?";
  const text = Array.isArray(value)
    ? new Intl.ListFormat("en-GB").format(value.map((each) => format(each)))
    : (value as number).toLocaleString("en-US");
  return unit ? `${text} ${unit}${text === "1" ? "" : "s"}` : text;
}
