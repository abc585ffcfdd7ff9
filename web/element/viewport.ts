/** The panes' canvases: the camera, the cell pointed at, and the drawing of each frame. */
import type { Point } from "../../wasm/api/types.ts";
import { Camera, pixelAt, pointAt } from "../canvas/camera.ts";
import { CanvasSurface, sizeOf } from "../canvas/canvas-surface.ts";
import type { Size } from "../canvas/cells.ts";
import { type Geometry, SQUARES } from "../canvas/geometry.ts";
import { type Frame, Painter } from "../canvas/painter.ts";
import type { Palette } from "../canvas/palette.ts";
import type { Box } from "../canvas/surface.ts";
import type { Inspection, Scene } from "../contract/scene.ts";
import { pointedAt } from "../editor/editor.ts";
import type { Stage } from "../player/stage.ts";
import { aim, drawScene, type Pin } from "./scene-drawing.ts";

export class Viewport {
  /** The cell under the mouse, last tapped, or under the keyboard's cursor. */
  pointer: Point | undefined;
  /** The pointer is the keyboard's, and is drawn. */
  keyboard = false;
  /** The pane that the mouse is over. Passing over one does not choose it. */
  hovered: number | undefined;
  pins: Pin[] = [];
  /** An area is where the reader left the zoom, and not an author's crop, so fitting the board ends it. */
  ownsArea = false;

  readonly #camera = new Camera();
  readonly #stage: Stage;
  readonly #canvases: () => HTMLCanvasElement[];
  /** The part of the scene that stands for the pointer's cell, and where it was met. */
  #part: { index: number; at: Point } | undefined;
  #inspected: { scene: Scene; key: string; inspection?: Inspection } | undefined;

  constructor(stage: Stage, canvases: () => HTMLCanvasElement[]) {
    this.#stage = stage;
    this.#canvases = canvases;
  }

  get camera(): Camera {
    return aim(this.#camera, this.#stage);
  }

  /** An author's area is all that shows, until the reader zooms. */
  get crop(): Box | undefined {
    return this.zoomed ? undefined : this.camera.area;
  }

  /** The pane that points and pixels are of. */
  get pane(): number {
    return this.hovered !== undefined && this.hovered < this.#stage.panes.length ? this.hovered : this.#stage.focus;
  }

  get #scene(): Scene | undefined {
    return this.#stage.panes[this.pane]?.scene;
  }

  get sceneSize(): Size {
    return this.#scene?.size ?? this.#stage.board;
  }

  get geometry(): Geometry {
    return this.#scene?.geometry ?? SQUARES;
  }

  get #canvas(): HTMLCanvasElement {
    return this.#canvases()[this.pane];
  }

  /** In CSS pixels. */
  get view(): Size {
    return sizeOf(this.#canvas);
  }

  get frame(): Frame {
    return this.camera.frame(this.sceneSize, this.view);
  }

  get zoomed(): boolean {
    return this.camera.moved || (this.ownsArea && this.camera.area !== undefined);
  }

  /** The part of the board in view, if that is not all of it. */
  get area(): Box | undefined {
    return this.camera.moved && this.#canvas ? this.camera.shown(this.sceneSize, this.view) : this.camera.area;
  }

  /** From the window's coordinates to the pane's. */
  pixelOf([x, y]: Point): Point {
    const { left, top } = this.#canvas.getBoundingClientRect();
    return [x - left, y - top];
  }

  pointAt(client: Point): Point {
    return pointAt(this.frame, this.pixelOf(client));
  }

  /** On the scene's plane. */
  middleOf(cell: Readonly<Point>): Point {
    const [x, y] = this.geometry.place(cell);
    return [x + 0.5, y + 0.5];
  }

  /** In the window's coordinates. */
  centreOf(cell: Readonly<Point>): Point {
    const [{ left, top }, pixel] = [this.#canvas.getBoundingClientRect(), pixelAt(this.frame, this.middleOf(cell))];
    return [left + pixel[0], top + pixel[1]];
  }

  get pointerPixel(): Point {
    return pixelAt(this.frame, this.#part?.at ?? this.middleOf(this.pointer ?? [0, 0]));
  }

  point(at: Point | undefined, keyboard = false): void {
    const scene = this.#scene;
    const { cell, part } =
      (at && scene && pointedAt(scene, at, Math.min(this.#stage.playback.step, scene.stepCount))) ?? {};
    if (String(cell) === String(this.pointer) && part === this.#part?.index && keyboard === this.keyboard) return;
    [this.pointer, this.keyboard] = [cell, keyboard];
    this.#part = at && part !== undefined ? { index: part, at } : undefined;
    this.#stage.refresh();
  }

  /** By CSS pixels. */
  pan([x, y]: Point): void {
    const { scale } = this.frame;
    this.camera.pan([-x / scale, -y / scale], this.sceneSize);
    this.#stage.refresh();
  }

  /** About a point of the window, or the middle of the view. */
  zoom(factor: number, client?: Point): void {
    const { view } = this;
    this.camera.zoom(factor, client ? this.pixelOf(client) : [view.width / 2, view.height / 2], this.sceneSize, view);
    this.#stage.refresh();
  }

  fit(): void {
    this.camera.reset();
    if (this.zoomed) this.#stage.note({ area: undefined }, "layers");
    this.#stage.refresh();
  }

  /** Pans just enough to bring a cell into view. */
  reveal(cell: Point): void {
    const [[x, y], { width, height }] = [this.pixelOf(this.centreOf(cell)), this.view];
    const inward = (at: number, side: number) => Math.max(0, -at) - Math.max(0, at - side);
    if (inward(x, width) || inward(y, height)) this.pan([inward(x, width), inward(y, height)]);
  }

  /** Of the cell pointed at. It waits for a pause, since a run may have a million events to look through. */
  get inspection(): Inspection | undefined {
    const [{ playback }, scene, part] = [this.#stage, this.#scene, this.#part?.index];
    if (!scene || !this.pointer || playback.playing) return undefined;
    const key = `${this.pointer} ${part} ${playback.step}`;
    if (this.#inspected?.scene !== scene || this.#inspected.key !== key) {
      const inspection = scene.inspect?.(this.pointer, Math.min(playback.step, scene.stepCount), part);
      this.#inspected = { scene, key, inspection };
    }
    return this.#inspected.inspection;
  }

  /** The moment that the boards show. */
  get position(): number {
    const { playback, host, cue } = this.#stage;
    return cue ? (cue.step ?? Infinity) : host.reducedMotion ? playback.step : playback.position;
  }

  draw(palette: Palette): void {
    const stage = this.#stage;
    for (const [index, canvas] of this.#canvases().entries()) {
      const [pane, view, own] = [stage.panes[index], sizeOf(canvas), index === this.pane];
      if (!pane || view.width === 0 || view.height === 0) continue;
      const painter = new Painter(new CanvasSurface(canvas, view), this.camera.frame(pane.scene.size, view), palette);
      painter.pointer = this.pointer;
      painter.part = own ? this.#part?.index : undefined;
      drawScene(painter, pane, this.position, stage.lookOf(index), this.pins, this.crop);
      const chain = own && this.inspection?.chain?.map((cell) => painter.place(cell));
      if (chain) painter.line(chain, "current", painter.atLeast(0.1, 2), painter.atLeast(0.12, 3));
      if (this.pointer && (this.keyboard || !own || this.#part)) painter.outline(this.pointer, "text");
    }
  }

  /** A canvas out of view needs no pixels, and a page may have hundreds. */
  release(): void {
    this.#inspected = undefined;
    for (const canvas of this.#canvases()) canvas.width = canvas.height = 0;
  }
}
