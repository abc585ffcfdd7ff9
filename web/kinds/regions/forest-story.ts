/** A union-find in words. */

import { SetEvent } from "../../../wasm/api/kinds/regions.ts";
import { EventType } from "../../../wasm/api/trace.ts";
import type { Size } from "../../canvas/cells.ts";
import { pointOf } from "../../canvas/cells.ts";
import { summaryWords } from "../../scene/search-story.ts";
import { place, plural } from "../../scene/wording.ts";
import type { Forest } from "./forest.ts";
import { outcomeOf } from "./verdict.ts";

/** Each kind of line stands at the same place in all of them, except that the naive one has no `shorten`. */
const Line = { loop: 0, take: 1, find: 3, shorten: 4, same: 5, unite: 6 };

const BY_RANK = [
  "    find the roots of both",
  "    compress both paths",
  "    if the roots are equal, skip",
  "    put the lower rank under the higher",
];
const CELLS = [
  "for each floor cell, row by row:",
  "  make it a set of its own",
  "  for each neighbour already scanned:",
];

/** By a descriptor's `steps`, and for the maze. */
export const CODE = {
  "ranked-forest": [...CELLS, ...BY_RANK],
  "naive-forest": [
    ...CELLS,
    BY_RANK[0],
    "    (the pointers stay as they are)",
    BY_RANK[2],
    "    put its root under this cell's",
  ],
  "run-forest": [
    "for each run of floor cells:",
    "  take the label above, or a new one",
    "  for each further run it touches:",
    BY_RANK[0],
    "    halve both paths",
    BY_RANK[2],
    "    put the newer root under the older",
  ],
  maze: [
    "make each junction a set of its own",
    "for each wall, in random order:",
    "  for the junctions on its two sides:",
    ...BY_RANK,
    "    open the wall",
  ],
};

export type Method = keyof typeof CODE;

export function explainForest(
  forest: Forest,
  method: Method,
  size: Size,
  event: number,
): { sentence: string; line?: number } {
  const { trace } = forest;
  if (event < 0) return { sentence: method === "maze" ? "Every cell starts as a wall." : "The scan has not started." };
  const name = (node: number) => place(pointOf(size, forest.homeOf[node]));
  const { type, node, parent, cell, detail } = trace.event(event);
  const here = place(pointOf(size, cell));
  const said = (line: number, sentence: string) => ({ sentence, line });
  switch (type) {
    case EventType.take:
      if (method === "maze") {
        return parent < 0
          ? said(0, `The junction ${here} is a set of its own.`)
          : said(7, `Opened the wall at ${here}.`);
      }
      if (method !== "run-forest") return said(Line.take, `Scanned ${here}: it starts as a set of its own.`);
      return said(
        Line.take,
        `The run of ${plural(detail, "cell")} from ${here} ${parent < 0 ? "touches none above, so it starts a set" : `touches one above, and takes its label, that of ${name(node)}`}.`,
      );
    case SetEvent.findRoot:
      return said(Line.find, `From ${name(node)}, followed ${plural(detail, "pointer")} to the root ${name(parent)}.`);
    case SetEvent.shorten:
      return said(Line.shorten, `${name(node)} now points straight at ${name(parent)}, so its next find is shorter.`);
    case SetEvent.alreadyJoined: {
      const outcome = method === "maze" ? `the wall at ${here} stays` : "there is nothing to join";
      return said(Line.same, `${name(node)} and ${name(parent)} have the same root, so ${outcome}.`);
    }
    case SetEvent.unite:
      return said(
        Line.unite,
        `The root ${name(node)} now points at ${name(parent)}, making one set of ${plural(forest.sizeAfter[event], "cell")}.`,
      );
    case EventType.summary:
      return said(Line.loop, summaryWords(trace, event));
    default:
      return { sentence: `The scan is over, and each set is a region: ${outcomeOf(detail)}.` };
  }
}
