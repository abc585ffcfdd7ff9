/** The row of playback controls, and the plot behind its timeline. */

import { html, type TemplateResult } from "lit";
import { ChevronLeft, ChevronRight, Pause, Play } from "lucide";
import { CanvasSurface, sizeOf } from "../../canvas/canvas-surface.ts";
import { clamp } from "../../canvas/clamp.ts";
import type { Palette } from "../../canvas/palette.ts";
import type { Stage } from "../../player/stage.ts";
import { count } from "../../scene/wording.ts";
import { iconButton } from "./buttons.ts";

const THUMB = 6;

const numberIn = (event: Event) => Number((event.target as HTMLInputElement).value);

/** Dragging snaps to a mark within a few pixels, since one pixel may span thousands of steps. */
function markNear(stage: Stage, step: number, timeline: Element) {
  const reach = (3 * stage.playback.stepCount) / timeline.clientWidth;
  return stage.pane?.scene.marks?.find((mark) => Math.abs(mark.step - step) <= reach);
}

function timeline(stage: Stage): TemplateResult {
  const { step, stepCount } = stage.playback;
  const name = stage.pane?.scene.stepName ?? "Step";
  const scrub = (event: Event) => {
    const input = event.target as HTMLInputElement;
    const mark = input.matches(":active") ? markNear(stage, numberIn(event), input) : undefined;
    stage.setPlaying(false);
    stage.seek(mark?.step ?? numberIn(event));
  };
  const nameMark = (event: PointerEvent) => {
    const input = event.target as HTMLInputElement;
    input.title = markNear(stage, (event.offsetX / input.clientWidth) * stepCount, input)?.label ?? "";
  };
  const widest = `${name} ${count(stepCount)} / ${count(stepCount)}`.length;
  return html`<div class="timeline"><canvas aria-hidden="true" width="0" height="0"></canvas>
      <input type="range" aria-label="Timeline" aria-valuetext="${name} ${step} of ${stepCount}" min="0" max=${stepCount}
        @input=${scrub} @pointermove=${nameMark} /></div>
    <span class="counter" .style=${`min-width:${widest * 0.85}ch`}>${name} ${count(step)} / ${count(stepCount)}</span>`;
}

export function transport(stage: Stage): TemplateResult {
  const { playing, stepCount } = stage.playback;
  const state = { disabled: stepCount === 0 };
  const toggle = () => stage.setPlaying(!stage.playback.playing);
  return html`<div class="group playback" role="group" aria-label="Playback">
    ${iconButton("Step back", ChevronLeft, () => stage.stepBy(-1), state)}
    ${iconButton(playing ? "Pause" : "Play", playing ? Pause : Play, toggle, { ...state, primary: true })}
    ${iconButton("Step forward", ChevronRight, () => stage.stepBy(1), state)} ${timeline(stage)}
  </div>`;
}

/** The frontier's size over the run, its marks and the loop; and the thumb, which moves on every frame. */
export function drawTimeline(element: Element, stage: Stage, palette: Palette): void {
  const canvas = element.querySelector("canvas") as HTMLCanvasElement & { drawn?: unknown[] };
  const [{ pane, playback }, view] = [stage, sizeOf(canvas)];
  (element.querySelector("input") as HTMLInputElement).value = String(playback.step);
  const inputs = [pane?.scene, palette, playback.stepCount, playback.range, view.width, view.height];
  if (!pane || inputs.every((input, i) => input === canvas.drawn?.[i])) return;
  canvas.drawn = inputs;

  const { scene } = pane;
  const context = new CanvasSurface(canvas, view).pen;
  context.translate(THUMB / 2, 0);
  const width = view.width - THUMB;
  const xOf = (step: number) => (width * step) / (playback.stepCount || 1);
  const columns = clamp(Math.round(width / 2), 1, scene.stepCount);
  const stepAt = (column: number) => Math.round((column * scene.stepCount) / columns);
  const sizes = Array.from({ length: columns + 1 }, (_, column) => scene.frontierSize?.(stepAt(column)) ?? 0);
  const largest = Math.max(1, ...sizes);
  context.beginPath();
  context.moveTo(0, view.height);
  for (const [column, size] of sizes.entries()) {
    context.lineTo(xOf(stepAt(column)), view.height - 2 - (size / largest) * (view.height - 9));
  }
  context.lineTo(xOf(scene.stepCount), view.height);
  context.fillStyle = palette.css.frontier;
  context.globalAlpha = 0.55;
  context.fill();
  if (playback.range) {
    context.fillStyle = palette.css.current;
    context.globalAlpha = 0.22;
    context.fillRect(xOf(playback.bounds[0]), 0, xOf(playback.bounds[1] - playback.bounds[0]), view.height);
  }
  context.globalAlpha = 1;
  context.fillStyle = palette.css.muted;
  for (const { step } of scene.marks ?? []) context.fill(new Path2D(`M${xOf(step) - 4} 0h8l-4 6z`));
}
