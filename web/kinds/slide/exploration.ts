/** What a slide search had seen by any step. core/slide/witness.hpp describes its events. */
import type { SlideMove } from "../../../wasm/api/kinds/slide.ts";
import { EventType, type Trace } from "../../../wasm/api/trace.ts";
import { type Order, SearchReplay } from "../../player/search-replay.ts";
import type { Lattice } from "./lattice.ts";

const TALLIED_DEPTHS = 256;

export const isMove = (type: number): boolean => type === EventType.reach || type === EventType.improve;

/** How many of a rising list are below the value. */
function countBelow(list: number[], value: number): number {
  let [low, high] = [0, list.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (list[middle] < value) low = middle + 1;
    else high = middle;
  }
  return low;
}

export class Exploration {
  readonly trace: Trace;
  readonly replay: SearchReplay;
  /** By cell, the step at which any pawn first stood there, and at which a fox did; 0 if never. */
  readonly pawnAt: Int32Array;
  readonly foxAt: Int32Array;
  /** The events that begin a layer or a round. */
  readonly layers: number[] = [];
  readonly #board: Lattice;
  /** By depth, and then by node, the events that found a new state. */
  readonly #byDepth: number[][] = [];
  readonly #byNode: number[] = [];

  constructor(board: Lattice, trace: Trace, order: Order) {
    this.trace = trace;
    this.#board = board;
    this.replay = new SearchReplay(trace, { size: board, order, name: (event) => this.name(event) });
    this.pawnAt = new Int32Array(board.width * board.height);
    this.foxAt = new Int32Array(this.pawnAt.length);
    const stand = (cell: number, fox: boolean, event: number) => {
      this.pawnAt[cell] ||= event + 1;
      if (fox) this.foxAt[cell] ||= event + 1;
    };
    for (const { at, fox } of board.pawns) stand(at[1] * board.width + at[0], fox, 0);
    let taken = trace.words.payload;
    for (let event = 0; event < trace.length; event++) {
      const type = trace.type(event);
      if (type === EventType.take) taken = trace.payload(event);
      if (type === EventType.layer) this.layers.push(event);
      if (type === EventType.summary) {
        const heat = trace.payload(event);
        for (let i = 0; i < heat.length; i += 2) stand(heat[i], false, event);
      }
      if (type === EventType.reach) stand(trace.cell(event), taken.indexOf(trace.detail(event)) < board.foxes, event);
      if ((type !== EventType.reach && type !== EventType.start) || trace.node(event) < this.#byNode.length) continue;
      this.#byNode.push(event);
      const depth = trace.cost(event);
      if (depth === this.#byDepth.length && depth < TALLIED_DEPTHS) this.#byDepth.push([]);
      this.#byDepth[depth]?.push(event);
    }
  }

  /** The cells of the pawns in an event's state, foxes first. */
  cellsOf(event: number): number[] {
    const { trace } = this;
    if (!isMove(trace.type(event))) return [...trace.payload(event)];
    const before = trace.payload(this.replay.current(event));
    return [...before].map((cell) => (cell === trace.detail(event) ? trace.cell(event) : cell));
  }

  /** The move that an event made, or else the one that first found its state. None for the start. */
  moveOf(event: number): (SlideMove & { event: number }) | undefined {
    const { trace } = this;
    const made = isMove(trace.type(event)) ? event : this.#byNode[trace.node(event)];
    if (made === undefined || !isMove(trace.type(made))) return undefined;
    return { from: this.#board.point(trace.detail(made)), to: this.#board.point(trace.cell(made)), event: made };
  }

  /** The last few moves on the way to an event's state, latest first. */
  wayTo(event: number): SlideMove[] {
    const moves = [];
    for (
      let move = this.moveOf(event);
      move && moves.length < 30;
      move = this.moveOf(this.replay.current(move.event))
    ) {
      moves.push(move);
    }
    return moves;
  }

  /** "#12 0,3→4,3": the state's number, and the move that led to it. */
  name(event: number): string {
    const move = this.moveOf(event);
    return `#${this.trace.node(event)}${move ? ` ${move.from}→${move.to}` : ""}`;
  }

  /** The event that began the layer or round under way, or -1. */
  layerAt(step: number): number {
    return this.layers[countBelow(this.layers, step) - 1] ?? -1;
  }

  /** Past the trace's cap, the figures are those that the last layer came with. */
  statesPerDepth(step: number): number[] {
    const layer = this.layerAt(step);
    const counts = layer < 0 ? [] : [...this.trace.payload(layer)];
    for (const [depth, events] of this.#byDepth.entries()) {
      const found = countBelow(events, step);
      if (found > 0) counts[depth] = Math.max(counts[depth] ?? 0, found);
    }
    return counts;
  }
}
