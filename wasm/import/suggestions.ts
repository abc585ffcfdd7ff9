/**
 * The readings to offer for symbols that no convention explains, likeliest first. Counts and layout are used here and
 * nowhere else, and nothing here is ever opened unless the user chooses it.
 */
import type { Meaning } from "../api/import-options.ts";
import { BLANK, type Cells, MISSING, NUMBERS, numberOf } from "./cells.ts";
import { endpointsAmong, isUsualFloor, isUsualWall } from "./conventions.ts";
import type { LegendEntry } from "./format.ts";
import { meaningOfCost } from "./symbols-option.ts";

const MAX_WALL_SETS = 4;
/** The layout of a larger grid is judged by this many rows and columns of it. */
const SAMPLE_SIDE = 96;

const looksLikeWall = (symbol: string) =>
  isUsualWall(symbol) || /^[x|+=▒■◼▇🧱🌲🌳─-╿]$/u.test(symbol) || symbol === MISSING || numberOf(symbol) < 0;
const looksLikeFloor = (symbol: string) => isUsualFloor(symbol) || /^[o_·□░]$/.test(symbol);
const isNumber = ({ symbol }: LegendEntry) => symbol === NUMBERS || !Number.isNaN(numberOf(symbol));

/** The symbols that mark a start, and those that mark a goal, each from the likeliest. */
const MARKS = [[..."Ss@PpAaIiMmRr🐭🐁🤖🟢🟩"], [..."EGFegfXxDdTtBb$*CcZz!🧀🏁🎯🚩🔴🟥"]];

/** Letters go by their look. Symbols that have none are the endpoints only if there is just one for each. */
function likelyEndpoints(unclear: LegendEntry[], has: (meaning: Meaning) => boolean): Map<LegendEntry, Meaning> {
  const usual = endpointsAmong(unclear, has);
  if (usual.size > 0) return usual;
  const lone = unclear.filter(({ count, symbol }) => count === 1 && !/^[#%█ ]$/.test(symbol) && symbol !== MISSING);
  const hasKeys = lone.length > 6 && lone.some(({ symbol }) => symbol === "@");
  const marks = new Map<LegendEntry, Meaning>();
  const wanted = (["start", "goal"] as const).filter((role) => !has(role));
  for (const role of wanted) {
    const symbols = hasKeys ? (role === "start" ? ["@"] : []) : MARKS[role === "start" ? 0 : 1];
    const mark = symbols.flatMap((symbol) => lone.filter((entry) => entry.symbol === symbol && !marks.has(entry)))[0];
    if (mark) marks.set(mark, role);
  }
  const roles = wanted.filter((role) => ![...marks.values()].includes(role));
  const rest = lone.filter((entry) => !marks.has(entry) && !/^[01.]$/.test(entry.symbol));
  if (rest.length !== roles.length) return marks;
  rest.sort((a, b) => numberOf(a.symbol) - numberOf(b.symbol) || 0);
  return new Map([...marks, ...rest.map((entry, index) => [entry, roles[index]] as const)]);
}

function rimOf({ width, height, indexes }: Cells): number[] {
  const across = Array.from({ length: width }, (_, x) => [x, (height - 1) * width + x]);
  const down = Array.from({ length: Math.max(0, height - 2) }, (_, y) => [(y + 1) * width, (y + 2) * width - 1]);
  return [...across, ...down].flat().map((cell) => indexes[cell]);
}

/** Of the floor in the grid's top left corner, the share that its largest region has. */
function connectedShare(cells: Cells, legend: LegendEntry[]): number {
  const [width, height] = [Math.min(cells.width, SAMPLE_SIDE), Math.min(cells.height, SAMPLE_SIDE)];
  const unseen = Uint8Array.from({ length: width * height }, (_, cell) =>
    Number(legend[cells.indexes[Math.floor(cell / width) * cells.width + (cell % width)]].meaning !== "wall"),
  );
  let [total, largest] = [0, 0];
  for (let first = unseen.indexOf(1); first >= 0; first = unseen.indexOf(1, first)) {
    const region = [first];
    unseen[first] = 0;
    for (const cell of region) {
      for (const next of [
        cell % width > 0 ? cell - 1 : -1,
        (cell + 1) % width > 0 ? cell + 1 : -1,
        cell - width,
        cell + width,
      ]) {
        if (unseen[next] !== 1) continue;
        unseen[next] = 0;
        region.push(next);
      }
    }
    [total, largest] = [total + region.length, Math.max(largest, region.length)];
  }
  return total > 0 ? largest / total : 0;
}

/** Higher for a reading that looks more like a map: a connected floor, walls around it, and symbols as they look. */
function likelihood(cells: Cells, legend: LegendEntry[], rim: number[], endpoints: number[][]): number {
  const walls = legend.filter(({ meaning }) => meaning === "wall");
  const wallShare = walls.reduce((sum, { count }) => sum + count, 0) / cells.indexes.length;
  const misfits = legend.filter(({ symbol, meaning }) =>
    meaning === "wall"
      ? looksLikeFloor(symbol)
      : meaning === "floor" && looksLikeWall(symbol) && symbol !== "x" && !cells.exits,
  );
  const rimShare = rim.filter((index) => legend[index].meaning === "wall").length / rim.length;
  const isOnWall = ([x, y]: number[]) => legend[cells.indexes[y * cells.width + x]]?.meaning === "wall";
  return (
    2 * connectedShare(cells, legend) +
    (rimShare > 0.9 ? 1 : rimShare / 3) -
    (wallShare > 0.8 || (wallShare === 0) !== Boolean(cells.exits) ? 1.5 : 0) -
    1.2 * Math.min(2, misfits.length) -
    0.15 * Math.min(4, walls.filter(({ symbol }) => !looksLikeWall(symbol)).length) -
    (walls.some(({ symbol }) => symbol === "0") ? 0.3 : 0) -
    (endpoints.some(isOnWall) ? 3 : 0)
  );
}

/** The sets of symbols that could be the walls. */
function wallSetsOf(ground: LegendEntry[], legend: LegendEntry[], rim: number[]): LegendEntry[][] {
  const common = ground.filter(({ count }) => count > 1).sort((a, b) => b.count - a.count);
  const usual = ground.filter(({ symbol, count }) => looksLikeWall(symbol) && (count > 1 || !/^x$/i.test(symbol)));
  const onRim = new Set(rim.map((index) => legend[index]));
  return [
    usual,
    usual.filter(({ symbol }) => !/^x$/i.test(symbol) && symbol !== MISSING),
    common.filter((entry) => onRim.has(entry) && !looksLikeFloor(entry.symbol)),
    ...(ground.length <= 3 ? ground : common.slice(0, 4)).flatMap((entry) => [
      [entry, ...usual],
      [entry],
      ground.filter((other) => other !== entry && !looksLikeFloor(other.symbol)),
    ]),
  ];
}

/** Whole legends. `endpoints` is the cells of a start and a goal that were given as coordinates. */
export function suggestLegends(cells: Cells, legend: LegendEntry[], endpoints: number[][]): LegendEntry[][] {
  const unclear = legend.filter(({ isCertain }) => !isCertain);
  const has = (wanted: Meaning) => legend.some(({ meaning, isCertain }) => isCertain && meaning === wanted);
  const letters = unclear.filter((entry) => !isNumber(entry));
  const marksAmong = (entries: LegendEntry[]) =>
    endpoints.length > 0 ? new Map<LegendEntry, Meaning>() : likelyEndpoints(entries, has);
  const [marks, rim] = [marksAmong(unclear), rimOf(cells)];
  const legendWith = (meaningOf: (entry: LegendEntry) => Meaning) =>
    legend.map((entry) => (entry.isCertain ? entry : { ...entry, meaning: meaningOf(entry) }));
  const walled = (walls: Set<LegendEntry>, ends = marks) =>
    legendWith(
      (entry) =>
        ends.get(entry) ??
        (walls.has(entry) ? "wall" : /^[<>^v]$/.test(entry.symbol) && entry.count > 1 ? "one-way" : "floor"),
    );
  const distinct = (legends: LegendEntry[][]) => [
    ...new Map(legends.map((each) => [each.map(({ meaning }) => meaning).join(), each])).values(),
  ];

  const ground = unclear.filter((entry) => !marks.has(entry));
  const candidates = wallSetsOf(ground, legend, rim).map((walls) => walled(new Set(walls)));
  // One endpoint with no partner is as likely to be something else.
  if (marks.size === 1 && !has("start") && !has("goal")) {
    const walls = ground.filter(({ symbol }) => looksLikeWall(symbol));
    candidates.push(walled(new Set([...walls, ...marks.keys()]), new Map()), walled(new Set(walls), new Map()));
  }
  const floored = candidates.filter((each) => each.some(({ meaning }) => !/^(wall|start|goal)$/.test(String(meaning))));
  const byWalls = distinct(floored.length > 0 && legend.length > 1 ? floored : candidates)
    .map((each) => ({ legend: each, likelihood: likelihood(cells, each, rim, endpoints) }))
    .sort((a, b) => b.likelihood - a.likelihood)
    .filter((each, rank, all) => rank < 2 || (rank < MAX_WALL_SETS && each.likelihood > all[0].likelihood - 2.5))
    .map((each) => each.legend);
  // A map of two symbols with no walls at all is rarely meant.
  const isBinary = ground.length === 2 && ground.every(({ symbol }) => /^[01]$/.test(symbol));
  const plain = byWalls.filter((each) => !isBinary || each.some(({ meaning }) => meaning === "wall"));

  const numbers = unclear.filter(isNumber);
  if (numbers.every(({ symbol }) => /^[01]$/.test(symbol))) return plain;
  const letterMarks = marksAmong(letters);
  const priced = (zero: Meaning, unknown: Meaning) =>
    legendWith((entry) => {
      const { symbol } = entry;
      if (symbol === NUMBERS) return "costs";
      if (isNumber(entry)) return symbol === "0" ? zero : meaningOfCost(numberOf(symbol));
      return (
        letterMarks.get(entry) ??
        (looksLikeWall(symbol) ? "wall" : symbol === BLANK || symbol === "." ? "floor" : unknown)
      );
    });
  const byCosts = distinct([priced("wall", "wall"), priced("floor", "wall"), priced("wall", "floor")]);
  const areMany = numbers.length - marks.size > 5 || numbers.some(({ symbol }) => symbol.includes("."));
  return distinct(areMany ? [...byCosts, ...plain.slice(0, 2)] : [...plain, ...byCosts.slice(0, 2)]);
}

/** What the symbols seem to stand for, if that is something that no map of walls and costs can express. */
export function unexpressedBy(legend: Pick<LegendEntry, "symbol" | "count">[]): string | undefined {
  const small = legend.filter(({ symbol }) => /^[a-z]$/.test(symbol));
  const cellsOf = (entries: typeof legend) => entries.reduce((sum, { count }) => sum + count, 0);
  const keys = small.filter(
    ({ symbol, count }) => count === 1 && legend.some((door) => door.symbol === symbol.toUpperCase()),
  );
  if (small.length >= 8 && 2 * cellsOf(small) > cellsOf(legend)) return "heights";
  return keys.length >= 2 ? "keys and doors" : undefined;
}
