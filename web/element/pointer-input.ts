/** Mouse, pen, finger and wheel on a pane. The page keeps scrolling unless a touch or the wheel means something here. */

import type { Point } from "../../wasm/api/types.ts";
import { clamp } from "../canvas/clamp.ts";
import type { Press } from "../contract/scene.ts";
import type { Editor } from "../editor/editor.ts";
import type { Stage } from "../player/stage.ts";
import type { Viewport } from "./viewport.ts";

/** A press that moves less than this many pixels is a click. */
const SLOP = 5;
/** How many pixels from its middle a thing can be picked up. */
const REACH = { finger: 22, mouse: 12 };

const clientOf = (event: MouseEvent): Point => [event.clientX, event.clientY];
const distance = (a: Point, b: Point) => Math.hypot(a[0] - b[0], a[1] - b[1]);
const middle = ([a, b]: Point[]): Point => [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];

export class PointerInput {
  /** The element is the page's main thing: the wheel zooms it with no key held. */
  immersive = false;
  /** The mouse is over something that can be dragged. */
  overHandle = false;
  readonly #stage: Stage;
  readonly #editor: Editor;
  readonly #viewport: Viewport;
  readonly #onBegin: () => void;
  readonly #down = new Map<number, Point>();
  #press: Press | undefined;
  /** Where the press began, for as long as it may still be a click. */
  #origin: Point | undefined;
  /** A compared pane that was not the chosen one when it was pressed. A click only chooses it, and only a mouse's drag draws. */
  #choosing: number | undefined;

  constructor(stage: Stage, editor: Editor, viewport: Viewport, onBegin: () => void) {
    this.#onBegin = onBegin;
    this.#stage = stage;
    this.#editor = editor;
    this.#viewport = viewport;
  }

  get pressing(): boolean {
    return this.#down.size > 0;
  }

  down(event: PointerEvent, pane: number): void {
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    this.#down.set(event.pointerId, clientOf(event));
    if (this.#down.size > 1) {
      this.#abandon();
      return;
    }
    this.#onBegin();
    this.#editor.touch = event.pointerType === "touch";
    this.#viewport.hovered = pane;
    const at = this.#viewport.pointAt(clientOf(event));
    this.#viewport.point(at);
    if (event.button !== 0) return;
    this.#origin = clientOf(event);
    const isChoosing = this.immersive && pane !== this.#stage.focus && !this.#editor.canGrab(at, this.#reach);
    this.#choosing = isChoosing ? pane : undefined;
    if (!isChoosing) this.#begin(event, pane, at);
  }

  #begin(event: PointerEvent, pane: number, at: Point): void {
    [this.#stage.focus, this.#choosing] = [pane, undefined];
    this.#press = event.shiftKey ? undefined : this.#editor.begin(at, this.#reach);
  }

  move(event: PointerEvent, pane: number): void {
    const [viewport, now, last] = [this.#viewport, clientOf(event), this.#down.get(event.pointerId)];
    if (!last) {
      viewport.hovered = pane;
      this.#editor.touch = false;
      const at = viewport.pointAt(now);
      const overHandle = this.#editor.canGrab(at, this.#reach);
      if (overHandle !== this.overHandle) this.#stage.refresh();
      this.overHandle = overHandle;
      viewport.point(at);
      return;
    }
    const before = [...this.#down.values()];
    this.#down.set(event.pointerId, now);
    if (before.length > 1) {
      const after = [...this.#down.values()];
      viewport.pan([middle(after)[0] - middle(before)[0], middle(after)[1] - middle(before)[1]]);
      viewport.zoom(distance(after[0], after[1]) / (distance(before[0], before[1]) || 1), middle(after));
      return;
    }
    if (!this.#press && this.#origin && distance(now, this.#origin) > SLOP) {
      if (this.#choosing === pane && !this.#editor.touch) this.#begin(event, pane, viewport.pointAt(this.#origin));
      this.#origin = undefined;
    }
    const scrollsPage = event.pointerType === "touch" && !this.#pansByTouch;
    if (this.#press) this.#press.move?.(viewport.pointAt(now));
    else if (!this.#origin && !scrollsPage) viewport.pan([now[0] - last[0], now[1] - last[1]]);
  }

  up(event: PointerEvent): void {
    if (!this.#down.delete(event.pointerId)) return;
    const [press, at] = [this.#press, this.#viewport.pointAt(clientOf(event))];
    const before = this.#stage.setup;
    const clicked = this.#origin !== undefined;
    this.#press = this.#origin = undefined;
    if (press) press.end?.(at);
    else if (clicked && this.#choosing !== undefined) this.#stage.focus = this.#choosing;
    else if (clicked) this.#editor.click(at);
    if (press && this.#stage.setup !== before && event.pointerType === "touch") this.#viewport.point(undefined);
    this.#stage.host.refresh();
  }

  cancel(event: PointerEvent): void {
    this.#down.delete(event.pointerId);
    this.#abandon();
    this.#viewport.point(undefined);
    this.#stage.refresh();
  }

  leave(event: PointerEvent): void {
    this.#viewport.hovered = undefined;
    if (event.pointerType !== "touch") this.#viewport.point(undefined);
  }

  /** `pointerdown` comes first, so by now it is known whether the touch is ours. */
  readonly touchStart = {
    passive: false,
    handleEvent: (event: TouchEvent) => {
      const ours = this.#press && !this.#press.scrolls;
      if (event.cancelable && (ours || event.touches.length > 1 || this.#pansByTouch)) event.preventDefault();
    },
  };

  readonly wheel = {
    passive: false,
    handleEvent: (event: WheelEvent) => {
      if (!this.immersive && !event.ctrlKey && !event.metaKey) return;
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
      // A trackpad's pinch arrives as Ctrl+wheel, in small amounts.
      const amount = clamp(pixels * (event.ctrlKey ? 0.01 : 0.002), -0.35, 0.35);
      this.#viewport.zoom(Math.exp(-amount), clientOf(event));
    },
  };

  get #reach(): number {
    return REACH[this.#editor.touch ? "finger" : "mouse"] / this.#viewport.frame.scale;
  }

  get #pansByTouch(): boolean {
    return this.immersive && this.#viewport.camera.moved;
  }

  #abandon(): void {
    this.#press?.cancel?.();
    this.#press = this.#origin = undefined;
  }
}
