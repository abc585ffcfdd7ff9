/** A map being labelled or built. The layers are the same whatever does the work. */
import { isInside } from "../../canvas/cells.ts";
import type { Painter } from "../../canvas/painter.ts";
import type { Layer, Scene } from "../../contract/scene.ts";
import type { MapSituation } from "./board.ts";
import { drawCave, groundOf } from "./cave.ts";
import { type RegionPicture, regionLayers } from "./picture.ts";
import { regionTable, verdictPanel } from "./verdict.ts";

const LABELS = {
  regions: "Regions in colour",
  frontier: "Frontier",
  parents: "Arrows to parents",
  roots: "Roots",
  current: "Current cell",
};

/** What one algorithm adds to the map. */
export interface Work {
  story: Partial<Scene>;
  draw(painter: Painter, step: number): void;
  layers: Partial<Record<keyof typeof LABELS, Pick<Layer, "legend" | "draw">>>;
  /** Its counts so far, in a few words. */
  tally(step: number): string;
}

function drawCoordinates(painter: Painter, { board }: MapSituation): void {
  if (painter.scale < 44 || painter.geometry.corners) return;
  painter.eachVisible(board, (x, y) => {
    const style = { size: 10 / painter.scale, colour: "muted", align: "left" } as const;
    if (board.sheet.at([x, y]) !== "#") painter.text(`${x},${y}`, [x - 0.45, y + 0.5 - 7 / painter.scale], style);
  });
}

/** With no `work` it is the bare map. `tallied` keeps a strip under the map for the tally. */
export function scanScene(situation: MapSituation, tallied: boolean, work?: Work, picture?: RegionPicture): Scene {
  const { board, trace, host, shows } = situation;
  const ground = groundOf(situation);
  const { width, height } = ground.size;
  const strip = Math.max(height, 0.9 * width) / 15;
  const [{ labels }, verdict, table] = [regionLayers(picture), verdictPanel(situation), regionTable(picture)];

  function drawTally(painter: Painter, step: number): void {
    const text = work?.tally(Math.floor(step)) ?? "";
    const size = Math.min(painter.atLeast(strip * 0.5, 12), 16 / painter.scale);
    painter.text(text, [(width - 1) / 2, height - 0.5 + strip * 0.62], { size, bold: true });
  }

  const layers: Layer[] = [
    ...Object.entries(LABELS).map(([name, label]) => ({ name, label, ...work?.layers[name as keyof typeof LABELS] })),
    { ...labels, draw: (painter, step) => step === trace.length && !painter.numbered && labels.draw?.(painter, step) },
    { name: "coordinates", label: "Coordinates", draw: (painter) => drawCoordinates(painter, situation) },
    ...(tallied ? [{ name: "tally", label: "The counts so far", draw: drawTally }] : []),
  ];

  return {
    ...ground,
    numbers: () => new Map(),
    ...work?.story,
    get size() {
      return { width, height: height + (tallied && shows("tally") ? strip : 0) };
    },
    layers,
    draw: (painter, step) => (work ? work.draw(painter, Math.floor(step)) : drawCave(painter, board)),
    inspect: (cell, step) => (isInside(cell, board) ? work?.story.inspect?.(cell, step) : undefined),
    get panel() {
      return host.editable && picture ? () => verdict(table) : undefined;
    },
  };
}
