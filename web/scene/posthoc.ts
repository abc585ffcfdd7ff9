/** A frontier search as a trace for Posthoc, the pathfinding researchers' viewer (schema 1.4.0). */

import { EventType, type Trace } from "../../wasm/api/trace.ts";
import type { Point } from "../../wasm/api/types.ts";
import { numberOf, pointOf, type Size } from "../canvas/cells.ts";

const TYPES: Record<number, string> = {
  [EventType.start]: "source",
  [EventType.take]: "expanding",
  [EventType.reach]: "generating",
  [EventType.improve]: "updating",
  [EventType.found]: "end",
};

/** Posthoc's own template syntax. */
const expression = (code: string) => `$\{{ ${code} }}`;
const rounded = (value: number) => Number(value.toFixed(4));

export interface Scenery {
  goals: Point[];
  isWall(cell: number): boolean;
}

/** As x, y and length along a row. */
function wallRuns({ width, height }: Size, { isWall }: Scenery): number[][] {
  const runs: number[][] = [];
  for (let cell = 0; cell < width * height; cell++) {
    if (!isWall(cell)) continue;
    if (cell % width > 0 && isWall(cell - 1)) runs[runs.length - 1][2]++;
    else runs.push([cell % width, Math.floor(cell / width), 1]);
  }
  return runs;
}

/** Drawn from the one event that has `walls`. */
const WALLS = {
  $: "rect",
  $for: { $let: "i", $from: 0, $to: expression("$.walls ? $.walls.length : 0"), $step: 1 },
  x: expression("$.walls[$.i][0]"),
  y: expression("$.walls[$.i][1]"),
  width: expression("$.walls[$.i][2]"),
  height: 1,
  fill: "#3b4252",
};

/**
 * The text of a `.trace.json` file. `more` gives an event's fields of the kind's own. With `scenery`, the first source
 * carries the walls, and a destination for each goal follows it.
 */
export function posthocTrace(
  trace: Trace,
  size: Size,
  more?: (event: number) => Record<string, number>,
  scenery?: Scenery,
): string {
  const events: object[] = [];
  let expanding: object | undefined;
  for (let event = 0; event < trace.length; event++) {
    const type = TYPES[trace.type(event)];
    if (!type) continue;
    const [x, y] = pointOf(size, trace.cell(event));
    const fields = {
      id: trace.node(event) + 1,
      pId: trace.parent(event) < 0 ? null : trace.parent(event) + 1,
      x,
      y,
      g: rounded(trace.cost(event)),
      f: rounded(trace.cost(event) + trace.estimate(event)),
      ...more?.(event),
    };
    if (type === "expanding" && expanding) events.push({ type: "closing", ...expanding });
    if (type === "expanding") expanding = fields;
    events.push({ type, ...fields });
  }
  if (scenery && events.length > 0) {
    const destination = ([x, y]: Point) => ({ type: "destination", id: numberOf(size, [x, y]) + 1, pId: null, x, y });
    events.splice(0, 1, { ...events[0], walls: wallRuns(size, scenery) }, ...scenery.goals.map(destination));
  }
  const cell = { $: "rect", x: expression("$.x"), y: expression("$.y"), width: 1, height: 1 };
  return JSON.stringify({
    version: "1.4.0",
    views: { main: [...(scenery ? [WALLS] : []), { ...cell, fill: expression("color[$.type]") }] },
    pivot: { x: expression("$.x + 0.5"), y: expression("$.y + 0.5"), scale: 1 },
    events,
  });
}
