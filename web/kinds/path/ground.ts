/** What every view of a map draws: its terrain and its endpoints. */
import type { Painter } from "../../canvas/painter.ts";
import { mix, rgb } from "../../canvas/palette.ts";
import type { LegendEntry, Scene } from "../../contract/scene.ts";
import type { Board } from "./board.ts";

const MUD = rgb(160, 112, 48);

/** A cell's colour: the dearer it is, the muddier. */
export function groundPixel(tint: number, cost: number, { palette }: Painter): number {
  return cost === 0 ? palette.pixel.wall : cost === 1 ? tint : mix(tint, MUD, 0.12 + cost * 0.055);
}

/** `tintOf` gives a cell's place in `tints`; past their end is bare floor. */
export function drawGround(
  painter: Painter,
  board: Board,
  tints: number[] = [],
  tintOf?: (cell: number) => number,
): void {
  const { costs } = board;
  const pixels = Int32Array.from(
    [...tints, painter.palette.pixel.floor].flatMap((tint) =>
      Array.from({ length: 10 }, (_, cost) => groundPixel(tint, cost, painter)),
    ),
  );
  const bare = tints.length;
  painter.cells(board, (cell) => pixels[(tintOf ? Math.min(tintOf(cell), bare) : bare) * 10 + costs[cell]]);
  painter.gridLines(board);
  if (!board.hasCosts || painter.scale < 16) return;
  painter.eachVisible(board, (x, y, cell) => {
    if (costs[cell] > 1)
      painter.text(String(costs[cell]), [x + 0.28, y - 0.24], { size: Math.max(0.24, 9 / painter.scale) });
  });
}

export function drawEndpoints(painter: Painter, { start, goals }: Board): void {
  if (start) painter.start(start);
  for (const goal of goals) painter.goal(goal);
}

export const ENDPOINT_LEGEND: LegendEntry[] = [
  { label: "Start", swatch: (painter) => painter.start([0, 0]) },
  { label: "Goal", swatch: (painter) => painter.goal([0, 0]) },
];

export const strokeSwatch =
  (colour: string, dash?: number): LegendEntry["swatch"] =>
  (painter) =>
    painter.line(
      [
        [-0.35, 0.35],
        [0.35, -0.35],
      ],
      colour,
      0.16,
      dash,
    );

export const bareScene = (board: Board): Scene => ({
  size: board,
  stepCount: 0,
  legend: ENDPOINT_LEGEND,
  draw(painter) {
    drawGround(painter, board);
    drawEndpoints(painter, board);
  },
});
