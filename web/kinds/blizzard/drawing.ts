/** The valley, its blizzards and the walker. */

import type { Point } from "../../../wasm/api/types.ts";
import { samePoint } from "../../canvas/cells.ts";
import { eased, glide } from "../../canvas/motion.ts";
import type { Bounds, Painter } from "../../canvas/painter.ts";
import { mix } from "../../canvas/palette.ts";
import type { Pen } from "../../canvas/surface.ts";
import type { LegendEntry } from "../../contract/scene.ts";
import { HEADINGS, type Heading, type Valley } from "./valley.ts";

const WALL = "#".charCodeAt(0);
/** By the bits of Valley.sky. */
const COUNTS = [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4];
const TRAIL_MINUTES = 2000;

/**
 * A lone blizzard fills its cell. In a `crowd` of 1 it shrinks into the quarter that it points to, so that four on one
 * cell make a diamond and none hides another.
 */
function arrowhead(context: Pen, { dx, dy }: Heading, x: number, y: number, crowd: number): void {
  const size = 0.56 - 0.23 * crowd;
  const tip = 0.3 + 0.18 * crowd;
  const tipX = x + 0.5 + tip * dx;
  const tipY = y + 0.5 + tip * dy;
  context.moveTo(tipX, tipY);
  context.lineTo(tipX - size * (dx + 0.45 * dy), tipY - size * (dy - 0.45 * dx));
  context.lineTo(tipX - size * 0.75 * dx, tipY - size * 0.75 * dy);
  context.lineTo(tipX - size * (dx - 0.45 * dy), tipY - size * (dy + 0.45 * dx));
}

/** Otherwise they are too small or too many, and a shade stands for them. */
export const canDrawBlizzards = (painter: Painter, { left, top, right, bottom }: Bounds): boolean =>
  painter.scale >= 5 && (right - left) * (bottom - top) < 8000;

export function drawBlizzards(painter: Painter, valley: Valley, minute: number, bounds: Bounds): void {
  const { context } = painter;
  const [now, next, ahead] = [valley.sky(Math.floor(minute)), valley.sky(Math.floor(minute) + 1), eased(minute % 1)];
  const crowded = (blizzards: number) => (COUNTS[blizzards] > 1 ? 1 : 0);
  context.save();
  context.beginPath();
  context.rect(1, 1, valley.width - 2, valley.height - 2);
  context.clip();
  context.fillStyle = painter.palette.css.muted;
  for (let y = Math.max(0, bounds.top - 1); y <= Math.min(bounds.bottom, valley.height - 1); y++) {
    context.beginPath();
    for (let x = Math.max(0, bounds.left - 1); x <= Math.min(bounds.right, valley.width - 1); x++) {
      const here = now(x, y);
      for (let bit = 0; here >> bit; bit++) {
        if (((here >> bit) & 1) === 0) continue;
        const { dx, dy } = HEADINGS[bit];
        const crowd = crowded(here) * (1 - ahead) + crowded(next(x + dx, y + dy)) * ahead;
        arrowhead(context, HEADINGS[bit], x + dx * ahead, y + dy * ahead, crowd);
      }
    }
    context.fill();
  }
  context.restore();
}

/** `shade` gives a cell's pixel, or 0 to leave it bare. A shaded cell for which `dotted` holds gets a dot. */
export function drawValley(
  painter: Painter,
  valley: Valley,
  minute: number,
  shade?: (cell: number) => number,
  dotted?: (cell: number) => boolean,
): void {
  const { floor, wall, muted } = painter.palette.pixel;
  const { codes } = valley;
  const bounds = painter.visible(valley);
  const detailed = canDrawBlizzards(painter, bounds);
  const sky = valley.sky(Math.round(minute));
  const storms = COUNTS.map((count) => mix(floor, muted, count && 0.1 + 0.15 * count));
  painter.cells(valley, (cell, x, y) =>
    codes[cell] === WALL ? wall : shade?.(cell) || (detailed ? floor : storms[sky(x, y)]),
  );
  painter.gridLines(valley);
  if (dotted) painter.dots(valley, dotted);
  if (detailed) drawBlizzards(painter, valley, minute, bounds);
  painter.start(valley.entrance);
  painter.goal(valley.exit);
}

/** On the top wall, on the side away from the entrance. */
export function drawClock(painter: Painter, valley: Valley, words: string): void {
  const left = valley.entrance[0] > valley.width / 2;
  const size = Math.min(painter.atLeast(0.45, 12), valley.width / 14);
  painter.text(words, [left ? -0.2 : valley.width - 0.8, Math.max(0, size / 2 - 0.4)], {
    size,
    align: left ? "left" : "right",
    bold: true,
    colour: size > 0.9 || painter.palette.dark ? "text" : "floor",
    halo: size > 0.9,
  });
}

/** A small figure on a disc; one who waits stands still, with arms down. */
export function drawWalker(painter: Painter, [x, y]: Readonly<Point>, waits = false): void {
  const radius = painter.atLeast(0.38, 6);
  const at = (right: number, down: number): Point => [x + right * radius, y + down * radius];
  painter.disc([x, y], radius * 1.15, "floor");
  painter.disc([x, y], radius, "current");
  painter.disc(at(0, -0.48), radius * 0.2, "floor");
  const [arm, leg] = waits ? [0.26, 0.13] : [0.42, 0.36];
  painter.line([at(-arm, 0.18), at(0, -0.2), at(arm, 0.18)], "floor", radius * 0.15);
  painter.line([at(0, -0.2), at(0, 0.2), at(-leg, 0.66), at(0, 0.2), at(leg, 0.66)], "floor", radius * 0.15);
}

function drawWait(painter: Painter, cell: Point, minutes: number): void {
  const radius = painter.atLeast(0.27, 3.5);
  painter.disc(cell, radius, "solution");
  painter.disc(cell, radius * 0.7, "floor");
  if (painter.scale >= 22 && !painter.numbered) painter.text(String(minutes), cell, { size: 0.3, bold: true });
}

/**
 * The path as far as a minute, with a ring for each wait, and the walker at its head. Earlier legs are thin, and at
 * minute 0 the way ahead is dashed.
 */
export function drawWalk(painter: Painter, valley: Valley, path: Point[], minute: number): void {
  const whole = Math.min(Math.floor(minute), path.length - 1);
  const [from, to, share] = [path[whole], path[whole + 1] ?? path[whole], minute % 1];
  const walker = glide(from, to, share);
  const oldest = Math.max(0, whole - TRAIL_MINUTES);
  let legStart = oldest;
  for (let at = oldest, gapRow = -1; at < whole; at++) {
    if (valley.isInside(path[at]) || path[at][1] === gapRow) continue;
    if (gapRow >= 0) legStart = at;
    gapRow = path[at][1];
  }
  const thin = painter.atLeast(0.07, 1.2);
  if (minute === 0) painter.line(path.slice(0, TRAIL_MINUTES), "solution", 1.5 * thin, 2 * thin);
  painter.line(path.slice(oldest, legStart + 1), "solution", thin);
  const trail = path.slice(legStart, whole + 1);
  painter.route([...trail, walker]);
  for (let i = 1, waited = 0; i < trail.length; i++) {
    waited = samePoint(trail[i], trail[i - 1]) ? waited + 1 : 0;
    if (waited) drawWait(painter, trail[i], waited);
  }
  drawWalker(painter, walker, samePoint(from, share ? to : (path[whole - 1] ?? from)));
}

export function blizzardSwatch(...headings: Heading[]): (painter: Painter) => void {
  return ({ context, palette }) => {
    context.beginPath();
    for (const heading of headings) arrowhead(context, heading, 0, 0, headings.length > 1 ? 1 : 0);
    context.fillStyle = palette.css.muted;
    context.fill();
  };
}

export const VALLEY_LEGEND: LegendEntry[] = [
  { label: "Blizzards", swatch: blizzardSwatch(...HEADINGS) },
  { label: "Walker", swatch: (painter) => drawWalker(painter, [0, 0]) },
  {
    label: "Route",
    swatch: (painter) =>
      painter.route([
        [-0.35, 0],
        [0.35, 0],
      ]),
  },
  { label: "Wait", swatch: (painter) => drawWait(painter, [0, 0], 1) },
];
