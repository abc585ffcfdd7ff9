/** Units on a loaded map that move a step at a time, with no collision. */
import type { AnyOptions, Point } from "./common.ts";
import type { Engine } from "./engine/engine.ts";
import type { Address, Handle } from "./engine/module.ts";
import type { Puzzle } from "./engine/puzzle.ts";
import { InputError, type InputErrorDetail } from "./input-error.ts";
import { isPoint } from "./map/grids.ts";

export interface CrowdOptions {
  /** Breaks ties. The same seed and calls give the same moves everywhere. The default is 1. */
  seed?: number;
  /** The default is 256. */
  memoryLimitMb?: number;
}

/** wasm/bindings/crowd.cpp. A negative number is a refusal. */
interface CrowdHandle {
  open(seed: number, megabytes: number): number;
  close(): void;
  add(startX: number, startY: number, goalX: number, goalY: number): number;
  setGoal(id: number, x: number, y: number): number;
  remove(id: number): number;
  step(): number;
  position(id: number): number;
  refusal(): Address<InputErrorDetail & { message: string }>;
  delete(): void;
}

/** @internal */
export interface CrowdSite {
  engine: Engine;
  puzzle: Puzzle;
  /** Those given to `openMap`. */
  options: AnyOptions;
  /** It must not be collected while a crowd is on it. */
  map: object;
}

const MOST = { seed: Number.MAX_SAFE_INTEGER, memoryLimitMb: 2048 };

function checkOptions(given: CrowdOptions, ofMap: AnyOptions): void {
  for (const [name, value] of Object.entries(given)) {
    const most = MOST[name as keyof CrowdOptions];
    if (most === undefined) throw InputError.mismatch(`the unknown option "${name}"`, "seed or memoryLimitMb");
    if (value !== undefined && !(typeof value === "number" && value >= 0 && value <= most))
      throw InputError.mismatch(`"${value}" for the option ${name}`, `a number from 0 to ${most}`);
  }
  const rule = ["hex", "wrap", "portals"].find((name) => ofMap[name] && ofMap[name] !== "none");
  if (rule) throw InputError.mismatch(`a map with the option ${rule}`, "none, since units move to four neighbours");
}

function pointOf(cell: unknown, what: string): Point {
  if (isPoint(cell)) return cell;
  throw InputError.mismatch(`something else as the ${what}`, "a column and a row, such as [3, 4]");
}

/** The core takes only 32-bit integers, and anything else must not be rounded to some unit's id. */
function idOf(id: unknown): number {
  if (typeof id === "number" && (id | 0) === id) return id;
  throw InputError.mismatch(`the id ${String(id)}`, "that of a unit in the crowd");
}

function release([puzzle, handle]: [Puzzle, CrowdHandle]): void {
  if (!puzzle.isDisposed) handle.close();
  handle.delete();
}

/** Frees the crowds that were dropped without `dispose()`. */
const dropped = new FinalizationRegistry(release);

/** Each unit covers one cell, and moves to one of its four neighbours or waits. The map may be edited at any time. */
export class Crowd {
  readonly #site: CrowdSite;
  #handle: CrowdHandle | undefined;
  #size = 0;

  /** @internal Use `map.crowd()`. */
  constructor(site: CrowdSite, options: CrowdOptions = {}) {
    const { engine, puzzle } = site;
    checkOptions(options, site.options);
    puzzle.takeTurn();
    const bindings = engine.bindings as unknown as { Crowd: new (handle: Handle) => CrowdHandle };
    const handle = new bindings.Crowd(puzzle.handle);
    [this.#site, this.#handle] = [site, handle];
    dropped.register(this, [puzzle, handle], this);
    this.#checked(handle.open(options.seed ?? 1, options.memoryLimitMb ?? 256));
  }

  /** The number of units. */
  get size(): number {
    return this.#size;
  }

  /** The new unit's id, which is never used again. `start` must be a floor cell with no unit on it. */
  add(start: Readonly<Point>, goal: Readonly<Point>): number {
    const id = this.#checked(this.#inTurn().add(...pointOf(start, "start"), ...pointOf(goal, "goal")));
    this.#size++;
    return id;
  }

  setGoal(id: number, goal: Readonly<Point>): void {
    this.#checked(this.#inTurn().setGoal(idOf(id), ...pointOf(goal, "goal")));
  }

  remove(id: number): void {
    this.#checked(this.#live().remove(idOf(id)));
    this.#size--;
  }

  position(id: number): Point {
    const cell = this.#checked(this.#live().position(idOf(id)));
    return [cell & 0xffff, cell >> 16];
  }

  /**
   * Every unit moves or waits, and no two share a cell or swap cells. Returns the number that are still on their way. A
   * unit rests on its goal, behind others that rest with the same goal, or while its goal cannot be reached.
   */
  step(): number {
    return this.#checked(this.#inTurn().step());
  }

  /** Frees the crowd's memory now. Disposing of its map does so too. Using it afterwards throws. */
  dispose(): void {
    if (!this.#handle) return;
    dropped.unregister(this);
    release([this.#site.puzzle, this.#handle]);
    this.#handle = undefined;
  }

  #live(): CrowdHandle {
    if (this.#handle && !this.#site.puzzle.isDisposed) return this.#handle;
    throw new Error("This crowd, or its map, has been disposed.");
  }

  /** For a call that reads the map: edits that wait behind an asynchronous call are made first. */
  #inTurn(): CrowdHandle {
    const handle = this.#live();
    this.#site.puzzle.takeTurn();
    return handle;
  }

  #checked(outcome: number): number {
    if (outcome >= 0) return outcome;
    const refusal = this.#site.engine.tape.read(this.#live().refusal());
    throw new InputError(refusal.message, refusal);
  }
}
