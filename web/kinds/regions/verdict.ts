/** Connected or not, and where to go from there. */
import { html, nothing, type TemplateResult } from "lit";
import { count, plural } from "../../player/wording.ts";
import type { MapSituation } from "./board.ts";

export function verdictOf(sizes: number[]): string {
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
