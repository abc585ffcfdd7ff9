import type { RegionsResult } from "../../../wasm/api/kinds/regions.ts";
import { Sheet } from "../../editor/sheet.ts";
import { finished } from "../../player/replies.ts";
import type { Export, KindStudio } from "../kind.ts";
import { type Board, labellingJob } from "./board.ts";
import { EXAMPLES } from "./examples.ts";
import { Forest } from "./forest.ts";
import { forestScene } from "./forest-scene.ts";
import { bareScene } from "./picture.ts";
import { repairScene } from "./repair-scene.ts";
import { surveyPanel } from "./survey-panel.ts";

const isMazeSeed = (line: string) => /^; maze seed: \d+$/.test(line);

const matrixExport = (label: string, format: string): Export<Board, RegionsResult> => ({
  label,
  fileName: `map.${format}`,
  async make({ host }) {
    const reply = finished(await host.ask("exportMap", { format }));
    return reply.text;
  },
});

export default {
  name: "regions",
  label: "Regions",
  order: 4,
  hint: "Draw walls to cut the map in two, or dig to join it, and watch the verdict change.",
  examples: EXAMPLES,
  clear: (board) => Sheet.filled(board, () => ".").text,
  resize: {
    least: 1,
    most: 8192,
    // These comments speak of the old size.
    apply: ({ sheet }, size) =>
      sheet.withHeader(sheet.header.filter((line) => !/^; (start|goal|maze seed):/.test(line))).resized(size, "#").text,
  },
  views: [
    { name: "repair", label: "Repair", job: labellingJob(false), scene: repairScene },
    {
      name: "maze",
      label: "Building the maze",
      readOnly: true,
      applies: ({ sheet }) => sheet.header.some(isMazeSeed),
      job: () => ({ command: "rebuildMaze", options: {}, traced: true }),
      digests: () => [Forest],
      scene: (situation) => (situation.trace.length ? forestScene(situation, "maze") : bareScene(situation.board)),
    },
  ],
  panels: [surveyPanel],
  // The page has no use for a map in any format but the canonical one.
  hiddenInGenerate: ["format"],
  exports: [matrixExport("Matrix as JSON", "json"), matrixExport("Matrix as CSV", "csv")],
  afterGenerate: ({ generator }) => (generator === "maze" ? { view: "maze" } : {}),
} satisfies KindStudio<Board, RegionsResult>;
