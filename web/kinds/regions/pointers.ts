/** A forest on the map: a fir stands on each root, and every other cell points at its parent. */
import type { Point } from "../../../wasm/api/types.ts";
import type { Colour, Painter } from "../../canvas/painter.ts";
import type { LegendEntry } from "../../contract/scene.ts";

const FIR = "M0-.44L.22-.14H.12L.33.2H.06V.4H-.06V.2H-.33L-.12-.14H-.22Z";

export function drawRoot(painter: Painter, [x, y]: Point): void {
  const [{ context }, size] = [painter, Math.min(painter.atLeast(1, 13), 44 / painter.scale)];
  context.save();
  context.translate(x + 0.5, y + 0.5);
  context.scale(size, size);
  painter.shape(FIR, { stroke: "floor", width: 0.16 });
  painter.shape(FIR, { fill: "start" });
  context.restore();
}

export const rootEntry = (label: string): LegendEntry => ({ label, swatch: (painter) => drawRoot(painter, [0, 0]) });

/** Between two places. It stops short of the parent, so that its head shows, and curves around any cells on its way. */
export function drawPointer(painter: Painter, from: Point, to: Point, colour: Colour, width: number): void {
  const [across, down] = [to[0] - from[0], to[1] - from[1]];
  const length = Math.hypot(across, down);
  const [bow, end] = [length < 1.5 ? 0 : 1.3 / length, 1 - 0.34 / length];
  const along = (share: number): Point => {
    const aside = bow * share * (1 - share);
    return [from[0] + across * share + down * aside, from[1] + down * share - across * aside];
  };
  const [start, neck] = [0.1 / length, end - 0.4 / length];
  painter.line(
    Array.from({ length: 9 }, (_, piece) => along(start + ((neck - start) * piece) / 8)),
    colour,
    width,
  );
  painter.arrow(along(neck), along(end), colour, width);
}
