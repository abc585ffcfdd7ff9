/** Every kind's examples, each with a thumbnail drawn from its real run. */
import { html } from "lit";
import { ref } from "lit/directives/ref.js";
import type { KindName } from "../../wasm/api/types.ts";
import { Camera } from "../canvas/camera.ts";
import type { Palette } from "../canvas/palette.ts";
import { startPainting } from "../canvas/surface.ts";
import type { Example, KindStudio } from "../kinds/kind.ts";
import { studios } from "../kinds/studios.ts";
import { Stage } from "../player/stage.ts";
import { openDialog } from "./dialog.ts";
import { openExample } from "./examples.ts";
import type { Workspace } from "./workspace.ts";

const THUMBNAIL = { width: 240, height: 150 };
/** A search cut short of its end still shows its frontier. */
const MOMENT = 0.6;

function drawThumbnail(canvas: HTMLCanvasElement, kind: KindName, example: Example, palette: Palette): Promise<void> {
  return new Promise<void>((done) => {
    const draw = () => {
      const { scene } = stage.panes[0];
      const painter = startPainting(canvas, THUMBNAIL, new Camera().frame(scene.size, THUMBNAIL), palette);
      scene.draw(painter, stage.view.showsSearch ? scene.stepCount : Math.round(scene.stepCount * MOMENT));
      stage.release();
      done();
    };
    const stage: Stage = new Stage({ refresh() {}, changed() {}, settled: draw, failed: () => done() });
    stage.open(openExample(kind, { ...example, compare: [] }));
  });
}

export function openGallery(workspace: Workspace): void {
  let thumbnails = Promise.resolve();
  const ordered = [workspace.studio, ...studios.filter((studio) => studio !== workspace.studio)];
  openDialog("Examples", (dialog) => {
    const card = ({ name }: KindStudio, example: Example) => {
      const draw = (canvas?: Element) => {
        const next = () => drawThumbnail(canvas as HTMLCanvasElement, name, example, workspace.element.palette);
        if (canvas) thumbnails = thumbnails.then(() => (dialog.signal.aborted ? undefined : next()));
      };
      const open = () => {
        dialog.close();
        workspace.showExample(name, example);
      };
      return html`<button class="card" @click=${open}>
        <canvas aria-hidden="true" ${ref(draw)}></canvas><b>${example.title}</b><span class="note">${example.caption}</span>
      </button>`;
    };
    return ordered.map(
      (studio) =>
        html`<h3>${studio.label}</h3><div class="cards">${studio.examples.map((each) => card(studio, each))}</div>`,
    );
  });
}
