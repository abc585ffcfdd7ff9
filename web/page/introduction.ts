/** The text that says what the puzzle is: one sentence above the board, and the rest beside it. */
import { html, nothing, type TemplateResult } from "lit";
import { ArrowRight, BookOpen } from "lucide";
import { iconOf } from "../element/parts/buttons.ts";
import type { Document } from "./documents.ts";
import { kindGuide } from "./guides.ts";
import { ImportPreview } from "./import-preview.ts";
import type { Workspace } from "./workspace.ts";

interface Sentence {
  title?: string;
  text: string;
}

/** An example that the user chose leads with its caption. Any other puzzle leads with its rules. */
const leadsWithCaption = ({ setup, studio }: Workspace): boolean =>
  setup.caption !== undefined && setup.caption !== studio.examples[0].caption;

const titled = ({ title, text }: Sentence) => (title ? html`<b class="title">${title}</b> ${text}` : text);

function leadOf(workspace: Workspace): Sentence {
  const { title, caption } = workspace.setup;
  if (caption && leadsWithCaption(workspace)) return { title, text: caption };
  return { title: caption ? undefined : title, text: workspace.studio.about };
}

export class Introduction {
  #document: Document | undefined;
  /** The sentences that the open puzzle has had or can get. Each keeps its room, so an edit never moves the board. */
  readonly #spacers = new Map<string, Sentence>();

  render(workspace: Workspace): TemplateResult {
    const [{ document, studio }, notes, lead] = [workspace, workspace.shown.reading.notes.join(" "), leadOf(workspace)];
    if (document !== this.#document) this.#spacers.clear();
    this.#document = document;
    for (const each of [{ text: studio.about }, { text: notes }, lead]) this.#spacers.set(each.text, each);
    const origin = workspace.origins.of(document);
    return html`<div>
        <p class="notes" role="status" ?hidden=${!notes}>${notes}</p>
        <p class="about" ?hidden=${Boolean(notes)}>${titled(lead)}</p>
        ${[...this.#spacers.values()].map(({ title, text }) => html`<p class="spacer" data-title=${title ?? nothing} data-text=${text}></p>`)}
      </div>
      ${origin ? html`<button title="Change how the file was read" @click=${() => ImportPreview.reopen(workspace, origin)}>Change</button>` : nothing}`;
  }
}

export function aside(workspace: Workspace): TemplateResult {
  const { setup, studio, shown } = workspace;
  const other = leadsWithCaption(workspace)
    ? studio.about
    : setup.caption && titled({ title: setup.title, text: setup.caption });
  return html`<div class="panel">
    ${other ? html`<p class="aside">${other}</p>` : nothing}
    <p class="note hint">${shown.challenge ? "This is a challenge: the solution stays hidden until you ask for it." : studio.hint}</p>
  </div>`;
}

export const articleLink = ({ studio: { name } }: Workspace): TemplateResult =>
  html`<a class="panel" href="article-${name}.html">
    ${iconOf(BookOpen)}<span data-hint=${kindGuide(name).article}>Read how it works</span>${iconOf(ArrowRight)}
  </a>`;
