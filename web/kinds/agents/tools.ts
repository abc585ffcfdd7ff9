/** What the hand can do to a problem. */
import type { Point } from "../../../wasm/api/types.ts";
import { samePoint } from "../../canvas/cells.ts";
import type { Tool } from "../../contract/kind.ts";
import { onDemand } from "../../contract/on-demand.ts";
import type { Mover } from "../../contract/scene.ts";
import type { Board } from "./board.ts";
import { drawAgents, drawGuard } from "./drawing.ts";

export const edits = onDemand(() => import("./edits.ts"));

/** A start can be dragged while its agent stands on it, and a goal at any time. */
export function grabAt(board: Board, cell: Point, showsStarts: boolean): Mover | undefined {
  const starter = board.agents.findIndex(({ start, goal }) => samePoint(start, cell) && !samePoint(goal, cell));
  if (showsStarts && starter >= 0) return (to) => edits.now?.moveEnd(board, starter, "start", to);
  const agent = board.agents.findIndex(({ goal }) => samePoint(goal, cell));
  return agent < 0 ? undefined : (to) => edits.now?.moveEnd(board, agent, "goal", to);
}

export const TOOLS: Tool<Board>[] = [
  {
    name: "wall",
    label: "Wall",
    swatch: "wall",
    paint: (board, cells) => edits.now?.build(board, cells),
    click: (board, cell) => (board.isFloor(cell) ? undefined : edits.now?.erase(board, [cell])),
  },
  {
    name: "agent",
    label: "Agent",
    swatch: (painter) => drawAgents(painter, [[0, 0]]),
    paint: (board, cells) => edits.now?.addAgent(board, cells),
  },
  {
    name: "guard",
    label: "Guard",
    swatch: (painter) => drawGuard(painter, [0, 0]),
    paint: (board, cells) => edits.now?.addGuard(board, cells),
  },
  { name: "erase", label: "Erase", swatch: "floor", paint: (board, cells) => edits.now?.erase(board, cells) },
  {
    name: "one-way",
    label: "One way",
    swatch: (painter) => painter.arrow([-0.4, 0], [0.4, 0], "muted", 0.1),
    paint: (board, cells) => edits.now?.addArrows(board, cells),
  },
];
