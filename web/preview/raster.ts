/** Rectangles and round-ended lines in an array of pixels, since the build has no canvas. Colours are `#rrggbb`. */

import type { Point } from "../../wasm/api/types.ts";
import type { Size } from "../canvas/cells.ts";
import { clamp } from "../canvas/clamp.ts";
import type { Box } from "../canvas/surface.ts";

export class Raster {
  readonly channels = 3;
  readonly width: number;
  readonly height: number;
  readonly data: Uint8ClampedArray;

  constructor({ width, height }: Size) {
    [this.width, this.height] = [width, height];
    this.data = new Uint8ClampedArray(width * height * this.channels);
  }

  /** `cover` gives the share of a pixel that the shape takes. */
  fill({ x, y, width, height }: Box, colour: string, cover: (pixel: Point) => number = () => 1): void {
    const ink = [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
    for (let row = y; row < y + height; row++) {
      for (let column = x; column < x + width; column++) {
        const share = clamp(cover([column + 0.5, row + 0.5]), 0, 1);
        const at = (row * this.width + column) * this.channels;
        for (const [channel, value] of ink.entries())
          this.data[at + channel] += (value - this.data[at + channel]) * share;
      }
    }
  }

  /** With both ends at one point, it is a disc. */
  line([x0, y0]: Point, [x1, y1]: Point, radius: number, colour: string): void {
    const [dx, dy, reach] = [x1 - x0, y1 - y0, Math.ceil(radius) + 1];
    const box = {
      x: Math.min(x0, x1) - reach,
      y: Math.min(y0, y1) - reach,
      width: Math.abs(dx) + 2 * reach,
      height: Math.abs(dy) + 2 * reach,
    };
    this.fill(box, colour, ([x, y]) => {
      const along = clamp(((x - x0) * dx + (y - y0) * dy) / (dx * dx + dy * dy || 1), 0, 1);
      return radius + 0.5 - Math.hypot(x - x0 - along * dx, y - y0 - along * dy);
    });
  }
}
