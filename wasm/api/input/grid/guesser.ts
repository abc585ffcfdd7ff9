import type { Meaning } from "../../import-options.ts";
import type { LegendEntry } from "../container.ts";
import type { Cells } from "./cells.ts";
import { Survey } from "./survey.ts";

/** Settles symbols rule by rule. A later rule sees only those that are left, and never overrules an earlier one. */
export class Guesser {
  readonly entries: LegendEntry[];
  /** Those that only the layout speaks for. */
  readonly guessed = new Set<LegendEntry>();
  readonly #cells: Cells;
  readonly #left: Set<LegendEntry>;
  #survey?: Survey;

  constructor(cells: Cells) {
    const counts = new Uint32Array(cells.symbols.length);
    for (let cell = 0; cell < cells.indexes.length; cell++) counts[cells.indexes[cell]]++;
    this.entries = cells.symbols.map((symbol, index) => ({
      symbol,
      count: counts[index],
      meaning: "floor",
      isClear: false,
    }));
    this.#cells = cells;
    this.#left = new Set(this.entries);
  }

  left(test: (entry: LegendEntry) => unknown = () => true): LegendEntry[] {
    return [...this.#left].filter(test);
  }

  meaning(meaning: Meaning): LegendEntry[] {
    return this.entries.filter((entry) => entry.isClear && entry.meaning === meaning);
  }

  has(meaning: Meaning): boolean {
    return this.entries.some((entry) => entry.isClear && entry.meaning === meaning);
  }

  settle(entries: (LegendEntry | undefined)[], meaning: Meaning, isClear = true): void {
    for (const entry of entries) if (entry && this.#left.delete(entry)) Object.assign(entry, { meaning, isClear });
  }

  guess(entries: LegendEntry[], meaning: Meaning): void {
    for (const entry of entries) if (this.#left.has(entry)) this.guessed.add(entry);
    this.settle(entries, meaning);
  }

  survey(): Survey | undefined {
    this.#survey ??= Survey.of(this.#cells, this.entries);
    return this.#survey;
  }

  /** The symbol of nearly all the cells at the edge, if the grid has others inside. */
  frame(): LegendEntry | undefined {
    const { width, height, indexes, edges } = this.#cells;
    if (width < 3 || height < 3 || edges || this.entries.length < 2) return undefined;
    const counts = new Map<number, number>();
    const visit = (cell: number) => counts.set(indexes[cell], (counts.get(indexes[cell]) ?? 0) + 1);
    for (let x = 0; x < width; x++) for (const y of [0, height - 1]) visit(y * width + x);
    for (let y = 1; y < height - 1; y++) for (const x of [0, width - 1]) visit(y * width + x);
    const rim = 2 * (width + height) - 4;
    const [index] = [...counts].find(([, count]) => count >= Math.max(0.75 * rim, Math.min(rim - 2, 0.9 * rim))) ?? [];
    return index === undefined ? undefined : this.entries[index];
  }
}

export const named = (symbol: string) => (entry: LegendEntry) => entry.symbol === symbol;

export const isLone = ({ count }: LegendEntry): boolean => count === 1;

export const isCommon = ({ count }: LegendEntry): boolean => count > 1;

export const total = (entries: LegendEntry[]): number => entries.reduce((sum, { count }) => sum + count, 0);

/** The commonest first. */
export const byCount = (a: LegendEntry, b: LegendEntry): number => b.count - a.count;
