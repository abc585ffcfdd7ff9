/** A count that has outgrown its graph: a few of its boards, and how many lie at each depth. */
import type { Point } from "../../../wasm/api/types.ts";
import type { Painter } from "../../canvas/painter.ts";
import type { Box } from "../../canvas/surface.ts";
import { count } from "../../scene/wording.ts";
import { unpack } from "./board.ts";
import { drawBoard, label } from "./dice.ts";
import type { Replay } from "./replay.ts";

const FEWEST_BARS = 8;

/** The boards take the top of the area, and the bars the rest. */
const sampleSide = ({ height }: Box) => height / 4.4;

export function drawChart(painter: Painter, replay: Replay, area: Box, step: number): void {
  const [{ context }, side] = [painter, sampleSide(area)];
  const [top, bottom] = [area.y + side + 1, area.y + area.height - 0.4];
  const latest = replay.takes.filter((take) => take < step).slice(-Math.floor(area.width / (side + 0.2)));
  for (const [i, take] of latest.entries()) {
    drawBoard(painter, unpack(replay.trace.node(take)), [area.x + i * (side + 0.2), area.y + 0.2], side);
  }

  const [now, final] = [replay.boardsByDepth(step), replay.boardsByDepth(replay.trace.length)];
  const [tallest, pitch] = [Math.max(1, ...final), area.width / Math.max(FEWEST_BARS, final.length)];
  const before = replay.boardsByDepth(latest.at(-2) ?? 0);
  const labelEvery = final.length > 50 ? 10 : final.length > 14 ? 5 : 1;
  for (const [depth, boards] of final.entries()) {
    const x = area.x + (depth + 0.08) * pitch;
    const bar = (colour: string, value = 0) => {
      const height = value && painter.atLeast((value / tallest) * (bottom - top), 1);
      context.fillStyle = painter.css(colour);
      context.fillRect(x, bottom - height, 0.84 * pitch, height);
    };
    bar("line", boards);
    bar(step < replay.trace.length && now[depth] !== before[depth] ? "frontier" : "visited", now[depth]);
    if (depth % labelEvery === 0) label(painter, String(depth), [x + 0.42 * pitch, bottom + 0.25]);
  }
  const [total, widest] = [now.reduce((sum, boards) => sum + boards, 0), Math.max(0, ...now)];
  label(painter, `${count(total)} boards in all, ${count(widest)} in the widest layer`, [area.x, top - 0.4], {
    align: "left",
    size: 0.3,
  });
  label(painter, "moves played", [area.x + area.width / 2, bottom + 0.65], { colour: "muted" });
}

/** The depth whose bar stands in the middle of this cell. */
export function depthAt(replay: Replay, area: Box, [x, y]: Point): number | undefined {
  const depths = replay.boardsByDepth(replay.trace.length).length;
  const depth = Math.floor(((x + 0.5 - area.x) / area.width) * Math.max(FEWEST_BARS, depths));
  return y >= area.y + sampleSide(area) && depth >= 0 && depth < depths ? depth : undefined;
}
