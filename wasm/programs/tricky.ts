/** Small seeded puzzles that expose bugs: with ties, a single row or column, and goals that cannot be reached. */
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { mersenne } from "pure-rand/generator/mersenne";
import type { KindName } from "../api/types.ts";
import type { Feature } from "./features.ts";
import { fixedPuzzles } from "./fixed-puzzles.ts";
import { ProgramError } from "./program.ts";

class Random {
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

const MAKERS: Partial<Record<KindName, (random: Random, features: Feature[]) => string>> = {
  path(random, features) {
    const [walls, rough] = [random.pick([0, 15, 30]), features.includes("costs") ? random.pick([0, 40, 70]) : 0];
    const things = features.includes("goals") ? random.pick(["SG", "SGG"]) : "SG";
    const cell = () => (random.chance(walls) ? "#" : random.chance(rough) ? random.pick("2233459") : ".");
    return textOf(random.scatter(random.grid(random.size(things.length), cell), things));
  },
  regions(random) {
    const walls = random.pick([0, 30, 45, 45, 60, 100]);
    return textOf(random.grid(random.size(1), () => (random.chance(walls) ? "#" : ".")));
  },
  blizzard(random) {
    const [[across, height], snow] = [random.size(1), random.pick([15, 40, 70])];
    const width = Math.max(2, across);
    const cell = (x: number, y: number) => {
      if ((y === 0 && x === 1) || (y === height + 1 && x === width)) return ".";
      if (x % (width + 1) === 0 || y % (height + 1) === 0) return "#";
      return random.chance(snow) ? random.pick(x === 1 || x === width ? "<>" : "<>^v") : ".";
    };
    return textOf(random.grid([width + 2, height + 2], cell));
  },
  slide(random, features) {
    const things = random.pick([
      "Fo",
      "FoM",
      "FoM",
      "FoMM",
      "FFoM",
      "Fo#",
      ...(features.includes("goals") ? ["FFoo", "Foo#"] : []),
    ]);
    const [size, walls] = [random.size(things.length), random.pick([0, 15, 25])];
    const cells = random.scatter(
      random.grid(size, () => "."),
      things,
    );
    const symbol = (x: number, y: number) => {
      if (x % 2 === y % 2) return x % 2 ? cells[y >> 1][x >> 1] : "+";
      const isRim = x % (2 * size[0]) === 0 || y % (2 * size[1]) === 0;
      return isRim || random.chance(walls) ? (y % 2 ? "|" : "-") : " ";
    };
    return textOf(
      random.grid(
        size.map((cells) => 2 * cells + 1),
        symbol,
      ),
    );
  },
  cephalopod(random) {
    const [empty, faces] = [random.pick([0, 15, 40, 70]), random.pick(["123456", "112", "3356"])];
    const rows = random.grid([3, 3], () => (random.chance(empty) ? "0" : random.pick(faces)));
    return `${random.between(1, 5)}\n${rows.map((row) => `${row.join(" ")}\n`).join("")}`;
  },
};

export interface Seeded {
  seed: number;
  text: string;
}

/** The smallest first. */
export function trickyPuzzles(kind: KindName, count: number, firstSeed = 1, features: Feature[] = []): Seeded[] {
  const make = MAKERS[kind];
  if (!make) throw new ProgramError(`There are no tricky puzzles of the kind "${kind}".`);
  const made = Array.from({ length: count }, (_, i) => ({
    seed: firstSeed + i,
    text: make(new Random(firstSeed + i), features),
  }));
  const size = ({ text }: Seeded) => text.replaceAll("\n", "").length;
  return made.sort((a, b) => size(a) - size(b));
}

/** The fixed puzzles, and then as many tricky ones as make up the count. */
export function testPuzzles(kind: KindName, count: number, features: Feature[]): { name: string; text: string }[] {
  const fixed = fixedPuzzles(kind, features).slice(0, count);
  const tricky = trickyPuzzles(kind, count - fixed.length, 1, features);
  return [
    ...fixed.map((text, i) => ({ name: `fixed ${i + 1}`, text })),
    ...tricky.map(({ seed, text }) => ({ name: `tricky ${seed}`, text })),
  ];
}
