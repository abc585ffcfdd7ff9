/** Lines of equal cost, as on a map of hills. */
import type { Point } from "../../../wasm/api/types.ts";
import { isInside, numberOf } from "../../canvas/cells.ts";
import type { Geometry } from "../../canvas/geometry.ts";
import type { Painter } from "../../canvas/painter.ts";
import { mix } from "../../canvas/palette.ts";
import type { Layer } from "../../contract/scene.ts";
import { along, lineEntry, strokeAll } from "./marks.ts";
import type { World } from "./world.ts";

/** Infinity where there is none. */
type ValueOf = (cell: number) => number;

const ABOUT_SO_MANY = 14;
const SMOOTH_FROM_SCALE = 8;
const SQUARE_CORNERS: Point[] = [
  [-0.5, -0.5],
  [0.5, -0.5],
  [0.5, 0.5],
  [-0.5, 0.5],
];

/** 1, 2 or 5 times a power of ten. */
function intervalFor(farthest: number): number {
  const least = Math.max(farthest / ABOUT_SO_MANY, farthest >= 4 ? 1 : 0.1);
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((times) => times * power >= least) ?? 10);
}

/** For a cell, by corner: the offsets of the other cells that meet there. */
function meetingsAt(geometry: Geometry, cell: Point): Point[][] {
  const near = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y): Point => [x, y])).filter(([x, y]) => x || y);
  return (geometry.corners ?? SQUARE_CORNERS).map((corner) => {
    const at = along(geometry.place(cell), corner, 1);
    return near.filter((offset) => Math.hypot(...along(geometry.place(along(cell, offset, 1)), at, -1)) < 0.75);
  });
}

/**
 * Each cell is a fan of triangles from its middle to its corners, so the lines run up to the walls and no further. A
 * corner has the mean of the cells that meet there, less any whose value is too far off to be a step or two away.
 */
function linesOf(painter: Painter, world: World, valueAt: ValueOf, interval: number) {
  const { board, geometry, turnCost, terrainCosts } = world;
  const corners = geometry.corners ?? SQUARE_CORNERS;
  const meetings = [0, 1, 2, 3].map((parity) => meetingsAt(geometry, [parity & 1, parity >> 1]));
  const [lines, offset] = [[] as Point[][], Math.min(0.5, interval / 2) - 1e-3];
  const costAt = (at: Point) => (board.costs.length + terrainCosts.length > 0 ? world.costAt(at) : 1);
  painter.eachVisible(board, (x, y, cell) => {
    const own = valueAt(cell);
    if (own === Infinity) return;
    const heights = meetings[(x & 1) + 2 * (y & 1)].map((others) => {
      let [sum, count] = [own, 1];
      for (const other of others) {
        const at = along([x, y], other, 1);
        const value = isInside(at, board) ? valueAt(numberOf(board, at)) : Infinity;
        if (Math.abs(value - own) > 2.1 * Math.max(costAt(at), costAt([x, y])) + turnCost) continue;
        sum += value;
        count++;
      }
      return sum / count;
    });
    const [middle, top] = [geometry.place([x, y]), Math.max(own, ...heights)];
    const first = Math.max(1, Math.ceil((Math.min(own, ...heights) + offset) / interval));
    for (let level = first * interval - offset; level <= top; level += interval) {
      for (const index of corners.keys()) {
        const next = (index + 1) % corners.length;
        const places = [middle, along(middle, corners[index], 1), along(middle, corners[next], 1)];
        const values = [own, heights[index], heights[next]];
        const crossings = values.flatMap((value, from) => {
          const to = (from + 1) % 3;
          if (value < level === values[to] < level) return [];
          return [along(places[from], along(places[to], places[from], -1), (level - value) / (values[to] - value))];
        });
        if (crossings.length > 0) lines.push(crossings);
      }
    }
  });
  return lines;
}

/** Far out: the cells at which a band ends. */
function drawFarOut(painter: Painter, { board }: World, valueAt: ValueOf, interval: number): void {
  const { muted, floor } = painter.palette.pixel;
  const [ink, skip] = [mix(muted, floor, 0.15), Math.ceil(1 / painter.scale)];
  const borders = (band: number, other: number) => Math.abs(Math.floor(valueAt(other) / interval) - band) === 1;
  painter.cells(board, (cell, x, y) => {
    const band = Math.floor(valueAt(cell) / interval);
    const isEdge =
      (x + skip < board.width && borders(band, cell + skip)) ||
      (y + skip < board.height && borders(band, cell + skip * board.width));
    return isEdge ? ink : 0;
  });
}

export function contoursLayer(world: World, farthest: number, valuesAt: (step: number) => ValueOf): Layer {
  const interval = intervalFor(farthest);
  let kept: { key: string; lines: Point[][] } | undefined;
  return {
    name: "contours",
    label: "Contour lines",
    legend: [lineEntry(`Contour, every ${+interval.toPrecision(1)}`, "muted", 0.09)],
    draw(painter, fraction) {
      const step = Math.floor(fraction);
      if (painter.scale < SMOOTH_FROM_SCALE) return drawFarOut(painter, world, valuesAt(step), interval);
      const key = JSON.stringify([step, painter.visible(world.board)]);
      if (kept?.key !== key) kept = { key, lines: linesOf(painter, world, valuesAt(step), interval) };
      strokeAll(painter, kept.lines, "muted", painter.atLeast(0.04, 1.2));
    },
  };
}
