/** The parts of the picture that the views share. */
import { badgeOf, type NamedMove } from "../../../wasm/api/kinds/slide-moves.ts";
import type { Point } from "../../../wasm/api/types.ts";
import type { Painter } from "../../canvas/painter.ts";
import type { Layer, Scene } from "../../contract/scene.ts";
import {
  coatOf,
  drawBadge,
  drawBoard,
  drawGoal,
  drawPawn,
  drawSlide,
  FOX_SIGN,
  GOAL_SIGN,
  MONSTER_SIGN,
  ONE_WAY_SIGN,
} from "./drawing.ts";
import type { Lattice } from "./lattice.ts";

/** How far to its right a slide is drawn. */
export const LANE = 0.13;
/** More arrows than this would be a tangle. */
const MOST_DRAWN = 30;

export const boardOf = (board: Lattice): Pick<Scene, "size" | "legend" | "draw"> => ({
  size: board,
  legend: board.sheet.find("<>^v").length > 0 ? [ONE_WAY_SIGN] : [],
  draw: (painter) => drawBoard(painter, board),
});

export const endpointsLayer = ({ goals, pawns }: Lattice): Layer => ({
  name: "endpoints",
  label: "Goals and starts",
  legend: [GOAL_SIGN],
  draw(painter) {
    for (const goal of goals) drawGoal(painter, goal);
    painter.context.globalAlpha = 0.22;
    for (const { at, fox } of pawns) drawPawn(painter, at, fox);
  },
});

/** With `badged`, pawns of the same type are told apart by a number or a letter. */
export function pawnsLayer(
  { pawns, foxes }: Lattice,
  placesAt: (step: number, part?: number) => Point[],
  badged = true,
): Layer {
  const monsters = pawns.length - foxes;
  return {
    name: "pawns",
    label: "Foxes and monsters",
    legend: monsters > 0 ? [FOX_SIGN, MONSTER_SIGN] : [FOX_SIGN],
    draw(painter, step) {
      for (const [pawn, at] of placesAt(step, painter.part).entries()) {
        const { fox } = pawns[pawn];
        drawPawn(painter, at, fox, badged && (fox ? foxes : monsters) > 1 ? badgeOf(pawns, pawn) : undefined);
      }
    },
  };
}

/** The last of the first `drawn(step)` moves: as arrows in their pawns' colours, and as numbers on those. */
export function movesLayers(board: Lattice, moves: () => NamedMove[], drawn: (step: number) => number): Layer[] {
  const each =
    (draw: (painter: Painter, move: NamedMove, number: number) => void) => (painter: Painter, step: number) => {
      const [all, end] = [moves(), drawn(step)];
      for (let index = Math.max(0, end - MOST_DRAWN); index < end; index++) draw(painter, all[index], index + 1);
    };
  const coat = ({ pawn }: NamedMove) => coatOf(board.pawns[pawn].fox);
  return [
    { name: "path", label: "Moves", draw: each((painter, move) => drawSlide(painter, move, coat(move), LANE, 0.045)) },
    {
      name: "order",
      label: "Move numbers",
      draw: each((painter, { from, to }, number) => {
        const [dx, dy] = [0, 1].map((axis) => Math.sign(to[axis] - from[axis]));
        const at: Point = [from[0] + 0.5 * dx - 2 * LANE * dy, from[1] + 0.5 * dy + 2 * LANE * dx];
        drawBadge(painter, at, String(number), "muted");
      }),
    },
  ];
}
