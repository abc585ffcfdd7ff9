import type { AnyOptions } from "../../types.ts";

/** The kind of a map for a caller who names none. A missing endpoint changes the question, so a note says so. */
export function kindByEndpoints(
  marked: { start: boolean; goal: boolean },
  options: AnyOptions,
  notes: string[],
): "path" | "regions" {
  if ((marked.start && marked.goal) || (options.start ?? options.goal ?? options.goals) !== undefined) return "path";
  const found = marked.start ? "a start but no goal" : marked.goal ? "a goal but no start" : "no start and no goal";
  if (options.kind === undefined) notes.push(`Found ${found} in the map.`);
  return "regions";
}
