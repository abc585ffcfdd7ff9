/** The outcome in numbers: a line for one pane, a table for several. */
import { html, nothing, type TemplateResult } from "lit";
import type { Result } from "../../../wasm/api/types.ts";
import type { Figure } from "../../kinds/kind.ts";
import type { Pane } from "../../player/pane.ts";
import { paneLabel } from "../../player/setup.ts";
import type { Stage } from "../../player/stage.ts";
import { bytes, count, duration } from "../../player/wording.ts";

/** The kind's own figures, or why there are none. */
export function answerFigures(stage: Stage, { result, situation, state, error }: Pane): Figure[] {
  if (result?.status === "solved") return stage.kind.figures(result, situation);
  if (result) return [{ label: "", value: result.status === "limit" ? "Stopped at a limit" : "Unsolvable" }];
  return [{ label: "", value: error ? "No answer" : state === "cancelled" ? "Cancelled" : "Solving…" }];
}

function effortFigures({ expanded, memoryBytes, timeMs }: Result["stats"]): Figure[] {
  return [
    { label: "Expanded", value: count(expanded) },
    { label: "Memory", value: bytes(memoryBytes) },
    { label: "Time", value: duration(timeMs) },
  ];
}

/** Its algorithm, and the options in which the panes differ. */
export function labelOf(stage: Stage, { situation: { options }, result }: Pane): string {
  const differs = (name: string) => stage.panes.some((pane) => pane.situation.options[name] !== options[name]);
  const own = Object.fromEntries(Object.entries(options).filter(([name]) => differs(name)));
  return paneLabel({ ...own, algorithm: result?.algorithm ?? options.algorithm ?? "automatic" });
}

export function figureLine(stage: Stage, pane: Pane, full: boolean): TemplateResult | typeof nothing {
  if (stage.view.plays) return nothing;
  const { result } = pane;
  const effort = result ? effortFigures(result.stats) : [];
  const figures = [
    ...answerFigures(stage, pane).slice(0, full ? undefined : 2),
    ...effort.slice(0, full ? undefined : 1),
  ];
  return html`<p class="figures">
    ${figures.map(({ label, value }, index) => html`<span class=${index ? "" : "answer"}>${label} <b>${value}</b></span> `)}
    ${result ? html`<span>by <b>${result.algorithm}</b></span>` : nothing}
    ${result?.status === "solved" && !result.optimal ? html`<span class="warning">not sure to be the best</span>` : nothing}
  </p>`;
}

export function comparison(stage: Stage): TemplateResult {
  const best = Math.min(...stage.panes.map(({ result }) => result?.answer ?? Infinity));
  const row = (pane: Pane) => {
    const { result } = pane;
    // An exact answer that differs is to another question: other moves, say, or other neighbours.
    const worse = result?.status === "solved" && !result.optimal && result.answer > best + 1e-6;
    return html`<tr>
      <th scope="row">${labelOf(stage, pane)}</th>
      <td class=${worse ? "warning" : ""}>${worse ? "not the best: " : ""}${answerFigures(stage, pane)[0]?.value}</td>
      ${result ? effortFigures(result.stats).map(({ value }) => html`<td>${value}</td>`) : html`<td colspan="3"></td>`}
    </tr>`;
  };
  const answer = answerFigures(stage, stage.panes[0])[0]?.label || "Answer";
  const headings = ["Algorithm", answer, "Expanded", "Memory", "Time"];
  return html`<div class="comparison" tabindex="0" role="group" aria-label="Comparison"><table>
    <thead><tr class="note">${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
    <tbody>${stage.panes.map(row)}</tbody>
  </table></div>`;
}
