/** Things that glide from cell to cell. */
import type { Point } from "../../wasm/api/types.ts";

/** How far a glide has come after this share of its time: it sets off gently, and eases to a stop. */
export const eased = (share: number): number => share * share * (3 - 2 * share);

export function glide(from: Readonly<Point>, to: Readonly<Point>, share: number): Point {
  return [from[0] + (to[0] - from[0]) * eased(share), from[1] + (to[1] - from[1]) * eased(share)];
}
