/** A game's level has more than wall and floor: pieces of wall, and things that lie in its corridors and rooms. */
import type { LegendEntry } from "../container.ts";
import { type Cells, numberOf } from "./cells.ts";
import { byCount, type Guesser, isCommon, isLone, named, total } from "./guesser.ts";
import { largestPatch } from "./layout.ts";
import { MOST_GAPS, type Survey } from "./survey.ts";
import { isPickUp, isSureFloor, mayBeItem, mayBeWall, mayBlock } from "./vocabulary.ts";

const classOf = (symbol: string) => [/\d/, /\p{L}/u].findIndex((pattern) => pattern.test(symbol));

/** Round a matrix of 0 and 1, a border may have a code of its own. */
export function guessBorder(guesser: Guesser): void {
  const frame = guesser.frame();
  const inner = guesser.left((entry) => isCommon(entry) && entry !== frame).map(({ symbol }) => symbol);
  if (frame && inner.sort().join() === "0,1" && guesser.survey()?.atEdge([frame]) === frame.count)
    guesser.guess([frame], "wall");
}

/** Numbers of several kinds that together enclose the floor are a wall's shapes or textures, not costs. */
export function guessNumberedWalls(guesser: Guesser, cells: Cells): void {
  const numbers = guesser.left(({ symbol }) => /^\d\d?$/.test(symbol));
  const zeros = numbers.find(named("0"));
  const [floor = zeros] = guesser.left(({ symbol }) => isSureFloor(symbol)).sort(byCount);
  const pieces = numbers.filter((entry) => entry !== floor);
  if (!floor || pieces.length < 2 || pieces.every(isLone) || (floor.symbol === "." && !zeros)) return;
  if (floor.count < cells.indexes.length / (floor === zeros ? 3 : 10)) return;
  const [survey, frame] = [guesser.survey(), guesser.frame()];
  if (!survey || (frame && numbers.includes(frame)) || !survey.isEnclosed([floor])) return;
  const open = guesser.left((entry) => !pieces.includes(entry));
  const isJoinedUp = survey.sides(floor, open) >= floor.count;
  if (!isJoinedUp || survey.sides(floor, pieces) < 9 * survey.sides(floor, guesser.meaning("wall"))) return;
  // Where the edge is all of one number but for its gaps, the others are something else.
  const isMixed = floor !== zeros || pieces.filter((piece) => survey.atEdge([piece]) > 2).length > 1;
  if (!isMixed) return;
  guesser.guess(pieces, "wall");
  guesser.settle([floor], "floor");
}

/** What makes up the outer wall of an enclosed floor is wall. Returns those symbols. */
export function guessFramePieces(guesser: Guesser, survey: Survey): LegendEntry[] {
  const [floors, walls] = [guesser.meaning("floor"), guesser.meaning("wall")];
  if (10 * total(floors) < total(guesser.entries) || !survey.isEnclosed(floors)) return [];
  const pieces = guesser.left(
    (entry) => entry.count > 1 && (survey.atEdge([entry]) > MOST_GAPS || survey.corners.includes(entry)),
  );
  // If they also draw most of the inside, what passed for the wall may be something else.
  const isRival =
    walls.length > 0 && survey.atEdge(walls) === 0 && total(pieces) - survey.atEdge(pieces) > total(walls);
  if (isRival || (walls.length === 0 && !pieces.every(({ symbol }) => mayBeWall(symbol)))) return [];
  guesser.guess(pieces, "wall");
  return pieces;
}

/** Whether nearly all but the walls is in one piece, and the walls are enough to have parted it. */
function hangsTogether(guesser: Guesser, cells: Cells, walls: LegendEntry[]): boolean {
  const open = cells.indexes.length - total(walls);
  const isOpen = guesser.entries.map((entry) => !walls.includes(entry));
  return 3 * total(walls) >= cells.indexes.length && largestPatch(cells, isOpen) >= 0.95 * open;
}

/**
 * Things that are scattered over the floor, or that run along between walls, can be walked over. What no floor
 * touches fills the walls. `isPieced`: the wall has several symbols, so that another of their sort may be one more.
 */
export function guessItems(guesser: Guesser, survey: Survey, cells: Cells, isPieced: boolean): void {
  const walls = guesser.meaning("wall");
  const isCoded = guesser.meaning("floor").some(({ symbol }) => !Number.isNaN(numberOf(symbol)));
  const isEnclosed = survey.isEnclosed(guesser.meaning("floor"));
  const things = guesser.left(isCommon);
  // Words round a # are no level: they outnumber it.
  if (!cells.edges && total(things.filter((thing) => survey.isScattered(thing))) > 2 * total(walls)) return;
  const lacksStart = guesser.has("goal") && !guesser.has("start");
  // Beside a floor of dots or blanks, a number is as likely a cost; with no frame, the 1s may be the way.
  const hasCodes = isCoded && things.some(({ symbol }) => !Number.isNaN(numberOf(symbol)));
  const isAmongWays = hasCodes && (isEnclosed || (walls.length > 0 && hangsTogether(guesser, cells, walls)));
  const mayBe = ({ symbol }: LegendEntry) =>
    Number.isNaN(numberOf(symbol)) ? mayBeItem(symbol) && !(symbol === "S" && lacksStart) : isAmongWays;
  const shareOfWall = (thing: LegendEntry) => {
    const [walled, open] = [walls, guesser.meaning("floor")].map((others) => survey.sides(thing, others));
    return walled / (walled + open);
  };
  const isItem = (thing: LegendEntry) => {
    const share = shareOfWall(thing);
    if (cells.edges) return !mayBlock(thing.symbol) || survey.isScattered(thing);
    if (isPieced && walls.some(({ symbol }) => classOf(symbol) === classOf(thing.symbol)))
      return survey.isScattered(thing) && share < 1 / 3 && Number.isNaN(numberOf(thing.symbol));
    if (isEnclosed && survey.atEdge([thing]) > MOST_GAPS) return false;
    if (survey.isScattered(thing)) return !mayBlock(thing.symbol) || share >= 1 / 3;
    return isPickUp(thing.symbol) || (share >= 0.6 && !mayBlock(thing.symbol));
  };
  const isFilling = (thing: LegendEntry) =>
    thing.count < total(guesser.meaning("floor")) &&
    survey.sides(thing, guesser.entries) === survey.sides(thing, [thing, ...walls]);

  if (!cells.edges) guesser.guess(things.filter(isFilling), "wall");
  // A line's neighbours count once the scattered ones are known.
  for (const isScattered of [true, false]) {
    const some = things.filter((thing) => survey.isScattered(thing) === isScattered);
    guesser.guess(some.filter(mayBe).filter(isItem), "floor");
  }
  // One such line may be a drawn way, and a patch may be water.
  const lines = guesser.left(isCommon);
  const isTexture = (line: LegendEntry) => /^\d$/.test(line.symbol) && survey.isThin(line);
  if (isCoded && isEnclosed && lines.length > 1 && lines.every(isTexture)) guesser.guess(lines, "wall");
}
