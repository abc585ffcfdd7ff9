/** A box to tick for each layer, and the choice of what the numbers are. */
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Look } from "../../../wasm/api/link/format.ts";
import { type Layer, QUANTITIES, type Quantity } from "../../contract/scene.ts";
import { isShown, withLayer } from "../../player/layers.ts";

const QUANTITY_LABELS = { cost: "Cost so far", estimate: "Estimate", total: "Cost + estimate" };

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
