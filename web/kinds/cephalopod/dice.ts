/** Dice, and boards of them at any size. */
import type { Point } from "../../../wasm/api/types.ts";
import type { Colour, Painter } from "../../canvas/painter.ts";
import { pointOf } from "./board.ts";

/** Where each face has its pips, on a grid of three by three. */
const PIPS = ["", "4", "26", "246", "0268", "02468", "023568"];
/** Faces differ in tint too, which tells boards apart when pips are too small to count. */
const FACES = ["", "#ffffff", "#fdf0c2", "#fbd5ab", "#c5e6d4", "#b7d3f3", "#48506a"];
const INK = "#1d2230";

export function roundedBox(
  painter: Painter,
  [x, y]: Readonly<Point>,
  side: number,
  fill?: Colour,
  edge?: Colour,
  width = 0,
) {
  const { context } = painter;
  context.beginPath();
  context.roundRect(x, y, side, side, Math.min(side * 0.16, 0.16));
  if (fill) {
    context.fillStyle = painter.css(fill);
    context.fill();
  }
  if (edge) {
    context.strokeStyle = painter.css(edge);
    context.lineWidth = painter.atLeast(width, 1);
    context.stroke();
  }
}

/** In the square of that side whose corner is `at`. No pips is an empty cell. */
export function drawDie(painter: Painter, pips: number, [x, y]: Readonly<Point> = [0, 0], side = 1): void {
  const [margin, pixels] = [side * 0.07, side * painter.scale];
  const corner: Point = [x + margin, y + margin];
  const face = side - 2 * margin;
  if (pips && pixels > 24) roundedBox(painter, [x + margin, y + 1.6 * margin], face, "#0004");
  roundedBox(painter, corner, face, FACES[pips] || undefined, pips ? "#6b728699" : "#8886");
  for (const spot of PIPS[pips]) {
    const [across, down] = pointOf(Number(spot)).map((place) => side * (0.28 + 0.22 * place) - 0.5);
    painter.disc([x + across, y + down], side * (pips === 1 ? 0.11 : 0.078), pips === 6 ? "#fff" : INK);
  }
}

export function drawBoard(
  painter: Painter,
  cells: number[],
  [x, y]: Readonly<Point>,
  side: number,
  edge: Colour = "line",
) {
  roundedBox(painter, [x, y], side, "floor", edge, edge === "line" ? 0 : 0.04);
  const [rim, pitch] = [side * 0.02, side * 0.32];
  cells.forEach((pips, cell) => {
    const [column, row] = pointOf(cell);
    drawDie(painter, pips, [x + rim + column * pitch, y + rim + row * pitch], pitch);
  });
}
