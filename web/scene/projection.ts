/** The box of columns, rows and minutes, as it is seen from an angle. */

import { html } from "lit";
import type { Point } from "../../wasm/api/types.ts";
import type { Size } from "../canvas/cells.ts";
import { clamp } from "../canvas/clamp.ts";
import type { Host } from "../contract/host.ts";
import type { Scene } from "../contract/scene.ts";

const KEY_TURNS: Record<string, Point> = {
  ArrowLeft: [-10, 0],
  ArrowRight: [10, 0],
  ArrowUp: [0, -5],
  ArrowDown: [0, 5],
};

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

/** A drag, the arrow keys and two sliders turn a cube whose picture has this size. */
export function turningControls(
  angle: ReturnType<typeof turnable>,
  size: Size,
): Pick<Scene, "press" | "key" | "panel"> {
  const slider = (label: string, axis: number, most: number) => {
    const turn = ({ target }: Event) => angle.show(angle.now.with(axis, (target as HTMLInputElement).valueAsNumber));
    return html`<label>${label} <input type="range" max=${most} .value=${String(angle.now[axis])} @input=${turn} @change=${angle.keep} /></label>`;
  };

  return {
    press([fromX, fromY]) {
      const [turn, tilt] = angle.now;
      return {
        scrolls: true,
        move: ([x, y]) =>
          angle.show([turn - ((x - fromX) / size.width) * 200, tilt + ((y - fromY) / size.width) * 100]),
        end: angle.keep,
      };
    },
    key(key) {
      const [by, [turn, tilt]] = [KEY_TURNS[key], angle.now];
      if (!by) return false;
      angle.show([turn - by[0], tilt + by[1]]);
      angle.keep();
      return true;
    },
    panel:
      () => html`<p class="note">Time runs upwards, so waiting is a vertical piece of the route. Drag sideways to turn the cube.</p>
      <div class="row">${slider("Turn", 0, 359)} ${slider("Tilt", 1, 90)}</div>`,
  };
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

  /** How near to the viewer a cell is, for drawing from the back. */
  depth([column, row]: Readonly<Point>): number {
    const [a, , c] = this.#base;
    return a * row - c * column;
  }

  /** The edge of a minute's floor, as a closed line. */
  frame(minute: number): Point[] {
    const { width, height } = this.#board;
    return [0, 1, 3, 2, 0].map((corner) =>
      this.centre([(corner & 1) * width - 0.5, (corner >> 1) * height - 0.5], minute),
    );
  }
}
