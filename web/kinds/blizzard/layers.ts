/** The layers that the views of a valley share. */
import type { Point } from "../../../wasm/api/types.ts";
import type { Painter } from "../../canvas/painter.ts";
import { cssOf } from "../../canvas/palette.ts";
import type { Layer, LegendEntry } from "../../contract/scene.ts";
import { visitedShades } from "../../scene/search-replay.ts";
import { happened } from "../../scene/steps.ts";
import { drawClock } from "./ground.ts";
import { drawBlizzards, snowSwatch } from "./snow.ts";
import { HEADINGS, type Valley } from "./valley.ts";
import { drawFigure, drawTrail, drawWait, drawWalker, waitsIn } from "./walker.ts";

/** What a step shows. The path is empty if there is no walker. */
export interface Moment {
  minute: number;
  path: Point[];
  /** Words to follow the minute on the clock. */
  leg?: string;
}

const ROUTE: LegendEntry = {
  label: "Route",
  swatch: (painter) =>
    painter.route([
      [-0.35, 0],
      [0.35, 0],
    ]),
};
const WAIT: LegendEntry = { label: "Wait", swatch: (painter) => drawWait(painter, [0, 0], 1) };

/** `best` is the route that the run ends with, and says whether the legend needs waits. */
export function valleyLayers(valley: Valley, best: Point[], momentAt: (step: number) => Moment): Layer[] {
  const layer = (
    name: string,
    label: string,
    legend: LegendEntry[],
    draw: (painter: Painter, moment: Moment) => void,
  ): Layer => ({
    name,
    label,
    legend,
    draw: (painter, step) => draw(painter, momentAt(step)),
  });
  return [
    layer("blizzards", "Blizzards", [{ label: "Blizzard", swatch: snowSwatch(HEADINGS[1]) }], (painter, { minute }) =>
      drawBlizzards(painter, valley, minute, painter.visible(valley)),
    ),
    layer("route", "Route", waitsIn(best) ? [ROUTE, WAIT] : [ROUTE], (painter, { path, minute }) => {
      if (path.length) drawTrail(painter, valley, path, minute);
    }),
    layer("endpoints", "Entrance and exit", [], (painter) => {
      painter.start(valley.entrance);
      painter.goal(valley.exit);
    }),
    layer(
      "walker",
      "Walker",
      [{ label: "Walker", swatch: (painter) => drawFigure(painter, [0, 0]) }],
      (painter, { path, minute }) => {
        if (path.length) drawWalker(painter, path, minute);
      },
    ),
    layer("clock", "Clock", [], (painter, { minute, leg = "" }) =>
      drawClock(painter, valley, `Minute ${Math.round(minute)}${leg}`),
    ),
  ];
}

/** The pixels of the layer `visited`, from each cell's stamp, of which `latest` is the greatest; 0 for none. */
export function visitedShading(painter: Painter, stamps: Int32Array, step: number, latest: number) {
  const shades = painter.shows("visited") ? visitedShades(painter.palette) : [];
  // Only the paler half, so that the snow stands out from it.
  const perStamp = shades.length / 2 / (latest + 1);
  return (cell: number): number => (happened(stamps[cell], step) && shades[(stamps[cell] * perStamp) | 0]) || 0;
}

export const visitedLayer = (label: string): Layer => ({
  name: "visited",
  label: "Expanded cells",
  legend: [{ label, swatch: (painter) => painter.square([0, 0], cssOf(visitedShades(painter.palette)[6])) }],
});

/** The scene colours the cells when it draws the board; `drawDots` adds a mark besides the colour. */
export function frontierLayer(label: string, drawDots: NonNullable<Layer["draw"]>, ...more: LegendEntry[]): Layer {
  const swatch = (painter: Painter) => {
    painter.square([0, 0], "frontier");
    painter.disc([0, 0], 0.12, "floor");
  };
  return {
    name: "frontier",
    label: "Frontier",
    legend: [{ label, swatch }, ...more],
    draw: (painter, step) => painter.numbered || drawDots(painter, step),
  };
}
