/** The numbers in a board's cells, and those of its columns and rows. */
import { pointOf, type Size } from "../canvas/cells.ts";
import type { Painter } from "../canvas/painter.ts";
import type { Box } from "../canvas/surface.ts";
import { QUANTITIES, type Quantity, type Scene } from "../contract/scene.ts";

/** A number needs this many pixels across. Where cells are smaller, only every so many have one. */
const NUMBER_ROOM = 15;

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
export function drawCoordinates(
  painter: Painter,
  margin: number,
  { x = 0, y = 0, width, height }: Size & Partial<Box>,
): void {
  const every = [1, 2, 5, 10, 20, 50, 100, 200].find((each) => each * painter.scale >= 18) ?? 500;
  const away = margin / 2 + 0.5;
  const style = { size: Math.min(painter.atLeast(0.3, 10), 15 / painter.scale), colour: "muted" };
  for (let at = Math.ceil(x / every) * every; at < x + width; at += every)
    painter.text(String(at), [painter.place([at, y])[0], y - away], style);
  for (let at = Math.ceil(y / every) * every; at < y + height; at += every)
    painter.text(String(at), [x - away, painter.place([x, at])[1]], style);
}

export function drawQuantity(painter: Painter, board: Size, scene: Scene, step: number, quantity: Quantity): void {
  const quantities = quantity === "all" ? QUANTITIES.slice(0, 3) : [quantity];
  const values = quantities.flatMap((each) => scene.numbers?.(step, each) ?? []);
  if (values.length > 1) drawAllNumbers(painter, board, values);
  else drawNumbers(painter, board, values[0]);
}
