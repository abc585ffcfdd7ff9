/** What a grid's numbers are: walls and floor, costs, or a game's own codes. */
import type { LegendEntry } from "../container.ts";
import { BLANK, type Cells, numberOf } from "./cells.ts";
import { type Guesser, named } from "./guesser.ts";
import { LEAST_LAID_OUT } from "./layout.ts";
import { LEAST_COST, MOST_COST, wallValueOf } from "./symbols-option.ts";
import { isSureFloor } from "./vocabulary.ts";

/** A grid with fewer cells says too little by its proportions. */
const TELLING_SIZE = 20;

function guessBinary(guesser: Guesser, cells: Cells, wallValue: unknown): void {
  const wall = wallValueOf(wallValue);
  const [[walls], [floors]] = [guesser.left(named(wall)), guesser.left(named(wall === "1" ? "0" : "1"))];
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

export function guessNumbers(guesser: Guesser, cells: Cells, wallValue: unknown): void {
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
  const isStrange = ({ symbol }: LegendEntry) => !/^[\d<>^v]$/.test(symbol) && !isSureFloor(symbol);
  const areShapes = cells.isDrawn && !areCodes && guesser.left(isStrange).length > 0;
  if (areLabels || areShapes || areCoordinates) return;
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
  // A few numbers, of which a high one goes all the way round, are as likely tiles as costs.
  const frame = size >= LEAST_LAID_OUT && numbers.length <= 5 ? guesser.frame() : undefined;
  if (frame && others.includes(frame) && numberOf(frame.symbol) > 1 && !guesser.has("wall")) {
    guesser.settle(
      others.filter(({ count }) => count > 1),
      "wall",
      false,
    );
    guesser.settle([zeros, ones], "floor", false);
    return;
  }
  for (const entry of numbers) {
    const cost = numberOf(entry.symbol);
    if (cost <= 0 || cost > MOST_COST) guesser.settle([entry], "wall", cost <= 0);
    else guesser.settle([entry], cost === 1 ? "floor" : Math.max(cost, LEAST_COST), cost >= LEAST_COST);
  }
}
