/** Icon buttons, and the small canvases of legends and tools. */
import { html, nothing, type TemplateResult } from "lit";
import { CanvasSurface } from "../../canvas/canvas-surface.ts";
import { Painter } from "../../canvas/painter.ts";
import type { Palette } from "../../canvas/palette.ts";
import type { LegendEntry } from "../../contract/scene.ts";

export const MORE_ICON = "M4 10h.1M10 10h.1M16 10h.1";
export const CROSS_ICON = "M5 5l10 10M15 5 5 15";

/** `icon` is an SVG path in a box of 20 by 20. */
export const iconOf = (icon: string): TemplateResult =>
  html`<svg viewBox="0 0 20 20" aria-hidden="true"><path d=${icon} /></svg>`;

interface ButtonState {
  pressed?: boolean;
  disabled?: boolean;
  primary?: boolean;
}

export function iconButton(label: string, icon: string, action: () => void, state: ButtonState = {}): TemplateResult {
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
