import { MAX_MAP_SIDE } from "../../../wasm/api/generated/constants.ts";
import type { Export, KindStudio } from "../../contract/studio.ts";
import { finished } from "../../scene/replies.ts";
import { Sheet } from "../../scene/sheet.ts";
import { MAP_EXPORTS } from "../map-exports.ts";
import { type Board, HEX_LINE } from "./board.ts";
import { EXAMPLES } from "./examples.ts";
import { surveyPanel } from "./survey-panel.ts";

const matrixExport = (label: string, format: string): Export<Board, "regions"> => ({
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
  about:
    "Can you walk from any floor cell to any other? Cells that touch form a region, and a connected map has just one.",
  hint: "Draw walls to cut the map in two, or dig to join it, and watch the regions change.",
  // The board draws neither.
  offers: (option) => option !== "wrap" && option !== "portals",
  examples: EXAMPLES,
  checksOwnCount: true,
  clear: (board) =>
    Sheet.filled(
      board,
      () => ".",
      board.sheet.header.filter((line) => line.startsWith(HEX_LINE)),
    ).text,
  resize: {
    least: 1,
    most: MAX_MAP_SIDE,
    apply({ sheet }, size) {
      // A line that names cells may name some that are cut away.
      const shrinks = size.width < sheet.width || size.height < sheet.height;
      const header = sheet.header.filter((line) => !(shrinks && /^; [^:]+: \d+(-\d+)?,\d/.test(line)));
      return sheet.withHeader(header).resized(size, "#").text;
    },
  },
  panels: [surveyPanel],
  // The page has no use for a map in any format but the canonical one.
  hiddenInGenerate: ["format"],
  rulesInGenerate: ["hex"],
  exports: [matrixExport("Matrix as JSON", "json"), matrixExport("Matrix as CSV", "csv"), ...MAP_EXPORTS],
  afterGenerate: ({ generator }) => (generator === "maze" ? { view: "maze" } : {}),
} satisfies KindStudio<Board, "regions">;
