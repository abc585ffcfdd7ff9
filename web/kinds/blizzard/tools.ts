/** Edits. The outer wall stays whole, with one gap at the top and one at the bottom. */

import type { Point } from "../../../wasm/api/types.ts";
import { clamp } from "../../canvas/clamp.ts";
import type { Tool } from "../../contract/kind.ts";
import { snowSwatch } from "./snow.ts";
import { HEADINGS, type Valley } from "./valley.ts";

const painted = (valley: Valley, cells: Point[], symbol: string) =>
  valley.sheet.with(
    cells.filter((cell) => valley.isInside(cell)),
    symbol,
  ).text;

function brush(name: string, label: string, symbol: string, swatch: Tool<Valley>["swatch"]): Tool<Valley> {
  return { name, label, swatch, paint: (valley, cells) => painted(valley, cells, symbol) };
}

const headingAt = ({ sheet }: Valley, cell: Point) => HEADINGS.findIndex(({ symbol }) => symbol === sheet.at(cell));

/** Its blizzards move in the direction of the stroke, and a click turns one clockwise. */
const SNOW: Tool<Valley> = {
  name: "snow",
  label: "Snow",
  swatch: snowSwatch(HEADINGS[1]),
  paint(valley, cells) {
    const [[x, y], last] = [cells[0], cells[cells.length - 1]];
    const [across, down] = [last[0] - x, last[1] - y];
    if (cells.length === 1 && headingAt(valley, last) >= 0) return undefined;
    return painted(valley, cells, Math.abs(down) > Math.abs(across) ? (down < 0 ? "^" : "v") : across < 0 ? "<" : ">");
  },
  click: (valley, cell) =>
    valley.isInside(cell) ? painted(valley, [cell], HEADINGS[(headingAt(valley, cell) + 1) % 4].symbol) : undefined,
};

export function withGapMoved({ sheet, width }: Valley, gap: Point, column: number): string {
  const x = clamp(Math.floor(column), 1, width - 2);
  return sheet.with([gap], "#").with([[x, gap[1]]], ".").text;
}

export const TOOLS: Tool<Valley>[] = [
  {
    ...brush("wall", "Wall", "#", "wall"),
    click: (valley, cell) => (valley.isInside(cell) ? painted(valley, [cell], ".") : undefined),
  },
  SNOW,
  brush("erase", "Erase", ".", "floor"),
  ...HEADINGS.map((heading) => brush(heading.name, `Blizzard ${heading.name}`, heading.symbol, snowSwatch(heading))),
  {
    name: "entrance",
    label: "Entrance",
    swatch: (painter) => painter.start([0, 0]),
    press: (valley, [x]) => withGapMoved(valley, valley.entrance, x),
  },
  {
    name: "exit",
    label: "Exit",
    swatch: (painter) => painter.goal([0, 0]),
    press: (valley, [x]) => withGapMoved(valley, valley.exit, x),
  },
];
