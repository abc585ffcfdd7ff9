/** A count's trace, indexed so that any step can be drawn at once. */
import { CephalopodEvent } from "../../../wasm/api/kinds/cephalopod.ts";
import { EventType, type Trace } from "../../../wasm/api/trace.ts";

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
}

export class Replay {
  readonly trace: Trace;
  /** The boards that the trace holds, by layer. */
  readonly layers: Node[][];
  /** From this event on, the trace holds only a sample of the boards. */
  readonly firstSampled: number;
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
    this.layers = all.flatMap((layer) => [[...layer.values()]]);
    this.firstSampled = firstSampled;
  }

  /** An event's ways, or its sum; 0 for one that has neither, as the start of a layer. */
  number(event: number): number {
    return this.trace.payload(event)[0] ?? 0;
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
