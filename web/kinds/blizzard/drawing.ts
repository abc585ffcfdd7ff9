/** The valley, its blizzards and the walker. */
import type { Point } from "../../../wasm/api/types.ts";
import type { Bounds, Painter } from "../../canvas/painter.ts";
import { mix } from "../../canvas/palette.ts";
import type { LegendEntry } from "../kind.ts";
import { HEADINGS, type Heading, same, type Valley } from "./valley.ts";

/** Below this many pixels a cell, blizzards are a shade and not arrowheads. */
const DETAIL = 5;
const TRAIL_MINUTES = 2000;

/** How far a glide has come. It rests at both ends, since only whole minutes count. */
function glide(minute: number): number {
  const share = minute % 1;
  return share * share * (3 - 2 * share);
}

/** Each sits in the quarter of its cell that it points to, so four on one cell make a diamond and hide nothing. */
function arrowhead(context: CanvasRenderingContext2D, { dx, dy }: Heading, x: number, y: number): void {
  const corner = (ahead: number, aside: number): Point => [
    x + 0.5 + ahead * dx - aside * dy,
    y + 0.5 + ahead * dy + aside * dx,
  ];
  context.moveTo(...corner(0.46, 0));
  context.lineTo(...corner(0.12, 0.21));
  context.lineTo(...corner(0.17, 0.035));
  context.lineTo(...corner(-0.06, 0));
  context.lineTo(...corner(0.17, -0.035));
  context.lineTo(...corner(0.12, -0.21));
}

export function drawBlizzards(painter: Painter, valley: Valley, minute: number, bounds: Bounds): void {
  const { context } = painter;
  const [whole, ahead] = [Math.floor(minute), glide(minute)];
  context.save();
  context.beginPath();
  context.rect(1, 1, valley.width - 2, valley.height - 2);
  context.clip();
  context.fillStyle = painter.palette.css.muted;
  for (let y = bounds.top - 1; y <= bounds.bottom; y++) {
    context.beginPath();
    for (let x = bounds.left - 1; x <= bounds.right; x++) {
      for (const heading of HEADINGS) {
        if (valley.shows(heading, x, y, whole))
          arrowhead(context, heading, x + heading.dx * ahead, y + heading.dy * ahead);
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
  const { rows } = valley.sheet;
  const detailed = painter.scale >= DETAIL;
  const whole = Math.round(minute);
  const storms = [0, 0.25, 0.4, 0.55, 0.7].map((share) => mix(floor, muted, share));
  const storm = (x: number, y: number) => {
    let count = 0;
    for (const heading of HEADINGS) if (valley.shows(heading, x, y, whole)) count++;
    return storms[count];
  };
  painter.cells(valley, (cell, x, y) =>
    rows[y][x] === "#" ? wall : shade?.(cell) || (detailed ? floor : storm(x, y)),
  );
  painter.gridLines(valley);
  if (dotted && painter.scale >= 9) {
    painter.eachVisible(valley, (x, y, cell) => dotted(cell) && painter.disc([x, y], 0.12, "floor"));
  }
  if (detailed) drawBlizzards(painter, valley, minute, painter.visible(valley));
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
    colour: size > 0.9 ? "text" : "floor",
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
  if (painter.scale >= 22) painter.text(String(minutes), cell, { size: 0.3, bold: true });
}

/** The path as far as a minute, with a ring for each wait, and the walker at its head. */
export function drawWalk(painter: Painter, path: Point[], minute: number): void {
  const whole = Math.min(Math.floor(minute), path.length - 1);
  const [from, to, share] = [path[whole], path[whole + 1] ?? path[whole], glide(minute)];
  const walker: Point = [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
  const trail = path.slice(Math.max(0, whole - TRAIL_MINUTES), whole + 1);
  painter.route([...trail, walker]);
  for (let i = 1, waited = 0; i < trail.length; i++) {
    waited = same(trail[i], trail[i - 1]) ? waited + 1 : 0;
    if (waited) drawWait(painter, trail[i], waited);
  }
  drawWalker(painter, walker, same(from, share ? to : (path[whole - 1] ?? from)));
}

export function blizzardSwatch(...headings: Heading[]): (painter: Painter) => void {
  return ({ context, palette }) => {
    context.beginPath();
    const back = headings.length === 1 ? 0.2 : 0;
    for (const heading of headings) arrowhead(context, heading, -back * heading.dx, -back * heading.dy);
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
