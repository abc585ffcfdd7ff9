/** A small picture of a puzzle and its panes, drawn from the real run. */
import { Camera } from "../canvas/camera.ts";
import { CanvasSurface } from "../canvas/canvas-surface.ts";
import { Painter } from "../canvas/painter.ts";
import type { Palette } from "../canvas/palette.ts";
import type { Opened } from "../player/opening.ts";
import { Stage } from "../player/stage.ts";
import { filling } from "./arrangement.ts";
import { labelOf } from "./parts/figures.ts";
import { drawScene } from "./scene-drawing.ts";

const THUMBNAIL = { width: 288, height: 180 };
const LABEL_HEIGHT = 18;
/** Where things move, a moment in the middle shows more than the end. */
const MIDWAY = 0.6;

function draw(canvas: HTMLCanvasElement, stage: Stage, palette: Palette, moment: number): void {
  const [surface, { panes }] = [new CanvasSurface(canvas, THUMBNAIL), stage];
  const [{ size }, label] = [panes[0].scene, panes.length > 1 ? LABEL_HEIGHT : 0];
  const { columns } = filling(THUMBNAIL, size, panes.length);
  const [width, rows] = [THUMBNAIL.width / columns, Math.ceil(panes.length / columns)];
  const view = { width, height: Math.min(THUMBNAIL.height / rows - label, (width * size.height) / size.width + 8) };
  const top = (THUMBNAIL.height - rows * (view.height + label)) / 2 + label;
  const lettering = { size: 12, colour: palette.css.muted, align: "center", bold: true, font: palette.font } as const;
  for (const [index, pane] of panes.entries()) {
    surface.pen.save();
    surface.pen.translate((index % columns) * width, top + Math.floor(index / columns) * (view.height + label));
    const name = labelOf(stage, index).replace(/(?<=.{19}).{2,}/, "…");
    if (label) surface.text(name, width / 2, 2 - label / 2, lettering);
    const painter = new Painter(surface, new Camera().frame(pane.scene.size, view), palette, view);
    drawScene(painter, pane, Math.round(pane.scene.stepCount * moment), stage.lookOf(index));
    surface.pen.restore();
  }
}

/** `moment` is the share of the run that is shown. */
export function drawThumbnail(
  canvas: HTMLCanvasElement,
  opened: Promise<Opened>,
  palette: Palette,
  moment?: number,
): Promise<void> {
  return new Promise<void>((done) => {
    const settled = () => {
      draw(canvas, stage, palette, moment ?? (stage.view.showsSearch ? 1 : MIDWAY));
      stage.release();
      done();
    };
    const stage: Stage = new Stage({ refresh() {}, changed() {}, settled, failed: () => done() });
    stage.open(opened);
  });
}
