/** The user's own puzzles and every kind's examples, each with a thumbnail drawn from its real run. */
import { html, nothing } from "lit";
import { ref } from "lit/directives/ref.js";
import { Camera } from "../canvas/camera.ts";
import { CanvasSurface } from "../canvas/canvas-surface.ts";
import { Painter } from "../canvas/painter.ts";
import type { Palette } from "../canvas/palette.ts";
import type { Example, KindStudio } from "../contract/studio.ts";
import { drawScene } from "../element/scene-drawing.ts";
import { studios } from "../kinds/studios.ts";
import type { Opened } from "../player/opening.ts";
import { Stage } from "../player/stage.ts";
import { plural } from "../scene/wording.ts";
import { openDialog } from "./dialog.ts";
import { type Document, isEdited } from "./documents.ts";
import { openExample } from "./examples.ts";
import { studioOf, type Workspace } from "./workspace.ts";

const THUMBNAIL = { width: 240, height: 150 };
/** A search cut short of its end still shows its frontier. */
const MOMENT = 0.6;
const THUMBNAIL_LIMITS = { timeLimitMs: 200, memoryLimitMb: 64 };

function drawThumbnail(canvas: HTMLCanvasElement, opened: Promise<Opened>, palette: Palette): Promise<void> {
  return new Promise<void>((done) => {
    const draw = () => {
      const [pane] = stage.panes;
      const { size, stepCount } = pane.scene;
      const painter = new Painter(new CanvasSurface(canvas, THUMBNAIL), new Camera().frame(size, THUMBNAIL), palette);
      drawScene(painter, pane, stage.view.showsSearch ? stepCount : Math.round(stepCount * MOMENT), stage.lookOf(0));
      stage.release();
      done();
    };
    const stage: Stage = new Stage({ refresh() {}, changed() {}, settled: draw, failed: () => done() });
    stage.open(opened);
  });
}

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
