/** A canvas whose unit is one cell, with the marks that all kinds draw. */

import type { Point } from "../../wasm/api/types.ts";
import type { Size } from "./cells.ts";
import type { ColourName, Palette } from "./palette.ts";

/** What part of the plane a canvas shows: the point at its top left, and CSS pixels a cell. */
export interface Frame {
  x: number;
  y: number;
  scale: number;
}

/** Whole cells; `right` and `bottom` are one past the last. */
export interface Bounds {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** A palette name, or any CSS colour. */
export type Colour = ColourName | (string & {});

export interface TextStyle {
  /** In cells. */
  size?: number;
  colour?: Colour;
  align?: CanvasTextAlign;
  bold?: boolean;
  /** An outline in the floor's colour, for text over anything. */
  halo?: boolean;
}

let scratch: { context: CanvasRenderingContext2D; image: ImageData } | undefined;

function scratchImage(width: number, height: number) {
  if (!scratch || scratch.image.width < width || scratch.image.height < height) {
    const canvas = document.createElement("canvas");
    canvas.width = Math.max(width, scratch?.image.width ?? 0);
    canvas.height = Math.max(height, scratch?.image.height ?? 0);
    const context = canvas.getContext("2d") as CanvasRenderingContext2D;
    scratch = { context, image: new ImageData(canvas.width, canvas.height) };
  }
  return scratch;
}

const armsOf = ([x, y]: Readonly<Point>, reach: number): Point[][] =>
  [reach, -reach].map((rise) => [
    [x - reach, y - rise],
    [x + reach, y + rise],
  ]);

export class Painter {
  /** Transformed so that a cell is 1 by 1. */
  readonly context: CanvasRenderingContext2D;
  readonly palette: Palette;
  /** CSS pixels a cell: the measure of how much detail to draw. */
  readonly scale: number;
  /** The cell pointed at, if any. */
  pointer: Point | undefined;
  /** The shell is about to write a number in each cell, so the scene should write none. */
  numbered = false;
  readonly #frame: Frame;
  readonly #ratio: number;

  constructor(context: CanvasRenderingContext2D, frame: Frame, ratio: number, palette: Palette) {
    this.context = context;
    this.palette = palette;
    this.scale = frame.scale;
    this.#frame = frame;
    this.#ratio = ratio;
    const unit = frame.scale * ratio;
    context.setTransform(unit, 0, 0, unit, -frame.x * unit, -frame.y * unit);
    context.lineCap = context.lineJoin = "round";
  }

  css(colour: Colour): string {
    return this.palette.css[colour as ColourName] ?? colour;
  }

  /** A length in cells that is never thinner than so many CSS pixels. */
  atLeast(cells: number, pixels: number): number {
    return Math.max(cells, pixels / this.scale);
  }

  /** The cells of a board that are in view. */
  visible({ width, height }: Size): Bounds {
    const { x, y, scale } = this.#frame;
    const { canvas } = this.context;
    return {
      left: Math.max(0, Math.floor(x)),
      top: Math.max(0, Math.floor(y)),
      right: Math.min(width, Math.ceil(x + canvas.width / this.#ratio / scale)),
      bottom: Math.min(height, Math.ceil(y + canvas.height / this.#ratio / scale)),
    };
  }

  /** For detail: call it only when `scale` is large enough that few cells are in view. */
  eachVisible(size: Size, visit: (x: number, y: number, cell: number) => void): void {
    const { left, top, right, bottom } = this.visible(size);
    for (let y = top; y < bottom; y++) for (let x = left; x < right; x++) visit(x, y, y * size.width + x);
  }

  /**
   * Colours every cell in view, as one image. `pixelOf` gives a palette pixel, or 0 for none. Cells smaller than a
   * pixel are sampled, so the cost is bounded by the view and not by the board.
   */
  cells(size: Size, pixelOf: (cell: number, x: number, y: number) => number): void {
    const { left, top, right, bottom } = this.visible(size);
    if (right <= left || bottom <= top) return;
    const stride = Math.max(1, 1 / this.scale);
    const [columns, rows] = [Math.ceil((right - left) / stride), Math.ceil((bottom - top) / stride)];
    const { context, image } = scratchImage(columns, rows);
    const pixels = new Int32Array(image.data.buffer);
    const { width } = size;
    for (let row = 0; row < rows; row++) {
      const y = top + ((row * stride) | 0);
      for (let column = 0, at = row * image.width; column < columns; column++) {
        const x = left + ((column * stride) | 0);
        pixels[at++] = pixelOf(y * width + x, x, y);
      }
    }
    context.putImageData(image, 0, 0, 0, 0, columns, rows);
    this.context.imageSmoothingEnabled = false;
    this.context.drawImage(context.canvas, 0, 0, columns, rows, left, top, right - left, bottom - top);
  }

  /** Hairlines between cells, once they are large enough to want them. */
  gridLines(size: Size): void {
    if (this.scale < 7) return;
    const { left, top, right, bottom } = this.visible(size);
    const thickness = 1 / this.scale;
    this.context.fillStyle = this.palette.css.line;
    for (let x = left; x <= right; x++) this.context.fillRect(x - thickness / 2, top, thickness, bottom - top);
    for (let y = top; y <= bottom; y++) this.context.fillRect(left, y - thickness / 2, right - left, thickness);
  }

  /** Fills a cell, less a margin. */
  square([x, y]: Readonly<Point>, colour: Colour, margin = 0): void {
    this.context.fillStyle = this.css(colour);
    this.context.fillRect(x + margin, y + margin, 1 - 2 * margin, 1 - 2 * margin);
  }

  /** Frames a cell; far out, the frame stays large enough to find. */
  outline([x, y]: Readonly<Point>, colour: Colour): void {
    const side = this.atLeast(0.9, 7);
    this.context.strokeStyle = this.css(colour);
    this.context.lineWidth = this.atLeast(0.1, 2);
    this.context.strokeRect(x + 0.5 - side / 2, y + 0.5 - side / 2, side, side);
  }

  /** At a cell's centre, as are lines, arrows and text. */
  disc([x, y]: Readonly<Point>, radius: number, colour: Colour): void {
    this.context.fillStyle = this.css(colour);
    this.context.beginPath();
    this.context.arc(x + 0.5, y + 0.5, radius, 0, 2 * Math.PI);
    this.context.fill();
  }

  line(points: readonly Readonly<Point>[], colour: Colour, width = this.atLeast(0.08, 1), dash?: number): void {
    const { context } = this;
    context.strokeStyle = this.css(colour);
    context.lineWidth = width;
    context.beginPath();
    for (const [x, y] of points) context.lineTo(x + 0.5, y + 0.5);
    if (dash) context.setLineDash([dash, dash * 1.5]);
    context.stroke();
    if (dash) context.setLineDash([]);
  }

  /** A solution: thick, with a casing that sets it off from whatever lies under it. */
  route(points: readonly Readonly<Point>[], colour: Colour = "solution"): void {
    const width = this.atLeast(0.22, 2.5);
    this.line(points, "floor", width + 2.5 / this.scale);
    this.line(points, colour, width);
  }

  arrow(from: Readonly<Point>, to: Readonly<Point>, colour: Colour, width = this.atLeast(0.06, 1)): void {
    const angle = Math.atan2(to[1] - from[1], to[0] - from[0]);
    const barb = (turn: number): Point => [
      to[0] - 3 * width * Math.cos(angle + turn),
      to[1] - 3 * width * Math.sin(angle + turn),
    ];
    this.line([from, to, barb(0.55), to, barb(-0.55)], colour, width);
  }

  cross(cell: Readonly<Point>, colour: Colour): void {
    for (const arm of armsOf(cell, 0.28)) this.line(arm, colour);
  }

  /** Where something went wrong, or stands in the way: a bold cross, round which what it marks still shows. */
  fault(cell: Readonly<Point>): void {
    const [arms, width] = [armsOf(cell, this.atLeast(0.3, 5)), this.atLeast(0.14, 2.5)];
    for (const arm of arms) this.line(arm, "floor", 1.8 * width);
    for (const arm of arms) this.line(arm, "warning", width);
  }

  /** A dot on each waiting cell in view, so that the frontier is told by more than its colour. */
  dots(size: Size, isWaiting: (cell: number) => boolean): void {
    if (this.scale >= 9) this.eachVisible(size, (x, y, cell) => isWaiting(cell) && this.disc([x, y], 0.12, "floor"));
  }

  /** Where a search starts: a disc with a pale core. */
  start(cell: Readonly<Point>): void {
    const radius = this.atLeast(0.42, 7);
    this.disc(cell, radius * 1.15, "floor");
    this.disc(cell, radius, "start");
    this.disc(cell, radius * 0.35, "floor");
  }

  /** Where it ends: a star. */
  goal([x, y]: Readonly<Point>): void {
    const { context } = this;
    const radius = this.atLeast(0.55, 10);
    context.beginPath();
    for (let i = 0; i < 10; i++) {
      const reach = i % 2 ? radius * 0.48 : radius;
      context.lineTo(x + 0.5 + reach * Math.sin((i * Math.PI) / 5), y + 0.53 - reach * Math.cos((i * Math.PI) / 5));
    }
    context.closePath();
    context.strokeStyle = this.palette.css.floor;
    context.lineWidth = radius * 0.25;
    context.stroke();
    context.fillStyle = this.palette.css.goal;
    context.fill();
  }

  /** Set in device pixels, since browsers shape text badly at a font size of a fraction of a unit. */
  text(text: string, [x, y]: Readonly<Point>, style: TextStyle = {}): void {
    const { context } = this;
    const place = context.getTransform();
    const { x: left, y: top } = place.transformPoint({ x: x + 0.5, y: y + 0.5 });
    const size = (style.size ?? 0.35) * Math.hypot(place.a, place.b);
    context.resetTransform();
    context.font = `${style.bold ? 650 : 450} ${size.toFixed(1)}px system-ui, sans-serif`;
    context.textAlign = style.align ?? "center";
    context.textBaseline = "middle";
    if (style.halo) {
      context.strokeStyle = this.palette.css.floor;
      context.lineWidth = size / 4;
      context.strokeText(text, left, top);
    }
    context.fillStyle = this.css(style.colour ?? "text");
    context.fillText(text, left, top);
    context.setTransform(place);
  }
}
