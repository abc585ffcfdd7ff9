/** Icon buttons, and the small canvases of legends and tools. */
import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import type { IconNode } from "lucide";
import { CanvasSurface } from "../../canvas/canvas-surface.ts";
import { Painter } from "../../canvas/painter.ts";
import type { Palette } from "../../canvas/palette.ts";
import type { LegendEntry } from "../../contract/scene.ts";

function shapeOf([tag, attributes]: IconNode[number]): Element {
  const shape = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const name in attributes) shape.setAttribute(name, String(attributes[name]));
  return shape;
}

/** Every icon is one of Lucide's. */
export const iconOf = (icon: IconNode): TemplateResult =>
  html`<svg class="glyph" viewBox="0 0 24 24" aria-hidden="true">${guard(icon, () => icon.map(shapeOf))}</svg>`;

interface ButtonState {
  pressed?: boolean;
  disabled?: boolean;
  primary?: boolean;
}

export function iconButton(label: string, icon: IconNode, action: () => void, state: ButtonState = {}): TemplateResult {
  return html`<button class="icon ${state.primary ? "primary" : ""}" aria-label=${label} title=${label}
    aria-pressed=${state.pressed ?? nothing} ?disabled=${state.disabled} @click=${action}>${iconOf(icon)}</button>`;
}

export type SwatchCanvas = HTMLCanvasElement & { swatch: LegendEntry["swatch"]; drawn?: unknown[] };

export const swatchOf = ({ swatch }: LegendEntry): TemplateResult =>
  html`<canvas class="swatch" width="0" height="0" aria-hidden="true" .swatch=${swatch}></canvas>`;

export function drawSwatch(canvas: SwatchCanvas, palette: Palette): void {
  const { swatch, drawn } = canvas;
  if (drawn?.[0] === swatch && drawn[1] === palette) return;
  canvas.drawn = [swatch, palette];
  const SIDE = 32;
  const painter = new Painter(
    new CanvasSurface(canvas, { width: SIDE, height: SIDE }),
    { x: 0, y: 0, scale: SIDE },
    palette,
  );
  if (typeof swatch === "string") painter.square([0, 0], swatch);
  else swatch(painter);
}
