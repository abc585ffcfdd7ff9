/** For the views in which a reader walks one figure, a step or a wait at a time. */
import type { Point } from "../../wasm/api/types.ts";
import type { Painter } from "../canvas/painter.ts";
import type { Drag } from "../contract/scene.ts";

export const MOVES: { label: string; keys: string[]; step: Point }[] = [
  { label: "West", keys: ["ArrowLeft", "a"], step: [-1, 0] },
  { label: "North", keys: ["ArrowUp", "w"], step: [0, -1] },
  { label: "South", keys: ["ArrowDown", "s"], step: [0, 1] },
  { label: "East", keys: ["ArrowRight", "d"], step: [1, 0] },
  { label: "Wait", keys: [" ", "."], step: [0, 0] },
];

export function drawSafe({ context, palette, scale }: Painter, [x, y]: Point): void {
  context.strokeStyle = palette.css.frontier;
  context.lineWidth = Math.max(0.07, 1.5 / scale);
  context.beginPath();
  context.arc(x + 0.5, y + 0.5, 0.46, 0, 2 * Math.PI);
  context.stroke();
}

/** A tap on the figure waits, and one near it steps that way. Further off, a press pans the board. */
export function stepPress(
  [x, y]: Point,
  [atX, atY]: Point,
  reach: number,
  move: (step: Point) => void,
): Drag | undefined {
  const [dx, dy] = [atX - x - 0.5, atY - y - 0.5];
  const distance = Math.max(Math.abs(dx), Math.abs(dy));
  if (distance > Math.max(2.5, 3 * reach)) return undefined;
  const step: Point = distance < 0.5 ? [0, 0] : Math.abs(dx) === distance ? [Math.sign(dx), 0] : [0, Math.sign(dy)];
  return {
    scrolls: true,
    end([toX, toY]) {
      if (Math.hypot(toX - atX, toY - atY) <= Math.max(0.5, reach)) move(step);
    },
  };
}
