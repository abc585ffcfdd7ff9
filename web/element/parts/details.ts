/** What only `explain` and the full controls show: the pseudocode, the table of panes, loops, zoom, layers and shapes. */
import { html, nothing, type TemplateResult } from "lit";
import {
  ArrowRightFromLine,
  ArrowRightToLine,
  Brush,
  type IconNode,
  PaintBucket,
  Slash,
  Square,
  X,
  ZoomIn,
  ZoomOut,
} from "lucide";
import type { Scene } from "../../contract/scene.ts";
import type { Shape } from "../../editor/shapes.ts";
import { layersOf, WORD_LAYERS } from "../../player/layers.ts";
import type { Pane } from "../../player/pane.ts";
import type { Stage } from "../../player/stage.ts";
import { count } from "../../scene/wording.ts";
import type { Viewport } from "../viewport.ts";
import { iconOf } from "./buttons.ts";
import { answerFigures, effortFigures, figureSpan, isSuboptimal, labelOf } from "./figures.ts";
import { layerBoxes } from "./layer-boxes.ts";
import { menuItem } from "./menu.ts";

/** In a quiz the frontier's list would reveal the answer. */
export function explanation(scene: Scene, step: number, withQueue: boolean): TemplateResult {
  const line = scene.explain?.(step).line;
  const waiting = withQueue ? scene.waiting?.(step) : undefined;
  const more = waiting ? waiting.total - waiting.items.length : 0;
  const codeLine = (text: string, index: number) =>
    html`<li class=${index === line ? "current" : ""} aria-current=${index === line ? "step" : nothing}>${text}</li>`;
  return html`
    ${scene.code ? html`<p><b>Pseudocode</b></p><ol class="listing mono code">${scene.code.map(codeLine)}</ol>` : nothing}
    ${
      waiting
        ? html`<p><b>${waiting.label}</b> <span class="note">${count(waiting.total)}</span></p>
          <ol class="listing mono waiting">
            ${waiting.items.map((item) => html`<li>${item}</li>`)}
            ${more > 0 ? html`<li class="note">and ${count(more)} more</li>` : nothing}
          </ol>`
        : nothing
    }`;
}

/** All that the headline leaves out. */
export function furtherFigures(stage: Stage, pane: Pane): TemplateResult | typeof nothing {
  if (!pane.result || pane.work.own || pane.scene.figures) return nothing;
  const figures = [...answerFigures(stage, pane).slice(1), ...effortFigures(pane.result.stats, pane).slice(1)];
  return html`<p class="further">${figures.map((figure) => figureSpan(figure, 1))}</p>`;
}

export function comparison(stage: Stage): TemplateResult {
  const row = (pane: Pane, index: number) => {
    const [{ result }, worse] = [pane, isSuboptimal(stage, pane)];
    return html`<tr>
      <th scope="row">${labelOf(stage, index)}</th>
      <td class=${worse ? "warning" : ""}>${answerFigures(stage, pane)[0]?.value}${worse ? html`<div>not optimal</div>` : nothing}</td>
      ${result ? effortFigures(result.stats, pane).map(({ value }) => html`<td>${value}</td>`) : html`<td colspan="3"></td>`}
    </tr>`;
  };
  const answer = answerFigures(stage, stage.panes[0])[0]?.label || "Answer";
  const headings = ["Algorithm", answer, "Expanded", "Memory", "Time"];
  return html`<div class="comparison" tabindex="0" role="group" aria-label="Comparison"><table>
    <thead><tr class="note">${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
    <tbody>${stage.panes.map(row)}</tbody>
  </table></div>`;
}

export function loopItems(stage: Stage): unknown[] {
  const { playback } = stage;
  return [
    menuItem("Loop from here", ArrowRightFromLine, () => stage.setRange([playback.step, playback.bounds[1]])),
    menuItem("Loop up to here", ArrowRightToLine, () => stage.setRange([playback.bounds[0], playback.step])),
    playback.range ? menuItem("Clear the loop", X, () => stage.setRange(undefined)) : nothing,
  ];
}

export const SHAPES: Record<Shape, [label: string, icon: IconNode]> = {
  brush: ["Brush", Brush],
  line: ["Line", Slash],
  rectangle: ["Rectangle", Square],
  fill: ["Fill", PaintBucket],
};

export function shapeButtons(chosen: Shape, pick: (shape: Shape) => void): TemplateResult {
  const button = (shape: Shape) =>
    html`<button aria-pressed=${shape === chosen} @click=${() => pick(shape)}>${iconOf(SHAPES[shape][1])}${SHAPES[shape][0]}</button>`;
  return html`<p class="note">Shape</p>
    <div class="choices closes" role="group" aria-label="Shape">${(Object.keys(SHAPES) as Shape[]).map(button)}</div>`;
}

export function viewSettings(stage: Stage, viewport: Viewport, extra: unknown): TemplateResult {
  const { setup, pane, focus } = stage;
  const layers = pane && !stage.challenge ? layersOf(pane.scene) : [];
  const { label, view, ...own } = setup?.panes?.[focus] ?? {};
  const isOwn = Object.values(own).some(Boolean);
  const boxes = layerBoxes(
    stage.lookOf(focus),
    [...layers, ...WORD_LAYERS],
    (look) => stage.note(isOwn ? { panes: setup?.panes?.with(focus, { label, view, ...look }) } : look, "layers"),
    layers,
  );
  return html`<div class="choices">
      ${menuItem("Zoom in", ZoomIn, () => viewport.zoom(1.6))} ${menuItem("Zoom out", ZoomOut, () => viewport.zoom(1 / 1.6))}
      ${extra}
    </div>
    ${layers.length > 0 ? html`<p class="note">Layers</p><div class="ticks">${boxes}</div>` : nothing}`;
}
