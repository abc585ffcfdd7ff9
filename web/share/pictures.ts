/** The panes as a PNG, and a range of steps as an animated GIF. They are drawn by the scenes that draw the page. */
import { applyPalette, GIFEncoder, quantize } from "gifenc";
import { yieldToEventLoop } from "../../wasm/api/engine/yield.ts";
import { startPainting } from "../canvas/surface.ts";
import type { GridLight } from "../element/grid-light.ts";
import { labelOf } from "../element/parts/figures.ts";

const LABEL_HEIGHT = 24;
const MOST_FRAMES = 90;
const FRAME_MS = 70;
const LAST_FRAME_MS = 1500;

/** Returns the way to draw a moment of the run. `width` is in CSS pixels. */
function photographer(element: GridLight, width: number, ratio: number) {
  const { stage, palette, inputs } = element;
  const shots = stage.panes.map((pane) => ({ scene: pane.scene, label: labelOf(stage, pane) }));
  const [columns, rows] = [Math.min(2, shots.length), Math.ceil(shots.length / 2)];
  const shape = inputs.viewport.camera.moved ? inputs.viewport.view : shots[0].scene.size;
  const slant = Math.max(0.25, Math.min(1, shape.height / shape.width));
  const view = { width: Math.round(width / columns), height: Math.round((width / columns) * slant) };
  const top = shots.length > 1 ? LABEL_HEIGHT : 0;
  const [whole, part] = [document.createElement("canvas"), document.createElement("canvas")];
  Object.assign(whole, { width: view.width * columns * ratio, height: (view.height + top) * rows * ratio });
  const context = whole.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  context.scale(ratio, ratio);
  context.font = "600 14px system-ui, sans-serif";

  return (position: number): CanvasRenderingContext2D => {
    context.fillStyle = palette.css.background;
    context.fillRect(0, 0, whole.width, whole.height);
    context.fillStyle = palette.css.text;
    for (const [index, { scene, label }] of shots.entries()) {
      const [x, y] = [(index % 2) * view.width, (index >> 1) * (view.height + top)];
      const painter = startPainting(part, view, inputs.viewport.camera.frame(scene.size, view), palette, ratio);
      inputs.viewport.drawScene(painter, scene, Math.min(position, scene.stepCount));
      context.drawImage(part, x, y + top, view.width, view.height);
      if (top) context.fillText(label, x + 10, y + 19);
    }
    return context;
  };
}

export function pngOf(element: GridLight): Promise<Blob> {
  const { canvas } = photographer(element, 900, 2)(element.step);
  return new Promise((resolve, reject) => {
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("The browser could not make the picture."))));
  });
}

export async function gifOf(
  element: GridLight,
  [first, last]: [number, number],
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<Blob> {
  const shoot = photographer(element, 640, 1);
  const { pace } = element.stage.playback;
  // Moves that glide get frames between their steps.
  const perStep = pace ? Math.max(1, Math.round(1000 / FRAME_MS / pace)) : 1;
  const frames = Math.min(MOST_FRAMES, (last - first) * perStep);
  const delay = pace || frames > 30 ? FRAME_MS : 250;
  const gif = GIFEncoder();
  for (let frame = 0; frame <= frames; frame++) {
    const position = first + ((last - first) * frame) / (frames || 1);
    const context = shoot(pace ? position : Math.round(position));
    const { data, width, height } = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
    const palette = quantize(data, 128);
    gif.writeFrame(applyPalette(data, palette), width, height, {
      palette,
      delay: frame < frames ? delay : LAST_FRAME_MS,
    });
    onProgress(frame / (frames || 1));
    await yieldToEventLoop();
    signal.throwIfAborted();
  }
  gif.finish();
  return new Blob([gif.bytes()], { type: "image/gif" });
}
