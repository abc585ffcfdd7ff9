/**
 * What a symbol of a grid stands for. A number is a cost. Only an arrow can be one-way, and only `numbers` can be
 * costs.
 */
export type Meaning = "wall" | "floor" | "start" | "goal" | "one-way" | "costs" | number;

/** Options that say how to read a file. `catalogue.importOptions` has the same list. */
export interface ImportOptions {
  /** What a grid's symbols mean, where the usual meanings do not apply: `{ X: "wall", "~": 5 }` or `"X=wall ~=5"`. */
  symbols?: string | Readonly<Record<string, Meaning>>;
  /** The file's format, where its syntax fits several. The catalogue lists the names. */
  inputFormat?: string;
  /** Which of a file's grids to read, from 1. With 0, rows that blank lines separate are one grid. */
  level?: number;
  /** How the file writes a pair, such as its start or its size, where it does not say. */
  pairOrder?: "column-first" | "row-first";
  /** Pictures: a pixel darker than this, from 0 to 255, is a wall. The default is 128. */
  threshold?: number;
  /** Pictures: the side, in pixels, of the square that makes one cell; 0 finds a drawn maze's cells. */
  cellSize?: number;
  /** Pictures and Tiled: swaps walls and floor. */
  invert?: boolean;
  /** Tiled: the layer whose filled cells or shapes are walls, or several with commas between. */
  layer?: string;
  /** Tiled: the tiles that are walls, by their numbers in the file, such as "1,9-12". */
  tiles?: string | number | readonly number[];
  /** Tiled: the text or bytes of the map's tilesets and templates, by their names. */
  tilesets?: Readonly<Record<string, string | Uint8Array>>;
}
