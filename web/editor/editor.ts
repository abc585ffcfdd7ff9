/** What a press on the board means, whether it comes from a mouse, a finger or the keyboard. */

import type { Point } from "../../wasm/api/types.ts";
import type { Size } from "../canvas/cells.ts";
import { isInside, samePoint } from "../canvas/cells.ts";
import { SQUARES } from "../canvas/geometry.ts";
import type { Tool } from "../contract/kind.ts";
import { onDemand } from "../contract/on-demand.ts";
import type { Mover, Press, Scene } from "../contract/scene.ts";
import type { Stage } from "../player/stage.ts";
import type { Shape } from "./shapes.ts";

const strokes = onDemand(() => import("./strokes.ts"));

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

export class Editor {
  /** Undefined until the reader picks one. A mouse then uses the kind's first tool, and a finger none. */
  chosen: string | undefined;
  /** The last pointer on the board was a finger; before there has been one, the device's main pointer is. */
  touch = Boolean(globalThis.matchMedia?.("(pointer: coarse)").matches);
  shape: Shape = "brush";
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
    const { kind, board, setup } = this.#stage;
    return kind.tools.filter((tool) => tool.applies?.(board, setup?.options ?? {}) ?? true);
  }

  get tool(): Tool<Size> | undefined {
    if (!this.enabled || this.#stage.quiz || this.chosen === LOOK) return undefined;
    return this.tools.find(({ name }) => name === this.chosen) ?? (this.touch ? undefined : this.tools[0]);
  }

  /** `reach` is how far from its middle a thing can be picked up, in cells. */
  canGrab(at: Point, reach: number): boolean {
    return this.#grabbed(at, reach) !== undefined;
  }

  /** Undefined if the press means nothing here: it may then pan, or scroll the page. */
  begin(at: Point, reach = 0): Press | undefined {
    if (this.#stage.quiz) return undefined;
    const own = this.#stage.pane?.scene.press?.(at, reach);
    if (own) return own;
    const [stage, { tool, shape }] = [this.#stage, this];
    const [grabbed, pressed] = [this.#grabbed(at, reach), this.#geometry.cellAt(at)];
    if (!grabbed) {
      if (!tool || !isInside(pressed, stage.board)) return undefined;
      return this.#onceLoaded(({ toolPress }) => toolPress(stage, tool, shape, at), !tool.paint || shape === "brush");
    }
    const { cell, mover } = grabbed;
    return this.#onceLoaded(({ dragPress, toolPress }) =>
      dragPress(stage, cell, mover, at, () =>
        // A click right on something that could have been dragged is the tool's after all.
        samePoint(cell, pressed) && tool ? toolPress(stage, tool, shape, at).end?.(at) : this.click(at),
      ),
    );
  }

  /** For a tool that works on a cell's side, from the keyboard. */
  pressSide(at: Point): void {
    const { tool, shape } = this;
    if (tool) this.#onceLoaded(({ toolPress }) => toolPress(this.#stage, tool, shape, at)).end?.(at);
  }

  /** A press that begins while the strokes are loading is played to them when they have. */
  #onceLoaded(begin: (part: NonNullable<typeof strokes.now>) => Press, instant = false): Press {
    const {
      kind: { toolsPart = strokes },
      host,
    } = this.#stage;
    if (strokes.now && toolsPart.now) return begin(strokes.now);
    const press = Promise.all([strokes.load(), toolsPart.load()]).then(([part]) => begin(part), host.fail);
    const later = (name: "move" | "end" | "cancel") => (at?: Point) =>
      void press.then((begun) => begun?.[name]?.(at as Point));
    return { move: later("move"), end: later("end"), cancel: later("cancel"), instant };
  }

  get #geometry() {
    return this.#stage.pane?.scene.geometry ?? SQUARES;
  }

  /** A press that `begin` had no use for, and that did not move. */
  click(at: Point): void {
    const stage = this.#stage;
    const scene = stage.pane?.scene;
    if (!scene) return;
    const now = Math.min(stage.playback.step, scene.stepCount);
    const { cell, part } = pointedAt(scene, at, now) ?? {};
    if (!cell) return;
    if (this.#stage.quiz) {
      this.#stage.quiz.answer(cell);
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
    if (!this.enabled || this.#stage.quiz || !pane) return undefined;
    const [[x, y], most] = [geometry.cellAt(at), Math.min(Math.ceil(reach), MOST_REACH)];
    const gapTo = (cell: Point) => Math.hypot(...geometry.place(cell).map((side, axis) => side + 0.5 - at[axis]));
    const side = 2 * most + 1;
    const near = Array.from(
      { length: side * side },
      (_, index): Point => [x - most + (index % side), y - most + Math.floor(index / side)],
    )
      .filter((cell) => isInside(cell, board) && (samePoint(cell, [x, y]) || gapTo(cell) <= reach))
      .sort((a, b) => gapTo(a) - gapTo(b));
    const { scene } = pane;
    for (const cell of near) {
      const mover = scene.grab ? scene.grab(cell, Math.min(playback.step, scene.stepCount)) : kind.grab?.(board, cell);
      if (mover) return { cell, mover };
    }
    return undefined;
  }
}
