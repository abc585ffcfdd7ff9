/** A map kept open for many queries. */
import type { Engine } from "./engine/engine.ts";
import type { Puzzle } from "./engine/puzzle.ts";
import { checkSize } from "./input/limits.ts";
import { InputError } from "./input-error.ts";
import type { PathBatch, Searched } from "./kinds/path.ts";
import type {
  Algorithm,
  AnyOptions,
  AsyncOptions,
  Command,
  Commands,
  CommonOptions,
  KindName,
  KindSpec,
  OptionsFor,
  Point,
  Reply,
  ReplyOf,
  Result,
} from "./types.ts";

export interface Grid {
  width: number;
  height: number;
  /** Row by row; 0 is open, anything else a wall. */
  cells: Uint8Array;
  /** Row by row, from 1 to 9. */
  costs?: Uint8Array;
}

/** The cells of each row: 0 and 1, costs, booleans or symbols. A string is a row of symbols. */
export type Rows = readonly (ArrayLike<number | boolean | string | null> | string)[];

function bytesOf(value: unknown, name: string): Uint8Array {
  if (Array.isArray(value)) return Uint8Array.from(value);
  if (!ArrayBuffer.isView(value) || (value as Uint8Array).BYTES_PER_ELEMENT !== 1) {
    throw InputError.mismatch(`something else as the grid's ${name}`, "a Uint8Array");
  }
  checkSize(value.byteLength, "a grid");
  return value as Uint8Array;
}

function openGrid(engine: Engine, { width, height, cells, costs }: Grid): Puzzle {
  if ((width | 0) !== width || (height | 0) !== height) {
    throw InputError.mismatch(`a grid of ${width} by ${height}`, "a whole width and height within the limit");
  }
  const [cellBytes, costBytes] = [bytesOf(cells, "cells"), costs && bytesOf(costs, "costs")];
  const puzzle = engine.open().attach("extent", Int32Array.of(width, height)).attach("cells", cellBytes);
  return costBytes ? puzzle.attach("costs", costBytes) : puzzle;
}

/** Start x, start y, goal x and goal y for each query; or a start and a goal for each. */
export type Queries = Int32Array | readonly (readonly [start: Readonly<Point>, goal: Readonly<Point>])[];

function packed(queries: Queries): Int32Array {
  const wellFormed = Array.isArray(queries)
    ? queries.every((pair) => pair?.length === 2 && pair.every(isPoint))
    : queries instanceof Int32Array && queries.length % 4 === 0;
  if (!wellFormed) {
    throw InputError.mismatch("something else as the queries", "[start, goal] pairs, or an Int32Array of four a query");
  }
  return queries instanceof Int32Array ? queries : Int32Array.from(queries.flat(2));
}

const isPoint = (cell: unknown) =>
  Array.isArray(cell) && cell.length === 2 && cell.every((each) => (each | 0) === each);

function knows({ algorithms, options }: KindSpec, name: string, value: unknown): boolean {
  return name === "algorithm"
    ? algorithms.some((each) => each.name === String(value).toLowerCase())
    : options.some((each) => each.name === name);
}

type PathOptions<Named extends Algorithm> = OptionsFor<"path", Named>;
type BatchOptions<Named extends Algorithm> = PathOptions<Named> & { costsOnly?: boolean };
type MapKind = "path" | "regions";
type RunOptions<Name extends Command> = CommonOptions & Commands<MapKind>[Name]["options"];

export class OpenMap {
  readonly width: number;
  readonly height: number;
  readonly #puzzle: Puzzle;
  readonly #kinds: KindSpec[];
  /** The options given on opening, as each kind is to get them. */
  readonly #options: Record<"path" | "regions", AnyOptions>;
  readonly #notes: string[];

  /** Use `gridlight.openMap`. */
  constructor(engine: Engine, source: string | Grid, given: object = {}, notes: string[] = []) {
    const { kind = "path", ...options } = given as AnyOptions;
    this.#kinds = ["path", "regions"].flatMap((name) => engine.catalogue.kinds.filter((each) => each.name === name));
    if (!this.#kinds.some(({ name }) => name === kind)) throw InputError.mismatch(`the kind "${kind}"`, "a map");
    // An option that neither kind knows goes to both, and is refused below.
    const [path, regions] = this.#kinds.map((own, index) => {
      const kept = Object.entries(options).filter(
        ([name, value]) => knows(own, name, value) || !knows(this.#kinds[1 - index], name, value),
      );
      return { ...Object.fromEntries(kept), kind: own.name };
    });
    this.#options = { path, regions };
    this.#notes = notes;
    this.#puzzle = typeof source === "string" ? engine.open(source) : openGrid(engine, source);
    try {
      const size = this.#puzzle.run("openMap", path);
      [this.width, this.height] = [size.width, size.height];
      if (Object.keys(regions).some((name) => !(name in path))) this.#checkRegionOptions(engine);
    } catch (error) {
      this.dispose();
      throw error;
    }
  }

  /** `goal` may be several cells, of which the path ends at the closest. */
  findPath<Named extends Algorithm = Algorithm>(
    start: Readonly<Point>,
    goal: Readonly<Point> | readonly Readonly<Point>[],
    options?: PathOptions<Named>,
  ): Result<"path"> {
    return this.#run<"solve", "path">("solve", this.#query(start, goal, options));
  }

  findPathAsync<Named extends Algorithm = Algorithm>(
    start: Readonly<Point>,
    goal: Readonly<Point> | readonly Readonly<Point>[],
    options?: PathOptions<Named> & AsyncOptions,
  ): Promise<Result<"path">> {
    return this.#runAsync<"solve", "path">("solve", this.#query(start, goal, options));
  }

  /** Many queries in one call, with their answers packed in typed arrays. */
  findPaths<Named extends Algorithm = Algorithm>(queries: Queries, options?: BatchOptions<Named>): Searched<PathBatch> {
    this.#puzzle.attach("queries", packed(queries));
    return this.run("findPaths", options);
  }

  async findPathsAsync<Named extends Algorithm = Algorithm>(
    queries: Queries,
    options?: BatchOptions<Named> & AsyncOptions,
  ): Promise<Searched<PathBatch>> {
    this.#puzzle.attach("queries", packed(queries));
    return this.runAsync("findPaths", options);
  }

  /** The cost from one cell to every cell. */
  distances<Named extends Algorithm = Algorithm>(
    start: Readonly<Point>,
    options?: PathOptions<Named>,
  ): ReplyOf<"distances"> {
    return this.run("distances", { ...options, start });
  }

  /** Does in slices what the first query would do at once. It matters for `jps+bb`, which can take seconds. */
  prepare<Named extends Algorithm = Algorithm>(options?: PathOptions<Named> & AsyncOptions): Promise<Searched> {
    return this.runAsync("prepare", options);
  }

  /** Makes a cell a wall, or open at a cost (1 if left out). Later answers take it into account. */
  setCell(cell: Readonly<Point>, state: { wall?: boolean; cost?: number }): void {
    if (typeof state !== "object" || state === null) {
      throw InputError.mismatch(`${state} as the cell's state`, "{ wall: true }, { wall: false } or { cost: 1 to 9 }");
    }
    this.#puzzle.run("setCell", { ...state, cell });
  }

  regions<Named extends Algorithm = Algorithm>(options?: OptionsFor<"regions", Named>): Result<"regions"> {
    return this.#run<"solve", "regions">("solve", { ...this.#options.regions, ...options });
  }

  /** Any command of `path` or `regions`, on the map as it now is. Where both have it, `kind` chooses; else it is path's. */
  run<Name extends Command>(command: Name, options?: RunOptions<Name>): ReplyOf<Name> {
    return this.#run(command, this.#optionsFor(command, options));
  }

  runAsync<Name extends Command>(command: Name, options?: RunOptions<Name> & AsyncOptions): Promise<ReplyOf<Name>> {
    return this.#runAsync(command, this.#optionsFor(command, options));
  }

  /** Frees the map's memory. Using it afterwards throws. */
  dispose(): void {
    this.#puzzle.dispose();
  }

  /** Filled in field by field: spreading into a literal would cost more than a short search. */
  #query(start: unknown, goal: unknown, options?: object): object {
    const several = Array.isArray(goal) && typeof goal[0] !== "number";
    const query: Record<string, unknown> = {};
    Object.assign(query, this.#options.path, options);
    query.start = start ?? "";
    query.goal = several ? undefined : (goal ?? "");
    query.goals = several ? goal : undefined;
    return query;
  }

  #optionsFor(command: string, options: { kind?: KindName } = {}): object {
    const kind =
      options.kind ?? this.#kinds.find(({ commands }) => commands.some(({ name }) => name === command))?.name;
    if (command === "generate") throw new InputError("an open map cannot be generated afresh; open the new one");
    return { ...this.#options[kind === "regions" ? kind : "path"], ...options };
  }

  /** On a map of one cell, so that it costs nothing. */
  #checkRegionOptions(engine: Engine): void {
    const cell = openGrid(engine, { width: 1, height: 1, cells: Uint8Array.of(0) });
    try {
      cell.run("solve", this.#options.regions);
    } finally {
      cell.dispose();
    }
  }

  #run<Name extends Command, Kind extends KindName = KindName>(command: Name, options: object): ReplyOf<Name, Kind> {
    return this.#withNotes(this.#puzzle.run<Name, Kind>(command, options));
  }

  async #runAsync<Name extends Command, Kind extends KindName = KindName>(
    command: Name,
    options: object,
  ): Promise<ReplyOf<Name, Kind>> {
    return this.#withNotes(await this.#puzzle.runAsync<Name, Kind>(command, options));
  }

  #withNotes<T extends Reply>(reply: T): T {
    if (this.#notes.length > 0) reply.notes.unshift(...this.#notes);
    return reply;
  }
}
