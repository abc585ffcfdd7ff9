/** Dice, boards of them, and their captions, at any size. */
import type { Point } from "../../../wasm/api/types.ts";
import type { Colour, Painter, TextStyle } from "../../canvas/painter.ts";
import { pointOf } from "./board.ts";

/** Where each face has its pips, on a grid of three by three. */
const PIPS = ["", "4", "26", "246", "0268", "02468", "023568"];
/** Faces differ in tint too, which tells boards apart when pips are too small to count. */
const FACES = ["", "#ffffff", "#fdf0c2", "#fbd5ab", "#c5e6d4", "#b7d3f3", "#48506a"];
const INK = "#1d2230";
/** In pixels. A smaller die shows its number, which is easier to read than its pips. */
const SMALLEST_PIPPED = 15;

/** Text about a point of the plane. It grows to 11 pixels, as far as there is likely to be room. */
export function label(painter: Painter, text: string, [x, y]: Readonly<Point>, style: TextStyle = {}): void {
  const { size = 0.28 } = style;
  painter.text(text, [x - 0.5, y - 0.5], { ...style, size: Math.min(painter.atLeast(size, 11), 1.4 * size) });
}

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
  roundedBox(painter, corner, face, FACES[pips] || undefined, pips ? "#6b728699" : "#8884");
  const ink = pips === 6 ? "#fff" : INK;
  if (pips && pixels > 8 && pixels < SMALLEST_PIPPED) {
    painter.text(String(pips), [x + side / 2 - 0.5, y + side / 2 - 0.5], {
      size: side * 0.86,
      colour: ink,
      bold: true,
    });
    return;
  }
  for (const spot of PIPS[pips]) {
    const [across, down] = pointOf(Number(spot)).map((place) => side * (0.28 + 0.22 * place) - 0.5);
    painter.disc([x + across, y + down], side * (pips === 1 ? 0.11 : 0.078), ink);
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

/** On a board as `drawBoard` has it: an arrow into the cell played from each die that it captures. */
export function drawCapture(painter: Painter, cell: Point, captured: Point[], corner: Readonly<Point>, side: number) {
  for (const from of captured) {
    const along = (share: number, axis: number) =>
      corner[axis] + side * (0.18 + 0.32 * (from[axis] + share * (cell[axis] - from[axis]))) - 0.5;
    painter.arrow([along(0.36, 0), along(0.36, 1)], [along(0.72, 0), along(0.72, 1)], "current", side * 0.014);
  }
}

/** Frames one cell of a board as `drawBoard` has it. */
export function markCell(painter: Painter, [column, row]: Point, [x, y]: Readonly<Point>, side: number): void {
  const at: Point = [x + side * (0.02 + 0.32 * column), y + side * (0.02 + 0.32 * row)];
  roundedBox(painter, at, side * 0.32, undefined, "current", painter.atLeast(side * 0.02, 2));
}

/** The puzzle's own board, a die to each cell of the plane. */
export function drawTray(painter: Painter, cells: number[]): void {
  roundedBox(painter, [0, 0], 3, "floor", "line");
  for (const [cell, pips] of cells.entries()) drawDie(painter, pips, pointOf(cell));
}
