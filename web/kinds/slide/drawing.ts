/** The board and its pawns, in canvas paths. */
import type { SlideMove } from "../../../wasm/api/kinds/slide.ts";
import type { Point } from "../../../wasm/api/types.ts";
import type { Colour, Painter } from "../../canvas/painter.ts";
import { mix, rgb } from "../../canvas/palette.ts";
import type { LegendEntry } from "../../contract/scene.ts";
import type { Lattice } from "./lattice.ts";

const INK = "#20242e";
const ICE = rgb(120, 170, 190);
const CREAM = "#fff7ea";
export const coatOf = (fox: boolean): string => (fox ? "#e8701a" : "#2a9d8f");

/** Layers of paint, each an SVG path in a cell 100 wide. */
const FOX = [
  [coatOf(true), "M17 10 39 27H61L83 10Q89 32 82 45L91 58Q70 70 50 89 30 70 9 58L18 45Q11 32 17 10"],
  [CREAM, "M10 58Q36 50 47 76H53Q64 50 90 58 70 71 50 89 30 71 10 58"],
  [INK, "M22 20 33 30 23 37ZM78 20 67 30 77 37ZM31 51a4 5 0 1 0 0-.1M61 51a4 5 0 1 0 0-.1M43 78q7-5 14 0L50 87"],
];
const MONSTER = [
  [
    coatOf(false),
    "M16 86V50Q16 37 24 30L19 11 37 22Q50 18 63 22L81 11 76 30Q84 37 84 50V86L73 79 61 87 50 79 39 87 27 79",
  ],
  [CREAM, "M36 43a14 13 0 1 0 0-.1"],
  [INK, "M44 44a6 6 0 1 0 0-.1M31 62H69Q66 74 50 74T31 62"],
  [CREAM, "M37 62h9l-4 7zM54 62h9l-5 7z"],
];
const ONE_WAY: Record<string, Point> = { ">": [1, 0], "<": [-1, 0], v: [0, 1], "^": [0, -1] };

export function drawPawn(painter: Painter, at: Readonly<Point>, fox: boolean, badge?: string): void {
  const { context } = painter;
  const size = painter.atLeast(0.92, 12);
  context.save();
  context.translate(at[0] + 0.5 - size / 2, at[1] + 0.5 - size / 2);
  context.scale(size / 100, size / 100);
  for (const [layer, [colour, outline]] of (fox ? FOX : MONSTER).entries()) {
    if (layer === 0) painter.shape(`${outline}Z`, { stroke: INK, width: 4 });
    painter.shape(`${outline}Z`, { fill: colour });
  }
  context.restore();
  if (badge) drawBadge(painter, [at[0] + 0.3, at[1] + 0.3], badge, "text");
}

export function drawBadge(painter: Painter, at: Point, text: string, colour: Colour): void {
  if (painter.scale < 22) return;
  const radius = painter.atLeast(0.12, 7.5);
  painter.disc(at, radius, colour);
  painter.text(text, at, { size: radius * 1.35, colour: "floor", bold: true });
}

/** The plate shows around a pawn that stands on the star. */
export function drawGoal(painter: Painter, cell: Point): void {
  const { context } = painter;
  context.globalAlpha = 0.22;
  painter.disc(cell, 0.47, "goal");
  context.globalAlpha = 1;
  context.save();
  context.translate(cell[0] + 0.5, cell[1] + 0.5);
  context.scale(0.65, 0.65);
  painter.goal([-0.5, -0.5]);
  context.restore();
}

/** `middle` is the edge's, in the terms of `Painter.line`. A one-way edge is a thin line under an arrowhead. */
export function drawEdge(painter: Painter, [x, y]: Point, symbol: string): void {
  const [dx, dy] = ONE_WAY[symbol] ?? (symbol === "|" ? [1, 0] : [0, 1]);
  const at = (forwards: number, aside: number): Point => [
    x + dx * forwards + dy * aside,
    y + dy * forwards + dx * aside,
  ];
  const gate = symbol in ONE_WAY;
  painter.line([at(0, -0.5), at(0, 0.5)], "wall", gate ? painter.atLeast(0.03, 1) : painter.atLeast(0.12, 2));
  if (gate) painter.line([at(-0.08, -0.18), at(0.1, 0), at(-0.08, 0.18)], "text", painter.atLeast(0.07, 1.5));
}

/** `shade` gives a pixel for a floor cell, or 0. */
export function drawBoard(painter: Painter, board: Lattice, shade?: (cell: number) => number): void {
  const { floor, wall } = painter.palette.pixel;
  const tiles = [0.04, 0.1].map((share) => mix(floor, ICE, share));
  const { rows } = board.sheet;
  painter.cells(board, (cell, x, y) =>
    rows[2 * y + 1][2 * x + 1] === "#" ? wall : shade?.(cell) || tiles[(x + y) & 1],
  );
  painter.gridLines(board);
  const edge = (x: number, y: number) =>
    rows[y][x] !== " " && drawEdge(painter, [(x - 1) / 2, (y - 1) / 2], rows[y][x]);
  painter.eachVisible(board, (x, y) => {
    if (x === 0) edge(0, 2 * y + 1);
    if (y === 0) edge(2 * x + 1, 0);
    edge(2 * x + 2, 2 * y + 1);
    edge(2 * x + 1, 2 * y + 2);
  });
}

/**
 * From one cell's centre to just short of another's, so that a pawn there does not hide the head. It keeps to its right
 * by `aside`, so that a slide back does not cover it.
 */
export function drawSlide(painter: Painter, { from, to }: SlideMove, colour: Colour, aside = 0, width = 0.055): void {
  const [dx, dy] = [0, 1].map((axis) => Math.sign(to[axis] - from[axis]));
  const shifted = ([x, y]: Point, on: number): Point => [x + dx * on - dy * aside, y + dy * on + dx * aside];
  painter.arrow(shifted(from, 0.1), shifted(to, -0.36), colour, painter.atLeast(width, 1.5));
}

export const slideSign = (label: string, colour: Colour): LegendEntry => ({
  label,
  swatch: (painter) => painter.arrow([-0.38, 0], [0.42, 0], colour, 0.11),
});

export const FOX_SIGN: LegendEntry = { label: "Fox", swatch: (painter) => drawPawn(painter, [0, 0], true) };
export const MONSTER_SIGN: LegendEntry = { label: "Monster", swatch: (painter) => drawPawn(painter, [0, 0], false) };
export const GOAL_SIGN: LegendEntry = { label: "Goal", swatch: (painter) => drawGoal(painter, [0, 0]) };
export const ONE_WAY_SIGN: LegendEntry = { label: "One way", swatch: (painter) => drawEdge(painter, [0, 0], ">") };
