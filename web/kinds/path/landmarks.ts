/** The landmarks of a search, and the triangle by which one of them bounds the cost that is left. */
import { PathEvent } from "../../../wasm/api/kinds/path.ts";
import type { Trace } from "../../../wasm/api/trace.ts";
import type { Point } from "../../../wasm/api/types.ts";
import { samePoint } from "../../canvas/cells.ts";
import type { Painter } from "../../canvas/painter.ts";
import type { Layer } from "../../contract/scene.ts";
import type { SearchReplay } from "../../scene/search-replay.ts";
import { amount, place } from "../../scene/wording.ts";
import { along, lineEntry } from "./marks.ts";
import type { World } from "./world.ts";

const letterOf = (trace: Trace, event: number) => String.fromCharCode(65 + trace.detail(event));

function drawLandmark(painter: Painter, [x, y]: Point, letter: string, isBest = false): void {
  const reach = painter.atLeast(0.56, letter ? 9 : 0) * (isBest ? 1.25 : 1);
  const diamond = `M${x + 0.5} ${y + 0.5 - reach}l${reach} ${reach}l${-reach} ${reach}l${-reach} ${-reach}z`;
  painter.shape(diamond, { fill: "accent", stroke: "floor", width: reach / 7 });
  if (letter) painter.text(letter, [x, y], { size: reach, colour: "floor", bold: true });
}

/** It shows around the start or the goal, with its letter beside it, towards the middle of the map. */
function drawCoveredLandmark(painter: Painter, { size }: World, at: Point, letter: string): void {
  const reach = painter.atLeast(0.78, 14);
  painter.enlarged(at, reach / 0.56, () => drawLandmark(painter, [0, 0], ""));
  const inward: Point = [at[0] < size.width / 2 ? 1 : -1, at[1] < size.height / 2 ? 1 : -1];
  painter.text(letter, along(at, inward, 0.8 * reach), { size: 0.7 * reach, colour: "accent", bold: true, halo: true });
}

export function explainLandmark(replay: SearchReplay, event: number): string {
  const { trace } = replay;
  const [letter, here, goal] = [letterOf(trace, event), trace.cost(event), trace.estimate(event)];
  if (trace.type(event) === PathEvent.landmark)
    return `Landmark ${letter} is at ${place(replay.point(event))}; its distance to every cell is known.`;
  const distances =
    goal > here
      ? `From landmark ${letter} it is ${amount(goal)} to the goal and ${amount(here)} to here`
      : `To landmark ${letter} it is ${amount(here)} from here and ${amount(goal)} from the goal`;
  return `${distances}, so at least ${amount(+Math.abs(goal - here).toFixed(2))} is left.`;
}

/** `goal` is where the search is to end; nothing if it has no landmarks. */
export function landmarksLayer(replay: SearchReplay, world: World, goal: Point): Pick<Layer, "legend" | "draw"> {
  const { trace } = replay;
  const sites: number[] = [];
  for (let event = 0; event < trace.length && trace.node(event) < 0; event++)
    if (trace.type(event) === PathEvent.landmark) sites.push(event);

  const drawTriangle = (painter: Painter, bound: number, site: Point) => {
    const corner = painter.place(site);
    const sides: [Point, number][] = [
      [painter.place(replay.point(bound)), trace.cost(bound)],
      [painter.place(goal), trace.estimate(bound)],
    ];
    for (const [end] of sides)
      painter.line([corner, end], "accent", painter.atLeast(0.06, 1.5), painter.atLeast(0.2, 4));
    for (const [end, distance] of sides) {
      const style = { size: painter.atLeast(0.5, 12), colour: "accent", bold: true, halo: true };
      if (distance > 0) painter.text(amount(distance), along(corner, along(end, corner, -1), 0.6), style);
    }
  };

  return {
    legend: [
      { label: "Landmark", swatch: (painter) => drawLandmark(painter, [0, 0], "") },
      lineEntry("Best landmark's distances", "accent", 0.1, 0.16),
    ],
    draw(painter, fraction) {
      const step = Math.floor(fraction);
      const bound = replay.current(step) + 1;
      const isBounded = bound < step && trace.type(bound) === PathEvent.bound;
      const best = sites.find((site) => isBounded && trace.detail(site) === trace.detail(bound));
      if (best !== undefined) drawTriangle(painter, bound, replay.point(best));
      for (const site of sites.filter((event) => event < step)) {
        const [cell, letter] = [replay.point(site), letterOf(trace, site)];
        if (painter.shows("endpoints") && [world.start, ...world.goals].some((end) => samePoint(end, cell)))
          drawCoveredLandmark(painter, world, painter.place(cell), letter);
        else drawLandmark(painter, painter.place(cell), letter, site === best);
      }
    },
  };
}
