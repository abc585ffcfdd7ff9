import type { PathResult } from "../../../wasm/api/kinds/path.ts";
import type { Point } from "../../../wasm/api/types.ts";
import type { Size } from "../../canvas/cells.ts";
import { Sheet } from "../../editor/sheet.ts";
import { finished } from "../../player/replies.ts";
import { posthocTrace } from "../../share/posthoc.ts";
import type { Export, KindStudio } from "../kind.ts";
import { type Board, textOf } from "./board.ts";
import { EXAMPLES } from "./examples.ts";
import { fieldScene } from "./field-scene.ts";
import { scenarioPanel } from "./scenario-panel.ts";
import { costBrush, placing, withGoal } from "./tools.ts";

/** An endpoint that would be cut off moves to the new edge, and opens its cell. */
function resized({ terrain, start, goals }: Board, size: Size): string {
  const inside = ([x, y]: Point): Point => [Math.min(x, size.width - 1), Math.min(y, size.height - 1)];
  const ends = { start: start && inside(start), goals: goals.map(inside).reduce(withGoal, []) };
  const cells = ends.start ? [ends.start, ...ends.goals] : ends.goals;
  return textOf({ ...ends, terrain: terrain.resized(size, ".").with(cells, (old) => old.replace("#", ".")) });
}

const codingameExport = (
  label: string,
  fileName: string,
  command: "jpsTable" | "jpsRun",
): Export<Board, PathResult> => ({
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
  order: 1,
  hint: "Draw walls, or drag the start and the goal, and watch the path follow.",
  examples: EXAMPLES,
  adopts: ["regions"],
  clear: (board) => textOf({ ...board, terrain: Sheet.filled(board, () => ".") }),
  resize: { least: 1, most: 8192, apply: resized },
  views: [
    {
      name: "distances",
      label: "Distances",
      job: ({ diagonal, memoryLimitMb }) => ({
        command: "distances",
        options: { diagonal, memoryLimitMb },
        traced: false,
      }),
      scene: fieldScene,
    },
  ],
  tools: [
    costBrush("dearer", "Cost + 1", "+", (old) => (old === "#" ? old : String(Math.min(9, (Number(old) || 1) + 1)))),
    {
      name: "extra-goal",
      label: "Another goal",
      swatch(painter) {
        painter.goal([0, 0]);
        painter.text("+", [0.28, -0.25], { size: 0.8, bold: true, halo: true });
      },
      press: placing(({ goals }, cell) => ({ goals: withGoal(goals, cell) })),
    },
  ],
  panels: [scenarioPanel],
  exports: [
    {
      label: "Posthoc trace",
      fileName: "path.trace.json",
      make: async ({ host, options, board }) => posthocTrace((await host.trace("solve", options)).trace, board),
    },
    codingameExport("JPS+ table", "jps-table.txt", "jpsTable"),
    codingameExport("JPS+ run", "jps-run.txt", "jpsRun"),
  ],
  afterGenerate: () => ({ options: { algorithm: "astar" } }),
} satisfies KindStudio<Board, PathResult>;
