/** The box of columns, rows and minutes, as it is seen from an angle. */

import type { Point } from "../../../wasm/api/types.ts";
import type { Size } from "../../canvas/cells.ts";
import { clamp } from "../../canvas/clamp.ts";
import type { Host } from "../../contract/host.ts";

/** An angle that is not kept yet, and the kept one that it stands in for. Panes side by side share it. */
const turning = new WeakMap<Host, { angle: number[]; over: string | undefined }>();

const bounded = ([turn, tilt]: number[]) => [((Math.round(turn) % 360) + 360) % 360, clamp(Math.round(tilt), 0, 90)];

/** A turn and a tilt, in degrees. The host keeps them, so a link shows the cube from the same side. */
export function turnable(host: Host, usual: number[]) {
  const angle = {
    get now(): number[] {
      const [live, kept] = [turning.get(host), host.progress.angle];
      if (live && live.over === kept) return live.angle;
      return kept && /^\d{1,3} \d\d?$/.test(kept) ? bounded(kept.split(" ").map(Number)) : usual;
    },
    show(to: number[]): void {
      turning.set(host, { angle: bounded(to), over: host.progress.angle });
      host.refresh();
    },
    keep(): void {
      const text = angle.now.join(" ");
      if (turning.delete(host)) host.keep({ angle: text });
    },
  };
  return angle;
}

export class Projection {
  /** It holds the box at any angle. */
  readonly size: Size;
  /** How far up the picture a minute goes. */
  readonly rise: number;
  readonly #board: Size;
  /** The matrix of the floor at minute 0. */
  readonly #base: number[];

  constructor(board: Size, minutes: number, angle: number[]) {
    const [{ width, height }, [turn, tilt]] = [board, angle.map((degrees) => (degrees * Math.PI) / 180)];
    const across = Math.hypot(width, height);
    const [a, c] = [Math.cos(turn), -Math.sin(turn)];
    const [b, d] = [-c * Math.sin(tilt), a * Math.sin(tilt)];
    this.#board = board;
    this.size = { width: across, height: 1.15 * across };
    this.rise = (1.05 * across * (1 - Math.sin(tilt))) / Math.max(1, minutes);
    const top = (this.size.height - b * width - d * height + minutes * this.rise) / 2;
    this.#base = [a, b, c, d, (across - a * width - c * height) / 2, top];
  }

  /** From the cells of a minute's floor to the picture. */
  matrix(minute: number): [number, number, number, number, number, number] {
    const [a, b, c, d, left, top] = this.#base;
    return [a, b, c, d, left, top - minute * this.rise];
  }

  /** The place for a painter's mark in the middle of a cell. */
  centre([column, row]: Readonly<Point>, minute: number): Point {
    const [[a, b, c, d, left, top], x, y] = [this.matrix(minute), column + 0.5, row + 0.5];
    return [left + a * x + c * y - 0.5, top + b * x + d * y - 0.5];
  }

  /** The edge of a minute's floor, as a closed line. */
  frame(minute: number): Point[] {
    const { width, height } = this.#board;
    return [0, 1, 3, 2, 0].map((corner) =>
      this.centre([(corner & 1) * width - 0.5, (corner >> 1) * height - 0.5], minute),
    );
  }
}
