/** Small seeded puzzles that expose bugs: with costs, ties, a single row or column, and goals that cannot be reached. */
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { mersenne } from "pure-rand/generator/mersenne";
import type { KindName } from "../api/types.ts";
import { ProgramError } from "./program.ts";

class Dice {
  readonly #random;

  constructor(seed: number) {
    this.#random = mersenne(seed | 0);
  }

  between(least: number, most: number): number {
    return uniformInt(this.#random, least, most);
  }

  pick<Item>(items: ArrayLike<Item>): Item {
    return items[this.between(0, items.length - 1)];
  }

  chance(percent: number): boolean {
    return this.between(1, 100) <= percent;
  }

  /** Mostly within 5 by 5. */
  size(leastCells: number): [number, number] {
    const most = this.pick([3, 4, 5, 5, 5, 8]);
    const [width, height] = [this.between(1, most), this.between(1, most)];
    return width * height >= leastCells ? [width, height] : this.size(leastCells);
  }

  grid([width, height]: number[], cell: (x: number, y: number) => string): string[][] {
    return Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => cell(x, y)));
  }

  /** Each symbol on a cell of its own. */
  scatter(rows: string[][], symbols: string): string[][] {
    const free = rows.flatMap((row, y) => row.map((_, x) => [x, y]));
    for (const symbol of symbols) {
      const [[x, y]] = free.splice(this.between(0, free.length - 1), 1);
      rows[y][x] = symbol;
    }
    return rows;
  }
}

const textOf = (rows: string[][]) => rows.map((row) => `${row.join("")}\n`).join("");

const MAKERS: Partial<Record<KindName, (dice: Dice) => string>> = {
  path(dice) {
    const [walls, rough] = [dice.pick([0, 15, 30]), dice.pick([0, 40, 70])];
    const cell = () => (dice.chance(walls) ? "#" : dice.chance(rough) ? dice.pick("2233459") : ".");
    return textOf(dice.scatter(dice.grid(dice.size(2), cell), "SG"));
  },
  regions(dice) {
    const walls = dice.pick([0, 30, 45, 45, 60, 100]);
    return textOf(dice.grid(dice.size(1), () => (dice.chance(walls) ? "#" : ".")));
  },
  blizzard(dice) {
    const [[across, height], snow] = [dice.size(1), dice.pick([15, 40, 70])];
    const width = Math.max(2, across);
    const cell = (x: number, y: number) => {
      if ((y === 0 && x === 1) || (y === height + 1 && x === width)) return ".";
      if (x % (width + 1) === 0 || y % (height + 1) === 0) return "#";
      return dice.chance(snow) ? dice.pick(x === 1 || x === width ? "<>" : "<>^v") : ".";
    };
    return textOf(dice.grid([width + 2, height + 2], cell));
  },
  slide(dice) {
    const things = dice.pick(["Fo", "FoM", "FoM", "FoMM", "FFoo", "FFoM", "Foo#"]);
    const [size, walls] = [dice.size(things.length), dice.pick([0, 15, 25])];
    const cells = dice.scatter(
      dice.grid(size, () => "."),
      things,
    );
    const symbol = (x: number, y: number) => {
      if (x % 2 === y % 2) return x % 2 ? cells[y >> 1][x >> 1] : "+";
      const isRim = x % (2 * size[0]) === 0 || y % (2 * size[1]) === 0;
      return isRim || dice.chance(walls) ? (y % 2 ? "|" : "-") : " ";
    };
    return textOf(
      dice.grid(
        size.map((cells) => 2 * cells + 1),
        symbol,
      ),
    );
  },
  cephalopod(dice) {
    const [empty, faces] = [dice.pick([0, 15, 40, 70]), dice.pick(["123456", "112", "3356"])];
    const rows = dice.grid([3, 3], () => (dice.chance(empty) ? "0" : dice.pick(faces)));
    return `${dice.between(1, 5)}\n${rows.map((row) => `${row.join(" ")}\n`).join("")}`;
  },
};

export interface Seeded {
  seed: number;
  text: string;
}

/** The smallest first. */
export function trickyPuzzles(kind: KindName, count: number, firstSeed = 1): Seeded[] {
  const make = MAKERS[kind];
  if (!make) throw new ProgramError(`There are no tricky puzzles of the kind "${kind}".`);
  const made = Array.from({ length: count }, (_, i) => ({
    seed: firstSeed + i,
    text: make(new Dice(firstSeed + i)),
  }));
  const size = ({ text }: Seeded) => text.replaceAll("\n", "").length;
  return made.sort((a, b) => size(a) - size(b));
}
