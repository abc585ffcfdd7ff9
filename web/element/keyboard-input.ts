/** Keys: a cursor that does all that a mouse can, and the playback shortcuts. page/shortcuts.ts lists them. */

import type { Point } from "../../wasm/api/types.ts";
import { isInside } from "../canvas/cells.ts";
import type { Press } from "../contract/scene.ts";
import type { Editor } from "../editor/editor.ts";
import type { Stage } from "../player/stage.ts";
import { place } from "../scene/wording.ts";
import type { Viewport } from "./viewport.ts";

const ARROWS: Record<string, Point> = { ArrowUp: [0, -1], ArrowRight: [1, 0], ArrowDown: [0, 1], ArrowLeft: [-1, 0] };
/** Keys that the control with the focus has a use for. */
const isForControl = (target: Element, key: string) =>
  target.matches('textarea, option, [contenteditable], input:not([type="range"], [type="checkbox"])') ||
  (target.matches("select, input") && /^(Arrow.*|Home|End|Page.*)$/.test(key)) ||
  (target.matches("select, input, button, summary, a") && (key === " " || key === "Enter"));

export class KeyboardInput {
  readonly #stage: Stage;
  readonly #editor: Editor;
  readonly #viewport: Viewport;
  /** A press that Enter began and the next Enter ends. */
  #held: Press | undefined;

  constructor(stage: Stage, editor: Editor, viewport: Viewport) {
    this.#stage = stage;
    this.#editor = editor;
    this.#viewport = viewport;
  }

  /** For keys pressed while a pane has the focus. */
  onBoard(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    this.#editor.touch = false;
    this.#viewport.hovered = undefined;
    const used = this.#stage.pane?.scene.key?.(event.key) || this.#cursorKey(event) || this.#shortcut(event.key);
    if (used) event.preventDefault();
  }

  /** For keys pressed anywhere else in the element, or in the playground: all but the cursor's work there too. */
  elsewhere(event: KeyboardEvent): void {
    const [target] = event.composedPath();
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (target instanceof Element && isForControl(target, event.key)) return;
    if (this.#stage.pane?.scene.key?.(event.key) || this.#shortcut(event.key)) event.preventDefault();
  }

  #shortcut(key: string): boolean {
    const [stage, viewport, { playback }] = [this.#stage, this.#viewport, this.#stage];
    const actions: Record<string, () => void> = {
      " ": () => stage.setPlaying(!playback.playing),
      ",": () => stage.stepBy(-1),
      ".": () => stage.stepBy(1),
      Home: () => stage.stepBy(-Infinity),
      End: () => stage.stepBy(Infinity),
      "[": () => stage.setRange([playback.step, playback.bounds[1]]),
      "]": () => stage.setRange([playback.bounds[0], playback.step]),
      "\\": () => stage.setRange(undefined),
      "+": () => viewport.zoom(1.5),
      "=": () => viewport.zoom(1.5),
      "-": () => viewport.zoom(1 / 1.5),
      "0": () => viewport.fit(),
    };
    const isZoom = "+=-0".includes(key);
    if (!stage.pane || !Object.hasOwn(actions, key) || (stage.setup?.exam && !isZoom)) return false;
    actions[key]();
    return true;
  }

  cancelPress(): void {
    this.#held?.cancel?.();
    this.#held = undefined;
    if (this.#viewport.keyboard) this.#viewport.point(undefined);
  }

  #cursorKey({ key, shiftKey }: KeyboardEvent): boolean {
    const viewport = this.#viewport;
    const { width, height } = viewport.sceneSize;
    const cell = viewport.pointer ?? viewport.geometry.cellAt([width / 2, height / 2]);
    const step = ARROWS[key];
    if (key === "Escape" && (this.#held || viewport.keyboard)) this.cancelPress();
    else if (step && shiftKey && this.#editor.tool?.press) {
      const [x, y] = viewport.middleOf(cell);
      const side: Point = [x + step[0] * 0.47, y + step[1] * 0.47];
      this.#editor.pressSide(side);
    } else if (step) this.#moveTo(viewport.pointer ? this.#stepped(cell, step, shiftKey ? 10 : 1) : cell);
    else if (key === "Enter") this.#enter(cell);
    else return false;
    return true;
  }

  #stepped(from: Point, step: Point, times: number): Point {
    const to: Point = [from[0] + step[0] * times, from[1] + step[1] * times];
    return times === 0 || isInside(this.#viewport.middleOf(to), this.#viewport.sceneSize)
      ? to
      : this.#stepped(from, step, times - 1);
  }

  #moveTo(cell: Point): void {
    this.#viewport.point(this.#viewport.middleOf(cell), true);
    this.#viewport.reveal(cell);
    this.#held?.move?.(this.#viewport.middleOf(cell));
    this.#stage.host.say((this.#viewport.inspection?.lines ?? [place(cell)]).join(". "));
  }

  #enter(cell: Point): void {
    this.#viewport.point(this.#viewport.middleOf(cell), true);
    const held = this.#held;
    const press = held ?? this.#editor.begin(this.#viewport.middleOf(cell));
    this.#held = undefined;
    if (!press) this.#editor.click(this.#viewport.middleOf(cell));
    else if (held || press.instant || !press.move) press.end?.(this.#viewport.middleOf(cell));
    else {
      this.#held = press;
      this.#stage.host.say("Move with the arrow keys. Enter finishes, and Escape cancels.");
    }
  }
}
