/** The boards, and the note on the cell pointed at. */
import { html, nothing, type TemplateResult } from "lit";
import type { Editor } from "../../editor/editor.ts";
import type { Pane } from "../../player/pane.ts";
import type { Stage } from "../../player/stage.ts";
import type { KeyboardInput } from "../keyboard-input.ts";
import type { PointerInput } from "../pointer-input.ts";
import type { Viewport } from "../viewport.ts";
import { answerFigures, labelOf } from "./figures.ts";

export interface Inputs {
  editor: Editor;
  viewport: Viewport;
  pointer: PointerInput;
  keyboard: KeyboardInput;
}

/** It opens towards the middle of the board, so it never leaves it. */
function tip({ viewport, pointer, editor }: Inputs): TemplateResult | typeof nothing {
  const lines = pointer.pressing || editor.quiz ? undefined : viewport.inspection?.lines;
  if (!lines || !viewport.pointer) return nothing;
  const [x, y] = viewport.pixelOf(viewport.centreOf(viewport.pointer));
  const { width, height } = viewport.view;
  const gap = Math.min(viewport.frame.scale / 2, 40) + 10;
  const across = x < width / 2 ? `left:${Math.max(0, x - gap)}px` : `right:${Math.max(0, width - x - gap)}px`;
  const down = y < height / 2 ? `top:${y + gap}px` : `bottom:${height - y + gap}px`;
  return html`<div class="tip" aria-hidden="true" .style=${`${across};${down}`}>${lines.join("\n")}</div>`;
}

function cursorOf({ editor, viewport }: Inputs): string {
  if (viewport.pointer && editor.canGrab(viewport.pointer)) return "grab";
  return editor.tool ? "crosshair" : editor.quiz ? "pointer" : "default";
}

function paneView(stage: Stage, inputs: Inputs, pane: Pane, index: number, description: string): TemplateResult {
  const { pointer, keyboard } = inputs;
  const figures = stage.view.plays ? [] : answerFigures(stage, pane).map(({ label, value }) => `${label} ${value}.`);
  const [several, focused] = [stage.panes.length > 1, index === stage.focus];
  const takeFocus = () => {
    stage.focus = index;
    stage.host.refresh();
  };
  return html`<div class="pane">
    ${several ? html`<div class="label ${focused ? "focused" : ""}">${labelOf(stage, pane)}</div>` : nothing}
    <div class="board" tabindex="0" role="application" .style=${`cursor:${cursorOf(inputs)}`}
      aria-label="Board${several ? ` of ${labelOf(stage, pane)}` : ""}. Arrow keys move, Enter acts, Space plays."
      @pointerdown=${(event: PointerEvent) => pointer.down(event, index)}
      @pointermove=${(event: PointerEvent) => pointer.move(event, index)}
      @pointerup=${(event: PointerEvent) => pointer.up(event)}
      @pointercancel=${(event: PointerEvent) => pointer.cancel(event)}
      @pointerleave=${(event: PointerEvent) => pointer.leave(event)}
      @touchstart=${pointer.touchStart} @wheel=${pointer.wheel}
      @keydown=${(event: KeyboardEvent) => keyboard.onBoard(event)} @focus=${takeFocus} @blur=${() => keyboard.letGo()}>
      <canvas role="img" width="0" height="0" aria-label=${[description, ...figures].join(" ")}></canvas>
      ${focused ? tip(inputs) : nothing}
    </div>
  </div>`;
}

const descriptions = new WeakMap<object, string>();

export function panes(stage: Stage, inputs: Inputs): TemplateResult {
  const { board, kind, panes: all } = stage;
  const description = descriptions.get(board) ?? kind.describe(board);
  descriptions.set(board, description);
  const { width, height } = all[0].scene.size;
  const slant = (height / width) * (all.length === 2 ? 2 : 1);
  return html`<div class="panes ${all.length > 1 ? "several" : ""} ${all.length === 2 ? "two" : ""}" .style=${`--slant:${slant}`}>
    ${all.map((pane, index) => paneView(stage, inputs, pane, index, description))}
  </div>`;
}
