/** A scene with its layers, numbers and pins: all that a pane, or an exported picture of it, holds. */
import type { Look } from "../../wasm/api/link/format.ts";
import type { Point } from "../../wasm/api/types.ts";
import { Camera } from "../canvas/camera.ts";
import type { Size } from "../canvas/cells.ts";
import { SQUARES } from "../canvas/geometry.ts";
import type { Painter } from "../canvas/painter.ts";
import type { Box } from "../canvas/surface.ts";
import type { Situation } from "../contract/host.ts";
import { onDemand } from "../contract/on-demand.ts";
import type { Scene } from "../contract/scene.ts";
import { COORDINATES, isShown, shownLayers } from "../player/layers.ts";
import type { Stage } from "../player/stage.ts";

export interface Pin {
  cell: Point;
  label: string;
}

export const numbersPart = onDemand(() => import("./cell-numbers.ts"));

/** In cells. */
const marginFor = ({ width, height }: Size) => Math.max(0.6, Math.max(width, height) / 26);

/** Points a camera at the setup's area, with room for any coordinates. */
export function aim(camera: Camera, stage: Stage): Camera {
  const { setup, panes, board } = stage;
  camera.area = setup?.area;
  const ruled = panes.some((_, index) => isShown(stage.lookOf(index), COORDINATES));
  camera.margin = ruled ? marginFor(camera.area ?? board) : 0;
  return camera;
}

/** What each pane has to fit in view. */
export const shapesOf = (stage: Stage): Size[] =>
  stage.panes.map(({ scene }) => aim(new Camera(), stage).fitted(scene.size));

function drawPin(painter: Painter, { cell, label }: Pin): void {
  const [at, radius] = [painter.place(cell), painter.atLeast(0.4, 10)];
  painter.disc(at, radius * 1.12, "floor");
  painter.disc(at, radius, "text");
  painter.text(label, at, { size: (radius * 2.4) / Math.max(2, label.length + 0.5), colour: "floor", bold: true });
}

/** Nothing is drawn outside `crop`. */
export function drawScene(
  painter: Painter,
  { scene, situation }: { scene: Scene; situation: Pick<Situation<Size>, "board" | "host"> },
  position: number,
  look: Look,
  pins: Pin[] = [],
  crop?: Box,
): void {
  const [layers, step] = [shownLayers(scene, look), Math.min(position, scene.stepCount)];
  painter.geometry = scene.geometry ?? SQUARES;
  painter.shows = (name) => layers.some((layer) => layer.name === name);
  painter.numbered = scene.numbers !== undefined && painter.shows("numbers");
  const { context } = painter;
  context.save();
  if (crop) {
    context.beginPath();
    context.rect(crop.x, crop.y, crop.width, crop.height);
    context.clip();
  }
  for (const part of [scene, ...layers]) {
    painter.context.save();
    part.draw?.(painter, step);
    painter.context.restore();
  }
  const [{ board, host }, ruled, numbers] = [situation, isShown(look, COORDINATES), numbersPart.now];
  if (!numbers && (ruled || painter.numbered)) numbersPart.load().then(host.refresh, String);
  if (painter.numbered) numbers?.drawQuantity(painter, board, scene, Math.floor(step), look.numbers ?? "cost");
  for (const pin of pins) drawPin(painter, pin);
  context.restore();
  if (ruled) numbers?.drawCoordinates(painter, marginFor(crop ?? board), crop ?? board);
}
