/** The panes' canvases: the camera, the cell pointed at, and the drawing of each frame. */

import type { Point } from "../../wasm/api/types.ts";
import { Camera, pixelAt, pointAt } from "../canvas/camera.ts";
import type { Size } from "../canvas/cells.ts";
import { cellAt, isInside } from "../canvas/cells.ts";
import type { Frame, Painter } from "../canvas/painter.ts";
import type { Palette } from "../canvas/palette.ts";
import { sizeOf, startPainting } from "../canvas/surface.ts";
import type { Inspection, Quantity, Scene } from "../kinds/kind.ts";
import type { Stage } from "../player/stage.ts";
import { amount } from "../player/wording.ts";

export interface Pin {
  cell: Point;
  label: string;
}

const SMALLEST_NUMBERED_CELL = 16;

export class Viewport {
  readonly camera = new Camera();
  /** The cell under the mouse, last tapped, or under the keyboard's cursor. */
  pointer: Point | undefined;
  /** The pointer is the keyboard's, and is drawn. */
  keyboard = false;
  pins: Pin[] = [];
  numbers: Quantity | undefined;
  readonly #stage: Stage;
  readonly #canvases: () => HTMLCanvasElement[];
  #inspected: { scene: Scene; key: string; inspection?: Inspection } | undefined;

  constructor(stage: Stage, canvases: () => HTMLCanvasElement[]) {
    this.#stage = stage;
    this.#canvases = canvases;
  }

  get sceneSize(): Size {
    return this.#stage.pane?.scene.size ?? this.#stage.board;
  }

  get #canvas(): HTMLCanvasElement {
    return this.#canvases()[this.#stage.focus];
  }

  /** The focused pane, in CSS pixels. */
  get view(): Size {
    return sizeOf(this.#canvas);
  }

  get frame(): Frame {
    return this.camera.frame(this.sceneSize, this.view);
  }

  /** From the window's coordinates to the focused pane's. */
  pixelOf([x, y]: Point): Point {
    const { left, top } = this.#canvas.getBoundingClientRect();
    return [x - left, y - top];
  }

  pointAt(client: Point): Point {
    return pointAt(this.frame, this.pixelOf(client));
  }

  /** In the window's coordinates. */
  centreOf([x, y]: Readonly<Point>): Point {
    const [{ left, top }, pixel] = [this.#canvas.getBoundingClientRect(), pixelAt(this.frame, [x + 0.5, y + 0.5])];
    return [left + pixel[0], top + pixel[1]];
  }

  point(at: Point | undefined, keyboard = false): void {
    const cell = at && isInside(at, this.sceneSize) ? cellAt(at) : undefined;
    if (String(cell) === String(this.pointer) && keyboard === this.keyboard) return;
    [this.pointer, this.keyboard] = [cell, keyboard];
    this.#stage.host.refresh();
  }

  /** By CSS pixels. */
  pan([x, y]: Point): void {
    const { scale } = this.frame;
    this.camera.pan([-x / scale, -y / scale], this.sceneSize);
    this.#stage.host.refresh();
  }

  /** About a point of the window, or the middle of the view. */
  zoom(factor: number, client?: Point): void {
    const { view } = this;
    this.camera.zoom(factor, client ? this.pixelOf(client) : [view.width / 2, view.height / 2], this.sceneSize, view);
    this.#stage.host.refresh();
  }

  fit(): void {
    this.camera.reset();
    this.#stage.host.refresh();
  }

  /** Pans just enough to bring a cell into view. */
  reveal(cell: Point): void {
    const [[x, y], { width, height }] = [this.pixelOf(this.centreOf(cell)), this.view];
    const inward = (at: number, side: number) => Math.max(0, -at) - Math.max(0, at - side);
    if (inward(x, width) || inward(y, height)) this.pan([inward(x, width), inward(y, height)]);
  }

  /** Of the cell pointed at. It waits for a pause, since a run may have a million events to look through. */
  get inspection(): Inspection | undefined {
    const { pane, playback } = this.#stage;
    if (!pane || !this.pointer || playback.playing) return undefined;
    const [{ scene }, key] = [pane, `${this.pointer} ${playback.step}`];
    if (this.#inspected?.scene !== scene || this.#inspected.key !== key) {
      const inspection = scene.inspect?.(this.pointer, Math.min(playback.step, scene.stepCount));
      this.#inspected = { scene, key, inspection };
    }
    return this.#inspected.inspection;
  }

  draw(palette: Palette): void {
    const { panes, playback, focus, host, cue } = this.#stage;
    for (const [index, canvas] of this.#canvases().entries()) {
      const [scene, view] = [panes[index]?.scene, sizeOf(canvas)];
      if (!scene || view.width === 0 || view.height === 0) continue;
      const painter = startPainting(canvas, view, this.camera.frame(scene.size, view), palette);
      const position = cue ? Infinity : host.reducedMotion ? playback.step : playback.position;
      painter.pointer = this.pointer;
      this.drawScene(painter, scene, Math.min(position, scene.stepCount));
      const chain = index === focus && this.inspection?.chain;
      if (chain) painter.line(chain, "current", painter.atLeast(0.1, 2), painter.atLeast(0.12, 3));
      if (this.pointer && (this.keyboard || index !== focus)) painter.outline(this.pointer, "text");
    }
  }

  /** The scene with the author's numbers and pins: all that an exported picture holds. */
  drawScene(painter: Painter, scene: Scene, position: number): void {
    painter.numbered = this.numbers !== undefined;
    painter.context.save();
    scene.draw(painter, position);
    painter.context.restore();
    if (this.numbers && scene.numbers && painter.scale >= SMALLEST_NUMBERED_CELL) {
      const values = scene.numbers(Math.floor(position), this.numbers);
      painter.eachVisible(scene.size, (x, y, cell) => {
        const value = values.get(cell);
        if (value !== undefined)
          painter.text(amount(value).replace(/(\.\d)\d/, "$1"), [x, y], { size: 0.36, halo: true });
      });
    }
    for (const { cell, label } of this.pins) {
      const radius = painter.atLeast(0.4, 10);
      painter.disc(cell, radius * 1.12, "floor");
      painter.disc(cell, radius, "text");
      painter.text(label, cell, {
        size: (radius * 2.4) / Math.max(2, label.length + 0.5),
        colour: "floor",
        bold: true,
      });
    }
  }

  /** A canvas out of view needs no pixels, and a page may have hundreds. */
  release(): void {
    this.#inspected = undefined;
    for (const canvas of this.#canvases()) canvas.width = canvas.height = 0;
  }
}
