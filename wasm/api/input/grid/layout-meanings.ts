/** What symbols of no usual meaning are, judged by how many there are and where they stand. */
import type { Meaning } from "../../import-options.ts";
import type { LegendEntry } from "../container.ts";
import { type Cells, MISSING, numberOf } from "./cells.ts";
import { byCount, type Guesser, isCommon } from "./guesser.ts";
import { endsOfLine, LEAST_FRAMED, LEAST_LAID_OUT, neighboursOf, rimOf } from "./layout.ts";
import { guessFramePieces, guessItems } from "./level-meanings.ts";
import { isPlayer, isPrize, isTrailSymbol, mayBeItem, mayBeWall, startLikeness } from "./vocabulary.ts";

const LEAST_MARKED = 9;

const isMissing = ({ symbol }: LegendEntry) => symbol === MISSING;

const looksLike = (endpoint: Meaning, { symbol }: LegendEntry) =>
  endpoint === "start" ? startLikeness(symbol) > 1 : startLikeness(symbol) < 0;

/** A map is made of wall and floor: where one is known, the other symbol that fills much of it is the other. */
function guessGround(guesser: Guesser, { indexes, edges }: Cells): void {
  const [common, next] = guesser.left(isCommon).sort(byCount);
  if (edges || !common || common.count < indexes.length / 10 || (next && common.count < 3 * next.count)) return;
  // Beside crosses, either may be the wall.
  const isRivalWall = /^w$/i.test(common.symbol) && guesser.meaning("wall").every(({ symbol }) => /^x$/i.test(symbol));
  if (guesser.has("wall") && !guesser.has("floor") && !isRivalWall) guesser.guess([common], "floor");
  const hasFloor = guesser.entries.some(({ isClear, meaning }) => isClear && /^(floor|\d)/.test(String(meaning)));
  const isLined = !next || guesser.survey()?.isScattered(common) === false;
  if (hasFloor && !guesser.has("wall") && mayBeWall(common.symbol) && isLined) guesser.guess([common], "wall");
}

/** A solution that was drawn in runs from one mark, or gap in the frame, to another. */
function guessTrail(guesser: Guesser, cells: Cells): void {
  const [trail, ...others] = guesser.left(isCommon);
  if (!trail || others.length > 0 || !isTrailSymbol(trail.symbol)) return;
  const gaps = new Set(guesser.frame()?.meaning === "wall" ? rimOf(cells) : []);
  const isAtMark = (end: number) =>
    gaps.has(end) || neighboursOf(cells, end).some((next) => guesser.entries[cells.indexes[next]].count === 1);
  if (endsOfLine(cells, guesser.entries.indexOf(trail))?.every(isAtMark)) guesser.guess([trail], "floor");
}

/** Symbols that stand alone are the endpoints, if there is one for each that is missing or their look says which. */
function guessMarks(guesser: Guesser, isTold: boolean, isLevel: boolean): void {
  const marks = guesser.left();
  if (marks.some(({ symbol }) => symbol.length > 2 && Number.isNaN(numberOf(symbol)))) return;
  const wanted = (["start", "goal"] as const).filter((endpoint) => !guesser.has(endpoint));
  const isMarked = (endpoint: Meaning) => marks.some((mark) => looksLike(endpoint, mark));
  // Among other things, they may as well be a key and a door.
  if (isLevel && (marks.length !== wanted.length || !wanted.every(isMarked))) return;
  const [goal] = guesser.meaning("goal");
  const spelling = [goal, ...marks].map((entry) => entry?.symbol.toLowerCase()).join("");
  // Beside an x for the exit, an e is the entrance.
  if (spelling === "ex" && goal?.count === 1 && wanted.length === 1 && !isTold) {
    goal.meaning = "start";
    guesser.guess(marks, "goal");
  } else if (marks.length === wanted.length) {
    marks.sort((a, b) => startLikeness(b.symbol) - startLikeness(a.symbol) || numberOf(a.symbol) - numberOf(b.symbol));
    // A number in the first cell is the start, however high it is.
    if (marks[1] === guesser.entries[0] && !Number.isNaN(numberOf(marks[1].symbol))) marks.reverse();
    for (const [index, endpoint] of wanted.entries()) guesser.guess([marks[index]], endpoint);
  } else if (marks.length === 1 && wanted.length === 2 && wanted.some(isMarked)) {
    guesser.guess(marks, isMarked("start") ? "start" : "goal");
  }
}

/** In a grid too small to have a layout, the marks must look like the endpoints that are missing. */
function guessPlainMarks(guesser: Guesser): void {
  const roleOf = (mark: LegendEntry) =>
    looksLike("start", mark) ? "start" : looksLike("goal", mark) && !/^x$/i.test(mark.symbol) ? "goal" : "floor";
  const marks = guesser.left();
  const roles = new Set(marks.map(roleOf));
  if (!guesser.has("wall") || !guesser.has("floor") || marks.some(isCommon) || roles.size < marks.length) return;
  if ([...roles].some((role) => guesser.has(role))) return;
  for (const mark of marks) guesser.guess([mark], roleOf(mark));
}

/** Among other things, a lone symbol is an endpoint only if it plainly is one. The rest lie on the floor. */
function guessLoneItems(guesser: Guesser, isLevel: boolean): void {
  const symbols = guesser.entries.map(({ symbol }) => symbol.toLowerCase());
  const isUnique = (symbol: string) => symbols.filter((each) => each === symbol.toLowerCase()).length === 1;
  const pick = (endpoint: Meaning, looksIt: (symbol: string) => boolean) => {
    const marks = guesser.left(({ symbol }) => looksIt(symbol) && isUnique(symbol));
    if (!guesser.has(endpoint) && marks.length === 1) guesser.guess(marks, endpoint);
  };
  pick("start", isPlayer);
  if (guesser.has("start")) pick("goal", isPrize);
  // If these marks are all there is, both endpoints are among them, and only the author knows which.
  if (!isLevel && !guesser.has("start") && guesser.left().length > 1) return;
  // A start and a goal at the edge are plainly the way in and the way out.
  const ends = [...guesser.meaning("start"), ...guesser.meaning("goal")];
  const areDoors = ends.length === 2 && guesser.survey()?.atEdge(ends) === 2;
  const isRival = ({ symbol }: LegendEntry) =>
    /^[SGEF]$/.test(symbol) || (isPlayer(symbol) && isUnique(symbol) && !areDoors);
  guesser.guess(
    guesser.left((entry) => mayBeItem(entry.symbol) && !isRival(entry)),
    "floor",
  );
}

/** Beside an S and further things, a D may be the destination, a door, or in French the start. */
function doubtLoneD(guesser: Guesser): void {
  const entryOf = (symbol: string) => guesser.entries.find((entry) => entry.symbol === symbol && entry.count === 1);
  const [mark, hasPlainGoal] = [entryOf("D"), guesser.meaning("goal").some(({ symbol }) => /^[GE]$/i.test(symbol))];
  if (mark && entryOf("S") && !hasPlainGoal) mark.isClear = false;
}

/** One strange cell in what is otherwise the canonical text is as likely a slip of the hand. */
const isSlip = (guesser: Guesser, { isDrawn, symbols }: Cells) =>
  isDrawn &&
  symbols.includes("#") &&
  guesser.left().length === 1 &&
  symbols.filter((symbol) => !/^[.#SGE1-9]$/.test(symbol)).length === 1;

/** `isTold`: the caller gave meanings, so none that is settled may change. */
export function guessFromLayout(guesser: Guesser, cells: Cells, isTold: boolean): void {
  if (guesser.left().length === 0 || guesser.left(isMissing).length > 0) return;
  const least = cells.edges || guesser.frame() ? LEAST_FRAMED : LEAST_LAID_OUT;
  if (cells.indexes.length < least) {
    if (cells.indexes.length >= LEAST_FRAMED && guesser.left().length === 1) guessGround(guesser, cells);
    if (cells.indexes.length >= LEAST_MARKED && !isSlip(guesser, cells)) guessPlainMarks(guesser);
    return;
  }
  guessGround(guesser, cells);
  // A # or % that stands alone may be a mark itself, and then the walls are not known.
  if (guesser.meaning("wall").some(({ symbol, count }) => count === 1 && /^[#%]$/.test(symbol))) return;
  const survey = guesser.survey();
  const pieces = survey && !cells.edges ? guessFramePieces(guesser, survey) : [];
  if (!cells.edges && !(guesser.has("wall") && guesser.has("floor"))) return;
  guessTrail(guesser, cells);

  const isLevel = guesser.left(isCommon).length > 0;
  const isPieced = pieces.length > 0 && guesser.meaning("wall").length > 1;
  if (survey) guessItems(guesser, survey, cells, isPieced);
  if (guesser.left(isCommon).length > 0) return;
  guessMarks(guesser, isTold, isLevel);
  if (isLevel || !isSlip(guesser, cells)) guessLoneItems(guesser, isLevel);
  if (!isTold && guesser.meaning("floor").length > 1) doubtLoneD(guesser);
  // Among a level's things, several of G are its ghosts or its gold.
  const ghosts = guesser.meaning("goal").find(({ symbol, count }) => count > 1 && symbol.toLowerCase() === "g");
  if (ghosts && isLevel && !isTold && !cells.edges) {
    ghosts.meaning = "floor";
    guesser.guessed.add(ghosts);
  }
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
