/** The layers that every frontier search on a board has. */
import { EventType } from "../../wasm/api/trace.ts";
import type { Point } from "../../wasm/api/types.ts";
import type { Painter } from "../canvas/painter.ts";
import { cssOf } from "../canvas/palette.ts";
import type { Layer } from "../contract/scene.ts";
import { type SearchReplay, visitedShades } from "./search-replay.ts";

const SMALLEST_ARROWED_CELL = 13;

function visitedSwatch(painter: Painter): void {
  const shades = visitedShades(painter.palette);
  for (const [index, shade] of shades.entries()) {
    painter.context.fillStyle = cssOf(shade);
    painter.context.fillRect(index / shades.length, 0, 1, 1);
  }
}

function frontierSwatch(painter: Painter): void {
  painter.square([0, 0], "frontier");
  painter.disc([0, 0], 0.12, "floor");
}

/** A short arrow in a cell, towards another. */
export function pointTowards(painter: Painter, cell: Readonly<Point>, other: Readonly<Point>): void {
  const [[x, y], to] = [painter.place(cell), painter.place(other)];
  const reach = 0.27 / (Math.hypot(to[0] - x, to[1] - y) || 1);
  const [across, down] = [(to[0] - x) * reach, (to[1] - y) * reach];
  painter.arrow([x - across, y - down], [x + across, y + down], "muted", painter.atLeast(0.05, 1));
}

function drawParents(replay: SearchReplay, painter: Painter, step: number): void {
  if (painter.scale < SMALLEST_ARROWED_CELL) return;
  painter.eachVisible(replay.settings.size, (x, y, cell) => {
    const event = replay.latestOn(cell, step);
    const parent = event < 0 ? -1 : replay.parentOf(event);
    if (parent >= 0) pointTowards(painter, [x, y], replay.point(parent));
  });
}

/** `visited` and `frontier` are coloured by `replay.shading`, which the scene calls when it draws the board. */
export function searchLayers(replay: SearchReplay): Record<"visited" | "frontier" | "parents" | "current", Layer> {
  return {
    visited: {
      name: "visited",
      label: "Expanded cells",
      legend: [{ label: "Expanded, early to late", swatch: visitedSwatch }],
    },
    frontier: {
      name: "frontier",
      label: "Frontier",
      legend: [{ label: "Frontier", swatch: frontierSwatch }],
      draw: (painter, step) => replay.drawFrontierDots(painter, step),
    },
    parents: {
      name: "parents",
      label: "Came-from arrows",
      legend: [{ label: "Came from", swatch: (painter) => painter.arrow([0.35, 0], [-0.35, 0], "muted", 0.09) }],
      draw: (painter, step) => drawParents(replay, painter, Math.floor(step)),
    },
    current: {
      name: "current",
      label: "Current cell",
      legend: [{ label: "Current", swatch: (painter) => painter.outline([0, 0], "current") }],
      draw(painter, step) {
        const event = replay.current(step);
        const ended = step >= replay.trace.length && replay.trace.type(replay.trace.length - 1) === EventType.found;
        if (event >= 0 && !ended) painter.outline(replay.point(event), "current");
      },
    },
  };
}
