/**
 * Every format that the importer reads. In each list the first that fits reads the input, together with any ambiguous
 * formats before it.
 */
import type { Cells } from "./cells.ts";
import type { Format, Text } from "./format.ts";
import { cellLines, sideLines } from "./formats/cell-lines.ts";
import { dice } from "./formats/dice.ts";
import { flatList } from "./formats/flat-list.ts";
import { hexDigits } from "./formats/hex-digits.ts";
import { json } from "./formats/json.ts";
import { link } from "./formats/link.ts";
import { literal } from "./formats/literal.ts";
import { micromouse } from "./formats/micromouse.ts";
import { movingAi } from "./formats/moving-ai.ts";
import { picture } from "./formats/picture.ts";
import { pyamaze } from "./formats/pyamaze.ts";
import { rectangles } from "./formats/rectangles.ts";
import { sideGlyphs } from "./formats/side-glyphs.ts";
import { slopes } from "./formats/slopes.ts";
import { symbolLine } from "./formats/symbol-line.ts";
import { tiled } from "./formats/tiled.ts";
import { twoWallBits } from "./formats/two-wall-bits.ts";
import { unfox } from "./formats/unfox.ts";
import { wallBits } from "./formats/wall-bits.ts";
import { wallMatrices } from "./formats/wall-matrices.ts";
import { wideCells } from "./formats/wide-cells.ts";

export const BINARY_FORMATS: Format<Uint8Array>[] = [picture, micromouse];

/** These may hold a puzzle of any kind. */
export const PUZZLE_FORMATS: Format<Text>[] = [link, unfox, dice];

/** These take in a whole text. What none of them fits is rows, in one of the formats of drawing.ts. */
export const MAP_FORMATS: Format<Text>[] = [
  tiled,
  json,
  movingAi,
  slopes,
  pyamaze,
  wallMatrices,
  rectangles,
  symbolLine,
  flatList,
  hexDigits,
  literal,
];

/** In these, the cells of a table or a drawing stand for places or for sides, rather than for what is in a cell. */
export const CODED_FORMATS: Format<Cells>[] = [cellLines, sideLines, sideGlyphs, wallBits, twoWallBits, wideCells];
