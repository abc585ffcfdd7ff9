/** Regions in colour, each with its number, so that colour is never all that tells them apart. */

import type { RegionsResult } from "../../../wasm/api/kinds/regions.ts";
import type { Point } from "../../../wasm/api/types.ts";
import { isInside, numberOf, pointOf } from "../../canvas/cells.ts";
import type { Painter } from "../../canvas/painter.ts";
import type { Layer } from "../../contract/scene.ts";
import { place, plural } from "../../scene/wording.ts";
import { type Board, type Labelling, labellingOf } from "./board.ts";
import { REGIONS_LEGEND, smallRegionTint, tintsOf } from "./cave.ts";

export class RegionPicture {
  readonly labelling: Labelling;
  readonly #board: Board;
  #anchors: Point[] | undefined;

  constructor(board: Board, labelling: Labelling) {
    this.#board = board;
    this.labelling = labelling;
  }

  /** Of a floor cell. */
  tintAt(cell: number): number {
    const { labels, leading } = this.labelling;
    return labels[cell] === leading[0] ? 0 : smallRegionTint(labels[cell]);
  }

  /** For drawCave. */
  floors(painter: Painter): (cell: number) => number {
    const [tints, { labels }] = [tintsOf(painter), this.labelling];
    return (cell) => (labels[cell] < 0 ? 0 : tints[this.tintAt(cell)]);
  }

  /** A number that would run into a larger region's is left out. */
  drawLabels(painter: Painter): void {
    const { leading } = this.labelling;
    if (leading.length === 1) return;
    this.#anchors ??= leading.map((region) => this.#anchorOf(region));
    const [radius, drawn]: [number, Point[]] = [Math.min(painter.atLeast(0.42, 8), 14 / painter.scale), []];
    for (const [rank, anchor] of this.#anchors.entries()) {
      const [at, text] = [painter.place(anchor), String(leading[rank])];
      if (drawn.some(([x, y]) => Math.hypot(x - at[0], y - at[1]) < 2 * radius)) continue;
      drawn.push(at);
      painter.disc(at, radius, "floor");
      painter.text(text, at, { size: 1.3 * radius, bold: true, halo: text.length > 2 });
    }
  }

  /** -1 for a wall, or off the board. */
  regionAt(cell: Point): number {
    return isInside(cell, this.#board) ? this.labelling.labels[numberOf(this.#board, cell)] : -1;
  }

  describe(cell: Point): string[] {
    const region = this.regionAt(cell);
    return [
      place(cell),
      region >= 0 ? `Region ${region}, of ${plural(this.labelling.sizes[region], "cell")}` : "A wall",
    ];
  }

  /** Left, top, right and bottom. */
  boundsOf(region: number): Int32Array {
    return this.labelling.bounds.subarray(4 * region, 4 * region + 4);
  }

  /** The middle of the region's longest run in its middle row. */
  #anchorOf(region: number): Point {
    const [left, top, right, bottom] = this.boundsOf(region);
    const first = ((top + bottom) >> 1) * this.#board.width;
    let [longest, middle] = [0, 0];
    for (let cell = first + left, length = 0; cell <= first + right; cell++) {
      length = this.labelling.labels[cell] === region ? length + 1 : 0;
      if (length > longest) [longest, middle] = [length, cell - (length >> 1)];
    }
    return pointOf(this.#board, middle);
  }
}

export function pictureOf(board: Board, result: RegionsResult | null | undefined): RegionPicture | undefined {
  const labelling = labellingOf(result);
  return labelling && new RegionPicture(board, labelling);
}

/** `regions` is coloured by drawCave. */
export const regionLayers = (picture?: RegionPicture): Record<"regions" | "labels", Layer> => ({
  regions: {
    name: "regions",
    label: "Regions in colour",
    legend: REGIONS_LEGEND.slice(0, picture?.labelling.sizes.length ?? 0),
  },
  labels: { name: "labels", label: "Region numbers", draw: (painter) => picture?.drawLabels(painter) },
});
