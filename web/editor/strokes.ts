/** The presses that change the puzzle's text. player.js loads them when a reader first edits. */
import type { Point } from "../../wasm/api/types.ts";
import { type Size, samePoint } from "../canvas/cells.ts";
import { clamp } from "../canvas/clamp.ts";
import { SQUARES } from "../canvas/geometry.ts";
import type { Tool } from "../contract/kind.ts";
import type { Mover, Press } from "../contract/scene.ts";
import type { Setup } from "../player/setup.ts";
import type { Stage } from "../player/stage.ts";
import { fillCells, lineCells, rectangleCells, type Shape } from "./shapes.ts";

const geometryOf = ({ pane }: Stage) => pane?.scene.geometry ?? SQUARES;

/** Shows `textAt` of each cell that the press passes over, and makes one change of it all at the end. */
function editing(stage: Stage, first: Point, textAt: Mover, ifUnmoved?: () => void, actsAtOnce = true): Press {
  const [before, { width, height }, geometry] = [stage.setup as Setup, stage.board, geometryOf(stage)];
  let [last, text] = [first, before.text];
  const show = (next = text) => {
    if (next !== text) stage.preview({ text: next });
    text = next;
  };
  if (actsAtOnce) show(textAt(first));
  return {
    move(at) {
      const [x, y] = geometry.cellAt(at);
      const cell: Point = [clamp(x, 0, width - 1), clamp(y, 0, height - 1)];
      if (samePoint(cell, last)) return;
      last = cell;
      show(textAt(cell));
    },
    end() {
      if (text !== before.text) return stage.change({ text }, "edit");
      stage.revert(before);
      if (last === first) ifUnmoved?.();
    },
    cancel: () => stage.revert(before),
  };
}

/** `at` is on the board. */
export function toolPress(stage: Stage, tool: Tool<Size>, chosen: Shape, at: Point): Press {
  const shape = tool.isDirected && chosen !== "line" ? "brush" : chosen;
  const [{ board, kind }, geometry] = [stage, geometryOf(stage)];
  const cell = geometry.cellAt(at);
  const once = (textOf: Mover): Press => ({ ...editing(stage, cell, textOf), move: undefined, instant: true });
  if (!tool.paint) return once(() => tool.press?.(board, at));
  const keyOf = (each: Point) => kind.fillKey(board, each);
  if (shape === "fill") return once(() => tool.paint?.(board, fillCells(cell, board, keyOf, geometry)));
  const click = () => {
    const text = tool.click?.(board, cell);
    if (text !== undefined) stage.host.edit(text);
  };
  let cells = [cell];
  const stroke = (to: Point) => {
    if (shape === "brush") cells.push(...lineCells(cells[cells.length - 1], to).slice(1));
    else cells = (shape === "line" ? lineCells : rectangleCells)(cell, to);
    return tool.paint?.(board, cells);
  };
  return { ...editing(stage, cell, stroke, click), instant: shape === "brush" };
}

/** Drags what is in `cell`, which was picked up from `at`, perhaps a little beside it. */
export function dragPress(stage: Stage, cell: Point, mover: Mover, at: Point, ifUnmoved: () => void): Press {
  const [press, geometry] = [editing(stage, cell, mover, ifUnmoved, false), geometryOf(stage)];
  const [from, to] = [geometry.place(geometry.cellAt(at)), geometry.place(cell)];
  return { ...press, move: ([x, y]) => press.move?.([x + to[0] - from[0], y + to[1] - from[1]]) };
}
