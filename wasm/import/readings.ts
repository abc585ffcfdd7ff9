/** From a grid's cells to its readings: the one that is certain, or the few that are worth offering. */
import { MAX_MAP_SIDE } from "../api/generated/constants.ts";
import { InputError } from "../api/input-error.ts";
import type { AnyOptions } from "../api/types.ts";
import { type Cells, NUMBERS, numberOf, overLimit, type Proposal } from "./cells.ts";
import { endpointsAmong, isUsualFloor, isUsualWall, legendOf, type SymbolCounts } from "./conventions.ts";
import { givenEndpoints, type Placement, placementsOf } from "./endpoints.ts";
import { type LegendEntry, type Puzzle, withProposal } from "./format.ts";
import { legendInWords, nameOf, placeOfSymbol, puzzleOf } from "./map-text.ts";
import { type Steps, WorkMeter } from "./steps.ts";
import { suggestLegends, unexpressedBy } from "./suggestions.ts";
import { isCost, symbolsOptionOf } from "./symbols-option.ts";
import { listed } from "./wording.ts";

function* countSymbols({ symbols, indexes, values, width }: Cells): Steps<SymbolCounts> {
  const [counts, unlisted, meter] = [
    new Uint32Array(symbols.length),
    values ? symbols.indexOf(NUMBERS) : -1,
    new WorkMeter(),
  ];
  let areValuesCosts = true;
  for (let first = 0; first < indexes.length; first += width) {
    for (let cell = first; cell < first + width; cell++) {
      counts[indexes[cell]]++;
      if (values && indexes[cell] === unlisted && !isCost(values[cell])) areValuesCosts = false;
    }
    if (meter.shouldPause(width >> 2)) yield;
  }
  return { counts, areValuesCosts };
}

function floorPlacements(cells: Cells, legend: LegendEntry[], options: AnyOptions): Placement[] {
  const isOpen = (point?: number[]) =>
    !point || legend[cells.indexes[point[1] * cells.width + point[0]]].meaning !== "wall";
  return placementsOf(cells, options).filter(({ start, goal }) => isOpen(start) && isOpen(goal));
}

/** The file's pairs are used if they fit the floor in just one order, and are otherwise reported as skipped. */
function* certainReading(cells: Cells, legend: LegendEntry[], options: AnyOptions): Steps<Puzzle> {
  const placements = floorPlacements(cells, legend, options);
  const isDrawn = ["start", "goal"].every((role) => legend.some(({ meaning }) => meaning === role));
  const why =
    placements.length > 1
      ? "they may have the row or the column first (the option pairOrder says which)"
      : "they are not on the floor";
  const isSkipped = cells.ends && placements.length !== 1 && !isDrawn && !givenEndpoints(options);
  const notes = isSkipped ? [...cells.notes, `Skipped the start and goal that the file gives: ${why}.`] : cells.notes;
  return yield* puzzleOf({ ...cells, notes }, legend, placements.length === 1 ? placements[0] : undefined, options);
}

/** `wallValue` is the shorter way to say it, where that says it all. */
function optionsGiving(
  suggested: LegendEntry[],
  cells: Cells,
  symbolCounts: SymbolCounts,
  options: AnyOptions,
): AnyOptions {
  const gives = (wallValue: number) =>
    legendOf(cells, symbolCounts, { ...options, wallValue }).every(
      ({ meaning, isCertain }, index) => isCertain && meaning === suggested[index].meaning,
    );
  const wallValue = options.wallValue === undefined ? [1, 0].find(gives) : undefined;
  return wallValue === undefined ? { symbols: symbolsOptionOf(suggested) } : { wallValue };
}

/** The symbols to name in a question: those that a usual wall, a usual floor and a pair of endpoints leave. */
function unknownSymbolsIn(legend: LegendEntry[]): LegendEntry[] {
  const unclear = legend.filter(({ isCertain }) => !isCertain);
  const commonest = unclear.toSorted((a, b) => b.count - a.count);
  const usual = [isUsualWall, isUsualFloor].map((isUsual) => commonest.find(({ symbol }) => isUsual(symbol)));
  const marks = endpointsAmong(unclear, () => false);
  const rest = unclear.filter((entry) => !usual.includes(entry) && !marks.has(entry));
  const words = rest.filter(({ symbol }) => Number.isNaN(numberOf(symbol)) && symbol !== NUMBERS);
  const noCosts = rest.length > 4 ? rest.filter(({ symbol }) => !isCost(numberOf(symbol))) : [];
  return [words, noCosts, rest].find(({ length }) => length > 0) ?? unclear;
}

export interface Readings {
  readings: Puzzle[];
  /** If none is certain: the symbols that are in doubt, and the place of the first. */
  ambiguity?: InputError;
}

export function* readingsOf(cells: Cells, options: AnyOptions): Steps<Readings> {
  if (cells.height > MAX_MAP_SIDE) throw overLimit(cells.height, "rows", cells.placeOf(0, MAX_MAP_SIDE));
  const symbolCounts = yield* countSymbols(cells);
  const legend = legendOf(cells, symbolCounts, options);
  const chosenBy = (puzzle: Puzzle, proposal?: Proposal) => {
    const own = proposal ? withProposal(puzzle, proposal) : puzzle;
    return cells.proposal ? withProposal(own, cells.proposal) : own;
  };
  if (legend.every(({ isCertain }) => isCertain)) {
    return { readings: [chosenBy(yield* certainReading(cells, legend, options))] };
  }

  const given = givenEndpoints(options);
  const [first] = placementsOf(cells, options);
  const endpoints = given ?? [first?.start, first?.goal].filter((point) => point !== undefined);
  const unexpressed = unexpressedBy(legend);
  const readings: Puzzle[] = [];
  for (const suggested of suggestLegends(cells, legend, endpoints)) {
    const own = optionsGiving(suggested, cells, symbolCounts, options);
    const words = legendInWords(suggested) + (unexpressed ? `; the ${unexpressed} are ignored` : "");
    const label = words.replace(/^\p{Ll}/u, (letter) => letter.toUpperCase());
    const placements = given ? [] : floorPlacements(cells, suggested, options);
    const orders = placements.length > 1 ? placements.map(({ order }) => order) : [undefined];
    for (const pairOrder of orders) {
      const more = { ...own, ...(pairOrder && { pairOrder }) };
      const puzzle = yield* certainReading(cells, suggested, { ...options, ...more });
      const order = pairOrder ? `; the start and goal with the ${pairOrder.replace("-", " ")}` : "";
      readings.push(chosenBy(puzzle, { label: label + order, options: more }));
    }
  }
  const unknown = unknownSymbolsIn(legend);
  const found = listed(unknown.map(nameOf));
  const rules = unexpressed ? `. Its letters look like ${unexpressed}, so this grid needs rules of its own` : "";
  const place = placeOfSymbol(cells, legend.indexOf(unknown[0]));
  return {
    readings,
    ambiguity: new InputError(`found ${found}, whose meaning is not clear${rules}`, { ...place, found }),
  };
}
