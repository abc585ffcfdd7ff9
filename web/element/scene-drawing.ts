/** A scene with its layers, numbers and pins: all that a pane, or an exported picture of it, holds. */
import type { Look } from "../../wasm/api/link/format.ts";
import type { Point } from "../../wasm/api/types.ts";
import { Camera } from "../canvas/camera.ts";
import { pointOf, type Size } from "../canvas/cells.ts";
import { SQUARES } from "../canvas/geometry.ts";
import type { Painter } from "../canvas/painter.ts";
import type { Box } from "../canvas/surface.ts";
import { QUANTITIES, type Scene } from "../contract/scene.ts";
import { COORDINATES, isShown, shownLayers } from "../player/layers.ts";
import type { Stage } from "../player/stage.ts";

export interface Pin {
  cell: Point;
  label: string;
}

/** A number needs this many pixels across. Where cells are smaller, only every so many have one. */
const NUMBER_ROOM = 15;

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

/** A number stands so far from the middle of its cell, and `share` is how much of the cell it has. */
function drawNumbers(
  painter: Painter,
  board: Size,
  values: Map<number, number>,
  [across, down, share] = [0, 0, 1],
): void {
  const every = Math.ceil(NUMBER_ROOM / painter.scale);
  const room = every * painter.scale * share;
  const { left, top, right, bottom } = painter.visible(board);
  for (const [cell, value] of values) {
    const [x, y] = pointOf(board, cell);
    if (x % every || y % every || x < left || x >= right || y < top || y >= bottom) continue;
    const [text, at] = [value.toFixed(Number.isInteger(value) || room < 26 * share ? 0 : 1), painter.place([x, y])];
    const size = Math.min(Math.max(0.36 * room, 9), ((across ? 1.15 : 1.6) * room) / text.length) / painter.scale;
    painter.text(text, [at[0] + across * every, at[1] + down * every], { size, halo: true, bold: down < 0 });
  }
}

/** f above, and g and h under it. */
function drawAllNumbers(painter: Painter, board: Size, [cost, estimate, total]: Map<number, number>[]): void {
  drawNumbers(painter, board, total, [0, -0.2, 0.9]);
  // A field has one number for a cell, whichever is asked for.
  if (cost === total) return;
  drawNumbers(painter, board, cost, [-0.25, 0.27, 0.62]);
  drawNumbers(painter, board, estimate, [0.25, 0.27, 0.62]);
}

/** Columns above and rows to the left; where cells are small, every 2nd, 5th, 10th and so on. */
function drawCoordinates(painter: Painter, { x = 0, y = 0, width, height }: Size & Partial<Box>): void {
  const every = [1, 2, 5, 10, 20, 50, 100, 200].find((each) => each * painter.scale >= 18) ?? 500;
  const away = marginFor({ width, height }) / 2 + 0.5;
  const style = { size: Math.min(painter.atLeast(0.3, 10), 15 / painter.scale), colour: "muted" };
  for (let at = Math.ceil(x / every) * every; at < x + width; at += every)
    painter.text(String(at), [painter.place([at, y])[0], y - away], style);
  for (let at = Math.ceil(y / every) * every; at < y + height; at += every)
    painter.text(String(at), [x - away, painter.place([x, at])[1]], style);
}

function drawPin(painter: Painter, { cell, label }: Pin): void {
  const [at, radius] = [painter.place(cell), painter.atLeast(0.4, 10)];
  painter.disc(at, radius * 1.12, "floor");
  painter.disc(at, radius, "text");
  painter.text(label, at, { size: (radius * 2.4) / Math.max(2, label.length + 0.5), colour: "floor", bold: true });
}

/** Nothing is drawn outside `crop`. */
export function drawScene(
  painter: Painter,
  { scene, situation }: { scene: Scene; situation: { board: Size } },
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
  const [{ board }, { numbers = "cost" }] = [situation, look];
  const quantities = numbers === "all" ? QUANTITIES.slice(0, 3) : [numbers];
  const values = painter.numbered ? quantities.flatMap((each) => scene.numbers?.(Math.floor(step), each) ?? []) : [];
  if (values.length > 1) drawAllNumbers(painter, board, values);
  else if (values.length > 0) drawNumbers(painter, board, values[0]);
  for (const pin of pins) drawPin(painter, pin);
  context.restore();
  if (isShown(look, COORDINATES)) drawCoordinates(painter, crop ?? board);
}
