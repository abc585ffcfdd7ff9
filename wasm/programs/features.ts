/** What test puzzles may have beyond walls and floor. */
import { hasCosts } from "../api/own-search/check.ts";
import type { AnyOptions } from "../api/types.ts";

/** What a program need not handle unless its own puzzle has it: terrain costs, and several goals. */
export const FEATURES = ["costs", "goals"] as const;
export type Feature = (typeof FEATURES)[number];

/** Of a canonical text, with its kind among the options. */
export function featuresOf(text: string, { kind, goals }: AnyOptions): Feature[] {
  const goal = kind === "path" ? /G/g : kind === "slide" ? /[oO]/g : undefined;
  const hasGoals = Boolean(goals) || (goal && (text.replace(/^;.*/gm, "").match(goal) ?? []).length > 1);
  return FEATURES.filter((feature) => (feature === "costs" ? kind === "path" && hasCosts(text) : hasGoals));
}
