/** Buttons that several views have. */
import { html, nothing, type TemplateResult } from "lit";
import { legsOf, type ValleySituation } from "./valley.ts";

export function copyButton({ host, signal }: ValleySituation, minute: number): TemplateResult {
  const copy = async () => {
    const reply = await host.ask("weather", { minute }, { signal });
    if (reply.status !== "limit") host.copy(reply.text);
  };
  return html`<button @click=${() => copy().catch(host.fail)}>Copy minute ${minute} as text</button>`;
}

/** The other part of the puzzle, and a copy of the valley if a minute is given. A figure that hides the route has no panel. */
export function watchPanel(situation: ValleySituation, minute?: number): TemplateResult | undefined {
  const { host, shows } = situation;
  if (!shows("route") || (!host.editable && minute === undefined)) return undefined;
  const [legs, part] =
    legsOf(situation) === 1 ? [3, "Part 2: there, back and there again"] : [undefined, "Part 1: one crossing"];
  return html`<div class="row">
    ${host.editable ? html`<button @click=${() => host.setOptions({ legs })}>${part}</button>` : nothing}
    ${minute === undefined ? nothing : copyButton(situation, minute)}
  </div>`;
}
