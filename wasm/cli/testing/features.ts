/** What random puzzles may have beyond walls and floor: what the user's own puzzles have, and what is asked for. */
import { FEATURES, type Feature, featuresOf } from "../../programs/features.ts";
import { type Flag, type Invocation, UsageError } from "../command.ts";
import type { Puzzle } from "./calling.ts";

export const FEATURES_FLAG: Flag = {
  value: "LIST",
  help: "Features to add to the random puzzles: costs, goals or both",
};

export function featuresFor({ features = "" }: Invocation["flags"], puzzles: Puzzle[]): Feature[] {
  const asked = String(features)
    .split(/[\s,]+/)
    .filter(Boolean);
  const unknown = asked.find((word) => !FEATURES.some((each) => each === word));
  if (unknown) throw new UsageError(`--features takes ${FEATURES.join(" and ")}, not "${unknown}"`);
  const present = puzzles.flatMap(({ text, options }) => featuresOf(text, options));
  return FEATURES.filter((each) => asked.includes(each) || present.includes(each));
}
