/**
 * Draws on a surface in units of one cell, with the marks that all kinds use. What colours or frames a whole cell takes
 * the cell; any other mark takes a place, which on squares is the cell too, and on any geometry is `place(cell)`.
 */
import type { Point } from "../../wasm/api/types.ts";
import type { Size } from "./cells.ts";
import type { ColourName } from "./colours.ts";
import { type Geometry, SQUARES } from "./geometry.ts";
import { cssOf, type Palette } from "./palette.ts";
import type { Lettering, Pen, Surface } from "./surface.ts";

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
  align?: Lettering["align"];
  bold?: boolean;
  /** An outline in the floor's colour, for text over anything. */
  halo?: boolean;
}

export interface ShapeStyle {
  fill?: Colour;
  stroke?: Colour;
  /** Of the stroke. */
  width?: number;
}

/** Hexagons of fewer pixels are drawn as an image. */
const SMALLEST_HEXAGON = 7;

const armsOf = ([x, y]: Readonly<Point>, reach: number): Point[][] =>
  [reach, -reach].map((rise) => [
    [x - reach, y - rise],
    [x + reach, y + rise],
  ]);

export class Painter {
  /** Transformed so that a cell is 1 by 1. */
  readonly context: Pen;
  readonly palette: Palette;
  /** CSS pixels a cell: the measure of how much detail to draw. */
  readonly scale: number;
  geometry: Geometry = SQUARES;
  /** The cell pointed at, if any, and the part of the scene that stands for it there. */
  pointer: Point | undefined;
  part: number | undefined;
  /** Whether a layer is on. */
  shows: (layer: string) => boolean = () => true;
  /** The shell is about to write a number in each cell, so the scene should leave room. */
  numbered = false;
  /** In milliseconds, for a picture that is not drawn live. What moves by itself goes by this, and asks for no frame. */
  clock: number | undefined;
  readonly #surface: Surface;
  readonly #frame: Frame;
  readonly #view: Size;

  /** It draws on `view` CSS pixels from the pen's origin, and leaves the pen transformed. */
  constructor(surface: Surface, frame: Frame, palette: Palette, view = surface.size) {
    const { x, y, scale } = frame;
    [this.context, this.palette, this.scale] = [surface.pen, palette, scale];
    [this.#surface, this.#frame, this.#view] = [surface, frame, view];
    this.context.transform(scale, 0, 0, scale, -x * scale, -y * scale);
    this.context.lineCap = this.context.lineJoin = "round";
  }

  place(cell: Readonly<Point>): Point {
    return this.geometry.place(cell);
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
    const margin = this.geometry.corners ? 1 : 0;
    const first = this.geometry.cellAt([x, y]);
    const last = this.geometry.cellAt([x + this.#view.width / scale, y + this.#view.height / scale]);
    return {
      left: Math.max(0, first[0] - margin),
      top: Math.max(0, first[1] - margin),
      right: Math.min(width, last[0] + margin + 1),
      bottom: Math.min(height, last[1] + margin + 1),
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
    if (this.geometry.corners && this.scale >= SMALLEST_HEXAGON) {
      this.#hexagons(size, pixelOf);
      return;
    }
    const skip = Math.max(1, 1 / this.scale);
    const [columns, rows] = [Math.ceil((right - left) / skip), Math.ceil((bottom - top) / skip)];
    const [[x, y], end, { width }] = [this.place([left, top]), this.place([right, bottom]), size];
    const box = { x, y, width: end[0] - x, height: end[1] - y };
    this.#surface.bitmap({ width: columns, height: rows }, box, (pixels, stride) => {
      for (let row = 0; row < rows; row++) {
        const y = top + ((row * skip) | 0);
        for (let column = 0, at = row * stride; column < columns; column++) {
          const x = left + ((column * skip) | 0);
          pixels[at++] = pixelOf(y * width + x, x, y);
        }
      }
    });
  }

  /** One path for each colour, a hair too large so that no seam shows. */
  #hexagons(size: Size, pixelOf: (cell: number, x: number, y: number) => number): void {
    const byPixel = new Map<number, Point[]>();
    this.eachVisible(size, (x, y, cell) => {
      const pixel = pixelOf(cell, x, y);
      if (!byPixel.get(pixel)?.push([x, y])) byPixel.set(pixel, [[x, y]]);
    });
    for (const [pixel, cells] of byPixel) {
      this.context.beginPath();
      for (const cell of cells) this.#trace(cell, 1 + 0.6 / this.scale);
      this.context.fillStyle = cssOf(pixel);
      this.context.fill();
    }
  }

  /** Adds a cell's edge to the path, at so many times its size. */
  #trace(cell: Readonly<Point>, side: number): void {
    const [[x, y], { context }, { corners }] = [this.place(cell), this, this.geometry];
    if (!corners) context.rect(x + 0.5 - side / 2, y + 0.5 - side / 2, side, side);
    // Back to the first corner by a line: in Chromium, `closePath` takes longer the more the path holds.
    for (let index = 0; corners && index <= corners.length; index++) {
      const [across, down] = corners[index % corners.length];
      context[index ? "lineTo" : "moveTo"](x + 0.5 + across * side, y + 0.5 + down * side);
    }
  }

  /** Hairlines between cells, once they are large enough to want them. */
  gridLines(size: Size): void {
    if (this.scale < 7) return;
    const [{ left, top, right, bottom }, { context }] = [this.visible(size), this];
    context.beginPath();
    if (this.geometry.corners) {
      this.eachVisible(size, (x, y) => this.#trace([x, y], 1));
      this.#stroke("line", 1 / this.scale);
      return;
    }
    const thickness = 1 / this.scale;
    context.fillStyle = this.palette.css.line;
    for (let x = left; x <= right; x++) context.fillRect(x - thickness / 2, top, thickness, bottom - top);
    for (let y = top; y <= bottom; y++) context.fillRect(left, y - thickness / 2, right - left, thickness);
  }

  #stroke(colour: Colour, width: number): void {
    this.context.strokeStyle = this.css(colour);
    this.context.lineWidth = width;
    this.context.stroke();
  }

  /** Fills a cell, less a margin. */
  square(cell: Readonly<Point>, colour: Colour, margin = 0): void {
    this.context.fillStyle = this.css(colour);
    this.context.beginPath();
    this.#trace(cell, 1 - 2 * margin);
    this.context.fill();
  }

  /** SVG path data, under the context's transform. */
  shape(data: string, { fill, stroke, width = 0.05 }: ShapeStyle): void {
    if (fill) {
      this.context.fillStyle = this.css(fill);
      this.#surface.path(data, "fill");
    }
    if (!stroke) return;
    this.context.strokeStyle = this.css(stroke);
    this.context.lineWidth = width;
    this.#surface.path(data, "stroke");
  }

  /** What `draw` puts in the unit square goes on a place, at so many times its size. */
  enlarged([x, y]: Readonly<Point>, size: number, draw: () => void): void {
    this.context.save();
    this.context.transform(size, 0, 0, size, x + (1 - size) / 2, y + (1 - size) / 2);
    draw();
    this.context.restore();
  }

  /** Frames a cell; far out, the frame stays large enough to find. */
  outline(cell: Readonly<Point>, colour: Colour): void {
    this.context.beginPath();
    this.#trace(cell, this.atLeast(0.9, 7));
    this.#stroke(colour, this.atLeast(0.1, 2));
  }

  /** In the middle of a place, as are lines, arrows and text. */
  disc([x, y]: Readonly<Point>, radius: number, colour: Colour): void {
    this.context.fillStyle = this.css(colour);
    this.context.beginPath();
    this.context.arc(x + 0.5, y + 0.5, radius, 0, 2 * Math.PI);
    this.context.fill();
  }

  line(points: readonly Readonly<Point>[], colour: Colour, width = this.atLeast(0.08, 1), dash?: number): void {
    const { context } = this;
    context.beginPath();
    for (const [x, y] of points) context.lineTo(x + 0.5, y + 0.5);
    if (dash) context.setLineDash([dash, dash * 1.5]);
    this.#stroke(colour, width);
    if (dash) context.setLineDash([]);
  }

  /** A solution: thick, with a casing that sets it off from whatever lies under it. */
  route(points: readonly Readonly<Point>[], colour: Colour = "solution"): void {
    const width = this.atLeast(0.22, 2.5);
    this.line(points, "floor", width + 2.5 / this.scale);
    this.line(points, colour, width);
  }

  /** Its head is solid, and never too small to see. */
  arrow(from: Readonly<Point>, to: Readonly<Point>, colour: Colour, width = this.atLeast(0.06, 1)): void {
    const [{ context }, angle] = [this, Math.atan2(to[1] - from[1], to[0] - from[0])];
    const head = Math.min(this.atLeast(4.5 * width, 4.5), 0.7 * Math.hypot(to[0] - from[0], to[1] - from[1]));
    const behind = (turn: number, length = head): Point => [
      to[0] - length * Math.cos(angle + turn),
      to[1] - length * Math.sin(angle + turn),
    ];
    this.line([from, behind(0, 0.7 * head)], colour, width);
    context.beginPath();
    for (const [x, y] of [to, behind(0.5), behind(-0.5)]) context.lineTo(x + 0.5, y + 0.5);
    context.fillStyle = this.css(colour);
    context.fill();
  }

  cross(cell: Readonly<Point>, colour: Colour): void {
    for (const arm of armsOf(cell, 0.28)) this.line(arm, colour);
  }

  /** A bold cross for a mistake or an obstacle. The cell still shows around it. */
  fault(cell: Readonly<Point>): void {
    const [arms, width] = [armsOf(cell, this.atLeast(0.3, 5)), this.atLeast(0.14, 2.5)];
    for (const arm of arms) this.line(arm, "floor", 1.8 * width);
    for (const arm of arms) this.line(arm, "warning", width);
  }

  /** A dot on each frontier cell in view, so that colour is not its only mark. */
  dots(size: Size, isOnFrontier: (cell: number) => boolean): void {
    if (this.scale >= 9)
      this.eachVisible(size, (x, y, cell) => isOnFrontier(cell) && this.disc(this.place([x, y]), 0.12, "floor"));
  }

  /** Where a search starts: a disc with a pale core. */
  start(cell: Readonly<Point>): void {
    const radius = this.atLeast(0.38, 4.5);
    this.disc(cell, radius * 1.15, "floor");
    this.disc(cell, radius, "start");
    this.disc(cell, radius * 0.35, "floor");
  }

  /** Where it ends: a star. */
  goal([x, y]: Readonly<Point>): void {
    const { context } = this;
    const radius = this.atLeast(0.52, 7);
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

  text(text: string, [x, y]: Readonly<Point>, style: TextStyle = {}): void {
    const { size = 0.35, colour = "text", align = "center", bold = false } = style;
    const halo = style.halo ? this.palette.css.floor : undefined;
    this.#surface.text(text, x + 0.5, y + 0.5, {
      size,
      colour: this.css(colour),
      align,
      bold,
      halo,
      font: this.palette.font,
    });
  }
}
