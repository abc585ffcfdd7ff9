import type { Spots } from "./colour-spots.ts";

/** A picture as one brightness a pixel, row by row, from 0 to 255. */
export interface Image {
  width: number;
  height: number;
  shades: Uint8Array;
  spots: Spots;
}

/** From 0 to 255, over a white ground. All four arguments run from 0 to 1. */
export const brightness = (red: number, green: number, blue: number, alpha: number): number =>
  Math.round(255 * ((0.299 * red + 0.587 * green + 0.114 * blue) * alpha + 1 - alpha));
