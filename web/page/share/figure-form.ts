/** What an author chooses to compose a figure: its panes, their layers, and its controls. */

import { html, nothing, type TemplateResult } from "lit";
import { X } from "lucide";
import type { LinkState, Look, PaneLook } from "../../../wasm/api/link/format.ts";
import type { AnyOptions } from "../../../wasm/api/types.ts";
import type { Controls } from "../../element/attributes.ts";
import type { Shown } from "../../element/controller.ts";
import { iconButton } from "../../element/parts/buttons.ts";
import { layerBoxes } from "../../element/parts/layer-boxes.ts";
import { isHiddenWith } from "../../element/parts/screen.ts";
import { isShown, WORD_LAYERS } from "../../player/layers.ts";
import { fromPaneOptions, MAX_PANES, paneOptions } from "../../player/setup.ts";
import { addPane, algorithmChoices } from "../forms/algorithms.ts";
import { select, textIn } from "../forms/fields.ts";
import { picker } from "../forms/picker.ts";

export const CONTROL_LABELS: [Controls, string][] = [
  ["none", "None"],
  ["minimal", "Playback"],
  ["standard", "Views and tools"],
  ["full", "Everything"],
];

export const THEME_LABELS: [string, string][] = [
  ["auto", "Follow the reader"],
  ["light", "Light"],
  ["dark", "Dark"],
  ["print", "For print"],
];

type Change = (patch: Partial<LinkState>) => void;

function paneForm(shown: Shown, index: number, change: Change): TemplateResult {
  const [setup, pane] = [shown.setup, shown.panes[index]];
  const [all, looks] = [paneOptions(setup), shown.panes.map((_, each) => setup.panes?.[each] ?? {})];
  const restyle = (patch: PaneLook) => change({ panes: looks.with(index, { ...looks[index], ...patch }) });
  const setPanes = (options: AnyOptions[], panes: PaneLook[]) =>
    change({ ...fromPaneOptions(options), automatic: undefined, panes });
  const layers = pane.layers;
  const inFull = (look: Look) => ({
    ...look,
    show: layers.filter((layer) => isShown(look, layer)).map(({ name }) => name),
    hide: undefined,
  });
  const views = shown.views.filter(({ plays }) => !plays).map(({ name, label }): [string, string] => [name, label]);
  const name = `Pane ${index + 1}`;
  return html`<details class="section"><summary>${name}</summary>
    <label class="field"><span>Label</span>
      <input type="text" maxlength="80" .value=${looks[index].label ?? ""} @change=${(event: Event) => restyle({ label: textIn(event) || undefined })} /></label>
    <div class="field"><span>Algorithm</span>${picker(
      `${name}'s algorithm`,
      algorithmChoices(shown.spec),
      String(pane.result?.algorithm),
      (algorithm) => setPanes(all.with(index, { ...all[index], algorithm }), looks),
    )}</div>
    <div class="field"><span>View</span>${select(`${name}'s view`, views, pane.view.name, (view) => restyle({ view }))}</div>
    <div class="ticks">${layerBoxes(pane.look, layers, (look) => restyle(inFull(look)))}</div>
    <div class="field"><span>Remove this pane</span>
      ${iconButton(`Remove pane ${index + 1} from the figure`, X, () => setPanes(all.toSpliced(index, 1), all.length > 2 ? looks.toSpliced(index, 1) : []))}</div>
  </details>`;
}

/** `shown` is the preview's. */
export function figureForm(
  shown: Shown | undefined,
  controls: Controls,
  change: Change,
): TemplateResult | typeof nothing {
  if (!shown?.panes.length) return nothing;
  const { setup, panes } = shown;
  const words = WORD_LAYERS.map((layer) => ({ ...layer, hidden: isHiddenWith(controls, layer.name) }));
  const layers = [...panes[0].layers, ...words];
  const listed = panes.length > 1 || shown.challenge ? words : layers;
  const add = () => change({ ...fromPaneOptions(addPane(shown)), automatic: undefined });
  const mayAdd = panes.length < MAX_PANES && !shown.view.plays && !shown.view.preferred;
  return html`<h3>Layers</h3><div class="ticks">${layerBoxes(setup, layers, change, listed)}</div>
    ${panes.length > 1 ? panes.map((_, index) => paneForm(shown, index, change)) : nothing}
    ${mayAdd ? html`<div class="row"><button @click=${add}>Add a pane</button></div>` : nothing}`;
}
