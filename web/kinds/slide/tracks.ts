/** Where the pawns of a search have stood, and when each of its positions was found. */
import { EventType, type Trace } from "../../../wasm/api/trace.ts";
import { numberOf } from "../../canvas/cells.ts";
import type { Digest } from "../../contract/kind.ts";
import type { Lattice } from "./lattice.ts";

const TALLIED_DEPTHS = 256;

export class Tracks implements Digest {
  /** By cell, the step at which any pawn first stood there, and at which a fox did; 0 if never. */
  readonly pawnAt: Int32Array;
  readonly foxAt: Int32Array;
  /** The events that begin a layer or a round. */
  readonly layers: number[] = [];
  /** By depth, and by node, the events that found a new position. */
  readonly byDepth: number[][] = [];
  readonly byNode: number[] = [];
  readonly #trace: Trace;
  readonly #foxes: number;
  /** The pawns of the position last expanded. */
  #expanded: Int32Array = new Int32Array(0);

  constructor(trace: Trace, board: Lattice) {
    this.#trace = trace;
    this.#foxes = board.foxes;
    this.pawnAt = new Int32Array(board.width * board.height);
    this.foxAt = new Int32Array(this.pawnAt.length);
    for (const { at, fox } of board.pawns) this.#stand(numberOf(board, at), fox, 0);
  }

  take(begin: number, end: number): void {
    const [trace, { byDepth, byNode }] = [this.#trace, this];
    for (let event = begin; event < end; event++) {
      const type = trace.type(event);
      if (type === EventType.take) this.#expanded = trace.payload(event);
      if (type === EventType.layer) this.layers.push(event);
      if (type === EventType.summary) {
        const heat = trace.payload(event);
        for (let i = 0; i < heat.length; i += 2) this.#stand(heat[i], false, event);
      }
      if (type === EventType.reach) {
        this.#stand(trace.cell(event), this.#expanded.indexOf(trace.detail(event)) < this.#foxes, event);
      }
      if ((type !== EventType.reach && type !== EventType.start) || trace.node(event) < byNode.length) continue;
      byNode.push(event);
      const depth = trace.cost(event);
      if (depth === byDepth.length && depth < TALLIED_DEPTHS) byDepth.push([]);
      byDepth[depth]?.push(event);
    }
  }

  #stand(cell: number, fox: boolean, event: number): void {
    this.pawnAt[cell] ||= event + 1;
    if (fox) this.foxAt[cell] ||= event + 1;
  }
}
