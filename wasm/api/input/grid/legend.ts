/** What each symbol of a grid means: as the caller said, else as such symbols usually do, else it is a question. */
import type { Meaning } from "../../import-options.ts";
import type { LegendEntry } from "../container.ts";
import { BLANK, type Cells, MISSING } from "./cells.ts";
import { byCount, Guesser, isCommon, isLone, named } from "./guesser.ts";
import { guessFromLayout } from "./layout-meanings.ts";
import { guessBorder, guessNumberedWalls } from "./level-meanings.ts";
import { guessNumbers } from "./number-meanings.ts";
import { givenMeanings, listedWalls } from "./symbols-option.ts";
import {
  ENDPOINTS,
  isFloorSymbol,
  isLikelyFloor,
  isLikelyWall,
  isSureFloor,
  isWallSymbol,
  wordOf,
} from "./vocabulary.ts";
import { checkWayRound, guessByWays, guessInitials } from "./way-meanings.ts";

export interface SymbolOptions {
  symbols?: unknown;
  walls?: unknown;
  wallValue?: unknown;
}

/** Letters that run on from A past G are all labels, those that look like endpoints too. */
const LEAST_LABELS = 8;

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

/** The capitals that stand alone, from A up to the first that does not. */
function runOfLetters(guesser: Guesser): LegendEntry[] {
  const run: LegendEntry[] = [];
  for (const letter of "ABCDEFGHIJKLMNOPQRSTUVWXYZ") {
    const entry = guesser.left(named(letter)).find(isLone);
    if (!entry) break;
    run.push(entry);
  }
  return run;
}

function guessEndpoints(guesser: Guesser, { edges, symbols }: Cells): void {
  const isAtEdge = (entry: LegendEntry) => Boolean(guesser.survey()?.atEdge([entry]));
  const lone = (names: string[]) =>
    names.flatMap((name) =>
      guesser
        .left(({ symbol, count }) => count === 1 && wordOf(symbol) === name)
        .sort((a, b) => (a.symbol < b.symbol ? -1 : 1)),
    )[0];
  // Letters that run on from A and B are labels.
  const isLabelled = ["a", "b", "c", "d"].every((name) => lone([name]));
  const labels = runOfLetters(guesser);
  if (labels.length >= LEAST_LABELS) guesser.guess(labels, "floor");
  // An E in the outer wall is the exit, and a G inside is then gold or a ghost.
  const [exit, gold] = [lone(["e"]), lone(["g"])];
  if (exit && gold && lone(["s"]) && !guesser.has("goal") && guesser.frame() && isAtEdge(exit) && !isAtEdge(gold)) {
    guesser.guess([exit], "goal");
    guesser.guess([gold], "floor");
  }
  for (const [starts, goals] of isLabelled ? ENDPOINTS.slice(0, 1) : ENDPOINTS) {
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
  // Where there is somewhere to go and no one to go, a lone arrow is the player. Among dots it may be a staircase.
  const arrows = guesser.left(({ symbol }) => /^[<>^v]$/.test(symbol));
  const mayBePlayer = arrows.length === 1 && isLone(arrows[0]) && !symbols.includes(".") && guesser.frame();
  if (mayBePlayer && goals.length === 1 && !guesser.has("start")) guesser.guess(arrows, "start");
  // With no start, a G beside an E may be gold or a ghost, and the E an entrance.
  if (!guesser.has("goal") && !guesser.has("start") && goals.length > 1) guesser.settle(goals, "floor", false);
  if (!guesser.has("goal"))
    guesser.settle(goals.filter(({ count }) => count === 1 || guesser.has("start")).slice(0, 1), "goal");
}

/** One X among other walls marks a spot, which a lone start may be after. One x may be a slip of the hand. */
function guessWalls(guesser: Guesser, { edges }: Cells): void {
  // Beside walls of lines, one # is a mark.
  const isLined = ["-", "|"].every((line) => guesser.left(({ symbol, count }) => symbol === line && count > 4).length);
  guesser.settle(
    guesser.left(({ symbol, count }) => isWallSymbol(symbol) && !(isLined && count === 1 && symbol === "#")),
    "wall",
  );
  if (guesser.has("wall") && guesser.has("start") && !guesser.has("goal")) {
    guesser.settle(
      guesser.left(({ symbol, count }) => symbol === "X" && count === 1),
      "goal",
    );
  }
  // Where nothing else could be the floor, crosses mark the way.
  const common = guesser.left(isCommon);
  if (
    guesser.has("wall") &&
    !guesser.has("floor") &&
    common.length === 1 &&
    wordOf(common[0].symbol) === "x" &&
    common[0].count > 4
  )
    guesser.guess(common, "floor");
  // Scattered through a walled matrix, they lie on its floor.
  if (guesser.frame()?.symbol === "1" && guesser.left(named("0")).length > 0) {
    guesser.guess(
      guesser.left((entry) => wordOf(entry.symbol) === "x" && isCommon(entry) && guesser.survey()?.isScattered(entry)),
      "floor",
    );
  }
  const isOnlyWall =
    !edges &&
    !guesser.has("wall") &&
    guesser.left(({ symbol, count }) => symbol === "1" || (count > 1 && symbol !== "-" && isLikelyWall(symbol)))
      .length === 0;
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
    const [rarest] = sure.toSorted(byCount).reverse();
    if (rarest === frame && rarest.symbol !== BLANK) guesser.guess([rarest], "wall");
    guesser.settle([rarest], "wall", false);
  }
  guesser.settle(sure, "floor");
  const isLined = ["-", "|"].every((symbol) => guesser.left(named(symbol)).length > 0);
  if (isLined && !guesser.entries.some(({ symbol, meaning }) => meaning === "wall" && /^[#X%█]$/.test(symbol)))
    guesser.settle(
      guesser.left(({ symbol }) => /^[-|+]$/.test(symbol)),
      "wall",
    );
  // A map is not all wall.
  const hasInside = guesser.entries.some((entry) => entry !== frame && isCommon(entry));
  if (!guesser.has("wall") && frame && (guesser.has("floor") || (hasInside && !isLikelyFloor(frame.symbol))))
    guesser.settle([frame], "wall");
  if (
    !guesser.entries.some(({ symbol, meaning, isClear }) => isClear && meaning === "floor" && isFloorSymbol(symbol))
  ) {
    const likely = guesser.left(({ symbol }) => isLikelyFloor(symbol));
    guesser.settle(likely.sort(byCount).slice(0, 1), "floor");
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
    const unknown = guesser.left(isCommon);
    if (!guesser.has("floor") && unknown.length === 1 && frame?.meaning === "wall") guesser.settle(unknown, "floor");
  }
  const mayBeOneWay = cells.isDrawn && (guesser.has("start") || cells.symbols.includes("."));
  const arrows = guesser.left(({ symbol }) => /^[<>^v]$/.test(symbol));
  // In a walled level with no start, a lone < or > is a staircase.
  const areStairs = arrows.every((arrow) => isLone(arrow) && "<>".includes(arrow.symbol));
  if (areStairs && frame?.meaning === "wall" && !guesser.has("start")) guesser.guess(arrows, "floor");
  // One arrow in the outer wall points out a gap.
  const isInFrame =
    arrows.length === 1 && isLone(arrows[0]) && frame?.meaning === "wall" && guesser.survey()?.atEdge(arrows);
  if (isInFrame && mayBeOneWay && !cells.symbols.includes(".")) guesser.guess(arrows, "floor");
  if (mayBeOneWay) guesser.settle(arrows, "one-way");
}

/** For the preview to start from. */
function suggest(guesser: Guesser, { edges }: Cells): void {
  guesser.settle(guesser.left(named(MISSING)), "wall", false);
  const marks = guesser.left(isLone);
  const wanted = (["start", "goal"] as const).filter((meaning) => !guesser.has(meaning));
  if (marks.length === wanted.length)
    for (const [index, meaning] of wanted.entries()) guesser.settle([marks[index]], meaning, false);
  const rest = guesser.left().sort(byCount);
  if (!guesser.has("floor")) guesser.settle([rest.shift()], "floor", false);
  if (!edges && !guesser.entries.some(({ meaning }) => meaning === "wall"))
    guesser.settle([rest.shift()], "wall", false);
}

/**
 * The legend is in the order of `cells.symbols`, and `guessed` is the part of it that only the layout speaks for.
 * `known` holds what the file's own format says, which only the caller overrules.
 */
export function legendOf(
  cells: Cells,
  { symbols, walls, wallValue }: SymbolOptions,
  known?: (symbol: string) => Meaning | undefined,
): { legend: LegendEntry[]; guessed: LegendEntry[] } {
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
  const isTold = (symbols ?? listed ?? wallValue) !== undefined;
  if (wallValue === undefined) guessBorder(guesser);
  if (wallValue === undefined) guessByWays(guesser, cells);
  guessInitials(guesser, cells);
  guessWalls(guesser, cells);
  if (wallValue === undefined) guessNumberedWalls(guesser, cells);
  guessNumbers(guesser, cells, wallValue);
  guessTheRest(guesser, cells);
  guessFromLayout(guesser, cells, isTold);
  if (!isTold) checkWayRound(guesser, cells);
  suggest(guesser, cells);
  return { legend: guesser.entries, guessed: guesser.entries.filter((entry) => guesser.guessed.has(entry)) };
}
