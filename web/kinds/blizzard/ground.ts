/** The valley itself: a floor between snow-capped peaks, and the clock on its top wall. */
import type { Painter } from "../../canvas/painter.ts";
import { cssOf, mix } from "../../canvas/palette.ts";
import { canDrawBlizzards, iceOf } from "./snow.ts";
import type { Valley } from "./valley.ts";

const WALL = "#".charCodeAt(0);
/** By the bits of Valley.sky. */
const COUNTS = [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4];
const WHITE = -1;
const SMALLEST_PEAK = 13;

function drawPeaks(painter: Painter, valley: Valley): void {
  const { context, palette } = painter;
  const pass = (whiteness: number, outline: (height: number) => number[][]) => {
    context.beginPath();
    painter.eachVisible(valley, (x, y, cell) => {
      if (valley.codes[cell] !== WALL) return;
      const height = 0.56 + 0.05 * ((x * x * 3 + y * y * 7 + x) % 5);
      for (const [index, [aside, down]] of outline(height).entries())
        context[index ? "lineTo" : "moveTo"](x + 0.5 + aside, y + 0.9 - height + down * height);
    });
    context.fillStyle = cssOf(mix(palette.pixel.wall, WHITE, whiteness));
    context.fill();
  };
  pass(0.14, () => [
    [0, 0],
    [0.46, 1],
    [-0.46, 1],
  ]);
  pass(0.72, () => [
    [0, 0],
    [0.19, 0.42],
    [0.07, 0.33],
    [0, 0.46],
    [-0.07, 0.33],
    [-0.19, 0.42],
  ]);
}

/** `shade` gives a cell's pixel, or 0 to leave it bare. Far out, the layer `blizzards` is drawn in this pass too. */
export function drawValley(painter: Painter, valley: Valley, minute: number, shade?: (cell: number) => number): void {
  const [{ palette }, { codes }] = [painter, valley];
  const { floor, wall } = palette.pixel;
  const hazy = painter.shows("blizzards") && !canDrawBlizzards(painter, painter.visible(valley));
  const sky = valley.sky(Math.round(minute));
  const hazes = COUNTS.map((count) => iceOf(palette, count && 0.25 + 0.15 * count));
  painter.cells(valley, (cell, x, y) => {
    if (codes[cell] === WALL) return wall;
    const blizzards = hazy && y > 0 && y < valley.height - 1 ? sky(x, y) : 0;
    return blizzards ? hazes[blizzards] : shade?.(cell) || floor;
  });
  painter.gridLines(valley);
  if (painter.scale >= SMALLEST_PEAK) drawPeaks(painter, valley);
}

/** On the side away from the entrance. */
export function drawClock(painter: Painter, valley: Valley, words: string): void {
  const { context } = painter;
  const size = Math.min(painter.atLeast(0.3, 12), valley.width / 8);
  const [width, height] = [size * (0.6 * words.length + 1.3), 1.7 * size];
  const margin = Math.max(2 / painter.scale, (1 - height) / 2);
  const left = valley.entrance[0] > valley.width / 2 ? margin : valley.width - width - margin;
  context.beginPath();
  context.roundRect(left, margin, width, height, height / 2);
  context.fillStyle = painter.palette.css.floor;
  context.fill();
  painter.text(words, [left + width / 2 - 0.5, margin + height / 2 - 0.5], { size, bold: true });
}
