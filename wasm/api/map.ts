/** A map that stays loaded for many queries. */
import type { Crowd, CrowdOptions } from "./crowd-units.ts";
import type { Engine } from "./engine/engine.ts";
import type { MapHandle } from "./engine/module.ts";
import { type Attachments, Puzzle } from "./engine/puzzle.ts";
import { InputError } from "./input-error.ts";
import type { CellState, PathBatch, Searched } from "./kinds/path.ts";
import { type CellChange, Cells } from "./map/cells.ts";
import { DirectCalls } from "./map/direct-calls.ts";
import { type FlowField, type FlowFieldData, flowFieldOf } from "./map/flow-field.ts";
import {
  type Area,
  attachmentsOf,
  type Grid,
  goalAttachments,
  isPoint,
  packed,
  type Queries,
  terrainOf,
  type ValuedGoal,
} from "./map/grids.ts";
import { type Into, takeDestinations } from "./map/into.ts";
import { splitOptions, withOptions } from "./map/options.ts";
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

export type { Area, CellChange, FlowField, FlowFieldData, Grid, Queries, ValuedGoal };

/** The cells of each row: 0 and 1, booleans or symbols. A string is a row of symbols. */
export type Rows = readonly (ArrayLike<number | boolean | string | null> | string)[];

function openGrid(engine: Engine, grid: Grid): Puzzle {
  const attachments = attachmentsOf(grid);
  const puzzle = engine.open();
  try {
    for (const name in attachments) puzzle.attach(name, attachments[name]);
    return puzzle;
  } catch (error) {
    puzzle.dispose();
    throw error;
  }
}

const NO_OPTIONS = {};

function release([puzzle, handle]: [Puzzle, MapHandle]): void {
  if (puzzle.isDisposed) return;
  puzzle.dispose();
  handle.delete();
}

/** Frees the maps that were dropped without `dispose()`. Neither a puzzle nor a handle may refer to its map. */
const dropped = new FinalizationRegistry(release);

type Goals = Readonly<Point> | readonly Readonly<Point>[];
type FieldGoals = Goals | readonly (ValuedGoal | Readonly<Point>)[];
type PathOptions<Named extends Algorithm> = OptionsFor<"path", Named>;
type BatchOptions<Named extends Algorithm> = PathOptions<Named> & { costsOnly?: boolean };
type FieldOptions<Named extends Algorithm> = PathOptions<Named> & {
  /** Cells that cost more than this are left unreached. */
  range?: number;
};
type MapKind = "path" | "regions";
type RunOptions<Name extends Command> = CommonOptions &
  Commands<MapKind>[Name]["options"] &
  Into<Name extends "solve" ? "regions" : Name>;

/**
 * Calls take effect in the order in which they are made. Behind an asynchronous one, changes and other asynchronous calls
 * wait for their turn; a call that has to answer at once first brings those ahead of it to their end.
 */
export class OpenMap {
  /** @internal Only an entry whose module has the crowd sets it, so no other holds its code. */
  declare static Crowd: typeof Crowd | undefined;
  readonly width: number;
  readonly height: number;
  readonly #engine: Engine;
  readonly #puzzle: Puzzle;
  readonly #kinds: KindSpec[];
  /** The options given on opening, as each kind is to get them. */
  readonly #options: Record<"path" | "regions", AnyOptions>;
  readonly #notes: string[];
  readonly #handle: MapHandle;
  readonly #direct: DirectCalls;
  readonly #cells: Cells;

  /** Use `gridlight.openMap`. With no `kinds`, it serves paths alone. */
  constructor(
    engine: Engine,
    source: Puzzle | Grid,
    given: object = {},
    notes: string[] = [],
    kinds = engine.catalogue.kinds,
  ) {
    this.#kinds = kinds.filter(({ name }) => name === "path" || name === "regions"); // The catalogue has them in that order.
    const { path, regions, hasRegionOptions } = splitOptions(given as AnyOptions, this.#kinds);
    this.#options = { path, regions };
    this.#engine = engine;
    this.#notes = notes;
    this.#puzzle = source instanceof Puzzle ? source : openGrid(engine, source);
    try {
      if ("terrain" in given && given.terrain) this.#puzzle.attach("terrain", terrainOf(given.terrain));
      const opened = this.#puzzle.run("openMap", path);
      this.width = opened.width;
      this.height = opened.height;
      if (hasRegionOptions) this.#checkRegionOptions(engine);
      this.#handle = new engine.bindings.OpenMap(this.#puzzle.handle);
      this.#direct = new DirectCalls(this.#handle, engine.tape, path, opened.notes);
      this.#cells = new Cells(this.#puzzle, this.#handle, engine.tape, opened);
      this.#puzzle.holdTables(this.#handle.dropTables.bind(this.#handle));
      dropped.register(this, [this.#puzzle, this.#handle], this);
    } catch (error) {
      this.#puzzle.dispose();
      throw error;
    }
  }

  /** `goal` may be several cells, of which the path ends at the closest. */
  findPath<Named extends Algorithm = Algorithm>(
    start: Readonly<Point>,
    goal: Goals,
    options?: PathOptions<Named>,
  ): Result<"path"> {
    this.#puzzle.takeTurn();
    const found = isPoint(start) && isPoint(goal) && this.#direct.findPath(start, goal, options ?? NO_OPTIONS);
    return found ? this.#withNotes(found) : this.#run<"solve", "path">("solve", this.#query(start, goal, options));
  }

  findPathAsync<Named extends Algorithm = Algorithm>(
    start: Readonly<Point>,
    goal: Goals,
    options?: PathOptions<Named> & AsyncOptions,
  ): Promise<Result<"path">> {
    return this.#runAsync<"solve", "path">("solve", this.#query(start, goal, options));
  }

  /** Many queries in one call, with their answers packed in typed arrays. */
  findPaths<Named extends Algorithm = Algorithm>(queries: Queries, options?: BatchOptions<Named>): Searched<PathBatch> {
    return this.#run("findPaths", this.#optionsFor("findPaths", options), { queries: packed(queries) });
  }

  async findPathsAsync<Named extends Algorithm = Algorithm>(
    queries: Queries,
    options?: BatchOptions<Named> & AsyncOptions,
  ): Promise<Searched<PathBatch>> {
    return this.#runAsync("findPaths", this.#optionsFor("findPaths", options), { queries: packed(queries) });
  }

  /** The cost from one cell to every cell. */
  distances<Named extends Algorithm = Algorithm>(
    start: Readonly<Point>,
    options?: FieldOptions<Named> & Into<"distances">,
  ): ReplyOf<"distances"> {
    return this.run("distances", { ...options, start });
  }

  /** The cells within a cost of the start, from the cheapest, in time proportional to their number. */
  reachable<Named extends Algorithm = Algorithm>(
    start: Readonly<Point>,
    range: number,
    options?: PathOptions<Named>,
  ): ReplyOf<"reachable"> {
    return this.run("reachable", { ...options, start, range: range === Infinity ? undefined : range });
  }

  /** Whether a line of sight joins two cells. The answer is the same both ways. */
  canSee(a: Readonly<Point>, b: Readonly<Point>, options?: PathOptions<Algorithm>): boolean {
    return this.#direct.answer(this.#handle.canSee(this.#slotForSight(options, a, b), a[0], a[1], b[0], b[1]));
  }

  /** The cells in view within a radius, walls and `from` included. */
  visible(from: Readonly<Point>, radius = Infinity, options?: PathOptions<Algorithm>): Point[] {
    return this.#direct.answer(this.#handle.visible(this.#slotForSight(options, from), from[0], from[1], radius));
  }

  /** The path from every cell to the nearest of one or more goals, for any number of units to follow. */
  flowField<Named extends Algorithm = Algorithm>(
    goals: FieldGoals,
    options?: FieldOptions<Named> & Into<"flowField">,
  ): FlowField {
    return flowFieldOf(this.#run("flowField", ...this.#fieldRequest(goals, options)), this.width, this.height);
  }

  async flowFieldAsync<Named extends Algorithm = Algorithm>(
    goals: FieldGoals,
    options?: FieldOptions<Named> & Into<"flowField"> & AsyncOptions,
  ): Promise<FlowField> {
    const reply = await this.#runAsync("flowField", ...this.#fieldRequest(goals, options));
    return flowFieldOf(reply, this.width, this.height);
  }

  /** Builds, in slices, the tables that make queries fast. Only this call moves a map to a faster algorithm. */
  prepare<Named extends Algorithm = Algorithm>(options?: PathOptions<Named> & AsyncOptions): Promise<Searched> {
    return this.runAsync("prepare", options);
  }

  /** Prepares, if that is still to do, and gives the `tables` as bytes for `loadTables`. */
  saveTables<Named extends Algorithm = Algorithm>(
    options?: PathOptions<Named> & AsyncOptions,
  ): Promise<ReplyOf<"saveTables">> {
    return this.runAsync("saveTables", options);
  }

  /** Takes the place of `prepare()`. It rejects tables that are damaged, or that belong to another map or other rules. */
  async loadTables<Named extends Algorithm = Algorithm>(
    tables: Uint8Array | ArrayBuffer,
    options?: PathOptions<Named> & AsyncOptions,
  ): Promise<Searched> {
    return this.#runAsync("loadTables", this.#optionsFor("loadTables", options), { tables: new Uint8Array(tables) });
  }

  getCell(cell: Readonly<Point>): CellState {
    return this.#cells.get(cell);
  }

  /** Later answers take the change into account. */
  setCell(cell: Readonly<Point>, change: CellChange): void {
    this.#cells.set(cell, change);
  }

  /** Changes many cells in one call; or none, if it is refused. */
  setArea(area: Area): void {
    this.#cells.setArea(area, Number(this.#options.path.wallValue) === 0);
  }

  /** Units that move on this map a step at a time, with no collision. */
  crowd(options?: CrowdOptions): Crowd {
    if (!OpenMap.Crowd) throw new Error('Crowds are in the entry "gridlight/crowd".');
    return new OpenMap.Crowd(
      { engine: this.#engine, puzzle: this.#puzzle, options: this.#options.path, map: this },
      options,
    );
  }

  regions<Named extends Algorithm = Algorithm>(
    options?: OptionsFor<"regions", Named> & Into<"regions">,
  ): Result<"regions"> {
    return this.#run<"solve", "regions">("solve", withOptions(this.#options.regions, options));
  }

  /** Any command of `path` or `regions`, on the map as it now is. Where both have it, `kind` chooses; else it is path's. */
  run<Name extends Command>(command: Name, options?: RunOptions<Name>): ReplyOf<Name> {
    return this.#run(command, this.#optionsFor(command, options));
  }

  runAsync<Name extends Command>(command: Name, options?: RunOptions<Name> & AsyncOptions): Promise<ReplyOf<Name>> {
    return this.#runAsync(command, this.#optionsFor(command, options));
  }

  /** Frees the map's memory now, and not when the garbage collector gets to it. Using the map afterwards throws. */
  dispose(): void {
    dropped.unregister(this);
    release([this.#puzzle, this.#handle]);
  }

  #query(start: unknown, goal: unknown, options?: object): object {
    const query = this.#towards(goal, options);
    query.start = start ?? "";
    return query;
  }

  #slotForSight(options: object | undefined, ...cells: unknown[]): number {
    this.#puzzle.takeTurn();
    for (const cell of cells) if (!isPoint(cell)) throw InputError.mismatch(`"${cell}" as a cell`, "[x, y]");
    const slot = this.#direct.slotOf((options ?? NO_OPTIONS) as Record<string, unknown>);
    if (slot >= 0) return slot;
    this.run("openMap", options); // It says what is wrong with them.
    throw new InputError("these are not options of a path");
  }

  #fieldRequest(goals: FieldGoals, options?: object): [object, Attachments?] {
    const hasCosts = Array.isArray(goals) && (goals.length === 0 || goals.some((goal) => goal?.cell));
    return hasCosts ? [this.#towards([], options), goalAttachments(goals)] : [this.#towards(goals, options)];
  }

  #towards(goal: unknown, options?: object): Record<string, unknown> {
    const several = Array.isArray(goal) && typeof goal[0] !== "number";
    const query = withOptions(this.#options.path, options);
    query.goal = several ? undefined : (goal ?? "");
    query.goals = several ? goal : undefined;
    return query;
  }

  #optionsFor(command: string, options: { kind?: KindName } = {}): object {
    const kind =
      options.kind ?? this.#kinds.find(({ commands }) => commands.some(({ name }) => name === command))?.name;
    if (command === "generate")
      throw new InputError("a loaded map cannot be generated again; open the new map instead");
    return withOptions(this.#options[kind === "regions" ? kind : "path"], options);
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

  #run<Name extends Command, Kind extends KindName = KindName>(
    command: Name,
    options: object,
    attachments?: Attachments,
  ): ReplyOf<Name, Kind> {
    const into = takeDestinations(command, options, this.width * this.height);
    return this.#withNotes(this.#puzzle.run<Name, Kind>(command, options, undefined, attachments, into));
  }

  async #runAsync<Name extends Command, Kind extends KindName = KindName>(
    command: Name,
    options: object,
    attachments?: Attachments,
  ): Promise<ReplyOf<Name, Kind>> {
    const into = takeDestinations(command, options, this.width * this.height);
    return this.#withNotes(await this.#puzzle.runAsync<Name, Kind>(command, options, undefined, attachments, into));
  }

  #withNotes<T extends Reply>(reply: T): T {
    if (this.#notes.length > 0) reply.notes.unshift(...this.#notes);
    return reply;
  }
}
