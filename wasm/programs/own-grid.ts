/**
 * A search that has its own neighbours, such as `astar(grid, start, goal)`. Its conventions are found by calling it on
 * a few tiny grids, each of which has one answer under each convention.
 */
import type { Log } from "../api/own-search/log.ts";
import type { Point } from "../api/types.ts";
import { type Entry, GOAL, START } from "./entry.ts";
import { type Argument, ask, type Instructions, ProgramError, type Routine, SIZE_NAMES } from "./program.ts";
import { type Returned, readReturned, SAYS_NO_PATH } from "./returned.ts";

interface CallingConvention {
  wall: number | string;
  floor: number | string;
  rowFirst: boolean;
  isList: boolean;
  readsCosts?: boolean;
}

/** How what it returns differs from a whole path that begins at the start, or from a count of moves. */
interface Shape {
  isReversed?: boolean;
  omitsStart?: boolean;
  omitsGoal?: boolean;
  countsCells?: boolean;
}

type Conventions = CallingConvention & Shape & { diagonal?: string };

export interface GridQuery {
  rows: string[];
  start: Point;
  goal: Point;
}

const CELLS = [
  { wall: 1, floor: 0 },
  { wall: 0, floor: 1 },
  { wall: "#", floor: "." },
  { wall: -1, floor: 1 },
];
const CALLING_CONVENTIONS: CallingConvention[] = [false, true].flatMap((isList) =>
  CELLS.flatMap((cells) => [true, false].map((rowFirst) => ({ ...cells, rowFirst, isList }))),
);
/** Each with the same corridor walled off. A program that lacks one direction can still walk the other. */
const CORRIDORS = [
  ["S..G/####", "S#.G/####"],
  ["#G/#./#./#S", "#G/##/#./#S"],
];
const MAX_PROBE_READS = 20_000;

function fieldOf(slashed: string): GridQuery {
  const rows = slashed.split("/");
  const find = (symbol: string): Point => {
    const y = rows.findIndex((row) => row.includes(symbol));
    return [rows[y].indexOf(symbol), y];
  };
  return { rows, start: find("S"), goal: find("G") };
}

const inOrder = ([x, y]: Point, { rowFirst }: CallingConvention) => (rowFirst ? [y, x] : [x, y]);

/**
 * Parameters that are named for the start or the goal get those. The rest are the grid, the start and the goal, in
 * turn.
 */
function argumentsFor({ parameters }: Entry, { rows, start, goal }: GridQuery, calling: CallingConvention): Argument[] {
  const { wall, floor, readsCosts, isList } = calling;
  const cellOf = (symbol: string) => (symbol === "#" ? wall : (readsCosts && Number(symbol)) || floor);
  const end = (cell: Point): Argument[] =>
    parameters.length > 3
      ? inOrder(cell, calling).map((number) => ({ number }))
      : [{ point: inOrder(cell, calling), isList }];
  const [starts, goals] = [end(start), end(goal)];
  const named = parameters.map((name) =>
    START.test(name) ? starts.shift() : GOAL.test(name) ? goals.shift() : undefined,
  );
  const rest = [{ grid: rows.map((row) => [...row].map(cellOf)) }, ...starts, ...goals];
  return named.flatMap((value) => value ?? rest.shift() ?? []);
}

function callOf(entry: Entry, field: GridQuery, calling: CallingConvention): Instructions["call"][0] {
  const { rows } = field;
  const sizes = [
    SIZE_NAMES.height.map((name) => [name, rows.length]),
    SIZE_NAMES.width.map((name) => [name, rows[0].length]),
  ];
  return { name: entry.name, values: argumentsFor(entry, field, calling), sizes: Object.fromEntries(sizes.flat()) };
}

function shaped({ path, answer }: Returned, field: GridQuery, conventions: Conventions): Returned {
  if (!path) return { answer: answer - (conventions.countsCells ? 1 : 0) };
  const [start, goal] = [field.start, field.goal].map((cell) => inOrder(cell, conventions));
  if (path.length === 0 && String(start) !== String(goal)) return { path };
  const forwards = conventions.isReversed ? path.toReversed() : path;
  return { path: [...(conventions.omitsStart ? [start] : []), ...forwards, ...(conventions.omitsGoal ? [goal] : [])] };
}

/** If what it returned is the corridor's four cells, in some shape. */
function shapeOf({ path, answer }: Returned, field: GridQuery, calling: CallingConvention): Shape | undefined {
  if (!path) return answer === 3 || answer === 4 ? { countsCells: answer === 4 } : undefined;
  const [start, goal] = [field.start, field.goal].map((cell) => inOrder(cell, calling));
  const whole = [0, 1, 2, 3].map((step) => start.map((at, axis) => at + (step * (goal[axis] - at)) / 3));
  return Array.from({ length: 8 }, (_, bits) => ({
    isReversed: bits % 2 > 0,
    omitsStart: bits % 4 > 1,
    omitsGoal: bits > 3,
  })).find((shape) => String(shaped({ path }, field, { ...calling, ...shape }).path) === String(whole));
}

class Prober {
  readonly #source: string;
  readonly #entry: Entry;

  constructor(source: string, entry: Entry) {
    [this.#source, this.#entry] = [source, entry];
  }

  /** An error counts as no path. The program is loaded afresh, since it may keep what it has visited in a global. */
  *#try(map: string, calling: CallingConvention): Routine<Returned> {
    try {
      yield* ask("load", { source: this.#source, isQuiet: true });
      const call = callOf(this.#entry, fieldOf(map), calling);
      return readReturned(
        (yield* ask("call", { ...call, mostReads: MAX_PROBE_READS, isQuiet: true })).returned,
        2,
        call.name,
      );
    } catch (error) {
      if (error instanceof ProgramError) return { path: [] };
      throw error;
    }
  }

  /** In moves, or in cost; infinite if it finds no path. */
  *#length(map: string, conventions: Conventions): Routine<number> {
    const { path, answer } = shaped(yield* this.#try(map, conventions), fieldOf(map), conventions);
    return path ? (path.length === 0 ? Infinity : path.length - 1) : answer > 0 ? answer : Infinity;
  }

  /** The first under which it walks a corridor, and stops at a wall; or else one under which it walks. */
  *#calling(): Routine<Conventions | undefined> {
    let walking: Conventions | undefined;
    for (const [open, walled] of CORRIDORS) {
      for (const calling of CALLING_CONVENTIONS) {
        const shape = shapeOf(yield* this.#try(open, calling), fieldOf(open), calling);
        if (!shape) continue;
        const found = { ...calling, ...shape };
        walking ??= found;
        if (!shapeOf(yield* this.#try(walled, calling), fieldOf(walled), calling)) return found;
      }
    }
    return walking;
  }

  /** Only two diagonal steps cross one of these maps in a length under 3. */
  *#diagonal(found: Conventions): Routine<string> {
    const levels = [
      ["none", "S../.../..G", "..S/.../G..", "G../.../..S", "..G/.../S.."],
      ["strict", "S#./..#/..G", "S../#../.#G", "G#./..#/..S"],
      ["loose", "S##/#.#/##G", "G##/#.#/##S"],
    ];
    for (const [rule, ...maps] of levels) {
      let isShort = false;
      for (const map of maps) isShort ||= (yield* this.#length(map, found)) < 3;
      if (!isShort) return rule;
    }
    return "any";
  }

  *conventions(): Routine<Conventions> {
    const found = yield* this.#calling();
    if (!found) return CALLING_CONVENTIONS[0];
    const costly = { ...found, readsCosts: true };
    const readsCosts =
      found.floor === 1 &&
      (yield* this.#length("S9G", costly)) < Infinity &&
      ![2, 10].includes(yield* this.#length("S9G/.#./...", costly));
    return { ...found, readsCosts, diagonal: yield* this.#diagonal(found) };
  }
}

function* called(call: Instructions["call"][0]): Routine<Instructions["call"][1]> {
  try {
    return yield* ask("call", call);
  } catch (error) {
    if (error instanceof ProgramError && SAYS_NO_PATH.test(error.message)) return { returned: null, read: [] };
    throw error;
  }
}

/** A search for a counterexample runs one program hundreds of times. */
let last: { key: string; conventions: Conventions } | undefined;

export function* runOnGrid(source: string, entry: Entry, field: GridQuery, hasCosts: boolean): Routine<Log> {
  const key = `${entry.name}\n${source}`;
  if (last?.key !== key) last = { key, conventions: yield* new Prober(source, entry).conventions() };
  const { conventions } = last;
  const { rowFirst, wall, diagonal, isReversed, readsCosts } = conventions;
  yield* ask("load", { source, isQuiet: true });
  const { returned, read } = yield* called(callOf(entry, field, conventions));
  const words = [
    rowFirst ? "row-first" : "column-first",
    `wall=${wall}`,
    diagonal && `diagonal=${diagonal}`,
    isReversed && "reversed",
    /dfs|depth_?first|greedy/i.test(entry.name) && !/^id|iter/i.test(entry.name) && "any-path",
    hasCosts && !readsCosts && "no-costs",
  ];
  const result = shaped(readReturned(returned, 2, entry.name), field, conventions);
  if (!diagonal && result.path?.length === 0)
    throw new ProgramError(
      `${entry.name} returns no path, even along a straight corridor. It must return its path, not only print it.`,
    );
  return { states: [], ...result, read, conventions: words.flatMap((word) => word || []) };
}
