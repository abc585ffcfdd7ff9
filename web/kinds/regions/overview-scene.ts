/** The finished regions: their sizes and bounds, and whether two cells are connected. */

import { html } from "lit";
import type { RegionsResult } from "../../../wasm/api/kinds/regions.ts";
import type { Point } from "../../../wasm/api/types.ts";
import { isInside } from "../../canvas/cells.ts";
import type { Painter } from "../../canvas/painter.ts";
import type { Scene } from "../../contract/scene.ts";
import { place } from "../../scene/wording.ts";
import type { MapSituation } from "./board.ts";
import { drawCave, groundOf } from "./cave.ts";
import { pictureOf, regionLayers } from "./picture.ts";
import { pathButton, regionTable, verdictOf } from "./verdict.ts";

function drawBounds(painter: Painter, [left, top, right, bottom]: Iterable<number>, reach = 0.6): void {
  const [margin, width] = [painter.atLeast(reach, 4), Math.min(painter.atLeast(0.08, 1.5), 2.5 / painter.scale)];
  // On hexagons, which corner cell lies furthest out depends on the shifts.
  const [nextX, nextY] = [Math.min(left + 1, right), Math.min(top + 1, bottom)];
  const places = [left, nextX, right].flatMap((x) => [top, nextY, bottom].map((y) => painter.place([x, y])));
  const [[x0, x1], [y0, y1]] = [0, 1].map((axis) => {
    const along = places.map((each) => each[axis]);
    return [Math.min(...along) - margin, Math.max(...along) + margin];
  });
  painter.context.beginPath();
  painter.context.rect(x0 + 0.5, y0 + 0.5, x1 - x0, y1 - y0);
  for (const colour of ["floor", "warning"]) {
    painter.context.setLineDash(colour === "floor" ? [] : [2 * width, 3 * width]);
    Object.assign(painter.context, { strokeStyle: painter.css(colour), lineWidth: width }).stroke();
  }
}

/** The choice `joined` holds the cells picked to compare, as "0,0 5,2"; fewer than two while they are being picked. */
function pickedIn({ choices, board }: MapSituation): Point[] | undefined {
  const cells = choices.joined?.split(" ", 2).map((word): Point => {
    const [, x = -1, y = -1] = /^(\d+),(\d+)$/.exec(word) ?? [];
    return [Number(x), Number(y)];
  });
  return cells?.filter((cell) => isInside(cell, board));
}

export function overviewScene(situation: MapSituation<RegionsResult>): Scene {
  const { board, host, reply } = situation;
  const [ground, picture, picked] = [groundOf(situation), pictureOf(board, reply), pickedIn(situation)];
  const [{ regions, labels }, table] = [regionLayers(picture), regionTable(picture)];
  const cutOff = picture?.labelling.leading.slice(1) ?? [];
  const pick = (cells?: Point[]) => host.choose({ joined: cells && (cells.join(" ") || "none") });

  function sentenceOf(): string {
    if (!picture) return "";
    if (!picked) return verdictOf(picture.labelling.sizes);
    const [a, b] = picked;
    if (!b) return `Pick the ${a ? "second" : "first"} cell.`;
    const joined = picture.regionAt(a) >= 0 && picture.regionAt(a) === picture.regionAt(b);
    return `${place(a)} and ${place(b)} are ${joined ? "" : "not "}connected.`;
  }
  const sentence = sentenceOf();

  function toggle(): void {
    pick(picked ? undefined : []);
    host.reveal();
  }

  return {
    ...ground,
    draw: (painter) => drawCave(painter, board, picture?.floors(painter)),
    layers: [
      regions,
      {
        name: "bounds",
        label: "Bounds of the smaller regions",
        legend: cutOff.length
          ? [{ label: "Bounds", swatch: (painter) => drawBounds(painter, [0, 0, 0, 0], 0.35) }]
          : [],
        draw(painter) {
          for (const region of cutOff) if (picture) drawBounds(painter, picture.boundsOf(region));
        },
      },
      labels,
      {
        name: "picked",
        label: "The cells compared",
        draw(painter) {
          for (const cell of picked ?? []) painter.outline(cell, "current");
        },
      },
    ],
    explain: () => ({ sentence }),
    inspect: (cell) => (picture && isInside(cell, board) ? { lines: picture.describe(cell) } : undefined),
    press(at) {
      const cell = ground.geometry.cellAt(at);
      if (!picked || picked.length === 2 || !isInside(cell, board)) return undefined;
      return { scrolls: true, end: () => pick([...picked, cell]) };
    },
    panel: () => html`<div class="row">
        <button @click=${toggle}>${picked ? "Clear the two cells" : "Are two cells connected?"}</button>${pathButton(situation)}
      </div>
      ${table}`,
  };
}
