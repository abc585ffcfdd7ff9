/** Connected or not, and where to go from there. */
import { html, nothing, type TemplateResult } from "lit";
import { count, place, plural } from "../../scene/wording.ts";
import type { MapSituation } from "./board.ts";
import type { RegionPicture } from "./picture.ts";

const MOST_ROWS = 8;

function verdictOf(sizes: number[]): string {
  if (sizes.length === 0) return "Not connected: no cell is open.";
  if (sizes.length === 1) return `Connected: one region of ${plural(sizes[0], "cell")}.`;
  const cutOff = sizes.reduce((a, b) => a + b) - sizes.reduce((a, b) => Math.max(a, b));
  return `Not connected: ${count(sizes.length)} regions, with ${plural(cutOff, "cell")} cut off from the largest.`;
}

/** Made once for each situation, since a map may have millions of regions to add up. */
export function verdictPanel({ result, host, text }: MapSituation): TemplateResult {
  if (!result?.solution) return html``;
  const { sizes, connected } = result.solution;
  return html`<p class=${connected ? "note" : "warning"}>${verdictOf(sizes)}</p>
    ${host.editable && sizes.length > 0 ? html`<div class="row"><button @click=${() => host.open(text, { kind: "path" })}>Find a path on this map</button></div>` : nothing}`;
}

/** The largest regions, if there are several. */
export function regionTable(picture?: RegionPicture): TemplateResult {
  if (!picture || picture.labelling.sizes.length < 2) return html``;
  const { leading, sizes } = picture.labelling;
  const rows = leading.slice(0, MOST_ROWS).map((region) => {
    const [left, top, right, bottom] = picture.boundsOf(region);
    return html`<tr><td>${region}</td><td>${count(sizes[region])}</td><td>${place([left, top])} to ${place([right, bottom])}</td></tr>`;
  });

  return html`<table><tr><th>Region</th><th>Cells</th><th>Bounds</th></tr>${rows}</table>
    ${sizes.length > rows.length ? html`<p class="note">And ${count(sizes.length - rows.length)} more, none larger.</p>` : nothing}`;
}
