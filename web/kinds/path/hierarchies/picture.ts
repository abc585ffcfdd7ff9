/** What the pictures of the two hierarchies share. */
import { EventType, type Trace } from "../../../../wasm/api/trace.ts";
import type { Point } from "../../../../wasm/api/types.ts";
import { pointOf } from "../../../canvas/cells.ts";
import type { Colour, Painter } from "../../../canvas/painter.ts";
import type { Layer, Scene } from "../../../contract/scene.ts";
import type { Board } from "../board.ts";

/** The parts of a search's scene that a hierarchy has of its own. Its layers take the place of those with their names. */
export interface HierarchyPicture extends Pick<Scene, "code" | "marks" | "explain" | "waiting" | "question"> {
  layers: Record<"hierarchy" | "visited" | "frontier", Pick<Layer, "legend" | "draw">>;
}

/** Older events than these are left out, so that a frame costs the same however long the run. */
const EVENTS_DRAWN = 12_000;

export const placeOf = (painter: Painter, board: Board, cell: number): Point => painter.place(pointOf(board, cell));

export function eventsOf(trace: Trace, type: number): number[] {
  const events = [];
  for (let event = 0; event < trace.length; event++) if (trace.type(event) === type) events.push(event);
  return events;
}

/** The latest event of each node of a search that began at `first`: its expansion, if it has been expanded. */
export function nodesAt(trace: Trace, first: number, step: number): { expanded: number[]; frontier: number[] } {
  const latest = new Map<number, number>();
  for (let event = Math.max(first, step - EVENTS_DRAWN); event < step; event++)
    if (trace.type(event) <= EventType.improve) latest.set(trace.node(event), event);
  const isExpanded = (event: number) => trace.type(event) === EventType.take;
  const events = [...latest.values()];
  return { expanded: events.filter(isExpanded), frontier: events.filter((event) => !isExpanded(event)) };
}

export function faintly(painter: Painter, opacity: number, draw: () => void): void {
  painter.context.globalAlpha = opacity;
  draw();
  painter.context.globalAlpha = 1;
}

/** A node of a graph: a dot with a rim, so that it shows on any ground. */
export function drawNode(painter: Painter, at: Point, colour: Colour, size = 0.24): void {
  const radius = painter.atLeast(size, 2.5);
  painter.disc(at, radius * 1.3, "floor");
  painter.disc(at, radius, colour);
}
