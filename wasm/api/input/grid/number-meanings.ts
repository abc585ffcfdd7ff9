/** What a grid's numbers are: walls and floor, costs, or a game's own codes. */
import type { LegendEntry } from "../container.ts";
import { BLANK, type Cells, numberOf } from "./cells.ts";
import { byCount, type Guesser, isCommon, isLone, named, total } from "./guesser.ts";
import { isInFirstCorner, LEAST_LAID_OUT } from "./layout.ts";
import { LEAST_COST, MOST_COST, wallValueOf } from "./symbols-option.ts";
import { isSureFloor } from "./vocabulary.ts";

/** A grid with fewer cells says too little by its proportions. */
const TELLING_SIZE = 20;

const FEW_CODES = 6;

function guessBinary(guesser: Guesser, cells: Cells, wallValue: unknown): void {
  const wall = wallValueOf(wallValue);
  const [[walls], [floors]] = [guesser.left(named(wall)), guesser.left(named(wall === "1" ? "0" : "1"))];
  const hasGround = guesser.has("wall") && guesser.left(({ symbol, count }) => isSureFloor(symbol) && count > 4).length;
  const marks = [walls, floors].filter(Boolean);
  // Where other symbols are the wall and the floor, a lone digit marks something.
  if (hasGround && wallValue === undefined && marks.every(isLone) && guesser.left(named(BLANK)).length > 0) return;
  // Beside blanks and nothing else, a 0 is what was drawn.
  const isOnlyMark =
    !walls &&
    !guesser.has("wall") &&
    !cells.edges &&
    guesser.left(named(BLANK)).length > 0 &&
    guesser.left().length === 2;
  guesser.settle([floors], isOnlyMark ? "wall" : "floor", !isOnlyMark || cells.isDrawn || wallValue !== undefined);
  const hasOtherWalls = guesser.has("wall") && wallValue === undefined;
  const isCanonical =
    cells.isDrawn && !floors && cells.symbols.includes(".") && guesser.frame() !== walls && wallValue === undefined;
  if (isCanonical || (hasOtherWalls && !floors)) guesser.settle([walls], "floor");
  else guesser.settle([walls], "wall", !hasOtherWalls || guesser.entries.some(({ symbol }) => numberOf(symbol) > 1));
}

/** A game's codes on a floor of 0. Those that are not settled here are left to the layout. */
function guessCodes(guesser: Guesser, cells: Cells, numbers: LegendEntry[], wallValue: unknown): void {
  const [zeros, ones] = ["0", "1"].map((symbol) => numbers.find(named(symbol)));
  const others = numbers.filter((entry) => entry !== zeros && entry !== ones);
  const common = others.filter(isCommon);
  if (common.length > 0 && (!ones || isLone(ones)) && wallValue === undefined) {
    guesser.settle([zeros], "floor");
    // Beside another wall, they may be costs.
    if (guesser.has("wall")) return;
    // 255 is as often white paper as a wall.
    if (common.length === 1 && (common[0].symbol !== "255" || guesser.frame() === common[0]))
      guesser.guess(common, "wall");
    guesser.settle(common, "wall", false);
    return;
  }
  guessBinary(guesser, cells, wallValue);
  const wanted = (["start", "goal"] as const).filter((meaning) => !guesser.has(meaning));
  if (ones && others.length <= wanted.length && others.every((entry) => isLone(entry) && entry.symbol.length === 1)) {
    // The last is the goal, since a lone mark usually is.
    const marks = others.toSorted((a, b) => Number(b.symbol) - Number(a.symbol));
    // 2 and 3 are a convention. Of another pair, the one at the top left starts.
    if (marks.length === 2 && marks[0].symbol !== "3" && isInFirstCorner(cells, marks[0].symbol)) marks.reverse();
    for (const mark of marks) guesser.settle([mark], wanted.pop() ?? "floor");
  }
}

/** Whether the numbers are codes rather than costs: 2 and 3 for the endpoints of a matrix, or 255 for its walls. */
function areCodes(guesser: Guesser, { width, height }: Cells, numbers: LegendEntry[]): boolean {
  const size = width * height;
  const [zeros, ones] = ["0", "1"].map((symbol) => numbers.find(named(symbol)));
  if (!zeros) return false;
  const others = numbers.filter((entry) => entry !== zeros && entry !== ones);
  const isOneRoom = ones?.count === 2 * (width + height) - 4 && guesser.frame() === ones;
  if (size < TELLING_SIZE) return isOneRoom && guesser.has("start") && others.length === 1 && isLone(others[0]);
  if (ones && guesser.frame() === ones && numbers.length <= FEW_CODES) return true;
  if (zeros.count < size / 5)
    return zeros.count > 2 && others.length <= 2 && others.every(isLone) && guesser.survey()?.atEdge([zeros]) === 0;
  return (
    (others.length <= 3 && others.every(isLone)) ||
    (numbers.length <= 5 && numbers.filter(isCommon).length === 2) ||
    zeros.count > 0.6 * size ||
    (ones !== undefined && (guesser.frame() === ones || zeros.count + ones.count >= 0.85 * size))
  );
}

/** A few numbers are as likely tiles as costs if a high one goes all the way round, or two stand alone as endpoints do. */
function guessTiles(guesser: Guesser, { indexes: { length: size } }: Cells, numbers: LegendEntry[]): boolean {
  if (size < LEAST_LAID_OUT || numbers.length > 5) return false;
  const [frame, common] = [guesser.frame(), numbers.filter(isCommon)];
  if (!frame || !numbers.includes(frame) || numberOf(frame.symbol) <= 1 || guesser.has("wall")) {
    const isShared = common.length === 2 && common.every(({ count }) => count >= size / 5);
    return isShared && numbers.length === 4 && !guesser.has("start");
  }
  const grounds = common.length <= 2 ? common : common.filter(({ count }) => count >= size / 20);
  if (grounds.length <= 2) {
    guesser.guess([frame], "wall");
    guesser.guess(grounds, "floor");
    return true;
  }
  for (const entry of common) guesser.settle([entry], numberOf(entry.symbol) > 1 ? "wall" : "floor", false);
  return true;
}

/** Numbers that count up from 0, where two fill most of the map, are a game's tiles more often than costs. */
function guessNumberedTiles(guesser: Guesser, { indexes: { length: size } }: Cells, numbers: LegendEntry[]): boolean {
  const [first, second] = numbers.toSorted(byCount);
  const zeros = numbers.find(named("0"));
  if (size < LEAST_LAID_OUT || !zeros || numbers.length > FEW_CODES || guesser.has("wall")) return false;
  const isCounted = numbers.every(({ symbol }) => /^[0-5]$/.test(symbol) && Number(symbol) <= numbers.length + 1);
  if (!isCounted || first.count + second.count < 0.8 * size) return false;
  const floor = [first, second].find((entry) => entry !== zeros);
  const isSure = guesser.frame() === zeros && [first, second].includes(zeros);
  if (isSure && floor) {
    guesser.guess([zeros], "wall");
    guesser.guess([floor], "floor");
  }
  guesser.settle([zeros], "wall", false);
  return true;
}

/** Where higher numbers go all round a floor of 0 and 1, they may be the shapes of its walls. */
function suggestShapes(guesser: Guesser, { indexes: { length: size } }: Cells, numbers: LegendEntry[]): boolean {
  const [ones, shapes] = [numbers.find(named("1")), numbers.filter(({ symbol }) => numberOf(symbol) > 1)];
  if (!ones || ones.count < size / 6 || shapes.length < 4 || !numbers.some(named("0"))) return false;
  const survey = guesser.survey();
  if (survey?.atEdge([ones]) !== 0 || survey.atEdge(shapes) <= survey.atEdge(numbers) / 2) return false;
  // After the floor and its dots, the next number is often a larger dot.
  const isItem = (shape: LegendEntry) =>
    shape.symbol === "2" && survey.atEdge([shape]) === 0 && survey.isScattered(shape);
  guesser.settle(
    shapes.filter((shape) => !isItem(shape)),
    "wall",
    false,
  );
  guesser.settle(numbers, "floor", false);
  return true;
}

export function guessNumbers(guesser: Guesser, cells: Cells, wallValue: unknown): void {
  const numbers = guesser.left(({ symbol }) => !Number.isNaN(numberOf(symbol)));
  const others = numbers.filter(({ symbol }) => symbol !== "0" && symbol !== "1");
  const [zeros, ones] = ["0", "1"].map((symbol) => numbers.find(named(symbol)));
  if (others.length === 0) {
    guessBinary(guesser, cells, wallValue);
    return;
  }
  // Beside negative walls, 0 is the floor if it outnumbers all that could be costs.
  const negatives = others.filter(({ symbol }) => numberOf(symbol) < 0);
  const positives = numbers.filter(({ symbol }) => numberOf(symbol) > 0);
  if (zeros && zeros.count > total(positives) && total(negatives) >= Math.max(1, ones?.count ?? 0)) {
    guesser.settle(negatives, "wall");
    guesser.settle([zeros], "floor");
    return;
  }

  const isNumbering =
    numbers.length >= 10 && numbers.every((entry) => isLone(entry) && numberOf(entry.symbol) <= numbers.length);
  if (isNumbering && !zeros && guesser.entries.some(isCommon)) {
    guesser.guess(numbers, "floor");
    return;
  }
  const hasFloor = guesser.guessed.size > 0 || (cells.isDrawn && !zeros && guesser.left(named(BLANK)).length > 0);
  const areLabels = hasFloor && numbers.every(isLone);
  const areCoordinates = cells.width <= 4 && cells.height >= 5 * cells.width && cells.width > 1 && numbers.length >= 6;
  if (areLabels || areCoordinates) return;
  if (areCodes(guesser, cells, numbers)) {
    guessCodes(guesser, cells, numbers, wallValue);
    return;
  }
  const isStrange = ({ symbol }: LegendEntry) => !/^[\d<>^v]$/.test(symbol) && !isSureFloor(symbol);
  const areShapes =
    cells.isDrawn && guesser.left((entry) => isStrange(entry) || (zeros && entry.symbol === BLANK)).length > 0;
  if (areShapes || guessTiles(guesser, cells, numbers) || guessNumberedTiles(guesser, cells, numbers)) return;
  if (suggestShapes(guesser, cells, numbers)) return;
  // A route's first or last cell may be free, where no other is.
  const ends = [0, cells.indexes.length - 1].filter((cell) => guesser.entries[cells.indexes[cell]] === zeros);
  if (zeros?.count === ends.length && numbers.length >= 8 && cells.indexes.length >= LEAST_LAID_OUT)
    guesser.guess([zeros], "floor");
  for (const entry of numbers) {
    const cost = numberOf(entry.symbol);
    if (cost <= 0 || cost > MOST_COST) guesser.settle([entry], "wall", cost <= 0);
    else guesser.settle([entry], cost === 1 ? "floor" : Math.max(cost, LEAST_COST), cost >= LEAST_COST);
  }
}
