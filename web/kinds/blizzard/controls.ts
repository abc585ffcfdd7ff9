/** Buttons that several views have. */
import { html, type TemplateResult } from "lit";
import { legsOf, type ValleySituation } from "./valley.ts";

export function copyButton({ host, signal }: ValleySituation, minute: number): TemplateResult {
  const copy = async () => {
    const reply = await host.ask("weather", { minute }, { signal });
    if (reply.status !== "limit") host.copy(reply.text);
  };
  return html`<button @click=${() => copy().catch(host.fail)}>Copy minute ${minute} as text</button>`;
}

/** The other part of the puzzle, the other way to watch it, and a copy of the valley. */
export function watchPanel(situation: ValleySituation, minute: number, searching: boolean): TemplateResult {
  const { host, result } = situation;
  const [legs, part] =
    legsOf(situation) === 1 ? [3, "Part 2: there, back and there again"] : [undefined, "Part 1: one crossing"];
  const [algorithm, way] =
    result?.algorithm === "bitset" ? ["astar", "Watch the A* search"] : [undefined, "Watch minute by minute"];
  return html`<div class="row">
    <button @click=${() => host.setOptions({ legs })}>${part}</button>
    ${searching ? html`<button @click=${() => host.setOptions({ algorithm })}>${way}</button>` : ""}
    ${copyButton(situation, minute)}
  </div>`;
}
