import { MAX_VALLEY_SIDE } from "../../../wasm/api/generated/constants.ts";
import { pointOf, type Size } from "../../canvas/cells.ts";
import type { KindStudio } from "../../contract/studio.ts";
import { posthocTrace } from "../../scene/posthoc.ts";
import { Sheet } from "../../scene/sheet.ts";
import { EXAMPLES } from "./examples.ts";
import { legOf, stateByState } from "./search-scene.ts";
import { legsOf, movesOf, type Valley, type ValleySituation } from "./valley.ts";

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

async function posthoc(situation: ValleySituation): Promise<string> {
  const { host, board } = situation;
  const { trace } = await host.trace("solve", stateByState(situation));
  return posthocTrace(trace, board, (event) => ({ minute: trace.cost(event), leg: legOf(trace, event) }), {
    goals: [legsOf(situation) % 2 ? board.exit : board.entrance],
    isWall: (cell) => board.sheet.at(pointOf(board, cell)) === "#",
  });
}

function moves({ result }: ValleySituation): string {
  if (!result?.solution) throw new Error("There is no route to save.");
  return `${movesOf(result.solution.path)}\n`;
}

export default {
  name: "blizzard",
  label: "Blizzards",
  about:
    "Every minute, each blizzard moves one cell and you step or wait. Reach the star as fast as you can without meeting a blizzard.",
  hint: "Drag with the Snow tool to add blizzards, or paste your Advent of Code 2022 day 24 input for both answers.",
  examples: EXAMPLES,
  clear: (valley) =>
    Sheet.filled(valley, (cell) => (valley.isInside(cell) ? "." : (valley.sheet.at(cell) as string))).text,
  resize: { least: 3, most: MAX_VALLEY_SIDE, apply: resized },
  exports: [
    { label: "Route as moves", fileName: "route.txt", spoils: true, make: moves },
    { label: "Posthoc trace (A* or BFS)", fileName: "blizzard.trace.json", spoils: true, make: posthoc },
  ],
} satisfies KindStudio<Valley, "blizzard">;
