/** A count's trace, indexed so that any step can be drawn at once. */
import { CephalopodEvent } from "../../../wasm/api/kinds/cephalopod.ts";
import { EventType, type Trace } from "../../../wasm/api/trace.ts";
import type { Point } from "../../../wasm/api/types.ts";

/** Where the graph is drawn. Each of its boards has a cell to itself, so that it can be pointed at. */
export const AREA = { left: 4, top: 1, columns: 11, rows: 8 };
const WIDEST_LAYER = 3 * AREA.rows;

/** One board in one layer. Events are named by their index. */
export interface Node {
  board: number;
  layer: number;
  /** The event that first shows it. */
  first: number;
  taken: number;
  /** When its sum was remembered, or its games ended. */
  closed: number;
  ended: boolean;
  arrivals: { event: number; from: Node }[];
  /** Absent if its layer does not fit the graph. */
  at?: Point;
}

export class Replay {
  readonly trace: Trace;
  /** The boards of the graph, by layer. */
  readonly layers: Node[][] = [];
  /** The last step that the graph can show. */
  graphUntil: number;
  /** From this event on, the search goes depth first. */
  diveFrom = Infinity;
  /** By event: its node; the take of the board that it belongs to; and the latest event with boards per depth. */
  readonly nodes: (Node | undefined)[] = [];
  readonly owners: number[] = [];
  readonly censuses: number[] = [];
  /** By take: the take of the board above it on the stack, where that is known. */
  readonly callers: (number | undefined)[] = [];
  readonly takes: number[] = [];

  constructor(trace: Trace) {
    this.trace = trace;
    const all: Map<number, Node>[] = [];
    let open: number[] = [];
    let [census, lastLayer, firstSampled] = [-1, 0, trace.length];
    for (let event = 0; event < trace.length; event++) {
      const [type, board, layer] = [trace.type(event), trace.node(event), trace.detail(event)];
      if (type === EventType.take || type === EventType.found || type === CephalopodEvent.leap) census = event;
      this.censuses[event] = census;
      if (type === EventType.layer) lastLayer = event;
      if (type === CephalopodEvent.remember) this.diveFrom = lastLayer;
      if (type !== EventType.take && trace.parent(event) < 0) continue;

      all[layer] ??= new Map();
      const node = all[layer].get(board) ?? {
        board,
        layer,
        first: event,
        taken: Infinity,
        closed: Infinity,
        ended: false,
        arrivals: [],
      };
      all[layer].set(board, node);
      this.nodes[event] = node;
      if (type === EventType.take) {
        if (trace.estimate(event) > 0) {
          open = [];
          firstSampled = Math.min(firstSampled, event);
        }
        node.taken = open[layer] = event;
        this.callers[event] = open[layer - 1];
        this.takes.push(event);
      }
      this.owners[event] = type === EventType.take ? event : open[trace.cost(event)];
      const from = this.nodes[this.owners[event]];
      if (from && from !== node) node.arrivals.push({ event, from });
      if (type >= CephalopodEvent.finish && type <= CephalopodEvent.remember)
        node.closed = Math.min(node.closed, event);
      node.ended ||= type === CephalopodEvent.finish;
    }
    this.#place(all.flatMap((layer) => [[...layer.values()]]));
    this.graphUntil = Math.min(firstSampled, this.takes.find((take) => !this.nodes[take]?.at) ?? trace.length);
  }

  /** As many layers as fit, left to right; a wide one takes several columns. */
  #place(layers: Node[][]): void {
    const columnsOf = (layer: Node[]) => Math.ceil(layer.length / AREA.rows);
    let spare = AREA.columns + 1;
    for (const layer of layers) {
      if (layer.length > WIDEST_LAYER || columnsOf(layer) >= spare) break;
      spare -= columnsOf(layer) + 1;
      this.layers.push(layer);
    }
    const gap = 1 + Math.min(2, Math.floor(spare / Math.max(1, this.layers.length - 1)));
    let left = AREA.left;
    for (const layer of this.layers) {
      const rows = Math.ceil(layer.length / columnsOf(layer));
      const pitch = 2 * rows - 1 <= AREA.rows ? 2 : 1;
      const top = AREA.top + ((AREA.rows - (rows - 1) * pitch - 1) >> 1);
      for (const [i, node] of layer.entries()) node.at = [left + Math.floor(i / rows), top + (i % rows) * pitch];
      left += columnsOf(layer) + gap;
    }
  }

  /** An event's ways, or its sum. */
  number(event: number): number {
    return this.trace.payload(event)[0];
  }

  /** The ways that have arrived by this step. Undefined in a depth-first search, which counts none. */
  ways(node: Node, step: number): number | undefined {
    if (node.first > this.diveFrom) return undefined;
    if (node.taken < this.diveFrom && node.taken < step) return this.number(node.taken);
    const arrived = node.arrivals.filter(({ event }) => event < step && event < this.diveFrom);
    return arrived.reduce((sum, { event }) => sum + this.number(event), 0) || 1;
  }

  boardsByDepth(step: number): Int32Array {
    const census = this.censuses[step - 1] ?? -1;
    return census < 0 ? new Int32Array(0) : this.trace.payload(census).subarray(1);
  }
}
