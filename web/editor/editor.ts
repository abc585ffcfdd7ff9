/** What a press on the board means, whether it comes from a mouse, a finger or the keyboard. */

import type { Point } from "../../wasm/api/types.ts";
import type { Size } from "../canvas/cells.ts";
import { cellAt, isInside, samePoint } from "../canvas/cells.ts";
import type { Drag, Tool } from "../kinds/kind.ts";
import type { Quiz } from "../player/quiz.ts";
import type { Stage } from "../player/stage.ts";
import { fillCells, lineCells, rectangleCells, type Shape } from "./shapes.ts";

/** In place of a tool's name: drags pan, and a click jumps to the step that reached a cell. */
export const LOOK = "look";

export interface Press extends Drag {
  /** Takes back what the press has done so far. */
  cancel?(): void;
  /** It does nothing more once it is released, so one key press is the whole of it. */
  instant?: boolean;
}

export class Editor {
  /** Undefined until the reader picks one; the kind's first is then in hand. */
  chosen: string | undefined;
  shape: Shape = "brush";
  quiz: Quiz | undefined;
  readonly #stage: Stage;

  constructor(stage: Stage) {
    this.#stage = stage;
  }

  get enabled(): boolean {
    const { host, view } = this.#stage;
    return host.editable && !view.readOnly && !view.plays && !this.quiz;
  }

  get tool(): Tool<Size> | undefined {
    const { tools } = this.#stage.kind;
    if (!this.enabled || this.chosen === LOOK) return undefined;
    return tools.find(({ name }) => name === this.chosen) ?? tools[0];
  }

  canGrab(cell: Point): boolean {
    return this.#mover(cell) !== undefined;
  }

  /** Undefined if the press means nothing here: it may then pan, or scroll the page. */
  begin(at: Point, withTool = true): Press | undefined {
    if (this.quiz) return undefined;
    const own = this.#stage.pane?.scene.press?.(at);
    if (own) return own;
    const useTool = () => (withTool ? this.#useTool(at) : undefined);
    const mover = this.#mover(cellAt(at));
    // A click on something that could have been dragged is the tool's after all.
    return mover ? this.#editing(cellAt(at), mover, () => useTool()?.end?.(at)) : useTool();
  }

  #useTool(at: Point): Press | undefined {
    const [stage, { tool }, cell] = [this.#stage, this, cellAt(at)];
    if (!tool || !isInside(cell, stage.board)) return undefined;
    const { board, kind } = stage;
    if (!tool.paint) return { ...this.#editing(cell, () => tool.press?.(board, at)), move: undefined, instant: true };
    if (this.shape === "fill") {
      const paint = () =>
        tool.paint?.(
          board,
          fillCells(cell, board, (each) => kind.fillKey(board, each)),
        );
      return { ...this.#editing(cell, paint), move: undefined, instant: true };
    }
    let cells = [cell];
    const stroke = (to: Point) => {
      if (this.shape === "brush") cells.push(...lineCells(cells[cells.length - 1], to).slice(1));
      else cells = (this.shape === "line" ? lineCells : rectangleCells)(cell, to);
      return tool.paint?.(board, cells);
    };
    return { ...this.#editing(cell, stroke), instant: this.shape === "brush" };
  }

  /** A press that `begin` had no use for, and that did not move. */
  click(at: Point): void {
    const stage = this.#stage;
    const cell = cellAt(at);
    if (!stage.pane || !isInside(cell, stage.pane.scene.size)) return;
    if (this.quiz) {
      this.quiz.answer(cell);
      return;
    }
    const step = stage.pane.scene.inspect?.(cell, Math.min(stage.playback.step, stage.pane.scene.stepCount))?.step;
    if (step === undefined) return;
    stage.setPlaying(false);
    stage.seek(step);
  }

  #mover(cell: Point) {
    const { kind, board } = this.#stage;
    return this.enabled && isInside(cell, board) ? kind.grab?.(board, cell) : undefined;
  }

  /** Shows `textAt` of each cell that the press passes over, and makes one change of it all at the end. */
  #editing(first: Point, textAt: (cell: Point) => string | undefined, ifUnmoved?: () => void): Press {
    const stage = this.#stage;
    const [before, { width, height }] = [stage.setup?.text as string, stage.board];
    let [last, text] = [first, before];
    const show = (next = text) => {
      if (next !== text) stage.preview({ text: next });
      text = next;
    };
    show(textAt(first));
    return {
      move(at) {
        const cell = cellAt([Math.max(0, Math.min(width - 1, at[0])), Math.max(0, Math.min(height - 1, at[1]))]);
        if (samePoint(cell, last)) return;
        last = cell;
        show(textAt(cell));
      },
      end: () => (text !== before ? stage.change({ text }, "edit") : last === first && ifUnmoved?.()),
      cancel: () => show(before),
    };
  }
}
