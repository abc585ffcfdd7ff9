/** Which symbols of a grid lie beside which, and which stand at its edge. */
import type { LegendEntry } from "../container.ts";
import type { Cells } from "./cells.ts";
import { LEAST_FRAMED, LEAST_LAID_OUT, rimOf } from "./layout.ts";

/** More than a level has. */
const MOST_SYMBOLS = 64;
/** The gaps that an outer wall may have, however short it is: two tunnels. */
export const MOST_GAPS = 4;

export class Survey {
  readonly #entries: LegendEntry[];
  /** For each pair of symbols, how often the second is to the right of the first or under it. */
  readonly #pairs: Uint32Array;
  readonly #rim: LegendEntry[];
  readonly corners: LegendEntry[];

  /** `entries` is in the order of `cells.symbols`. Nothing for a grid that has no layout to speak of. */
  static of(cells: Cells, entries: LegendEntry[]): Survey | undefined {
    const isLaidOut =
      cells.indexes.length >= (cells.edges ? LEAST_FRAMED : LEAST_LAID_OUT) && Math.min(cells.width, cells.height) >= 3;
    return isLaidOut && entries.length <= MOST_SYMBOLS ? new Survey(cells, entries) : undefined;
  }

  private constructor(cells: Cells, entries: LegendEntry[]) {
    const { width, indexes } = cells;
    const pairs = new Uint32Array(entries.length ** 2);
    for (let row = 0; row < indexes.length; row += width) {
      for (let cell = row; cell < row + width; cell++) {
        const first = indexes[cell] * entries.length;
        if (cell + 1 < row + width) pairs[first + indexes[cell + 1]]++;
        if (cell + width < indexes.length) pairs[first + indexes[cell + width]]++;
      }
    }
    this.#entries = entries;
    this.#pairs = pairs;
    this.#rim = rimOf(cells).map((cell) => entries[indexes[cell]]);
    this.corners = [0, width - 1, indexes.length - width, indexes.length - 1].map((cell) => entries[indexes[cell]]);
  }

  /** How many sides of the symbol's cells have one of the others across them. */
  sides(entry: LegendEntry, others: LegendEntry[]): number {
    const { length } = this.#entries;
    const index = this.#entries.indexOf(entry);
    return others
      .map((other) => this.#entries.indexOf(other))
      .reduce((sum, other) => sum + this.#pairs[index * length + other] + this.#pairs[other * length + index], 0);
  }

  /** Whether its cells mostly stand apart, rather than in lines or patches. */
  isScattered(entry: LegendEntry): boolean {
    return this.sides(entry, [entry]) < entry.count;
  }

  /** Whether its cells lie in lines, rather than apart or in patches. */
  isThin(entry: LegendEntry): boolean {
    return !this.isScattered(entry) && this.sides(entry, [entry]) < 2.3 * entry.count;
  }

  atEdge(entries: LegendEntry[]): number {
    return this.#rim.filter((entry) => entries.includes(entry)).length;
  }

  /** Whether other symbols go all round these, but for a few gaps. */
  isEnclosed(entries: LegendEntry[]): boolean {
    return this.atEdge(entries) <= Math.max(MOST_GAPS, this.#rim.length / 10);
  }
}
