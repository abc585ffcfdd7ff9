/** A small picture of a puzzle, drawn from its real run. */
import { Camera } from "../canvas/camera.ts";
import { CanvasSurface } from "../canvas/canvas-surface.ts";
import { Painter } from "../canvas/painter.ts";
import type { Palette } from "../canvas/palette.ts";
import type { Opened } from "../player/opening.ts";
import { Stage } from "../player/stage.ts";
import { drawScene } from "./scene-drawing.ts";

const THUMBNAIL = { width: 240, height: 150 };
/** A search cut short of its end still shows its frontier. */
const MOMENT = 0.6;

/** `moment` is the share of the run that is shown. */
export function drawThumbnail(
  canvas: HTMLCanvasElement,
  opened: Promise<Opened>,
  palette: Palette,
  moment?: number,
): Promise<void> {
  return new Promise<void>((done) => {
    const draw = () => {
      const [pane] = stage.panes;
      const { size, stepCount } = pane.scene;
      const painter = new Painter(new CanvasSurface(canvas, THUMBNAIL), new Camera().frame(size, THUMBNAIL), palette);
      drawScene(
        painter,
        pane,
        Math.round(stepCount * (moment ?? (stage.view.showsSearch ? 1 : MOMENT))),
        stage.lookOf(0),
      );
      stage.release();
      done();
    };
    const stage: Stage = new Stage({ refresh() {}, changed() {}, settled: draw, failed: () => done() });
    stage.open(opened);
  });
}
