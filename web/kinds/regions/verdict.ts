/** Connected or not, and where to go from there. */
import { html, nothing, type TemplateResult } from "lit";
import { count, place, plural } from "../../scene/wording.ts";
import { hexOf, type MapSituation } from "./board.ts";
import type { RegionPicture } from "./picture.ts";

const MOST_ROWS = 8;

export const outcomeOf = (regions: number): string =>
  `${plural(regions, "region")}, so the map is ${regions === 1 ? "" : "not "}connected`;

export function verdictOf(sizes: number[]): string {
  if (sizes.length === 0) return "Not connected: the map has no floor.";
  if (sizes.length === 1) return `Connected: one region of ${plural(sizes[0], "cell")}.`;
  const cutOff = sizes.reduce((a, b) => a + b) - sizes.reduce((a, b) => Math.max(a, b));
  return `Not connected: ${count(sizes.length)} regions, with ${plural(cutOff, "cell")} separated from the largest.`;
}

/** With 8 neighbours, the path may pass between two walls that touch, as these regions do. `repaired` replaces the map. */
export function pathButton(situation: MapSituation, repaired?: string): TemplateResult | typeof nothing {
  const { host, text, options, result } = situation;
  if (!host.editable || !host.hasKind("path") || !result?.answer) return nothing;
  const cutsCorners = Number(options.neighbours) === 8 && !hexOf(situation);
  const rules = { ...(cutsCorners && { diagonal: "any" }), ...(options.hex !== undefined && { hex: options.hex }) };
  return html`<button @click=${() => host.open(repaired ?? text, { kind: "path", ...rules })}>Find a path on ${repaired ? "the repaired" : "this"} map</button>`;
}

/** The sentence is made once for each situation, since a map may have millions of regions to add up. */
export function verdictPanel(situation: MapSituation): (more: unknown) => TemplateResult {
  const { sizes = [], connected } = situation.result?.solution ?? {};
  const sentence = verdictOf(sizes);
  return (more) => html`<p class=${connected ? "note" : "warning"}>${sentence}</p>
    <div class="row">${pathButton(situation)}</div>${more}`;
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
