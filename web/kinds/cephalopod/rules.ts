/** The rules in pictures: a capture that stands for all, and the move that a search has just made. */
import { EventType, type Trace } from "../../../wasm/api/trace.ts";
import type { Point } from "../../../wasm/api/types.ts";
import type { Painter } from "../../canvas/painter.ts";
import type { Box } from "../../canvas/surface.ts";
import { capturedBy, pointOf, unpack } from "./board.ts";
import { drawBoard, drawCapture, drawDie, label, markCell, roundedBox } from "./dice.ts";

/** A row of three cells before and after, over a line of words. */
export function drawRules(painter: Painter, { x, y, width }: Box, size = 0.28): void {
  const side = width / 7;
  const arrow = (from: number, to: number, colour: string) =>
    painter.arrow(
      [x + from * side - 0.5, y + side / 2 - 0.5],
      [x + to * side - 0.5, y + side / 2 - 0.5],
      colour,
      side * 0.055,
    );
  for (const [index, pips] of [2, 0, 3, 0, 5, 0].entries())
    drawDie(painter, pips, [x + (index + Number(index > 2)) * side, y], side);
  roundedBox(painter, [x + side, y], side, undefined, "current", 0.04);
  arrow(0.8, 1.36, "current");
  arrow(2.2, 1.64, "current");
  arrow(3.2, 3.8, "muted");
  roundedBox(painter, [x + 5 * side, y], side, undefined, "current", 0.04);
  label(painter, "A capture: 2 + 3 = 5", [x + width / 2, y + side + size], { size, colour: "muted" });
}

/** The board of an event, large, with the cell just played and where its dice came from. */
export function drawMove(painter: Painter, trace: Trace, event: number, { x, y, width, height }: Box): void {
  if (event < 0 || trace.node(event) < 0 || trace.type(event) === EventType.found) return;
  const [cells, cell, side] = [unpack(trace.node(event)), trace.cell(event), height - 0.45];
  const corner: Point = [x + (width - side) / 2, y];
  const before = unpack(trace.parent(event));
  const captured = cell < 0 ? [] : capturedBy(before, cells);
  drawBoard(painter, cells, corner, side);
  if (cell >= 0) markCell(painter, pointOf(cell), corner, side);
  drawCapture(painter, pointOf(cell), captured.map(pointOf), corner, side);
  const sum = `Captured ${captured.map((each) => before[each]).join(" + ")}`;
  const words = cell < 0 ? "This board" : captured.length > 0 ? sum : "No capture: places a 1";
  label(painter, words, [x + width / 2, y + side + 0.28], { colour: "muted" });
}
