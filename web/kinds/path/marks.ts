/** Small pieces of drawing that the map's pictures share. */
import type { Point } from "../../../wasm/api/types.ts";
import type { Colour, Painter } from "../../canvas/painter.ts";
import type { LegendEntry } from "../../contract/scene.ts";

/** So many times `way` on from a place. */
export const along = ([x, y]: Readonly<Point>, way: Readonly<Point>, times: number): Point => [
  x + way[0] * times,
  y + way[1] * times,
];

/** Many lines of places, in one stroke. */
export function strokeAll(painter: Painter, lines: Readonly<Point>[][], colour: Colour, width: number): void {
  const { context } = painter;
  context.beginPath();
  for (const line of lines) {
    for (const [index, [x, y]] of line.entries()) context[index ? "lineTo" : "moveTo"](x + 0.5, y + 0.5);
  }
  context.strokeStyle = painter.css(colour);
  context.lineWidth = width;
  context.stroke();
}

/** An open arrowhead with its tip at a place. `way` is as long as the head. */
export function chevron(tip: Point, [across, down]: Readonly<Point>, spread = 1): Point[] {
  const back = along(tip, [across, down], -1);
  return [along(back, [-down, across], spread), tip, along(back, [down, -across], spread)];
}

/** An arrow along `way` through a place, as lines: from so far before it to so far beyond. */
export function arrowLines(at: Point, way: Point, before: number, beyond: number): Point[][] {
  const unit = along([0, 0], way, 1 / (Math.hypot(...way) || 1));
  const tip = along(at, unit, beyond);
  return [[along(at, unit, -before), tip], chevron(tip, along([0, 0], unit, 0.36 * (before + beyond)), 0.75)];
}

export const lineEntry = (label: string, colour: Colour, width = 0.16, dash?: number): LegendEntry => ({
  label,
  swatch: (painter) => painter.line([along([0, 0], [-1, 1], 0.35), [0.35, -0.35]], colour, width, dash),
});

export const arrowEntry = (label: string, way: Point): LegendEntry => ({
  label,
  swatch: (painter) => strokeAll(painter, arrowLines([0, 0], way, 0.35, 0.35), "muted", 0.1),
});

/** The entries that apply. */
export const entries = (...all: (LegendEntry | false | 0 | undefined)[]): LegendEntry[] =>
  all.filter((entry) => typeof entry === "object");
