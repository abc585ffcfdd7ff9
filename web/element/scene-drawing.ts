/** A scene with its layers, numbers and pins: all that a pane, or an exported picture of it, holds. */
import type { Look } from "../../wasm/api/link/format.ts";
import type { Point } from "../../wasm/api/types.ts";
import { pointOf, type Size } from "../canvas/cells.ts";
import { SQUARES } from "../canvas/geometry.ts";
import type { Painter } from "../canvas/painter.ts";
import type { Scene } from "../contract/scene.ts";
import { shownLayers } from "../player/layers.ts";

export interface Pin {
  cell: Point;
  label: string;
}

/** A number needs this many pixels across. Where cells are smaller, only every so many have one. */
const NUMBER_ROOM = 15;

function drawNumbers(painter: Painter, board: Size, values: Map<number, number>): void {
  const every = Math.ceil(NUMBER_ROOM / painter.scale);
  const room = every * painter.scale;
  const { left, top, right, bottom } = painter.visible(board);
  for (const [cell, value] of values) {
    const [x, y] = pointOf(board, cell);
    if (x % every || y % every || x < left || x >= right || y < top || y >= bottom) continue;
    const text = value.toFixed(Number.isInteger(value) || room < 26 ? 0 : 1);
    const size = Math.min(Math.max(0.36 * room, 9), (1.6 * room) / text.length) / painter.scale;
    painter.text(text, painter.place([x, y]), { size, halo: true });
  }
}

function drawPin(painter: Painter, { cell, label }: Pin): void {
  const [at, radius] = [painter.place(cell), painter.atLeast(0.4, 10)];
  painter.disc(at, radius * 1.12, "floor");
  painter.disc(at, radius, "text");
  painter.text(label, at, { size: (radius * 2.4) / Math.max(2, label.length + 0.5), colour: "floor", bold: true });
}

export function drawScene(
  painter: Painter,
  { scene, situation }: { scene: Scene; situation: { board: Size } },
  position: number,
  look: Look,
  pins: Pin[] = [],
): void {
  const [layers, step] = [shownLayers(scene, look), Math.min(position, scene.stepCount)];
  painter.geometry = scene.geometry ?? SQUARES;
  painter.shows = (name) => layers.some((layer) => layer.name === name);
  painter.numbered = scene.numbers !== undefined && painter.shows("numbers");
  for (const part of [scene, ...layers]) {
    painter.context.save();
    part.draw?.(painter, step);
    painter.context.restore();
  }
  const values = painter.numbered && scene.numbers?.(Math.floor(step), look.numbers ?? "cost");
  if (values) drawNumbers(painter, situation.board, values);
  for (const pin of pins) drawPin(painter, pin);
}
