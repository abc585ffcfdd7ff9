/** How panes share the room that they have. */

import { MARGIN } from "../canvas/camera.ts";
import type { Size } from "../canvas/cells.ts";
import { clamp } from "../canvas/clamp.ts";

/** In CSS pixels; layout.ts has the same gap and label. */
export const PANE_GAP = 6;
export const LABEL_HEIGHT = 24;
const NARROWEST_ONE_LINE = 250;
const NARROWEST_PANE = 195;
/** Tall boards can stand closer. */
const NARROWEST_TALL_PANE = 160;
const LARGEST_CELL = 64;
const LOWEST_BOARD = 96;

export interface Arrangement {
  columns: number;
  /** Of each board; absent where the boards fill a height that is given. */
  height?: number;
}

export const paneWidth = (width: number, columns: number): number => (width - (columns - 1) * PANE_GAP) / columns;

/** In a narrow pane a label's figures take a second line. */
export const labelHeight = (width: number, columns: number): number =>
  paneWidth(width, columns) < NARROWEST_ONE_LINE ? 2 * LABEL_HEIGHT : LABEL_HEIGHT;

/** In a room of fixed size: the columns that give the largest cells. */
export function filling(room: Size, scene: Size, count: number): Arrangement {
  const scaleWith = (columns: number) => {
    const height = room.height / Math.ceil(count / columns) - LABEL_HEIGHT;
    return Math.min(paneWidth(room.width, columns) / scene.width, height / scene.height);
  };
  const choices = [1, 2, 3, 4].filter((columns) => columns <= count && (count < 4 || columns !== 3));
  return { columns: choices.reduce((best, columns) => (scaleWith(columns) > scaleWith(best) ? columns : best)) };
}

/** Where the height follows the content: in a row if there is room, and else stacked. `tallest` bounds each board. */
export function flowing(width: number, scenes: Size[], tallest: number): Required<Arrangement> {
  const narrowest = scenes[0].height >= 0.9 * scenes[0].width ? NARROWEST_TALL_PANE : NARROWEST_PANE;
  const fits = (columns: number) => scenes.length % columns === 0 && paneWidth(width, columns) >= narrowest;
  const columns = [4, 3, 2].find(fits) ?? 1;
  const room = paneWidth(width, columns) - 2 * MARGIN;
  const heights = scenes.map((scene) => scene.height * Math.min(room / scene.width, LARGEST_CELL) + 2 * MARGIN);
  return { columns, height: Math.round(clamp(Math.max(...heights), LOWEST_BOARD, tallest)) };
}
