/** The picture that stands for the site in a chat: the playground's first example, at the end of its real search. */
import { encode } from "fast-png";
import type { Gridlight } from "../../wasm/api/index.ts";
import { EventType } from "../../wasm/api/trace.ts";
import type { Point } from "../../wasm/api/types.ts";
import { pointOf } from "../canvas/cells.ts";
import { COLOURS } from "../canvas/colours.ts";
import { welcome } from "../kinds/welcome.ts";
import { Raster } from "./raster.ts";

/** What chat programs show whole. */
export const PICTURE = { width: 1200, height: 630 };
const MARGIN = 15;

const light = (name: keyof typeof COLOURS) => COLOURS[name][0];

export function pictureOf(gridlight: Gridlight): Uint8Array {
  const { source, options } = welcome.example;
  const text = String(source);
  const rows = text.trimEnd().split("\n");
  const board = { width: rows[0].length, height: rows.length };
  const { result, trace } = gridlight.trace(text, { ...options, kind: welcome.kind });
  if (result.status !== "solved") throw new Error(`The first example has no path to draw: ${result.reason}`);

  const cells = [...rows.join("")].map((symbol) => light(symbol === "#" ? "wall" : "floor"));
  for (let event = 0; event < trace.length; event++) {
    const type = trace.type(event);
    if (type <= EventType.improve) cells[trace.cell(event)] = light(type === EventType.take ? "visited" : "frontier");
  }

  const raster = new Raster(PICTURE);
  const side = Math.floor(
    Math.min((PICTURE.width - 2 * MARGIN) / board.width, (PICTURE.height - 2 * MARGIN) / board.height),
  );
  const corner = [(PICTURE.width - side * board.width) >> 1, (PICTURE.height - side * board.height) >> 1];
  const at = ([x, y]: Readonly<Point>, inset: number): Point => [
    corner[0] + x * side + inset,
    corner[1] + y * side + inset,
  ];
  raster.fill({ x: 0, y: 0, ...PICTURE }, light("background"));
  for (const [cell, colour] of cells.entries()) {
    const [x, y] = at(pointOf(board, cell), 1);
    raster.fill({ x, y, width: side - 2, height: side - 2 }, colour);
  }
  const path = result.solution.path.map((cell) => at(cell, side >> 1));
  for (const [index, to] of path.slice(1).entries()) raster.line(path[index], to, 0.17 * side, light("solution"));
  for (const [end, name] of [
    [path[0], "start"],
    [path[path.length - 1], "goal"],
  ] as const) {
    raster.line(end, end, 0.62 * side, light("floor"));
    raster.line(end, end, 0.5 * side, light(name));
  }
  return encode(raster);
}
