import type { Size } from "./cells.ts";
import { type Frame, Painter } from "./painter.ts";
import type { Palette } from "./palette.ts";

/** iOS draws nothing on a larger canvas. */
const MAX_SIDE = 4096;

export const sizeOf = (element: Element): Size => ({ width: element.clientWidth, height: element.clientHeight });

/** Gives a canvas the pixels for `view`, clears it, and returns a painter for it. */
export function startPainting(
  canvas: HTMLCanvasElement,
  view: Size,
  frame: Frame,
  palette: Palette,
  pixelRatio = devicePixelRatio,
): Painter {
  const ratio = Math.min(pixelRatio, MAX_SIDE / Math.max(view.width, view.height));
  const [width, height] = [Math.round(view.width * ratio), Math.round(view.height * ratio)];
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  context.resetTransform();
  context.globalAlpha = 1;
  context.clearRect(0, 0, width, height);
  return new Painter(context, frame, ratio, palette);
}
