/** Either CodinGame puzzle: its picture, our output to copy, and a check of the user's own. */

import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import type { JpsFault } from "../../../wasm/api/kinds/path.ts";
import type { Scene } from "../../contract/scene.ts";
import type { PathSituation } from "./board.ts";

const MOST_SHOWN = 20_000;

function verdictOf(fault: JpsFault | null | undefined) {
  if (!fault) return fault === null ? html`<p><b>Your output is right.</b></p>` : nothing;
  return html`<p><b class="warning">Line ${fault.line} is wrong.</b> ${fault.reason}</p>
    <p>Found: <code>${fault.found || "the end of the output"}</code></p>
    ${fault.expected ? html`<p>Expected: <code>${fault.expected}</code></p>` : nothing}`;
}

export function withOutputPanel(scene: Scene, situation: PathSituation): Scene {
  const { board, host, text, signal, options } = situation;
  const isRun = board.codingame === "runtime";
  let ours = "";
  let fault: JpsFault | null | undefined;

  const ask = (output?: string) =>
    host.ask(isRun ? "jpsRun" : "jpsTable", { output, ties: options.ties }, { text, signal }).then((reply) => {
      if (reply.status === "limit") return host.say(reply.reason);
      ours = reply.text ?? ours;
      fault = reply.fault;
      host.refresh();
    }, host.fail);
  const type = (event: Event) => {
    fault = undefined;
    host.keep({ output: (event.target as HTMLTextAreaElement).value || undefined });
  };
  if (situation.result) ask().then(() => (host.progress.output ? ask(host.progress.output) : undefined));

  return {
    ...scene,
    layers: [
      ...(scene.layers ?? []),
      {
        name: "fault",
        label: "The fault found",
        draw(painter) {
          const { cell, rightCell } = fault ?? {};
          if (cell && rightCell && !isRun) painter.arrow(cell, rightCell, "warning", painter.atLeast(0.07, 2));
          if (rightCell) painter.outline(rightCell, "warning");
          if (cell) painter.fault(cell);
        },
      },
    ],
    panel: () => html`<label>The ${board.codingame} puzzle's output
        <textarea readonly rows="4" .value=${ours.length > MOST_SHOWN ? `${ours.slice(0, MOST_SHOWN)}…` : ours}></textarea></label>
      <div class="row"><button ?disabled=${!ours} @click=${() => host.copy(ours)}>Copy the output</button></div>
      <label>Your output <textarea rows="4" spellcheck="false" .value=${live(host.progress.output ?? "")} @input=${type}></textarea></label>
      <div class="row"><button class="primary" @click=${() => ask(host.progress.output ?? "")}>Check my output</button></div>
      <div role="status">${verdictOf(fault)}</div>`,
  };
}
