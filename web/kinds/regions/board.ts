/** A map, and its regions as the core labelled them. */

import type { RegionsResult } from "../../../wasm/api/kinds/regions.ts";
import type { AnyOptions } from "../../../wasm/api/types.ts";
import type { Size } from "../../canvas/cells.ts";
import type { Situation } from "../../contract/host.ts";
import type { Job } from "../../contract/kind.ts";
import { Sheet } from "../../scene/sheet.ts";

export interface Board extends Size {
  sheet: Sheet;
  codes: Uint8Array;
}

export type MapSituation = Situation<Board, "regions">;

export const WALL = "#".charCodeAt(0);

export function parseBoard(text: string): Board {
  const sheet = Sheet.parse(text);
  return { width: sheet.width, height: sheet.height, sheet, codes: sheet.codes() };
}

export const labellingJob =
  (traced: boolean) =>
  (options: AnyOptions): Job => ({ command: "solve", options: { ...options, labels: true, bounds: true }, traced });

export interface Labelling {
  sizes: number[];
  labels: Int32Array;
  bounds: Int32Array;
  /** The largest regions, largest first: those that are listed, and numbered on the board. */
  leading: number[];
}

const MOST_LISTED = 40;

/** From the reply of a `labellingJob`; undefined while it runs, or if it met a limit. */
export function labellingOf({ reply }: MapSituation): Labelling | undefined {
  const { sizes, labels, bounds } = (reply as RegionsResult | undefined)?.solution ?? {};
  if (!sizes || !labels || !bounds) return undefined;
  const leading: number[] = [];
  for (let region = 0; region < sizes.length; region++) {
    if (leading.length === MOST_LISTED && sizes[region] <= sizes[leading[MOST_LISTED - 1]]) continue;
    leading.push(region);
    leading.sort((a, b) => sizes[b] - sizes[a]).splice(MOST_LISTED);
  }
  return { sizes, labels, bounds, leading };
}
