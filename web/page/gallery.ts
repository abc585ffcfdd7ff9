/** The user's own puzzles and every kind's examples, as cards to open. */

import { html, nothing } from "lit";
import { ref } from "lit/directives/ref.js";
import type { Example, KindStudio } from "../contract/studio.ts";
import { drawThumbnail } from "../element/thumbnail.ts";
import { studios } from "../kinds/studios.ts";
import type { Opened } from "../player/opening.ts";
import { plural } from "../scene/wording.ts";
import { openDialog } from "./dialog.ts";
import { type Document, isEdited } from "./documents.ts";
import { openExample } from "./examples.ts";
import { studioOf, type Workspace } from "./workspace.ts";

const THUMBNAIL_LIMITS = { timeLimitMs: 200, memoryLimitMb: 64 };

export function openGallery(workspace: Workspace, pickFile: () => void): void {
  let thumbnails = Promise.resolve();
  const ordered = [workspace.studio, ...studios.filter((studio) => studio !== workspace.studio)];
  const own = workspace.documents.all.filter((each) => isEdited(each) || !each.undo.entries[0].caption);
  openDialog("Examples", (dialog) => {
    const closing = (action: () => unknown) => () => {
      dialog.close();
      action();
    };
    const card = (title: string, note: string, preview: () => Promise<Opened>, open: () => unknown) => {
      const draw = (canvas?: Element) => {
        const next = () => drawThumbnail(canvas as HTMLCanvasElement, preview(), workspace.element.palette);
        if (canvas) thumbnails = thumbnails.then(() => (dialog.signal.aborted ? undefined : next()));
      };
      return html`<button class="card" @click=${closing(open)}>
        <canvas aria-hidden="true" ${ref(draw)}></canvas><b>${title}</b><span class="note">${note}</span>
      </button>`;
    };
    const exampleCard = ({ name }: KindStudio, example: Example) =>
      card(
        example.title,
        example.caption,
        () => openExample(name, { ...example, compare: [], own: undefined }),
        () => workspace.showExample(name, example),
      );
    const ownCard = (document: Document) => {
      const { current, at } = document.undo;
      const setup = {
        ...current,
        options: { ...current.options, ...THUMBNAIL_LIMITS },
        compare: [],
        unconfirmed: undefined,
        own: undefined,
      };
      const title = current.title ?? `Your ${studioOf(current.kind).label} puzzle`;
      return card(
        title,
        plural(at, "change"),
        async () => ({ setup, notes: [] }),
        () => workspace.showDocument(document),
      );
    };
    return html`<div class="row">
        <button @click=${closing(pickFile)}>Open a file</button><span class="note">or drop or paste a grid anywhere on the page</span>
      </div>
      ${own.length > 0 ? html`<h3>Yours, in this tab</h3><div class="cards own">${own.map(ownCard)}</div>` : nothing}
      ${ordered.map((studio) => html`<h3>${studio.label}</h3><div class="cards">${studio.examples.map((each) => exampleCard(studio, each))}</div>`)}`;
  });
}
