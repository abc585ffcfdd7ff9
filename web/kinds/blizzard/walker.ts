/** The walker, and the trail that it leaves. A path has a cell for each minute from 0. */
import type { Point } from "../../../wasm/api/types.ts";
import { samePoint } from "../../canvas/cells.ts";
import { glide } from "../../canvas/motion.ts";
import type { Painter } from "../../canvas/painter.ts";
import type { Valley } from "./valley.ts";

const TRAIL_MINUTES = 2000;

export const waitsIn = (path: Point[]): number => path.filter((cell, at) => samePoint(path[at - 1], cell)).length;

export function placeAt(path: Point[], minute: number): Point {
  const whole = Math.min(Math.floor(minute), path.length - 1);
  return glide(path[whole], path[whole + 1] ?? path[whole], minute % 1);
}

/** A small figure on a disc; one who waits stands still, with arms down. */
export function drawFigure(painter: Painter, [x, y]: Readonly<Point>, waits = false): void {
  const radius = painter.atLeast(0.38, 6);
  const at = (right: number, down: number): Point => [x + right * radius, y + down * radius];
  painter.disc([x, y], radius * 1.15, "floor");
  painter.disc([x, y], radius, "current");
  painter.disc(at(0, -0.48), radius * 0.2, "floor");
  const [arm, leg] = waits ? [0.26, 0.13] : [0.42, 0.36];
  painter.line([at(-arm, 0.18), at(0, -0.2), at(arm, 0.18)], "floor", radius * 0.15);
  painter.line([at(0, -0.2), at(0, 0.2), at(-leg, 0.66), at(0, 0.2), at(leg, 0.66)], "floor", radius * 0.15);
}

export function drawWait(painter: Painter, cell: Point, minutes: number): void {
  const radius = painter.atLeast(0.29, 3.5);
  painter.disc(cell, radius, "solution");
  painter.disc(cell, radius * 0.78, "floor");
  if (painter.scale >= 22 && !painter.numbered)
    painter.text(String(minutes), cell, { size: painter.atLeast(0.3, 10), bold: true });
}

export function drawWalker(painter: Painter, path: Point[], minute: number): void {
  const latest = Math.min(Math.ceil(minute), path.length - 1);
  drawFigure(painter, placeAt(path, minute), samePoint(path[Math.max(0, latest - 1)], path[latest]));
}

/** The path as far as a minute, with a ring for each wait. Earlier legs are thin; at minute 0 the route ahead is dashed. */
export function drawTrail(painter: Painter, valley: Valley, path: Point[], minute: number): void {
  const whole = Math.min(Math.floor(minute), path.length - 1);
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
  painter.route([...trail, placeAt(path, minute)]);
  for (let i = 1, waited = 0; i < trail.length; i++) {
    waited = samePoint(trail[i], trail[i - 1]) ? waited + 1 : 0;
    if (waited) drawWait(painter, trail[i], waited);
  }
}
