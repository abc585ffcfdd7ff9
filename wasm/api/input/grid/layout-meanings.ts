/** What symbols of no usual meaning are, judged by how many there are and where they stand. */
import type { Meaning } from "../../import-options.ts";
import type { LegendEntry } from "../container.ts";
import { type Cells, numberOf } from "./cells.ts";
import { type Guesser, named } from "./guesser.ts";
import { areJoined, endsOfLine, LEAST_LAID_OUT, neighboursOf, rimOf } from "./layout.ts";
import { isTrailSymbol, mayBeWall, startLikeness } from "./vocabulary.ts";

const meaning = (guesser: Guesser, wanted: Meaning) =>
  guesser.entries.filter((entry) => entry.isClear && entry.meaning === wanted);

const firstCellOf = ({ indexes, symbols }: Cells, { symbol }: LegendEntry) => indexes.indexOf(symbols.indexOf(symbol));

/** A map is made of wall and floor: where one is known, the only other symbol that fills much of it is the other. */
function guessGround(guesser: Guesser, { indexes, edges }: Cells): void {
  const [common, ...others] = guesser.left(({ count }) => count > 1);
  if (edges || !common || others.length > 0 || common.count < indexes.length / 10) return;
  if (guesser.has("wall") && !guesser.has("floor")) guesser.settle([common], "floor");
  if (guesser.has("floor") && !guesser.has("wall") && mayBeWall(common.symbol)) guesser.settle([common], "wall");
}

/** Between walls, `-` and `|` may draw the passages: each then has an open cell at either end. */
function guessPassages(guesser: Guesser, { symbols, indexes, width }: Cells): void {
  const strokes = ["-", "|"].flatMap((symbol) => guesser.left(named(symbol)));
  const isRoom = (cell: number) => {
    const entry = guesser.entries[indexes[cell]];
    return entry !== undefined && entry.meaning !== "wall" && !strokes.includes(entry);
  };
  const joinsRooms = (index: number, cell: number) => {
    const step = symbols[index] === "-" ? 1 : symbols[index] === "|" ? width : 0;
    return step === 0 || (isRoom(cell - step) && isRoom(cell + step));
  };
  if (strokes.length === 2 && strokes.every(({ count }) => count > 1) && indexes.every(joinsRooms))
    guesser.settle(strokes, "floor");
}

/** A solution that was drawn in runs from one mark, or gap in the frame, to another. */
function guessTrail(guesser: Guesser, cells: Cells): void {
  const [trail, ...others] = guesser.left(({ count }) => count > 1);
  if (!trail || others.length > 0 || !isTrailSymbol(trail.symbol)) return;
  const gaps = new Set(guesser.frame()?.meaning === "wall" ? rimOf(cells) : []);
  const isAtMark = (end: number) =>
    gaps.has(end) || neighboursOf(cells, end).some((next) => guesser.entries[cells.indexes[next]].count === 1);
  if (endsOfLine(cells, guesser.entries.indexOf(trail))?.every(isAtMark)) guesser.settle([trail], "floor");
}

/** Symbols that stand alone are the endpoints, if there is one for each that is missing or their look says which. */
function guessMarks(guesser: Guesser, isTold: boolean): void {
  const marks = guesser.left();
  const hasLoneWall = meaning(guesser, "wall").some(({ symbol, count }) => count === 1 && /^[#%]$/.test(symbol));
  if (hasLoneWall || marks.some(({ symbol, count }) => count > 1 || symbol.length > 2)) return;
  const wanted = (["start", "goal"] as const).filter((endpoint) => !guesser.has(endpoint));
  const [goal] = meaning(guesser, "goal");
  const spelling = [goal, ...marks].map((entry) => entry?.symbol.toLowerCase()).join("");
  // Beside an x for the exit, an e is the entrance.
  if (spelling === "ex" && goal?.count === 1 && wanted.length === 1 && !isTold) {
    goal.meaning = "start";
    guesser.settle(marks, "goal");
  } else if (marks.length === wanted.length) {
    marks.sort((a, b) => startLikeness(b.symbol) - startLikeness(a.symbol) || numberOf(a.symbol) - numberOf(b.symbol));
    for (const [index, endpoint] of wanted.entries()) guesser.settle([marks[index]], endpoint);
  } else if (marks.length === 1 && wanted.length === 2 && startLikeness(marks[0].symbol) !== 0) {
    guesser.settle(marks, startLikeness(marks[0].symbol) > 0 ? "start" : "goal");
  }
}

/** Returns the symbols that it settled. `isTold`: the caller gave meanings, so none that is settled may change. */
export function guessFromLayout(guesser: Guesser, cells: Cells, isTold: boolean): LegendEntry[] {
  const unknown = guesser.left();
  if (unknown.length === 0 || cells.indexes.length < LEAST_LAID_OUT) return [];
  guessGround(guesser, cells);
  if (!cells.edges && !(guesser.has("wall") && guesser.has("floor"))) return [];
  guessPassages(guesser, cells);
  guessTrail(guesser, cells);
  guessMarks(guesser, isTold);
  return unknown.filter(({ isClear }) => isClear);
}

/**
 * Some people draw the way and leave the walls blank. It shows when only the supposed walls join the start to the
 * goal, and then a reading that rests on a guess becomes a question.
 */
export function checkWayRound(guesser: Guesser, cells: Cells, isGuessed: boolean): void {
  const [[start], [goal], walls, floors] = (["start", "goal", "wall", "floor"] as const).map((each) =>
    meaning(guesser, each),
  );
  if (!start || goal?.count !== 1 || walls.length !== 1 || floors.length !== 1) return;
  if (cells.edges || cells.indexes.length < LEAST_LAID_OUT) return;
  const [[wall], [floor], frame] = [walls, floors, guesser.frame()];
  if (frame === wall || !(isGuessed || numberOf(goal.symbol) > 1)) return;
  const isJoinedWithout = (barrier: LegendEntry) =>
    areJoined(
      cells,
      firstCellOf(cells, start),
      firstCellOf(cells, goal),
      guesser.entries.map((entry) => entry !== barrier),
    );
  if (isJoinedWithout(wall) || !isJoinedWithout(floor)) return;
  Object.assign(wall, { meaning: "floor", isClear: false });
  Object.assign(floor, { meaning: "wall", isClear: false });
}

/** The one gap in the wall round a map, apart from any endpoint that stands in that wall. */
export function onlyGap(cells: Cells, meanings: Meaning[]): number | undefined {
  if (cells.edges)
    return cells.doors?.length === 1 && meanings[cells.indexes[cells.doors[0]]] === "floor"
      ? cells.doors[0]
      : undefined;
  if (cells.indexes.length < LEAST_LAID_OUT || Math.min(cells.width, cells.height) < 3) return undefined;
  const gaps = rimOf(cells).filter((cell) => !/wall|start|goal/.test(String(meanings[cells.indexes[cell]])));
  return gaps.length === 1 ? gaps[0] : undefined;
}
