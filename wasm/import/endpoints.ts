/** Where a start and a goal are, when they are given as numbers rather than drawn. */
import { optionText } from "../api/engine/request.ts";
import type { AnyOptions, KindName } from "../api/types.ts";
import type { Cells } from "./cells.ts";
import { choiceOption, PAIR_ORDER } from "./options.ts";

/** One way to read a file's pairs, as columns and rows. */
export interface Placement {
  order: string;
  start?: number[];
  goal?: number[];
}

/** The start and the goals in the options, if both are there. The core checks them. */
export function givenEndpoints({ start, goal, goals }: AnyOptions): number[][] | undefined {
  if (start === undefined || (goal ?? goals) === undefined) return undefined;
  const pairs = [start, goal ?? goals].flatMap((value) => optionText(value).match(/\d+\s*,\s*\d+/g) ?? []);
  return pairs.length > 1 ? pairs.map((pair) => pair.split(",").map(Number)) : undefined;
}

/** The different ways in which the file's pairs fall inside the grid. */
export function placementsOf({ ends, width, height }: Cells, options: AnyOptions): Placement[] {
  const chosen = choiceOption(options, PAIR_ORDER);
  if (!ends) return [];
  const [columnFirst, rowFirst] = PAIR_ORDER.choices;
  const isSymmetric = [ends.start, ends.goal].every((pair) => !pair || pair[0] === pair[1]);
  const orders = ends.isColumnFirst || isSymmetric ? [columnFirst] : chosen ? [chosen] : [rowFirst, columnFirst];
  return orders
    .map((order) => {
      const [start, goal] = [ends.start, ends.goal].map((pair) => (order === rowFirst ? pair?.toReversed() : pair));
      return { order, start, goal };
    })
    .filter(({ start, goal }) => [start, goal].every((point) => !point || (point[0] < width && point[1] < height)));
}

/** The kind of a map for a caller who names none. A missing endpoint changes what is solved, so a note says so. */
export function kindByEndpoints(
  marked: { start: boolean; goal: boolean },
  options: AnyOptions,
  notes: string[],
): KindName {
  if ((marked.start && marked.goal) || (options.start ?? options.goal ?? options.goals) !== undefined) return "path";
  const found = marked.start ? "a start but no goal" : marked.goal ? "a goal but no start" : "no start and no goal";
  if (options.kind === undefined) notes.push(`Found ${found} in the map.`);
  return "regions";
}
