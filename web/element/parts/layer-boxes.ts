/** A box to tick for each layer, and the choice of what the numbers are. */
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Look } from "../../../wasm/api/link/format.ts";
import { type Layer, QUANTITIES, type Quantity } from "../../contract/scene.ts";
import { isShown, NUMBERS } from "../../player/layers.ts";

const QUANTITY_LABELS = {
  cost: "Cost so far (g)",
  estimate: "Heuristic (h)",
  total: "f = g + h",
  order: "Order of expansion",
  all: "g, h and f",
};

/** The look with one of `all` turned on or off, written as briefly as it can be. */
function withLayer(look: Look, all: Layer[], name: string, on: boolean): Look {
  const wanted = (layer: Layer) => (layer.name === name ? on : isShown(look, layer));
  const numbers = name === NUMBERS.name ? (on ? (look.numbers ?? "cost") : undefined) : look.numbers;
  const unusual = all.filter((layer) => wanted(layer) !== isShown({ numbers }, layer));
  const namesOf = (layers: Layer[]) => layers.map((layer) => layer.name);
  if (unusual.some(wanted)) return { numbers, show: namesOf(all.filter(wanted)), hide: undefined };
  return { numbers, show: undefined, hide: unusual.length > 0 ? namesOf(unusual) : undefined };
}

/** `listed` are those of `all` that get a box. */
export function layerBoxes(look: Look, all: Layer[], change: (look: Look) => void, listed = all): TemplateResult[] {
  const pick = ({ target }: Event) => change({ ...look, numbers: (target as HTMLSelectElement).value as Quantity });
  const quantities = html`<select aria-label="What the numbers are" @change=${pick}>${QUANTITIES.map(
    (each) => html`<option value=${each} .selected=${live(each === look.numbers)}>${QUANTITY_LABELS[each]}</option>`,
  )}</select>`;
  return listed.map((layer) => {
    const on = isShown(look, layer);
    const flip = () => change(withLayer(look, all, layer.name, !on));
    return html`<div class="tick"><label><input type="checkbox" .checked=${live(on)} @change=${flip} />${layer.label}</label>
      ${on && layer.name === "numbers" && layer.hidden && !layer.draw ? quantities : nothing}</div>`;
  });
}
