/** Edits. The outer wall stays whole, with one gap at the top and one at the bottom. */
import type { Point } from "../../../wasm/api/types.ts";
import type { Tool } from "../../contract/kind.ts";
import { blizzardSwatch } from "./drawing.ts";
import { HEADINGS, type Valley } from "./valley.ts";

function brush(name: string, label: string, symbol: string, swatch: Tool<Valley>["swatch"]): Tool<Valley> {
  const paint = (valley: Valley, cells: Point[]) =>
    valley.sheet.with(
      cells.filter((cell) => valley.isInside(cell)),
      symbol,
    ).text;
  return { name, label, swatch, paint };
}

export function withGapMoved({ sheet, width }: Valley, gap: Point, column: number): string {
  const x = Math.max(1, Math.min(width - 2, Math.floor(column)));
  return sheet.with([gap], "#").with([[x, gap[1]]], ".").text;
}

export const TOOLS: Tool<Valley>[] = [
  brush("wall", "Wall", "#", "wall"),
  ...HEADINGS.map((heading) =>
    brush(heading.name, `Blizzard ${heading.name}`, heading.symbol, blizzardSwatch(heading)),
  ),
  brush("erase", "Erase", ".", "floor"),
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
