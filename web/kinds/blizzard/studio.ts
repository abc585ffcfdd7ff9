import type { Size } from "../../canvas/cells.ts";
import type { KindStudio } from "../../contract/studio.ts";
import { posthocTrace } from "../../scene/posthoc.ts";
import { Sheet } from "../../scene/sheet.ts";
import { EXAMPLES } from "./examples.ts";
import { legOf } from "./search-scene.ts";
import { HEADINGS, type Valley, type ValleySituation } from "./valley.ts";

/** The inside is cropped or padded. A gap in the last column stays there. */
function resized(valley: Valley, size: Size): string {
  const [right, bottom] = [size.width - 1, size.height - 1];
  const column = (x: number) => (x >= valley.width - 2 && x > 1 ? right - 1 : Math.min(x, right - 1));
  const sheet = Sheet.filled(size, ([x, y]) => {
    if (y === 0 || y === bottom) return x === column((y ? valley.exit : valley.entrance)[0]) ? "." : "#";
    if (x === 0 || x === right) return "#";
    return valley.isInside([x, y]) ? (valley.sheet.at([x, y]) as string) : ".";
  });
  return sheet.withHeader(valley.sheet.header).text;
}

/** Posthoc shows one state at a time, which `bitset` never has; A* stands in for it. */
async function posthoc({ host, options, board }: ValleySituation): Promise<string> {
  const { trace } = await host.trace("solve", {
    ...options,
    algorithm: options.algorithm === "bfs" ? "bfs" : "astar",
  });
  return posthocTrace(trace, board, (event) => ({ minute: trace.cost(event), leg: legOf(trace, event) }));
}

function moves({ result }: ValleySituation): string {
  if (!result?.solution) throw new Error("There is no route to save.");
  const { path } = result.solution;
  const move = (x: number, y: number) => HEADINGS.find(({ dx, dy }) => dx === x && dy === y)?.symbol ?? ".";
  return `${path
    .slice(1)
    .map(([x, y], before) => move(x - path[before][0], y - path[before][1]))
    .join("")}\n`;
}

export default {
  name: "blizzard",
  label: "Blizzards",
  about: "Paste your Advent of Code 2022 day 24 input for both answers, or paint blizzards as they stand at minute 0.",
  hint: "Paste your Advent of Code 2022 day 24 input for both answers, or paint blizzards as they stand at minute 0.",
  examples: EXAMPLES,
  clear: (valley) =>
    Sheet.filled(valley, (cell) => (valley.isInside(cell) ? "." : (valley.sheet.at(cell) as string))).text,
  resize: { least: 3, most: 2048, apply: resized },
  exports: [
    { label: "Route as moves", fileName: "route.txt", make: moves },
    { label: "Posthoc trace (A* or BFS)", fileName: "blizzard.trace.json", make: posthoc },
  ],
} satisfies KindStudio<Valley, "blizzard">;
