/** Pan and zoom, held apart from any canvas's size so that all panes share them and a resize keeps the view. */

import type { Point } from "../../wasm/api/types.ts";
import type { Size } from "./cells.ts";
import { clamp } from "./clamp.ts";
import type { Frame } from "./painter.ts";
import type { Box } from "./surface.ts";

/** Around a fitted scene, in CSS pixels. */
export const MARGIN = 6;
const LARGEST_FIT = 150;
const LARGEST_SCALE = 260;

export class Camera {
  /** What to fit in view in place of the whole scene. */
  area: Box | undefined;
  /** Room for the coordinates, above and to the left, in cells. */
  margin = 0;
  #zoom = 1;
  #offset: Point = [0, 0];

  get moved(): boolean {
    return this.#zoom !== 1 || this.#offset.some(Boolean);
  }

  reset(): void {
    this.#zoom = 1;
    this.#offset = [0, 0];
  }

  /** What is in view before any zoom. */
  fitted(scene: Size): Box {
    const [{ x = 0, y = 0, width, height }, { margin }] = [{ ...scene, ...this.area }, this];
    return { x: x - margin, y: y - margin, width: width + margin, height: height + margin };
  }

  /** `view` is in CSS pixels. */
  frame(scene: Size, view: Size): Frame {
    const { x, y, width, height } = this.fitted(scene);
    const fit = Math.min((view.width - 2 * MARGIN) / width, (view.height - 2 * MARGIN) / height, LARGEST_FIT);
    const scale = Math.max(fit, 1e-3) * this.#zoom;
    return {
      x: x + width / 2 + this.#offset[0] - view.width / 2 / scale,
      y: y + height / 2 + this.#offset[1] - view.height / 2 / scale,
      scale,
    };
  }

  /** The part of the scene that is in view, if that is not all of it. */
  shown(scene: Size, view: Size): Box | undefined {
    const { x, y, scale } = this.frame(scene, view);
    const [left, top] = [Math.max(0, Math.floor(x)), Math.max(0, Math.floor(y))];
    const right = Math.min(scene.width, Math.ceil(x + view.width / scale));
    const bottom = Math.min(scene.height, Math.ceil(y + view.height / scale));
    const whole = right - left >= scene.width && bottom - top >= scene.height;
    return whole ? undefined : { x: left, y: top, width: right - left, height: bottom - top };
  }

  /** By so many cells. The middle of the view stays on the scene. */
  pan(by: Point, scene: Size): void {
    const { x = 0, y = 0, width, height } = { ...scene, ...this.area };
    const kept = (offset: number, middle: number, side: number) => clamp(offset, -middle, side - middle);
    this.#offset = [
      kept(this.#offset[0] + by[0], x + width / 2, scene.width),
      kept(this.#offset[1] + by[1], y + height / 2, scene.height),
    ];
  }

  /** Keeps the point under `pixel` where it is. */
  zoom(factor: number, pixel: Point, scene: Size, view: Size): void {
    const before = this.frame(scene, view);
    const least = this.area ? 0.02 : 0.5;
    this.#zoom = Math.max(least, this.#zoom * Math.min(factor, LARGEST_SCALE / before.scale));
    const [was, is] = [pointAt(before, pixel), pointAt(this.frame(scene, view), pixel)];
    this.pan([was[0] - is[0], was[1] - is[1]], scene);
  }
}

export const pointAt = ({ x, y, scale }: Frame, pixel: Point): Point => [x + pixel[0] / scale, y + pixel[1] / scale];
export const pixelAt = ({ x, y, scale }: Frame, at: Point): Point => [(at[0] - x) * scale, (at[1] - y) * scale];
