/** A slide board as the JSON of the Unfox solver. */
import type { SlidePosition } from "./slide.ts";

export interface UnfoxTile {
  x: number;
  y: number;
  /** 0 floor, 1 goal, 2 solid. */
  tile_type: number;
  /** 0 fox, 1 monster. */
  pawn: number | null;
  /** The sides by which a pawn may leave. */
  edges: number;
}

export interface UnfoxBoard {
  width: number;
  height: number;
  tiles: UnfoxTile[];
}

/** Its bits for north, east, south and west. */
export const UNFOX_EDGES = [1, 8, 2, 4] as const;

/** `toUnfox(gridlight.run("position", text))` */
export function toUnfox({ width, height, tiles, exits, pawns }: SlidePosition): UnfoxBoard {
  const written = Array.from(tiles, (tile_type, cell): UnfoxTile => {
    const edges = UNFOX_EDGES.reduce<number>((bits, bit, side) => bits | ((exits[cell] >> side) & 1 ? bit : 0), 0);
    return { x: cell % width, y: Math.floor(cell / width), tile_type, pawn: null, edges };
  });
  for (const { fox, at } of pawns) written[at[1] * width + at[0]].pawn = fox ? 0 : 1;
  return { width, height, tiles: written };
}
