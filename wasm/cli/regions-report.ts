/** What `solve` says about a map's regions, besides their number. */
import type { RegionsSolution } from "../api/index.ts";

export function regionNotes({ joined, bounds, labels }: RegionsSolution): string[] {
  return [
    ...(joined === undefined ? [] : [`The cells are ${joined ? "" : "not "}connected.`]),
    ...(bounds || labels ? ["Add --json to see the bounds and labels."] : []),
  ];
}

export function whyNotConnected(sizes: number[]): string {
  if (sizes.length === 0) return "The map is not connected: it has no floor cell.";
  const cutOff = sizes.reduce((sum, size) => sum + size) - sizes.reduce((a, b) => Math.max(a, b));
  return `The map is not connected: it has ${sizes.length} regions, with ${cutOff} cell(s) outside the largest.`;
}
