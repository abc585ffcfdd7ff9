/** A map, and its regions as the core labelled them. */

import type { RegionsResult } from "../../../wasm/api/kinds/regions.ts";
import type { Size } from "../../canvas/cells.ts";
import { type Geometry, hexagons, SQUARES } from "../../canvas/geometry.ts";
import type { Assignment, Situation } from "../../contract/host.ts";
import { Sheet } from "../../scene/sheet.ts";

export interface Board extends Size {
  sheet: Sheet;
  codes: Uint8Array;
}

export type MapSituation<Reply = unknown> = Situation<Board, "regions", Reply>;

export const WALL = "#".charCodeAt(0);

export function parseBoard(text: string): Board {
  const sheet = Sheet.parse(text);
  return { width: sheet.width, height: sheet.height, sheet, codes: sheet.codes() };
}

const LAYOUTS = ["odd-r", "even-r", "odd-q", "even-q"] as const;
export const HEX_LINE = "; hex: ";

/** The option comes before the text's own line. Undefined for squares. */
export function hexOf({ board, options }: Pick<Assignment<Board>, "board" | "options">) {
  const name = options.hex ?? board.sheet.header.findLast((line) => line.startsWith(HEX_LINE))?.slice(HEX_LINE.length);
  return LAYOUTS.find((layout) => layout === String(name).toLowerCase());
}

export function geometryOf(assignment: Pick<Assignment<Board>, "board" | "options">): Geometry {
  const hex = hexOf(assignment);
  return hex ? hexagons(hex) : SQUARES;
}

export interface Labelling {
  sizes: number[];
  labels: Int32Array;
  bounds: Int32Array;
  /** The largest regions, largest first: those that are listed, and numbered on the board. */
  leading: number[];
}

const MOST_LISTED = 40;

/** The options of a solve that `labellingOf` needs. */
export const LABELLED = { labels: true, bounds: true };

/** Undefined while the solve runs, or if it met a limit. */
export function labellingOf(result: RegionsResult | null | undefined): Labelling | undefined {
  const { sizes, labels, bounds } = result?.solution ?? {};
  if (!sizes || !labels || !bounds) return undefined;
  const leading: number[] = [];
  for (let region = 0; region < sizes.length; region++) {
    if (leading.length === MOST_LISTED && sizes[region] <= sizes[leading[MOST_LISTED - 1]]) continue;
    leading.push(region);
    leading.sort((a, b) => sizes[b] - sizes[a]).splice(MOST_LISTED);
  }
  return { sizes, labels, bounds, leading };
}
