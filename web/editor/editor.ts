/** What a press on the board means, whether it comes from a mouse, a finger or the keyboard. */

import type { Point } from "../../wasm/api/types.ts";
import type { Size } from "../canvas/cells.ts";
import { isInside, samePoint } from "../canvas/cells.ts";
import { clamp } from "../canvas/clamp.ts";
import { SQUARES } from "../canvas/geometry.ts";
import type { Tool } from "../contract/kind.ts";
import type { Drag, Mover, Scene } from "../contract/scene.ts";
import type { Quiz } from "../player/quiz.ts";
import type { Setup } from "../player/setup.ts";
import type { Stage } from "../player/stage.ts";
import { fillCells, lineCells, rectangleCells, type Shape } from "./shapes.ts";

/** In place of a tool's name: drags pan, and a click jumps to the step that reached a cell. */
export const LOOK = "look";

/** In cells: on a huge map a finger covers more than it is worth looking through. */
const MOST_REACH = 40;

/** The cell that a point of a scene stands for, if any. */
export function pointedAt(scene: Scene, at: Point, step: number): { cell: Point; part?: number } | undefined {
  return (
    scene.pick?.(at, step) ?? (isInside(at, scene.size) ? { cell: (scene.geometry ?? SQUARES).cellAt(at) } : undefined)
  );
}

export interface Press extends Drag {
  /** Takes back what the press has done so far. */
  cancel?(): void;
  /** It does nothing more once it is released, so one key press is the whole of it. */
  instant?: boolean;
}

export class Editor {
  /** Undefined until the reader picks one. A mouse then has the kind's first in hand, and a finger none. */
  chosen: string | undefined;
  /** The last pointer on the board was a finger; before there has been one, the device's main pointer is. */
  touch = Boolean(globalThis.matchMedia?.("(pointer: coarse)").matches);
  shape: Shape = "brush";
  quiz: Quiz | undefined;
  readonly #stage: Stage;

  constructor(stage: Stage) {
    this.#stage = stage;
  }

  /** Whether the pane that has the focus shows a board that the reader may change. */
  get enabled(): boolean {
    const { editable, pane } = this.#stage;
    return editable && pane !== undefined && !pane.work.view.readOnly && !pane.work.view.plays;
  }

  get tools(): Tool<Size>[] {
    const { kind, board } = this.#stage;
    return kind.tools.filter((tool) => tool.applies?.(board) ?? true);
  }

  get tool(): Tool<Size> | undefined {
    if (!this.enabled || this.quiz || this.chosen === LOOK) return undefined;
    return this.tools.find(({ name }) => name === this.chosen) ?? (this.touch ? undefined : this.tools[0]);
  }

  /** `reach` is how far from its middle a thing can be picked up, in cells. */
  canGrab(at: Point, reach: number): boolean {
    return this.#grabbed(at, reach) !== undefined;
  }

  /** Undefined if the press means nothing here: it may then pan, or scroll the page. */
  begin(at: Point, reach = 0): Press | undefined {
    if (this.quiz) return undefined;
    const own = this.#stage.pane?.scene.press?.(at, reach);
    if (own) return own;
    const [grabbed, pressed] = [this.#grabbed(at, reach), this.#geometry.cellAt(at)];
    if (!grabbed) return this.#useTool(at);
    const { cell, mover } = grabbed;
    // A click right on something that could have been dragged is the tool's after all.
    const click = () => (samePoint(cell, pressed) && this.tool ? this.#useTool(at)?.end?.(at) : this.click(at));
    const press = this.#editing(cell, mover, click, false);
    const [from, to] = [this.#geometry.place(pressed), this.#geometry.place(cell)];
    return { ...press, move: ([x, y]) => press.move?.([x + to[0] - from[0], y + to[1] - from[1]]) };
  }

  get #geometry() {
    return this.#stage.pane?.scene.geometry ?? SQUARES;
  }

  #useTool(at: Point): Press | undefined {
    const [stage, { tool }, cell] = [this.#stage, this, this.#geometry.cellAt(at)];
    if (!tool || !isInside(cell, stage.board)) return undefined;
    const { board, kind } = stage;
    if (!tool.paint) return { ...this.#editing(cell, () => tool.press?.(board, at)), move: undefined, instant: true };
    if (this.shape === "fill") {
      const paint = () =>
        tool.paint?.(
          board,
          fillCells(cell, board, (each) => kind.fillKey(board, each), this.#geometry),
        );
      return { ...this.#editing(cell, paint), move: undefined, instant: true };
    }
    const click = () => {
      const text = tool.click?.(board, cell);
      if (text !== undefined) stage.host.edit(text);
    };
    let cells = [cell];
    const stroke = (to: Point) => {
      if (this.shape === "brush") cells.push(...lineCells(cells[cells.length - 1], to).slice(1));
      else cells = (this.shape === "line" ? lineCells : rectangleCells)(cell, to);
      return tool.paint?.(board, cells);
    };
    return { ...this.#editing(cell, stroke, click), instant: this.shape === "brush" };
  }

  /** A press that `begin` had no use for, and that did not move. */
  click(at: Point): void {
    const stage = this.#stage;
    const scene = stage.pane?.scene;
    if (!scene) return;
    const now = Math.min(stage.playback.step, scene.stepCount);
    const { cell, part } = pointedAt(scene, at, now) ?? {};
    if (!cell) return;
    if (this.quiz) {
      this.quiz.answer(cell);
      return;
    }
    // A tap is also the only way for a finger to read a cell, which a jump would spoil.
    const step = this.touch && part === undefined ? undefined : scene.inspect?.(cell, now, part)?.step;
    if (step === undefined) return;
    stage.setPlaying(false);
    stage.seek(step);
  }

  /** What is in the cell under the point, or else the nearest thing within reach. */
  #grabbed(at: Point, reach: number): { cell: Point; mover: Mover } | undefined {
    const [{ kind, board, pane, playback }, geometry] = [this.#stage, this.#geometry];
    if (!this.enabled || this.quiz || !pane) return undefined;
    const [[x, y], most] = [geometry.cellAt(at), Math.min(Math.ceil(reach), MOST_REACH)];
    const gapTo = (cell: Point) => Math.hypot(...geometry.place(cell).map((side, axis) => side + 0.5 - at[axis]));
    const near = rectangleCells([x - most, y - most], [x + most, y + most])
      .filter((cell) => isInside(cell, board) && (samePoint(cell, [x, y]) || gapTo(cell) <= reach))
      .sort((a, b) => gapTo(a) - gapTo(b));
    const { scene } = pane;
    for (const cell of near) {
      const mover = scene.grab ? scene.grab(cell, Math.min(playback.step, scene.stepCount)) : kind.grab?.(board, cell);
      if (mover) return { cell, mover };
    }
    return undefined;
  }

  /** Shows `textAt` of each cell that the press passes over, and makes one change of it all at the end. */
  #editing(
    first: Point,
    textAt: (cell: Point) => string | undefined,
    ifUnmoved?: () => void,
    actsAtOnce = true,
  ): Press {
    const [stage, geometry] = [this.#stage, this.#geometry];
    const [before, { width, height }] = [stage.setup as Setup, stage.board];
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
}
