/** The regions at rest: their sizes and bounds, and whether two cells are joined. */

import { html, nothing } from "lit";
import type { Point } from "../../../wasm/api/types.ts";
import { cellAt, isInside, numberOf } from "../../canvas/cells.ts";
import type { Painter } from "../../canvas/painter.ts";
import type { Host } from "../../contract/host.ts";
import type { Scene } from "../../contract/scene.ts";
import { place } from "../../scene/wording.ts";
import type { MapSituation } from "./board.ts";
import { drawBare, type RegionPicture, tintEntry, WALL_ENTRY } from "./picture.ts";
import { regionTable, verdictPanel } from "./verdict.ts";

/** The cells picked to compare; fewer than two while picking. They outlast edits, so the answer follows the brush. */
const pickedIn = new WeakMap<Host, Point[]>();

function drawBounds(painter: Painter, [left, top, right, bottom]: Iterable<number>): void {
  const margin = painter.atLeast(0.6, 4);
  const [x0, y0, x1, y1] = [left - margin, top - margin, right + margin, bottom + margin];
  const width = painter.atLeast(0.08, 1.5);
  painter.line(
    [
      [x0, y0],
      [x1, y0],
      [x1, y1],
      [x0, y1],
      [x0, y0],
    ],
    "warning",
    width,
    2 * width,
  );
}

export function overviewScene(situation: MapSituation, picture?: RegionPicture): Scene {
  const { board, host } = situation;
  const [verdict, table] = [verdictPanel(situation), regionTable(picture)];
  const { leading = [], labels = [] } = picture?.labelling ?? {};
  const picked = () => pickedIn.get(host);
  const regionAt = (cell: Point) => (isInside(cell, board) ? (labels[numberOf(board, cell)] ?? -1) : -1);

  function comparison(): string {
    const [a, b] = picked() ?? [];
    if (!b) return `Pick the ${a ? "second" : "first"} cell.`;
    const joined = regionAt(a) >= 0 && regionAt(a) === regionAt(b);
    return `${place(a)} and ${place(b)} are ${joined ? "" : "not "}joined.`;
  }

  function pick(cells?: Point[]): void {
    if (cells) pickedIn.set(host, cells);
    else pickedIn.delete(host);
    if (cells) host.say(comparison());
    host.refresh();
  }

  return {
    size: board,
    stepCount: 0,
    legend: [
      WALL_ENTRY,
      tintEntry("Largest region", 0),
      { label: "Cut off", swatch: (painter) => drawBounds(painter, [0.2, 0.2, -0.2, -0.2]) },
    ],
    draw(painter) {
      if (!picture) return drawBare(painter, board);
      picture.drawCells(painter);
      for (const region of leading.slice(1)) drawBounds(painter, picture.boundsOf(region));
      picture.drawNumbers(painter);
      for (const cell of picked() ?? []) painter.outline(cell, "current");
    },
    inspect: (cell) => picture && { lines: picture.describe(cell) },
    press(at) {
      const [cells, cell] = [picked(), cellAt(at)];
      if (!cells || cells.length === 2 || !isInside(cell, board)) return undefined;
      pick([...cells, cell]);
      return {};
    },
    panel: () => html`${verdict}
      <div class="row">
        <button @click=${() => pick(picked() ? undefined : [])}>${picked() ? "Forget the cells" : "Are two cells joined?"}</button>
      </div>
      ${picked() && picture ? html`<p>${comparison()}</p>` : nothing}
      ${table}`,
  };
}
