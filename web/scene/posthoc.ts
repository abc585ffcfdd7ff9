/** A frontier search as a trace for Posthoc, the pathfinding researchers' viewer (schema 1.4.0). */

import { EventType, type Trace } from "../../wasm/api/trace.ts";
import { pointOf, type Size } from "../canvas/cells.ts";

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

/** The text of a `.trace.json` file. `more` gives an event's fields of the kind's own. */
export function posthocTrace(trace: Trace, size: Size, more?: (event: number) => Record<string, number>): string {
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
  const cell = { $: "rect", x: expression("$.x"), y: expression("$.y"), width: 1, height: 1 };
  return JSON.stringify({
    version: "1.4.0",
    views: { main: [{ ...cell, fill: expression("color[$.type]") }] },
    pivot: { x: expression("$.x + 0.5"), y: expression("$.y + 0.5"), scale: 1 },
    events,
  });
}
