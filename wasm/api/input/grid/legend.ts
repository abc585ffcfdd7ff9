/** What each symbol of a grid means: as the caller said, else as such symbols usually do, else it is a question. */
import type { Meaning } from "../../import-options.ts";
import type { LegendEntry } from "../container.ts";
import { BLANK, type Cells, numberOf } from "./cells.ts";
import { givenMeanings, LEAST_COST, listedWalls, MOST_COST, wallValueOf } from "./symbols-option.ts";
import { ENDPOINTS, isLikelyFloor, isLikelyWall, isSureFloor, isWallSymbol, wordOf } from "./vocabulary.ts";

export interface SymbolOptions {
  symbols?: unknown;
  walls?: unknown;
  wallValue?: unknown;
}

/** A grid with fewer cells says too little by its proportions. */
const TELLING_SIZE = 20;

/** Settles symbols rule by rule. A later rule sees only those that are left, and never overrules an earlier one. */
class Guesser {
  readonly entries: LegendEntry[];
  readonly #cells: Cells;
  readonly #left: Set<LegendEntry>;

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

  has(meaning: Meaning): boolean {
    return this.entries.some((entry) => entry.isClear && entry.meaning === meaning);
  }

  settle(entries: (LegendEntry | undefined)[], meaning: Meaning, isClear = true): void {
    for (const entry of entries) if (entry && this.#left.delete(entry)) Object.assign(entry, { meaning, isClear });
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

const named = (symbol: string) => (entry: LegendEntry) => entry.symbol === symbol;

/** Pacman's layouts: `P` goes for the food, and neither ghosts nor capsules are in his way. */
function guessPacman(guesser: Guesser): void {
  const [player] = guesser.left(({ symbol, count }) => wordOf(symbol) === "p" && count === 1);
  const [food] = guesser.left(named("."));
  const isLayout = guesser.left(named("%")).length > 0;
  const hasOneFood = food?.count === 1 && guesser.left(named(BLANK)).length > 0;
  if (!player || guesser.has("start") || !(isLayout || hasOneFood)) return;
  guesser.settle([player], "start");
  if (hasOneFood && !guesser.has("goal")) guesser.settle([food], "goal");
  if (isLayout && food)
    guesser.settle(
      guesser.left(({ symbol }) => /^[Go]$/.test(symbol)),
      "floor",
    );
}

function guessEndpoints(guesser: Guesser, { edges }: Cells): void {
  const lone = (names: string[]) =>
    names.flatMap((name) =>
      guesser
        .left(({ symbol, count }) => count === 1 && wordOf(symbol) === name)
        .sort((a, b) => (a.symbol < b.symbol ? -1 : 1)),
    )[0];
  for (const [starts, goals] of ENDPOINTS) {
    const [start, goal] = [
      guesser.has("start") ? undefined : lone(starts),
      guesser.has("goal") ? undefined : lone(goals),
    ];
    if ((start || guesser.has("start")) && (goal || guesser.has("goal"))) {
      guesser.settle([start], "start");
      guesser.settle([goal], "goal");
    }
  }
  // As in the canonical text, S and G need no partner, and there may be several goals: a micromouse has four.
  const [starts] = ENDPOINTS[0];
  if (!guesser.has("start")) guesser.settle([lone(starts)], "start");
  const isFew = (count: number) => count <= (edges ? 16 : 4);
  const goals = guesser.left(({ symbol, count }) => /^(g|e|goal)$/.test(wordOf(symbol)) && isFew(count));
  if (!guesser.has("goal"))
    guesser.settle(goals.filter(({ count }) => count === 1 || guesser.has("start")).slice(0, 1), "goal");
}

function guessBinary(guesser: Guesser, cells: Cells, wallValue: unknown): void {
  const wall = wallValueOf(wallValue);
  const [[walls], [floors]] = [guesser.left(named(wall)), guesser.left(named(wall === "1" ? "0" : "1"))];
  guesser.settle([floors], "floor");
  const hasOtherWalls = guesser.has("wall") && wallValue === undefined;
  const isCanonical =
    cells.isDrawn && !floors && cells.symbols.includes(".") && guesser.frame() !== walls && wallValue === undefined;
  if (isCanonical || (hasOtherWalls && !floors)) guesser.settle([walls], "floor");
  else guesser.settle([walls], "wall", !hasOtherWalls || guesser.entries.some(({ symbol }) => numberOf(symbol) > 1));
}

function guessNumbers(guesser: Guesser, cells: Cells, wallValue: unknown): void {
  const numbers = guesser.left(({ symbol }) => !Number.isNaN(numberOf(symbol)));
  const others = numbers.filter(({ symbol }) => symbol !== "0" && symbol !== "1");
  const [zeros, ones] = ["0", "1"].map((symbol) => numbers.find(named(symbol)));
  if (others.length === 0) {
    guessBinary(guesser, cells, wallValue);
    return;
  }
  if (zeros && !ones && others.every(({ symbol }) => numberOf(symbol) < 0)) {
    guesser.settle(others, "wall");
    guesser.settle([zeros], "floor");
    return;
  }

  // Numbers may be a game's codes rather than costs: 2 and 3 for the endpoints of a matrix, or 255 for its walls.
  const size = cells.indexes.length;
  const areMarks = others.length <= 3 && others.every(({ count }) => count === 1);
  const isTelling = size >= TELLING_SIZE && zeros !== undefined && zeros.count >= size / 5;
  const areCodes =
    isTelling && (areMarks || numbers.length === 2 || zeros.count > 0.6 * size || (ones && guesser.frame() === ones));
  const areLabels =
    cells.isDrawn && !zeros && guesser.left(named(BLANK)).length > 0 && numbers.every(({ count }) => count === 1);
  const areCoordinates = cells.width === 2 && cells.height >= 10 && numbers.length >= 6;
  if (areLabels || areCoordinates) return;
  if (areCodes) {
    guessBinary(guesser, cells, wallValue);
    const wanted = (["start", "goal"] as const).filter((meaning) => !guesser.has(meaning));
    if (areMarks && ones && others.length <= wanted.length && others.every(({ symbol }) => symbol.length === 1)) {
      // The last is the goal, since a lone mark usually is.
      for (const mark of others.toSorted((a, b) => Number(b.symbol) - Number(a.symbol)))
        guesser.settle([mark], wanted.pop() ?? "floor");
    }
    if (!ones)
      guesser.settle(
        others.filter(({ count }) => count > 1),
        "wall",
        false,
      );
    return;
  }
  for (const entry of numbers) {
    const cost = numberOf(entry.symbol);
    if (cost <= 0 || cost > MOST_COST) guesser.settle([entry], "wall", cost <= 0);
    else guesser.settle([entry], cost === 1 ? "floor" : Math.max(cost, LEAST_COST), cost >= LEAST_COST);
  }
}

/** One X among other walls marks a spot, and one x may be a slip of the hand. */
function guessWalls(guesser: Guesser): void {
  guesser.settle(
    guesser.left(({ symbol }) => isWallSymbol(symbol)),
    "wall",
  );
  const isOnlyWall = !guesser.has("wall") && guesser.left(named("1")).length === 0;
  guesser.settle(
    guesser.left(({ symbol, count }) => wordOf(symbol) === "x" && (count > 1 || (symbol === "X" && isOnlyWall))),
    "wall",
  );
}

function guessTheRest(guesser: Guesser, cells: Cells): void {
  const sure = guesser.left(({ symbol }) => isSureFloor(symbol));
  const frame = guesser.frame();
  // Two kinds of floor and no wall: one of them is the wall.
  if (!guesser.has("wall") && sure.length > 1 && guesser.left().length === sure.length && !cells.edges) {
    guesser.settle([sure.reduce((least, each) => (each.count < least.count ? each : least))], "wall", false);
  }
  guesser.settle(sure, "floor");
  const isLined = ["-", "|"].every((symbol) => guesser.left(named(symbol)).length > 0);
  if (isLined)
    guesser.settle(
      guesser.left(({ symbol }) => /^[-|+]$/.test(symbol)),
      "wall",
    );
  if (!guesser.has("wall") && frame && (guesser.has("floor") || !isLikelyFloor(frame.symbol)))
    guesser.settle([frame], "wall");
  if (!guesser.has("floor")) {
    const likely = guesser.left(({ symbol }) => isLikelyFloor(symbol));
    guesser.settle(likely.sort((a, b) => b.count - a.count).slice(0, 1), "floor");
  }
  if (!guesser.has("wall") && !cells.edges) {
    const likely = guesser.left(({ symbol, count }) => isLikelyWall(symbol) && count > 1);
    if (likely.length === 1) guesser.settle(likely, "wall");
  }
  if (guesser.has("wall")) {
    guesser.settle(
      guesser.left(({ symbol, count }) => /^[Oo]$/.test(symbol) && count > 1),
      "floor",
    );
    const unknown = guesser.left(({ count }) => count > 1);
    if (!guesser.has("floor") && unknown.length === 1 && frame?.meaning === "wall") guesser.settle(unknown, "floor");
  }
  const mayBeOneWay = cells.isDrawn && (guesser.has("start") || cells.symbols.includes("."));
  if (mayBeOneWay)
    guesser.settle(
      guesser.left(({ symbol }) => /^[<>^v]$/.test(symbol)),
      "one-way",
    );
}

/** For the preview to start from. */
function suggest(guesser: Guesser, { edges }: Cells): void {
  const marks = guesser.left(({ count }) => count === 1);
  const wanted = (["start", "goal"] as const).filter((meaning) => !guesser.has(meaning));
  if (marks.length === wanted.length)
    for (const [index, meaning] of wanted.entries()) guesser.settle([marks[index]], meaning, false);
  const rest = guesser.left().sort((a, b) => b.count - a.count);
  if (!guesser.has("floor")) guesser.settle([rest.shift()], "floor", false);
  if (!edges && !guesser.entries.some(({ meaning }) => meaning === "wall"))
    guesser.settle([rest.shift()], "wall", false);
}

/** In the order of `cells.symbols`. `known` holds what the file's own format says, which only the caller overrules. */
export function legendOf(
  cells: Cells,
  { symbols, walls, wallValue }: SymbolOptions,
  known?: (symbol: string) => Meaning | undefined,
): LegendEntry[] {
  const guesser = new Guesser(cells);
  const given = givenMeanings(symbols, cells.symbols);
  const listed = String(walls ?? "") === "" ? undefined : listedWalls(String(walls), cells.symbols);
  for (const entry of guesser.entries) {
    const meaning = given.get(entry.symbol) ?? (listed?.has(entry.symbol) ? "wall" : known?.(entry.symbol));
    if (meaning !== undefined) guesser.settle([entry], meaning);
  }
  guessPacman(guesser);
  guessEndpoints(guesser, cells);
  if (listed) guesser.settle(guesser.left(), "floor");
  guessWalls(guesser);
  guessNumbers(guesser, cells, wallValue);
  guessTheRest(guesser, cells);
  suggest(guesser, cells);
  return guesser.entries;
}
