/** The panes as a PNG, and a range of steps as an animated GIF. They are drawn by the scenes that draw the page. */
import { applyPalette, GIFEncoder, quantize } from "gifenc";
import { yieldToEventLoop } from "../../wasm/api/engine/yield.ts";
import { CanvasSurface } from "../canvas/canvas-surface.ts";
import type { Controlled } from "../element/controlled.ts";
import type { Picture } from "../element/picture.ts";

const MOST_FRAMES = 90;
const FRAME_MS = 70;
const LAST_FRAME_MS = 1500;
/** Of a picture that has no steps, but moves by itself. */
const MOVING_FRAMES = 60;

/** Returns the way to draw a moment of the run. */
function photographer(picture: Picture, ratio: number) {
  const canvas = document.createElement("canvas");
  canvas.getContext("2d", { willReadFrequently: true });
  return (position: number, clock?: number): CanvasRenderingContext2D => {
    const surface = new CanvasSurface(canvas, picture.size, ratio);
    picture.draw(surface, position, clock);
    return surface.pen;
  };
}

export async function pngOf(element: Controlled, step: number): Promise<Blob> {
  const { canvas } = photographer(await element.picture(900), 2)(step);
  return new Promise((resolve, reject) => {
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("The browser could not make the picture."))));
  });
}

export async function gifOf(
  element: Controlled,
  [first, last]: [number, number],
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<Blob> {
  const picture = await element.picture(640);
  const [shoot, roams] = [photographer(picture, 1), first === last && picture.animates];
  const { pace } = element.controller.timeline;
  // Moves that glide get frames between their steps.
  const perStep = pace ? Math.max(1, Math.round(1000 / FRAME_MS / pace)) : 1;
  const frames = roams ? MOVING_FRAMES : Math.min(MOST_FRAMES, (last - first) * perStep);
  const delay = pace || frames > 30 ? FRAME_MS : 250;
  const gif = GIFEncoder();
  for (let frame = 0; frame <= frames; frame++) {
    const position = first + ((last - first) * frame) / (frames || 1);
    const context = shoot(pace ? position : Math.round(position), frame * delay);
    const { data, width, height } = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
    const palette = quantize(data, 128);
    gif.writeFrame(applyPalette(data, palette), width, height, {
      palette,
      delay: frame < frames || roams ? delay : LAST_FRAME_MS,
    });
    onProgress(frame / (frames || 1));
    await yieldToEventLoop();
    signal.throwIfAborted();
  }
  gif.finish();
  return new Blob([gif.bytes()], { type: "image/gif" });
}
