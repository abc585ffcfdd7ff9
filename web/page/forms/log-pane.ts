/** A log that is only shown: typed, pasted or dropped. */
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Workspace } from "../workspace.ts";
import { textIn } from "./fields.ts";

/** A text area becomes too slow beyond this length. */
const LONGEST_EDITED = 1_200_000;
const DRAWING = /^\s*(?:(?:paint|wall|floor|label|line)\s+\(?\d+\s*,\s*\d|say\s+\w)/m;
const EXAMPLE =
  '3,4 dir=E\npaint 3,4 gold\nwall 6,1\nlabel 3,4 "A"\nline 7,1 9,1 "saves 12"\npath: (0, 0) (1, 0)\nsay Done';

export const showsLogs = ({ shown }: Workspace): boolean => shown.kind.views.some(({ logs }) => logs);

const show = ({ controller }: Workspace, log: string | undefined, cause: "type" | "options") =>
  controller.change({ log, own: undefined, picked: undefined }, cause);

/** True if the text is a log that draws, which no judge could follow. */
export function takeDrawnLog(workspace: Workspace, text: string): boolean {
  const takes = showsLogs(workspace) && DRAWING.test(text);
  if (takes) show(workspace, text, "options");
  return takes;
}

export function logPane(workspace: Workspace): TemplateResult {
  const { log } = workspace.setup;
  const type = (event: Event) => show(workspace, textIn(event) || undefined, "type");
  const box = html`<textarea aria-label="Log to show" rows="8" wrap="off" spellcheck="false" autocapitalize="off" placeholder=${EXAMPLE}
    .value=${live(log ?? "")} @input=${type}></textarea>`;
  return html`<p class="note">Paste what any program prints: a cell on each line, as column and row, and what to draw. It is
      played on this map, and not judged. <a href="manual/logs.html" target="_blank">How to write a log</a></p>
    ${(log?.length ?? 0) > LONGEST_EDITED ? html`<p class="note">This log is too long to edit here.</p>` : box}
    ${log === undefined ? nothing : html`<div class="row"><button @click=${() => show(workspace, undefined, "options")}>Close the log</button></div>`}`;
}
