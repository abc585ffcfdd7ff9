/** What a slide search had seen by any step. core/slide/monitor.hpp describes its events. */

import type { SlideMove } from "../../../wasm/api/kinds/slide.ts";
import { EventType, type Trace } from "../../../wasm/api/trace.ts";
import type { Point } from "../../../wasm/api/types.ts";
import { pointOf } from "../../canvas/cells.ts";
import { digestOf } from "../../scene/digest.ts";
import { SearchReplay } from "../../scene/search-replay.ts";
import type { FrontierOrder } from "../../scene/search-story.ts";
import { countBelow } from "../../scene/steps.ts";
import { place } from "../../scene/wording.ts";
import type { Lattice } from "./lattice.ts";
import { Tracks } from "./tracks.ts";

export const isMove = (type: number): boolean => type === EventType.reach || type === EventType.improve;

export class Exploration {
  readonly trace: Trace;
  readonly replay: SearchReplay;
  readonly tracks: Tracks;
  readonly #board: Lattice;

  constructor(board: Lattice, trace: Trace, order: FrontierOrder) {
    this.trace = trace;
    this.#board = board;
    this.replay = new SearchReplay(trace, { size: board, order, name: (event) => this.name(event) });
    this.tracks = digestOf(Tracks, trace, board);
  }

  /** The cells of the pawns in an event's state, foxes first. */
  cellsOf(event: number): number[] {
    const { trace } = this;
    if (!isMove(trace.type(event))) return [...trace.payload(event)];
    const before = trace.payload(this.replay.current(event));
    return [...before].map((cell) => (cell === trace.detail(event) ? trace.cell(event) : cell));
  }

  /** The event whose state is on the board at this step, or -1. */
  shownAt(moment: number): number {
    const step = Math.floor(moment);
    return step > 0 && this.trace.type(step - 1) === EventType.found ? step - 1 : this.replay.current(step);
  }

  /** As `cellsOf`; with no event, where the pawns start. */
  placesOf(event: number): Point[] {
    return event < 0 ? this.#board.placesAfter([]) : this.cellsOf(event).map((cell) => pointOf(this.#board, cell));
  }

  /** The move that an event made, or else the one that first found its state. None for the start. */
  moveOf(event: number): (SlideMove & { event: number }) | undefined {
    const { trace } = this;
    const made = isMove(trace.type(event)) ? event : this.tracks.byNode[trace.node(event)];
    if (made === undefined || !isMove(trace.type(made))) return undefined;
    return { from: pointOf(this.#board, trace.detail(made)), to: pointOf(this.#board, trace.cell(made)), event: made };
  }

  /** The last few moves on the way to an event's state, latest first. */
  pathTo(event: number): SlideMove[] {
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

  /** "#12 (0, 3)→(4, 3)": the state's number, and the move that led to it. */
  name(event: number): string {
    const move = this.moveOf(event);
    return `#${this.trace.node(event)}${move ? ` ${place(move.from)}→${place(move.to)}` : ""}`;
  }

  /** The event that began the layer or round under way, or -1. */
  layerAt(step: number): number {
    return this.tracks.layers[countBelow(this.tracks.layers, step) - 1] ?? -1;
  }

  /** Past the trace's cap, the figures are those that the last layer came with. */
  statesPerDepth(step: number): number[] {
    const layer = this.layerAt(step);
    const counts = layer < 0 ? [] : [...this.trace.payload(layer)];
    for (const [depth, events] of this.tracks.byDepth.entries()) {
      const found = countBelow(events, step);
      if (found > 0) counts[depth] = Math.max(counts[depth] ?? 0, found);
    }
    return counts;
  }
}
