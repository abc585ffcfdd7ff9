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

/** Turns to the other part of the puzzle. A picture with no route is about neither. */
export function partButton(situation: ValleySituation): TemplateResult | typeof nothing {
  const { host, shows } = situation;
  const [legs, part] =
    legsOf(situation) === 1 ? [3, "Part 2: there, back and there again"] : [undefined, "Part 1: one crossing"];
  return host.editable && shows("route")
    ? html`<button @click=${() => host.setOptions({ legs })}>${part}</button>`
    : nothing;
}
