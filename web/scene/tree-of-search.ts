/** A frontier search as a tree: each node's parent is the node that it was last reached from. */
import { EventType, type Trace } from "../../wasm/api/trace.ts";
import type { Point } from "../../wasm/api/types.ts";
import type { Size } from "../canvas/cells.ts";
import type { Painter } from "../canvas/painter.ts";
import { cssOf, type Palette } from "../canvas/palette.ts";
import type { Digest } from "../contract/kind.ts";
import type { LegendEntry, Tree } from "../contract/scene.ts";
import { digestOf } from "./digest.ts";
import { isPush, type SearchIndex } from "./search-index.ts";
import { countBelow } from "./steps.ts";

/** The part of a SearchReplay that its tree needs. */
export interface Search {
  trace: Trace;
  settings: { size: Size };
  name(event: number): string;
  point(event: number): Point;
  parentOf(event: number): number;
  lineage(event: number): number[];
  current(step: number): number;
  latestOn(cell: number, step: number): number;
}

/** The event in which each node first appears, in order. */
export class Births implements Digest {
  readonly events: number[] = [];
  /** By node. */
  seen = new Uint8Array(1024);
  readonly #trace: Trace;

  constructor(trace: Trace) {
    this.#trace = trace;
  }

  take(begin: number, end: number): void {
    for (let event = begin; event < end; event++) {
      const node = this.#trace.node(event);
      if (this.#trace.type(event) > EventType.found || node < 0 || this.seen[node]) continue;
      if (node >= this.seen.length) {
        const seen = new Uint8Array(2 * node);
        seen.set(this.seen);
        this.seen = seen;
      }
      this.seen[node] = 1;
      this.events.push(event);
    }
  }
}

const LEGEND: LegendEntry[] = [
  { label: "Expanded", swatch: (painter) => painter.disc([0, 0], 0.45, "visited") },
  { label: "Frontier", swatch: (painter) => painter.disc([0, 0], 0.45, "frontier") },
];

export function treeOfSearch(
  replay: Search,
  index: SearchIndex,
  shadesOf: (palette: Palette) => number[],
  valuesOf: (event: number) => string,
): Tree {
  const { trace, settings } = replay;
  const { events, seen } = digestOf(Births, trace, settings.size);
  const parentOf = (node: number, step: number) => {
    const event = index.latestOf(node, step);
    const parent = event < 0 ? -1 : replay.parentOf(event);
    return parent < 0 ? -1 : trace.node(parent);
  };

  /** Where two searches meet, the cell has a node of each. */
  function answerNodes(): number[] {
    const [node, cell] = [trace.node(index.found - 1), trace.cell(index.found - 1)];
    const roots = events.slice(0, 3).filter((event) => trace.type(event) === EventType.start);
    const sharing = roots.length === 2 ? events.filter((event) => trace.cell(event) === cell) : [];
    return sharing.length === 2 ? sharing.map((event) => trace.node(event)) : [node];
  }
  const answer = index.found > 0 ? answerNodes() : [];

  return {
    noun: "node",
    legend: LEGEND,
    nodeLimit: seen.length,
    countAt: (step) => countBelow(events, step),
    nodeAt: (order) => trace.node(events[order]),
    parentOf,
    cellOf: (node) => trace.cell(index.latestOf(node, trace.length)),
    nodeOn(cell, step) {
      const event = replay.latestOn(cell, step);
      return event < 0 || trace.type(event) > EventType.found ? -1 : trace.node(event);
    },
    focusAt(step) {
      if (index.found > 0 && step >= index.found) return { nodes: answer, colour: "solution" };
      const event = step < trace.length ? replay.current(step) : -1;
      return { nodes: event < 0 ? [] : [trace.node(event)], colour: "current" };
    },
    looksAt({ palette }: Painter, step) {
      const shades = shadesOf(palette).map(cssOf);
      return (node) => {
        const event = index.latestOf(node, step);
        const waiting = isPush(trace.type(event));
        return { waiting, colour: waiting ? "frontier" : shades[Math.floor((event / trace.length) * shades.length)] };
      };
    },
    labelOf: (node, step) => String(Number(trace.cost(index.latestOf(node, step)).toFixed(1))),
    inspect(node, step) {
      const [event, [first]] = [index.latestOf(node, step), index.historyOf(node)];
      if (event < 0) return undefined;
      const [path, parent] = [replay.lineage(event), replay.parentOf(event)];
      const lines = [
        replay.name(event),
        `${isPush(trace.type(event)) ? "Frontier" : "Expanded"}: ${valuesOf(event)}`,
        parent < 0 ? "A root" : `From ${replay.name(parent)}, at depth ${path.length - 1}`,
        `First reached at step ${first + 1}`,
      ];
      return { lines, step: first + 1, chain: path.map((each) => replay.point(each)) };
    },
  };
}
