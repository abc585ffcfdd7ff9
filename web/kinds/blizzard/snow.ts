/** A blizzard is a snowflake behind an arrowhead. Those on one cell share the flake, and each keeps its own head. */
import { eased } from "../../canvas/motion.ts";
import type { Bounds, Painter } from "../../canvas/painter.ts";
import { cssOf, mix, type Palette } from "../../canvas/palette.ts";
import { HEADINGS, type Heading, type Valley } from "./valley.ts";

/** A place, and the direction of the wind there, as a unit vector. */
export type Gust = [x: number, y: number, dx: number, dy: number];

/** Pixels a cell, from which there is room for a flake, and for the twigs on its arms. */
const [FLAKE_ROOM, TWIG_ROOM] = [13, 24];
const ARMS = [0, 1, 2, 3, 4, 5].map((arm) => [Math.sin((arm * Math.PI) / 3), Math.cos((arm * Math.PI) / 3)]);

export const iceOf = ({ pixel }: Palette, depth: number): number =>
  mix(pixel.floor, mix(pixel.accent, pixel.muted, 0.25), depth);

/** `room` is how many pixels a gust has. */
export function drawSnow({ context, palette, scale }: Painter, gusts: Gust[], room = scale): void {
  /** Through points that are given as so far ahead of a gust's middle, and so far to its side. */
  const trace = ([x, y, dx, dy]: Gust, ...points: number[]) => {
    for (let i = 0; i < points.length; i += 2) {
      const [ahead, aside] = [points[i], points[i + 1]];
      context[i ? "lineTo" : "moveTo"](x + 0.5 + ahead * dx - aside * dy, y + 0.5 + ahead * dy + aside * dx);
    }
  };
  /** A width of 0 fills. Long paths are slow to fill, so they go in batches. */
  const pass = (colour: string, width: number, add: (gust: Gust) => void) => {
    context.fillStyle = context.strokeStyle = colour;
    context.lineWidth = width || 1;
    for (let first = 0; first < gusts.length; first += 128) {
      context.beginPath();
      for (const gust of gusts.slice(first, first + 128)) add(gust);
      context[width ? "stroke" : "fill"]();
    }
  };
  const ice = (light: number, dark: number) => cssOf(iceOf(palette, palette.dark ? dark : light));

  if (room < FLAKE_ROOM) {
    pass(ice(0.7, 0.9), 0, (gust) => trace(gust, 0.42, 0, -0.25, 0.3, -0.08, 0, -0.25, -0.3));
    return;
  }
  pass(ice(0.1, 0.14), 0, ([x, y]) => {
    context.moveTo(x + 0.84, y + 0.5);
    context.arc(x + 0.5, y + 0.5, 0.34, 0, 2 * Math.PI);
  });
  pass(palette.dark ? "#fff" : ice(0.7, 1), room < TWIG_ROOM ? 0.07 : 0.035, ([x, y]) => {
    for (const [index, [dx, dy]] of ARMS.entries()) {
      if (index < 3) trace([x, y, dx, dy], -0.26, 0, 0.26, 0);
      if (room >= TWIG_ROOM) trace([x, y, dx, dy], 0.2, 0.06, 0.14, 0, 0.2, -0.06);
    }
  });
  pass(ice(1, 1), 0, (gust) => trace(gust, 0.52, 0, 0.23, 0.28, 0.32, 0, 0.23, -0.28));
}

export const snowSwatch =
  ({ dx, dy }: Heading) =>
  (painter: Painter): void =>
    drawSnow(painter, [[-0.06 * dx, -0.06 * dy, dx, dy]], FLAKE_ROOM);

/** Otherwise they are too small or too many, and a shade stands for them. */
export const canDrawBlizzards = (painter: Painter, { left, top, right, bottom }: Bounds): boolean =>
  painter.scale >= 5 && (right - left) * (bottom - top) < 8000;

/** Those in the bounds, and those that are about to glide in. */
export function gustsAt(valley: Valley, minute: number, { left, top, right, bottom }: Bounds): Gust[] {
  const [sky, ahead, gusts] = [valley.sky(Math.floor(minute)), eased(minute % 1), [] as Gust[]];
  const edge = ahead ? 0 : 1;
  for (let y = Math.max(edge, top - 1); y <= Math.min(bottom, valley.height - 1 - edge); y++) {
    for (let x = Math.max(edge, left - 1); x <= Math.min(right, valley.width - 1 - edge); x++) {
      for (let here = sky(x, y), bit = 0; here >> bit; bit++) {
        const { dx, dy } = HEADINGS[bit];
        if ((here >> bit) & 1) gusts.push([x + dx * ahead, y + dy * ahead, dx, dy]);
      }
    }
  }
  return gusts;
}

export function drawBlizzards(painter: Painter, valley: Valley, minute: number, bounds: Bounds): void {
  if (!canDrawBlizzards(painter, bounds)) return;
  const { context } = painter;
  context.beginPath();
  context.rect(1, 1, valley.width - 2, valley.height - 2);
  context.clip();
  drawSnow(painter, gustsAt(valley, minute, bounds));
}
