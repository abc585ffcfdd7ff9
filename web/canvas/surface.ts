/** What a painter draws on: a canvas, or the text of an SVG picture. */
import type { Size } from "./cells.ts";

/** The part of a canvas's context that every surface has. Colours are CSS; there are no gradients, shadows or images. */
export interface Pen
  extends Pick<
    CanvasRenderingContext2D,
    | "save"
    | "restore"
    | "translate"
    | "scale"
    | "rotate"
    | "transform"
    | "setLineDash"
    | "beginPath"
    | "closePath"
    | "moveTo"
    | "lineTo"
    | "quadraticCurveTo"
    | "bezierCurveTo"
    | "arc"
    | "ellipse"
    | "rect"
    | "fillRect"
    | "strokeRect"
    | "globalAlpha"
    | "lineWidth"
    | "lineCap"
    | "lineJoin"
    | "fillStyle"
    | "strokeStyle"
  > {
  roundRect(x: number, y: number, width: number, height: number, radius: number): void;
  fill(): void;
  stroke(): void;
  clip(): void;
}

export interface Box extends Size {
  x: number;
  y: number;
}

export interface Lettering {
  size: number;
  colour: string;
  align: "left" | "center" | "right";
  bold: boolean;
  halo?: string;
  font?: string;
}

export interface Surface {
  /** In CSS pixels, until a painter transforms it. */
  readonly pen: Pen;
  readonly size: Size;
  /** Stretches an image over a box. `fill` writes its pixels, a row every `stride`. */
  bitmap(image: Size, box: Box, fill: (pixels: Int32Array, stride: number) => void): void;
  /** Fills or strokes SVG path data, with the pen's style. */
  path(data: string, how: "fill" | "stroke"): void;
  /** Upright, and centred on its line at this point. */
  text(text: string, x: number, y: number, lettering: Lettering): void;
}

/** How far a baseline lies under the middle of its digits, in ems. Every surface uses it, so that they agree. */
export const BASELINE = 0.35;

export const FONT = "system-ui, sans-serif";
