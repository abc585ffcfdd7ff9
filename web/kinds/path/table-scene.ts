/** The jump table as a view of its own. */

import type { LegendEntry, Scene } from "../../contract/scene.ts";
import { place } from "../../scene/wording.ts";
import type { PathSituation } from "./board.ts";
import { bareScene, drawEndpoints, strokeSwatch } from "./ground.ts";
import { TableLayer, type TableReply } from "./table-layer.ts";

const LEGEND: LegendEntry[] = [
  { label: "Primary jump point", swatch: (painter) => painter.disc([0, 0], 0.25, "solution") },
  { label: "Leads to a jump point", swatch: "frontier" },
  { label: "Leads to a wall", swatch: "visited" },
  { label: "Jump", swatch: strokeSwatch("current") },
  { label: "Free steps", swatch: strokeSwatch("text", 0.2) },
];

/** From the traced reply of `jumpTable`. */
export function tableScene(situation: PathSituation): Scene {
  const { board, reply } = situation;
  if (!reply) return bareScene(board);
  const table = new TableLayer(situation, "jps+", reply as TableReply);
  return {
    size: board,
    stepCount: table.endsAt,
    legend: LEGEND,
    code: table.code,
    marks: table.marks,
    draw(painter, step) {
      table.draw(painter, Math.floor(step));
      table.drawRays(painter, step);
      // They would hide a cell's numbers.
      painter.context.globalAlpha = 0.3;
      drawEndpoints(painter, board);
      painter.context.globalAlpha = 1;
    },
    explain: (step) =>
      (reply as TableReply).status
        ? { sentence: "The table is too large for the limits that are set." }
        : table.explain(step),
    inspect: (cell, step) => ({ lines: [place(cell), ...table.linesFor(cell, step)] }),
  };
}
