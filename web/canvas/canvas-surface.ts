import type { Size } from "./cells.ts";
import { BASELINE, type Box, FONT, type Lettering, type Surface } from "./surface.ts";

/** iOS draws nothing on a larger canvas. */
const MAX_SIDE = 4096;
const MOST_PATHS = 256;

export const sizeOf = (element: Element): Size => ({ width: element.clientWidth, height: element.clientHeight });

const paths = new Map<string, Path2D>();
let scratch: { context: CanvasRenderingContext2D; image: ImageData } | undefined;

function scratchImage({ width, height }: Size) {
  if (!scratch || scratch.image.width < width || scratch.image.height < height) {
    const canvas = document.createElement("canvas");
    canvas.width = Math.max(width, scratch?.image.width ?? 0);
    canvas.height = Math.max(height, scratch?.image.height ?? 0);
    const context = canvas.getContext("2d") as CanvasRenderingContext2D;
    scratch = { context, image: new ImageData(canvas.width, canvas.height) };
  }
  return scratch;
}

export class CanvasSurface implements Surface {
  readonly pen: CanvasRenderingContext2D;
  readonly size: Size;

  /** Gives the canvas the pixels for `size`, and clears it. */
  constructor(canvas: HTMLCanvasElement, size: Size, pixelRatio = devicePixelRatio) {
    const ratio = Math.min(pixelRatio, MAX_SIDE / Math.max(size.width, size.height));
    const [width, height] = [Math.round(size.width * ratio), Math.round(size.height * ratio)];
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    this.size = size;
    this.pen = canvas.getContext("2d") as CanvasRenderingContext2D;
    this.pen.resetTransform();
    this.pen.globalAlpha = 1;
    this.pen.clearRect(0, 0, width, height);
    this.pen.scale(ratio, ratio);
  }

  bitmap(size: Size, { x, y, width, height }: Box, fill: (pixels: Int32Array, stride: number) => void): void {
    const { context, image } = scratchImage(size);
    fill(new Int32Array(image.data.buffer), image.width);
    context.putImageData(image, 0, 0, 0, 0, size.width, size.height);
    this.pen.imageSmoothingEnabled = false;
    this.pen.drawImage(context.canvas, 0, 0, size.width, size.height, x, y, width, height);
  }

  path(data: string, how: "fill" | "stroke"): void {
    const path = paths.get(data) ?? new Path2D(data);
    if (paths.size >= MOST_PATHS) paths.clear();
    paths.set(data, path);
    this.pen[how](path);
  }

  /** Set in device pixels, since browsers shape text badly at a font size of a fraction of a unit. */
  text(text: string, x: number, y: number, { size, colour, align, bold, halo, font = FONT }: Lettering): void {
    const { pen } = this;
    const place = pen.getTransform();
    const { x: left, y: middle } = place.transformPoint({ x, y });
    const pixels = size * Math.hypot(place.a, place.b);
    const baseline = middle + BASELINE * pixels;
    pen.resetTransform();
    pen.font = `${bold ? 650 : 450} ${pixels.toFixed(1)}px ${font}`;
    pen.textAlign = align;
    if (halo) {
      pen.strokeStyle = halo;
      pen.lineWidth = pixels / 4;
      pen.strokeText(text, left, baseline);
    }
    pen.fillStyle = colour;
    pen.fillText(text, left, baseline);
    pen.setTransform(place);
  }
}
