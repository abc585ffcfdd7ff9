/** Which of a map's two main symbols is the floor, judged by where each of them leads. */
import type { LegendEntry } from "../container.ts";
import { type Cells, numberOf } from "./cells.ts";
import type { Guesser } from "./guesser.ts";
import { areJoined, firstCellOf, LEAST_LAID_OUT, largestPatch, rimOf } from "./layout.ts";
import { isFloorSymbol, isLikelyWall, isUsualWall, mayBeWall } from "./vocabulary.ts";

const byCount = (a: LegendEntry, b: LegendEntry) => b.count - a.count;

/** The one that alone joins two marks. A frame joins any two, so it counts only where it reaches inside. */
function wayBetween([from, to]: LegendEntry[], grounds: LegendEntry[], guesser: Guesser, cells: Cells) {
  const frame = guesser.frame();
  const ways = grounds.filter((ground) =>
    areJoined(
      cells,
      firstCellOf(cells, from.symbol),
      firstCellOf(cells, to.symbol),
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
function isPlainlyTheWay({ symbol, count }: LegendEntry, marks: LegendEntry[], cells: Cells): boolean {
  const { width, height, symbols } = cells;
  const [from, to] = marks.map((mark) => firstCellOf(cells, mark.symbol));
  const apart = Math.abs((from % width) - (to % width)) + Math.abs(Math.floor(from / width) - Math.floor(to / width));
  return 3 * apart >= width + height && largestPatch(cells, symbols.indexOf(symbol)) >= 0.75 * count;
}

/** For a map of two symbols and a few marks. It leaves them alone if it would only say what they usually mean. */
export function guessByWays(guesser: Guesser, cells: Cells): void {
  const { length: size } = cells.indexes;
  const grounds = guesser.entries.filter(({ count }) => count > 1);
  if (cells.edges || size < LEAST_LAID_OUT || grounds.length !== 2) return;
  if (grounds.some(({ count, isClear }) => isClear || count < size / 10)) return;
  const isCost = ({ symbol }: LegendEntry) => numberOf(symbol) > 1;
  if (grounds.some(isCost) && !grounds.some(({ symbol }) => symbol === "0")) return;

  const marks = guesser.entries.filter(({ count }) => count === 1);
  const floor =
    (marks.length === 2 ? wayBetween(marks, grounds, guesser, cells) : undefined) ??
    corridorsAmong(grounds, guesser, cells);
  const wall = grounds.find((ground) => ground !== floor);
  if (!floor || !wall || isUsualWall(floor.symbol) || isUsualWall(wall.symbol) || !mayBeWall(wall.symbol)) return;
  if (isFloorSymbol(floor.symbol) && (wall.symbol === "1" || isLikelyWall(wall.symbol))) return;
  const isUnusual = floor.symbol === "1" || (isLikelyWall(floor.symbol) && wall !== guesser.frame());
  if (isUnusual && !isPlainlyTheWay(floor, marks, cells)) return;
  guesser.guess([wall], "wall");
  guesser.guess([floor], "floor");
}

/**
 * Some people draw the way and leave the walls blank. It shows when only the supposed walls join the start to the
 * goal, and then a reading that rests on a guess becomes a question.
 */
export function checkWayRound(guesser: Guesser, cells: Cells): void {
  const [[start], [goal], walls, floors] = (["start", "goal", "wall", "floor"] as const).map((each) =>
    guesser.meaning(each).sort(byCount),
  );
  if (!start || goal?.count !== 1 || walls.length !== 1 || floors.length === 0) return;
  if (cells.edges || cells.indexes.length < LEAST_LAID_OUT) return;
  const [[wall], [floor], frame] = [walls, floors, guesser.frame()];
  if (frame === wall || !(guesser.guessed.size > 0 || numberOf(goal.symbol) > 1)) return;
  const isJoinedWithout = (barrier: LegendEntry) =>
    areJoined(
      cells,
      firstCellOf(cells, start.symbol),
      firstCellOf(cells, goal.symbol),
      guesser.entries.map((entry) => entry !== barrier),
    );
  if (isJoinedWithout(wall) || !isJoinedWithout(floor)) return;
  Object.assign(wall, { meaning: "floor", isClear: false });
  Object.assign(floor, { meaning: "wall", isClear: false });
}
