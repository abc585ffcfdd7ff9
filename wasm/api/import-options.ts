/** Options that say how to read a file. `catalogue.importOptions` has the same list. */
export interface ImportOptions {
  /** Pictures: a pixel darker than this, from 0 to 255, is a wall. 128 if left out. */
  threshold?: number;
  /** Pictures: the side, in pixels, of the square that makes one cell. */
  cellSize?: number;
  /** Pictures and Tiled: swaps walls and open cells. */
  invert?: boolean;
  /** Tiled: the layer whose filled cells are walls, or several with commas between. */
  layer?: string;
  /** Tiled: the tiles that are walls, by their numbers in the file, such as "1,9-12". */
  tiles?: string | number | readonly number[];
}
