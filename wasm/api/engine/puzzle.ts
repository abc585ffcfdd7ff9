/** One input held in the module, and the two ways to run a command on it: at once, or in slices. */
import { InputError } from "../input-error.ts";
import type { TraceBatch } from "../trace.ts";
import type { AsyncOptions, Command, KindName, ReplyOf } from "../types.ts";
import { CallQueue } from "./call-queue.ts";
import type { Handle } from "./module.ts";
import type { ModuleMemory } from "./module-memory.ts";
import { requestText } from "./request.ts";
import type { Destinations, TapeReader } from "./tape.ts";

/** The work between two checks of the clock: about a millisecond. */
const WORK_PER_SLICE = 20_000;

/**
 * The memory that the core may need for each byte of an attachment. A map's text also becomes symbols, walls and costs.
 */
const MEMORY_PER_BYTE: Record<string, number> = { text: 4, cells: 1, costs: 5 };

export interface Tracing {
  cap: number;
  onBatch(batch: TraceBatch): void;
}

/** The bulk data of a command, by name. */
export type Attachments = Record<string, ArrayBufferView>;

/** For a puzzle whose rules are a user's code. Completing a reply throws whatever the rules have thrown. */
export interface RulesHooks {
  begin(request: string, tracing?: Tracing): void;
  complete(reply?: object): void;
}

const utf8 = new TextEncoder();
const timeLimitOf = (options: object): number => Number((options as { timeLimitMs?: unknown }).timeLimitMs ?? Infinity);
const disposed = () => new Error("This map has been disposed. Open it again with openMap().");

export class Puzzle {
  readonly queue = new CallQueue();
  declare rules: RulesHooks | undefined;
  #handle: Handle | undefined;
  readonly #tape: TapeReader;
  readonly #memory: ModuleMemory;
  readonly #recycle: (handle: Handle) => void;
  #isRunning = false;
  #dropTables: (() => boolean) | undefined;

  /** `recycle` is given the handle once the puzzle is disposed of. */
  constructor(handle: Handle, tape: TapeReader, memory: ModuleMemory, recycle: (handle: Handle) => void) {
    this.#recycle = recycle;
    this.#handle = handle;
    this.#tape = tape;
    this.#memory = memory;
  }

  get isDisposed(): boolean {
    return !this.#handle;
  }

  /** Throws once the puzzle is disposed of. */
  get handle(): Handle {
    if (!this.#handle) throw disposed();
    return this.#handle;
  }

  /** Registers the tables to free when a command, its own or another puzzle's, is short of memory. */
  holdTables(drop: () => boolean): void {
    this.#dropTables = () => !this.#isRunning && drop();
    this.#memory.holders.add(this.#dropTables);
  }

  /** Copies named bytes into the module: "text", or the bulk data of a command. */
  attach(name: string, data: string | ArrayBufferView): this {
    const size = typeof data === "string" ? data.length : data.byteLength;
    this.#memory.makeRoom(size * (MEMORY_PER_BYTE[name] ?? 3));
    const address = this.handle.attach(name, size);
    const room = this.#tape.bytes.subarray(address, address + size);
    if (typeof data !== "string") room.set(new Uint8Array(data.buffer, data.byteOffset, size));
    // Nearly every puzzle is ASCII, and fits in a byte a character.
    else if (utf8.encodeInto(data, room).read < size) this.attach(name, utf8.encode(data));
    return this;
  }

  /** For a call that cannot wait: the calls queued before it are finished first. */
  takeTurn(): void {
    if (!this.#handle) throw disposed();
    this.queue.finish();
    this.#memory.makeRoom(0);
  }

  run<Name extends Command, Kind extends KindName = KindName>(
    command: Name,
    options: object,
    tracing?: Tracing,
    attachments?: Attachments,
    destinations?: Destinations,
  ): ReplyOf<Name, Kind> {
    this.takeTurn();
    const timeLimit = timeLimitOf(options);
    const began = performance.now();
    const request = requestText(command, options);
    for (let mayRetry = !tracing; ; mayRetry = false) {
      const handle = this.#begin(request, tracing, attachments);
      while (!handle.advance(WORK_PER_SLICE)) {
        if (performance.now() - began >= timeLimit) handle.runOutOfTime();
      }
      const reply = this.#finish<Name, Kind>(performance.now() - began, mayRetry, tracing, destinations);
      if (reply) return reply;
    }
  }

  /**
   * It waits for the calls before it. Time spent waiting counts neither in `stats.timeMs` nor against the time limit.
   */
  runAsync<Name extends Command, Kind extends KindName = KindName>(
    command: Name,
    { signal, onProgress, ...options }: AsyncOptions,
    tracing?: Tracing,
    attachments?: Attachments,
    destinations?: Destinations,
  ): Promise<ReplyOf<Name, Kind>> {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const { handle } = this;
      const [request, timeLimit] = [requestText(command, options), timeLimitOf(options)];
      const unfinished: (() => void)[] = [];
      let [spent, mayRetry, begun] = [0, !tracing, false];
      let reply: ReplyOf<Name, Kind> | undefined;

      const search = () => {
        const began = performance.now();
        if (!begun) this.#begin(request, tracing, attachments);
        begun = !handle.advance(WORK_PER_SLICE);
        spent += performance.now() - began;
        if (begun) return spent >= timeLimit && handle.runOutOfTime();
        reply = this.#finish<Name, Kind>(spent, mayRetry, tracing, destinations, unfinished);
        mayRetry = false;
      };
      this.queue.add({
        signal,
        advance: () => {
          if (reply) unfinished.pop()?.();
          else search();
          if (!reply || unfinished.length > 0) return false;
          resolve(reply);
          return true;
        },
        report: () => {
          if (!begun) return;
          tracing?.onBatch(this.#tape.read(handle.takeTrace()));
          onProgress?.({ ...this.#tape.read(handle.progress()), timeMs: spent });
        },
        fail: (error) => {
          if (begun) this.#end();
          reject(error);
        },
      });
    });
  }

  dispose(): void {
    if (!this.#handle) return;
    if (this.queue.busy) this.queue.failAll(disposed());
    if (this.#dropTables) this.#memory.holders.delete(this.#dropTables);
    this.#recycle(this.#handle);
    this.#handle = undefined;
  }

  #begin(request: string, tracing?: Tracing, attachments?: Attachments): Handle {
    for (const name in attachments) this.attach(name, attachments[name]);
    this.rules?.begin(request, tracing);
    this.handle.begin(request, tracing?.cap ?? 0);
    this.#isRunning = true;
    return this.handle;
  }

  #end(): void {
    this.#isRunning = false;
    this.handle.end();
  }

  /** Undefined if the command ran out of memory, some has been freed, and it should run again. */
  #finish<Name extends Command, Kind extends KindName>(
    timeMs: number,
    mayRetry: boolean,
    tracing?: Tracing,
    destinations?: Destinations,
    unfinished?: (() => void)[],
  ): ReplyOf<Name, Kind> | undefined {
    const { handle } = this;
    this.#isRunning = false;
    tracing?.onBatch(this.#tape.read(handle.takeTrace()));
    const reply = this.#tape.read(handle.takeReply<Name, Kind>(), unfinished, destinations);
    this.rules?.complete(reply);
    if (reply.error) throw new InputError(reply.error.message, reply.error);
    if (reply.stats) reply.stats.timeMs = timeMs;
    if (!("limit" in reply) || reply.limit !== "memoryLimitMb") return reply;
    const isFull = handle.foundModuleFull();
    if (mayRetry && (isFull ? this.#memory.reclaim() : this.#dropTables?.())) return undefined;
    return isFull ? Object.assign(reply, { limit: "module", reason: this.#memory.fullMessage }) : reply;
  }
}
