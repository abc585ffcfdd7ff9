/** The jump table as a view of its own. */

import { cssOf } from "../../canvas/palette.ts";
import type { LegendEntry, Scene } from "../../contract/scene.ts";
import { place } from "../../scene/wording.ts";
import type { SituationAfter } from "./board.ts";
import { drawGround, endpointsLayer, groundScene } from "./ground.ts";
import { lineEntry } from "./marks.ts";
import { sweepTints, TableLayer } from "./table-layer.ts";
import { World } from "./world.ts";

export { TableLayer };

export const JUMP_POINT: LegendEntry = { label: "Jump point", swatch: (on) => on.disc([0, 0], 0.25, "accent") };

const SWEEP_LEGEND = ["Leads to a jump point", "Leads to a wall"].map(
  (label, tint): LegendEntry => ({ label, swatch: (on) => on.square([0, 0], cssOf(sweepTints(on)[tint])) }),
);

export function tableScene(situation: SituationAfter<"jumpTable">): Scene {
  const [{ reply }, world] = [situation, new World(situation)];
  const table = reply && new TableLayer(situation, reply);
  const endpoints = endpointsLayer(world);
  return {
    ...groundScene(world),
    stepCount: table?.endsAt ?? 0,
    code: table?.code,
    marks: table?.marks,
    draw: (painter, step) =>
      drawGround(painter, world, painter.shows("sweeps") ? table?.tinting(painter, Math.floor(step)) : undefined),
    layers: [
      { name: "sweeps", label: "Sweeps", legend: SWEEP_LEGEND },
      {
        ...endpoints,
        draw(painter, step) {
          // They would hide a cell's numbers.
          if (painter.shows("numbers")) painter.context.globalAlpha = 0.3;
          endpoints.draw?.(painter, step);
        },
      },
      {
        name: "points",
        label: "Jump points",
        legend: [JUMP_POINT],
        draw: (painter, step) => table?.drawJumpPoints(painter, Math.floor(step)),
      },
      { name: "numbers", label: "Distances", draw: (painter, step) => table?.drawNumbers(painter, step) },
      { name: "current", label: "Current row", draw: (painter, step) => table?.drawCurrent(painter, Math.floor(step)) },
      {
        name: "rays",
        label: "Rays of the cell pointed at",
        legend: [lineEntry("Jump", "current"), lineEntry("Free steps", "text", 0.1, 0.16)],
        draw: (painter, step) => table?.drawRays(painter, step),
      },
    ],
    explain: (step) =>
      reply?.status
        ? { sentence: "The table is too large for the limits that are set." }
        : (table?.explain(step) ?? { sentence: "" }),
    inspect: (cell, step) => ({ lines: [place(cell), ...(table?.linesFor(cell, step) ?? [])] }),
  };
}
