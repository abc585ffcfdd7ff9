/** The boards, and the note on the cell pointed at. */
import { html, nothing, type TemplateResult } from "lit";
import type { Editor } from "../../editor/editor.ts";
import type { Stage } from "../../player/stage.ts";
import type { KeyboardInput } from "../keyboard-input.ts";
import type { PointerInput } from "../pointer-input.ts";
import type { Viewport } from "../viewport.ts";
import { answerFigures, headline, isLabelled, labelOf } from "./figures.ts";
import { fitButton } from "./settings.ts";

export interface Inputs {
  editor: Editor;
  viewport: Viewport;
  pointer: PointerInput;
  keyboard: KeyboardInput;
}

/** It opens towards the middle of the board, so it never leaves it. */
function tip(stage: Stage, { viewport, pointer }: Inputs): TemplateResult | typeof nothing {
  const lines = pointer.pressing || stage.quiz ? undefined : viewport.inspection?.lines;
  if (!lines) return nothing;
  const [x, y] = viewport.pointerPixel;
  const { width, height } = viewport.view;
  const gap = Math.min(viewport.frame.scale / 2, 40) + 10;
  const across = x < width / 2 ? `left:${Math.max(0, x - gap)}px` : `right:${Math.max(0, width - x - gap)}px`;
  const down = y < height / 2 ? `top:${y + gap}px` : `bottom:${height - y + gap}px`;
  return html`<div class="tip" aria-hidden="true" .style=${`${across};${down}`}>${lines.join("\n")}</div>`;
}

function cursorOf(stage: Stage, { editor, pointer }: Inputs): string {
  if (pointer.overHandle) return "grab";
  return editor.tool ? "crosshair" : stage.quiz ? "pointer" : "default";
}

function paneView(
  stage: Stage,
  inputs: Inputs,
  index: number,
  description: string,
  withFigures: boolean,
): TemplateResult {
  const [{ pointer, keyboard, viewport }, pane] = [inputs, stage.panes[index]];
  const figures = stage.view.plays ? [] : answerFigures(stage, pane).map(({ label, value }) => `${label} ${value}.`);
  const [several, label] = [stage.panes.length > 1, labelOf(stage, index)];
  const takeFocus = () => {
    stage.focus = index;
    stage.refresh();
  };
  const heading = html`<div class="label ${several && index === stage.focus ? "focused" : ""}" @click=${takeFocus}>
    <b title=${label}>${label}</b>${several && withFigures ? headline(stage, pane, false) : nothing}</div>`;
  return html`<div class="pane">
    ${isLabelled(stage) ? heading : nothing}
    <div class="board" tabindex="0" role="application" .style=${`cursor:${cursorOf(stage, inputs)}`}
      aria-label="Board${several ? ` of ${label}` : ""}. Arrow keys move, Enter acts, Space plays."
      @pointerdown=${(event: PointerEvent) => pointer.down(event, index)}
      @pointermove=${(event: PointerEvent) => pointer.move(event, index)}
      @pointerup=${(event: PointerEvent) => pointer.up(event)}
      @pointercancel=${(event: PointerEvent) => pointer.cancel(event)}
      @pointerleave=${(event: PointerEvent) => pointer.leave(event)}
      @touchstart=${pointer.touchStart} @wheel=${pointer.wheel}
      @keydown=${(event: KeyboardEvent) => keyboard.onBoard(event)} @focus=${takeFocus} @blur=${() => keyboard.cancelPress()}>
      <canvas role="img" width="0" height="0" aria-label=${[description, ...figures].join(" ")}></canvas>
      ${index === viewport.pane ? tip(stage, inputs) : nothing}
    </div>
  </div>`;
}

const descriptions = new WeakMap<object, string>();

export function panes(stage: Stage, inputs: Inputs, withFigures: boolean): TemplateResult {
  const { board, kind } = stage;
  const description = descriptions.get(board) ?? kind.describe(board);
  descriptions.set(board, description);
  return html`<div class="panes">
    ${stage.panes.map((_, index) => paneView(stage, inputs, index, description, withFigures))}
    ${inputs.viewport.zoomed ? html`<div class="over">${fitButton(inputs.viewport)}</div>` : nothing}
  </div>`;
}
