import { MAX_MAP_SIDE } from "../../../wasm/api/generated/constants.ts";
import type { AnyOptions } from "../../../wasm/api/types.ts";
import type { Export, KindStudio } from "../../contract/studio.ts";
import { posthocTrace } from "../../scene/posthoc.ts";
import { finished } from "../../scene/replies.ts";
import { Sheet } from "../../scene/sheet.ts";
import { MAP_EXPORTS } from "../map-exports.ts";
import type { Board, PathSituation } from "./board.ts";
import { EXAMPLES } from "./examples.ts";
import { plainLayout } from "./layout.ts";
import { textOf } from "./layout-text.ts";
import { resized } from "./resize.ts";
import { scenarioPanel } from "./scenario-panel.ts";
import { World } from "./world.ts";

const codingameExport = (label: string, fileName: string, command: "jpsTable" | "jpsRun"): Export<Board, "path"> => ({
  label,
  fileName,
  spoils: true,
  async make({ host }) {
    const reply = finished(await host.ask(command));
    return reply.text ?? "";
  },
});

async function posthoc(situation: PathSituation): Promise<string> {
  const [{ host, options, board }, { floods, goals }] = [situation, new World(situation)];
  const scenery = { goals: floods ? [] : goals, isWall: (cell: number) => !board.grades[cell] };
  return posthocTrace((await host.trace("solve", options)).trace, board, undefined, scenery);
}

/** The form leaves out an option that would change nothing in the picture. */
function offers(option: string, board: Board, options: AnyOptions): boolean {
  const { geometry, turnCost, diagonal } = new World({ board, options });
  if (["diagonal", "diagonalCost", "unitSize", "smooth"].includes(option) && geometry.corners) return false;
  if (option === "terrainCosts") return board.costs.length + board.types.size > 0;
  if (option === "diagonalCost") return diagonal !== "none";
  return option === "facing" ? turnCost > 0 : option !== "everyCell" && option !== "cornersOnly";
}

export default {
  name: "path",
  label: "Path",
  about:
    "Find the shortest path from the dot to the star. Walls block it, and rough ground costs more. Draw on the map, or drag either end.",
  hint: "Draw walls, or drag the start and the goal, and watch the path follow.",
  examples: EXAMPLES,
  offers,
  needsWholeScript: ({ algorithm, sight }) =>
    ["hpa", "ch", "dstar-lite"].includes(String(algorithm)) || sight !== undefined,
  textFields: ["terrainCosts"],
  adopts: ["regions"],
  clear: ({ start, goals, hex, ...size }) =>
    textOf({ ...plainLayout(Sheet.filled(size, () => ".")), start, goals, hex }),
  resize: { least: 1, most: MAX_MAP_SIDE, apply: resized },
  panels: [scenarioPanel],
  exports: [
    {
      label: "Posthoc trace",
      fileName: "path.trace.json",
      spoils: true,
      make: posthoc,
    },
    codingameExport("JPS+ table", "jps-table.txt", "jpsTable"),
    codingameExport("JPS+ run", "jps-run.txt", "jpsRun"),
    ...MAP_EXPORTS,
  ],
  afterGenerate: () => ({ options: { algorithm: "astar" } }),
} satisfies KindStudio<Board, "path">;
