/** Which states of a trace are on each cell, at any step; of all the states, or of a slice of them. */
import { EventType, type Trace } from "../../../wasm/api/trace.ts";
import type { Digest } from "../../contract/kind.ts";
import { countBelow } from "../../scene/steps.ts";

export class StateIndex implements Digest {
  /** By node: the event that first reached it, whose payload is its state. */
  readonly births: number[] = [];
  /** The event in which each node was first expanded, in order. */
  readonly expansions: number[] = [];
  readonly #isExpanded: boolean[] = [];
  readonly #trace: Trace;

  constructor(trace: Trace) {
    this.#trace = trace;
  }

  take(begin: number, end: number): void {
    for (let event = begin; event < end; event++) {
      const [type, node] = [this.#trace.type(event), this.#trace.node(event)];
      if (type === EventType.start || type === EventType.reach) this.births[node] ??= event;
      if (type !== EventType.take || this.#isExpanded[node]) continue;
      this.#isExpanded[node] = true;
      this.expansions.push(event);
    }
  }

  numbersOf(node: number): Int32Array {
    return node in this.births ? this.#trace.payload(this.births[node]) : new Int32Array();
  }
}

/** The states that have this number at this place. */
export type Slice = [place: number, value: number];

export class Occupancy {
  /** The most states on one cell, in the end. */
  readonly most: number;
  /** By cell, the events in order. */
  readonly #reached: number[][] = [];
  readonly #expanded: number[][] = [];

  constructor(trace: Trace, states: StateIndex, slice?: Slice) {
    const file = (events: number[], byCell: number[][]) => {
      for (const event of events) {
        const cell = event === undefined ? -1 : trace.cell(event);
        if (cell < 0 || (slice && states.numbersOf(trace.node(event))[slice[0]] !== slice[1])) continue;
        byCell[cell] ??= [];
        byCell[cell].push(event);
      }
    };
    file(states.births, this.#reached);
    file(states.expansions, this.#expanded);
    this.most = this.#reached.reduce((most, events) => Math.max(most, events.length), 0);
  }

  reached(cell: number, step: number): number {
    return countBelow(this.#reached[cell] ?? [], Math.floor(step));
  }

  expanded(cell: number, step: number): number {
    return countBelow(this.#expanded[cell] ?? [], Math.floor(step));
  }

  /** The event in which a state there was first expanded. */
  firstExpansion(cell: number): number {
    return this.#expanded[cell][0];
  }
}

/** For each place of a state from `first` on, its values and how many states have each. A place with too many is left out. */
export function slicesOf(states: StateIndex, first: number): Map<number, number>[] {
  const [MOST_PLACES, MOST_VALUES] = [8, 256];
  const places: Map<number, number>[] = [];
  for (let node = 0; node < states.births.length; node++) {
    const numbers = states.numbersOf(node);
    for (let place = first; place < Math.min(numbers.length, first + MOST_PLACES); place++) {
      places[place] ??= new Map();
      const tally = places[place];
      if (tally.size <= MOST_VALUES) tally.set(numbers[place], (tally.get(numbers[place]) ?? 0) + 1);
    }
  }
  return places.map((tally) => (tally.size > 1 && tally.size <= MOST_VALUES ? tally : new Map()));
}
