/** A maze in a figure has a title or axes beside it, and may be drawn light on dark. */
import { type Steps, WorkMeter } from "../steps.ts";
import { type DrawnCells, findCells } from "./drawn-cells.ts";
import { withoutMarks } from "./marks.ts";

export interface Figure extends DrawnCells {
  /** Only as light walls on a dark ground do the pixels make cells. */
  isLight: boolean;
  /** 1 for each pixel of a wall. */
  walls: Uint8Array;
}

/** The begin and end of the longest stretch of lines that all hold ink. */
function longestRun(length: number, hasInk: (line: number) => boolean): [number, number] {
  let best: [number, number] = [0, 0];
  for (let begin = 0, end = 0; begin < length; begin = ++end) {
    while (end < length && hasInk(end)) end++;
    if (end - begin > best[1] - best[0]) best = [begin, end];
  }
  return best;
}

/**
 * The cells of the largest drawing that blank lines set apart, if it has a wall around it and is most of the picture.
 */
function findCellsOfPart(dark: Uint8Array, width: number, height: number): DrawnCells | undefined {
  const rowOf = (y: number) => dark.subarray(y * width, (y + 1) * width);
  const [top, bottom] = longestRun(height, (y) => rowOf(y).includes(1));
  const ink = new Uint32Array(width);
  for (let y = top; y < bottom; y++) for (let x = 0; x < width; x++) ink[x] += dark[y * width + x];
  const [left, right] = longestRun(width, (x) => ink[x] > 0);
  const [across, down] = [right - left, bottom - top];
  if ((2 * across < width && 2 * down < height) || across * down === dark.length) return undefined;
  const part = new Uint8Array(across * down);
  for (let y = 0; y < down; y++) part.set(rowOf(top + y).subarray(left, right), y * across);
  const found = findCells(part, across, down);
  const isWalled =
    found && Math.min(ink[left + (found.columns[1] >> 1)], ink[right - 1 - (found.columns[1] >> 1)]) > 0.6 * down;
  return isWalled
    ? { ...found, columns: found.columns.map((x) => left + x), rows: found.rows.map((y) => top + y) }
    : undefined;
}

/** `dark` holds 1 for each dark pixel. */
export function* findCellsOfFigure(dark: Uint8Array, width: number, height: number): Steps<Figure | undefined> {
  const meter = new WorkMeter();
  for (const [isLight, hasMarks] of [
    [false, false],
    [false, true],
    [true, false],
    [true, true],
  ]) {
    const drawn = isLight ? dark.map((pixel) => 1 - pixel) : dark;
    // Marks stand in thin walls, which cover little of the picture.
    if (hasMarks && 4 * drawn.reduce((sum, pixel) => sum + pixel, 0) > drawn.length) continue;
    const walls = hasMarks ? withoutMarks(drawn, width) : drawn;
    const found = findCells(walls, width, height) ?? findCellsOfPart(walls, width, height);
    if (found && (found.isThinWalled || !hasMarks)) return { ...found, isLight, walls };
    if (meter.shouldPause(dark.length)) yield;
  }
  return undefined;
}
