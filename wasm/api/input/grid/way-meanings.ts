/** Which of a map's two main symbols is the floor, judged by where each of them leads. */
import type { LegendEntry } from "../container.ts";
import { type Cells, isMatrix, numberOf, symbolAt } from "./cells.ts";
import { byCount, type Guesser, isCommon, isLone } from "./guesser.ts";
import { areJoined, croppedTo, firstCellOf, LEAST_LAID_OUT, largestPatch, rimOf, shareOfRim } from "./layout.ts";
import { isFloorSymbol, isLikelyWall, isUsualWall, mayBeWall } from "./vocabulary.ts";
import { wallsLookLikeWays } from "./walls-as-ways.ts";

/** So few crosses mark places, rather than walls. */
const MOST_CROSSES = 4;

/** The one that alone joins two marks. A frame joins any two, so it counts only where it reaches inside. */
function wayBetween([from, to]: number[], grounds: LegendEntry[], guesser: Guesser, cells: Cells) {
  const frame = guesser.frame();
  const ways = grounds.filter((ground) =>
    areJoined(
      cells,
      from,
      to,
      guesser.entries.map((entry) => entry === ground),
      ground === frame ? rimOf(cells) : [],
    ),
  );
  return ways.length === 1 && ways[0] !== frame ? ways[0] : undefined;
}

/** Of two letters, the one that hangs together and keeps away from the edge. */
function corridorsAmong(grounds: LegendEntry[], guesser: Guesser, cells: Cells) {
  const survey = guesser.survey();
  if (!survey || !grounds.every(({ symbol }) => /^\p{L}$/u.test(symbol) && !isFloorSymbol(symbol))) return undefined;
  return grounds.find(
    (ground) =>
      3 * survey.atEdge([ground]) <= survey.atEdge(grounds) &&
      4 * ground.count >= cells.indexes.length &&
      largestPatch(cells, cells.symbols.indexOf(ground.symbol)) >= 0.8 * ground.count,
  );
}

/** The walls of a map with no solution may join its marks too, but hardly across the map and nearly all in one piece. */
function isPlainlyTheWay({ symbol, count }: LegendEntry, [from, to]: number[], cells: Cells): boolean {
  const { width, height, symbols } = cells;
  const apart = Math.abs((from % width) - (to % width)) + Math.abs(Math.floor(from / width) - Math.floor(to / width));
  return 3 * apart >= width + height && largestPatch(cells, symbols.indexOf(symbol)) >= 0.75 * count;
}

/** Beside the initial of a path, a road, a floor or an empty cell, a W is that of a wall. */
export function guessInitials(guesser: Guesser, { indexes: { length: size }, edges }: Cells): void {
  const grounds = guesser.entries.filter(({ count }) => count > 4 && count >= size / 20);
  const [wall, floor] = [/^w$/i, /^[prfeu]$/i].map((initial) => grounds.find(({ symbol }) => initial.test(symbol)));
  if (edges || grounds.length !== 2 || !wall || !floor || wall.isClear || floor.isClear) return;
  guesser.guess([wall], "wall");
  guesser.guess([floor], "floor");
}

/** For a map of two symbols and a few marks. It leaves them alone if it would only say what they usually mean. */
export function guessByWays(guesser: Guesser, cells: Cells): void {
  const { length: size } = cells.indexes;
  const crosses = guesser.left(({ symbol, count }) => /^x$/i.test(symbol) && count > 1 && count <= MOST_CROSSES);
  const grounds = guesser.entries.filter(
    (entry) => isCommon(entry) && !guesser.guessed.has(entry) && !crosses.includes(entry),
  );
  if (cells.edges || size < LEAST_LAID_OUT || grounds.length !== 2) return;
  if (grounds.some(({ count, isClear }) => isClear || count < size / 10)) return;
  const isCost = ({ symbol }: LegendEntry) => numberOf(symbol) > 1;
  if (grounds.some(isCost) && !grounds.some(({ symbol }) => symbol === "0")) return;

  const marks = guesser.entries.filter(isLone).map(({ symbol }) => firstCellOf(cells, symbol));
  if (marks.length === 0 && crosses.length === 1) {
    const index = guesser.entries.indexOf(crosses[0]);
    marks.push(cells.indexes.indexOf(index), cells.indexes.lastIndexOf(index));
  }
  const floor =
    (marks.length === 2 ? wayBetween(marks, grounds, guesser, cells) : undefined) ??
    corridorsAmong(grounds, guesser, cells);
  const wall = grounds.find((ground) => ground !== floor);
  if (!floor || !wall || isUsualWall(floor.symbol) || isUsualWall(wall.symbol) || !mayBeWall(wall.symbol)) return;
  if (isFloorSymbol(floor.symbol) && (wall.symbol === "1" || isLikelyWall(wall.symbol))) return;
  const isUnusual = floor.symbol === "1" || (isLikelyWall(floor.symbol) && wall !== guesser.frame());
  if (isUnusual && !isPlainlyTheWay(floor, marks, cells)) return;
  guesser.guess([wall], "wall");
  guesser.guess([floor, ...crosses], "floor");
}

/** Whether the supposed walls are one thin net that stands free in the floor, with no outer wall of its own. */
function standsFree(wall: LegendEntry, floor: LegendEntry, guesser: Guesser, cells: Cells): boolean {
  const index = cells.symbols.indexOf(wall.symbol);
  const isLarge = wall.count >= Math.max(LEAST_LAID_OUT, cells.indexes.length / 8);
  const isInFloor = 3 * (guesser.survey()?.atEdge([floor]) ?? 0) >= 2 * rimOf(cells).length;
  if (!isLarge || !isInFloor || largestPatch(cells, index) < 0.95 * wall.count) return false;
  return shareOfRim(croppedTo(cells, index), wall.symbol) < 2 / 3;
}

/**
 * Some people draw the way and leave the walls blank. It shows when only the supposed walls join the start to the
 * goal or shut the start in, or when they stand free and lead to a mark, or are codes that hang together on a floor of 0. A reading that
 * rests on a guess then becomes a question.
 */
export function checkWayRound(guesser: Guesser, cells: Cells): void {
  const [[start], [goal], walls, [floor]] = (["start", "goal", "wall", "floor"] as const).map((each) =>
    guesser.meaning(each).sort(byCount),
  );
  const [wall] = walls;
  if (!wall || !floor || cells.edges || cells.indexes.length < LEAST_LAID_OUT) return;
  const isJoinedWithout = (barrier: LegendEntry) =>
    areJoined(
      cells,
      firstCellOf(cells, start.symbol),
      firstCellOf(cells, goal.symbol),
      guesser.entries.map((entry) => entry !== barrier),
    );
  const sidesOnWall = (entry: LegendEntry) => guesser.survey()?.sides(entry, [wall]) ?? 0;
  const isGuess = guesser.guessed.size > 0 || numberOf(goal?.symbol) > 1;
  const isWalledIn = start && !isUsualWall(wall.symbol) && wall.symbol !== "1" && sidesOnWall(start) === 4;
  const mark = start ?? goal;
  const isWay = () =>
    start && goal
      ? goal.count === 1 && guesser.frame() !== wall && !isJoinedWithout(wall) && isJoinedWithout(floor)
      : mark && sidesOnWall(mark) > 0 && standsFree(wall, floor, guesser, cells);
  const isCoded = numberOf(wall.symbol) > 0 && /^(0|null)$/.test(floor.symbol) && !isMatrix(cells) && !(start && goal);
  const areCodesTheWay = () =>
    wallsLookLikeWays(cells.width, cells.height, (x, y) => symbolAt(cells, x, y) !== floor.symbol);
  if (!(walls.length === 1 && (isWalledIn || (isGuess && isWay()))) && !(isCoded && areCodesTheWay())) return;
  Object.assign(wall, { meaning: "floor", isClear: false });
  Object.assign(floor, { meaning: "wall", isClear: false });
}
