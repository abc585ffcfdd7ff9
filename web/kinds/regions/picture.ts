/** Regions in colour, each with its number, so that colour is never all that tells them apart. */

import type { Point } from "../../../wasm/api/types.ts";
import { numberOf, pointOf } from "../../canvas/cells.ts";
import type { Painter } from "../../canvas/painter.ts";
import { cssOf, mix, rgb } from "../../canvas/palette.ts";
import type { LegendEntry, Scene } from "../../contract/scene.ts";
import { place, plural } from "../../scene/wording.ts";
import { type Board, type Labelling, labellingOf, type MapSituation, WALL } from "./board.ts";

/**
 * The first is kept for the largest region. Most of the light ones are from Paul Tol's "light" scheme for colour-blind
 * readers; the dark ones are the same hues, darker than a wall.
 */
const LIGHT_TINTS = [0x77aadd, 0xee8866, 0xeedd88, 0x44bb99, 0xffaabb, 0xbbcc33, 0xbbaaee];
const DARK_TINTS = [0x14457f, 0x9a3c12, 0x776600, 0x006b50, 0x8c2455, 0x426600, 0x50309a];

export function tintsOf({ palette: { dark, pixel } }: Painter): number[] {
  const soften = (tint: number) => mix(rgb(tint >> 16, (tint >> 8) & 255, tint & 255), pixel.floor, 0.25);
  return (dark ? DARK_TINTS : LIGHT_TINTS).map(soften);
}

export const lesserTint = (number: number): number => 1 + (number % (LIGHT_TINTS.length - 1));
export const tintOf = ({ leading }: Labelling, region: number): number =>
  region === leading[0] ? 0 : lesserTint(region);

export const WALL_ENTRY: LegendEntry = { label: "Wall", swatch: "wall" };
export const tintEntry = (label: string, tint: number): LegendEntry => ({
  label,
  swatch: (painter) => painter.square([0, 0], cssOf(tintsOf(painter)[tint])),
});

export function drawBare(painter: Painter, board: Board): void {
  const { wall, floor } = painter.palette.pixel;
  painter.cells(board, (cell) => (board.codes[cell] === WALL ? wall : floor));
  painter.gridLines(board);
}

export function bareScene(board: Board): Scene {
  return { size: board, stepCount: 0, legend: [WALL_ENTRY], draw: (painter) => drawBare(painter, board) };
}

export class RegionPicture {
  readonly labelling: Labelling;
  readonly #board: Board;
  #anchors: Point[] | undefined;

  constructor(board: Board, labelling: Labelling) {
    this.#board = board;
    this.labelling = labelling;
  }

  drawCells(painter: Painter): void {
    const { labelling } = this;
    const [{ labels }, tints, { wall }] = [labelling, tintsOf(painter), painter.palette.pixel];
    painter.cells(this.#board, (cell) => (labels[cell] < 0 ? wall : tints[tintOf(labelling, labels[cell])]));
    painter.gridLines(this.#board);
  }

  drawNumbers(painter: Painter): void {
    const { leading } = this.labelling;
    if (leading.length === 1) return;
    this.#anchors ??= leading.map((region) => this.#anchorOf(region));
    const size = painter.atLeast(0.7, 12);
    for (const [rank, anchor] of this.#anchors.entries()) {
      painter.text(String(leading[rank]), anchor, { size, bold: true, halo: true });
    }
  }

  describe(cell: Point): string[] {
    const { labels, sizes } = this.labelling;
    const region = labels[numberOf(this.#board, cell)];
    return [place(cell), region >= 0 ? `Region ${region}, of ${plural(sizes[region], "cell")}` : "A wall"];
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

export function pictureOf(situation: MapSituation): RegionPicture | undefined {
  const labelling = labellingOf(situation);
  return labelling && new RegionPicture(situation.board, labelling);
}
