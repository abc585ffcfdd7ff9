/** What only `explain` and the full controls show: the pseudocode, the table of panes, the zoom and the layers. */
import { html, nothing, type TemplateResult } from "lit";
import type { Scene } from "../../contract/scene.ts";
import { layersOf, WORD_LAYERS } from "../../player/layers.ts";
import type { Pane } from "../../player/pane.ts";
import type { Stage } from "../../player/stage.ts";
import { count } from "../../scene/wording.ts";
import type { Viewport } from "../viewport.ts";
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
      ${menuItem("Zoom in", "M4 10h12M10 4v12", () => viewport.zoom(1.6))} ${menuItem("Zoom out", "M4 10h12", () => viewport.zoom(1 / 1.6))}
      ${extra}
    </div>
    ${layers.length > 0 ? html`<p class="note">Layers</p>${boxes}` : nothing}`;
}
