/** What an author ticks to compose a figure: its panes, their layers, and its controls. */
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { LinkState, Look, PaneLook } from "../../wasm/api/link/format.ts";
import type { AnyOptions } from "../../wasm/api/types.ts";
import { CROSS_ICON, iconButton } from "../element/parts/buttons.ts";
import { layerBoxes } from "../element/parts/layer-boxes.ts";
import { type Controls, isHiddenWith } from "../element/parts/screen.ts";
import { isShown, layersOf, WORD_LAYERS } from "../player/layers.ts";
import { fromPaneOptions, MAX_PANES, paneOptions, type Setup } from "../player/setup.ts";
import type { Stage } from "../player/stage.ts";
import { addPane } from "./forms/algorithms.ts";
import { select, textIn } from "./forms/fields.ts";

export const CONTROL_LABELS: [Controls, string][] = [
  ["none", "None"],
  ["minimal", "Playback"],
  ["standard", "Views and tools"],
  ["full", "Everything"],
];

type Change = (patch: Partial<LinkState>) => void;

export function tick(label: string, on: boolean, flip: () => void): TemplateResult {
  return html`<div class="tick"><label><input type="checkbox" .checked=${live(on)} @change=${flip} />${label}</label></div>`;
}

function paneForm(stage: Stage, index: number, change: Change): TemplateResult {
  const [setup, pane] = [stage.setup as Setup, stage.panes[index]];
  const [all, looks] = [paneOptions(setup), stage.panes.map((_, each) => setup.panes?.[each] ?? {})];
  const restyle = (patch: PaneLook) => change({ panes: looks.with(index, { ...looks[index], ...patch }) });
  const setPanes = (options: AnyOptions[], panes: PaneLook[]) =>
    change({ ...fromPaneOptions(options), automatic: undefined, panes });
  const layers = layersOf(pane.scene);
  const inFull = (look: Look) => ({
    ...look,
    show: layers.filter((layer) => isShown(look, layer)).map(({ name }) => name),
    hide: undefined,
  });
  const algorithms = stage.spec.algorithms.map(({ name, label }): [string, string] => [name, label]);
  const views = stage.views.filter(({ plays }) => !plays).map(({ name, label }): [string, string] => [name, label]);
  const name = `Pane ${index + 1}`;
  return html`<details class="pane-form"><summary>${name}</summary>
    <label class="field"><span>Label</span>
      <input type="text" maxlength="80" .value=${looks[index].label ?? ""} @change=${(event: Event) => restyle({ label: textIn(event) || undefined })} /></label>
    <div class="field"><span>Algorithm</span>${select(
      `${name}'s algorithm`,
      algorithms,
      String(pane.result?.algorithm),
      (algorithm) => setPanes(all.with(index, { ...all[index], algorithm }), looks),
    )}</div>
    <div class="field"><span>View</span>${select(`${name}'s view`, views, pane.work.view.name, (view) => restyle({ view }))}</div>
    ${layerBoxes(stage.lookOf(index), layers, (look) => restyle(inFull(look)))}
    <div class="field"><span>Remove this pane</span>
      ${iconButton(`Remove pane ${index + 1} from the figure`, CROSS_ICON, () => setPanes(all.toSpliced(index, 1), all.length > 2 ? looks.toSpliced(index, 1) : []))}</div>
  </details>`;
}

/** `stage` is the preview's. */
export function figureForm(stage: Stage, controls: Controls, change: Change): TemplateResult | typeof nothing {
  const { setup, panes } = stage;
  if (!setup || panes.length === 0) return nothing;
  const words = WORD_LAYERS.map((layer) => ({ ...layer, hidden: isHiddenWith(controls, layer.name) }));
  const layers = [...layersOf(panes[0].scene), ...words];
  const listed = panes.length > 1 || stage.challenge ? words : layers;
  const add = () => change({ ...fromPaneOptions(addPane(stage)), automatic: undefined });
  const mayAdd = panes.length < MAX_PANES && !stage.view.plays && !stage.view.preferred;
  return html`<h3>Layers</h3><div class="ticks">${layerBoxes(setup, layers, change, listed)}</div>
    ${panes.length > 1 ? panes.map((_, index) => paneForm(stage, index, change)) : nothing}
    ${mayAdd ? html`<div class="row"><button @click=${add}>Add a pane</button></div>` : nothing}`;
}
