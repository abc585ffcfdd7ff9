/** The words that say what the puzzle is: one sentence over the board, and the rest beside it. */
import { html, nothing, type TemplateResult } from "lit";
import type { Setup } from "../player/setup.ts";
import { ImportPreview } from "./import-preview.ts";
import type { Workspace } from "./workspace.ts";

/** An example that the user went looking for leads with its point; anything else, with what the puzzle is. */
const leadsWithCaption = ({ setup, studio }: Workspace): boolean =>
  setup.caption !== undefined && setup.caption !== studio.examples[0].caption;

const titled = ({ title }: Setup, words: unknown): TemplateResult => html`<b class="title">${title}</b> ${words}`;

export function introduction(workspace: Workspace): TemplateResult {
  const { setup, studio, shown } = workspace;
  const { notes } = shown.reading;
  const origin = workspace.origins.of(workspace.document);
  const about = setup.title && !setup.caption ? titled(setup, studio.about) : studio.about;
  return html`<p class="notes" role="status" ?hidden=${notes.length === 0}>${notes.join(" ")}</p>
    <p class="about" ?hidden=${notes.length > 0}>${leadsWithCaption(workspace) ? titled(setup, setup.caption) : about}</p>
    ${origin ? html`<button title="Change how the file was read" @click=${() => ImportPreview.reopen(workspace, origin)}>Change</button>` : nothing}`;
}

export function aside(workspace: Workspace): TemplateResult {
  const { setup, studio, shown } = workspace;
  const other = leadsWithCaption(workspace) ? studio.about : setup.caption && titled(setup, setup.caption);
  return html`${other ? html`<p class="aside">${other}</p>` : nothing}
    <p class="note hint">${shown.challenge ? "Can you solve it?" : studio.hint}
      <a href="article-${studio.name}.html">How it works</a></p>`;
}
