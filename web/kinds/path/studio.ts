import type { Point } from "../../../wasm/api/types.ts";
import type { Size } from "../../canvas/cells.ts";
import type { Export, KindStudio } from "../../contract/studio.ts";
import { posthocTrace } from "../../scene/posthoc.ts";
import { finished } from "../../scene/replies.ts";
import { Sheet } from "../../scene/sheet.ts";
import { MAP_EXPORTS } from "../map-exports.ts";
import { type Board, textOf } from "./board.ts";
import { EXAMPLES } from "./examples.ts";
import { scenarioPanel } from "./scenario-panel.ts";
import { withGoal } from "./tools.ts";

/** An endpoint that would be cut off moves to the new edge, and opens its cell. */
function resized({ terrain, start, goals }: Board, size: Size): string {
  const inside = ([x, y]: Point): Point => [Math.min(x, size.width - 1), Math.min(y, size.height - 1)];
  const ends = { start: start && inside(start), goals: goals.map(inside).reduce(withGoal, []) };
  const cells = ends.start ? [ends.start, ...ends.goals] : ends.goals;
  return textOf({ ...ends, terrain: terrain.resized(size, ".").with(cells, (old) => old.replace("#", ".")) });
}

const codingameExport = (label: string, fileName: string, command: "jpsTable" | "jpsRun"): Export<Board, "path"> => ({
  label,
  fileName,
  async make({ host }) {
    const reply = finished(await host.ask(command));
    return reply.text ?? "";
  },
});

export default {
  name: "path",
  label: "Path",
  about: "Draw walls, or drag the start and the goal, and watch the path follow.",
  hint: "Draw walls, or drag the start and the goal, and watch the path follow.",
  examples: EXAMPLES,
  adopts: ["regions"],
  clear: (board) => textOf({ ...board, terrain: Sheet.filled(board, () => ".") }),
  resize: { least: 1, most: 8192, apply: resized },
  panels: [scenarioPanel],
  exports: [
    {
      label: "Posthoc trace",
      fileName: "path.trace.json",
      make: async ({ host, options, board }) => posthocTrace((await host.trace("solve", options)).trace, board),
    },
    codingameExport("JPS+ table", "jps-table.txt", "jpsTable"),
    codingameExport("JPS+ run", "jps-run.txt", "jpsRun"),
    ...MAP_EXPORTS,
  ],
  afterGenerate: () => ({ options: { algorithm: "astar" } }),
} satisfies KindStudio<Board, "path">;
