/** One input held in the module, and the two ways to run a command on it: at once, or in slices. */
import { InputError } from "../input-error.ts";
import type { TraceBatch } from "../trace.ts";
import type { AsyncOptions, Command, KindName, ReplyOf } from "../types.ts";
import type { Handle } from "./module.ts";
import { requestText } from "./request.ts";
import type { TapeReader } from "./tape.ts";
import { SLICE_MS, yieldToEventLoop } from "./yield.ts";

/** Work between two looks at the clock: about a millisecond. */
const STRIDE = 20_000;

export interface Tracing {
  cap: number;
  onBatch(batch: TraceBatch): void;
}

const utf8 = new TextEncoder();
const timeLimitOf = (options: object): number => Number((options as { timeLimitMs?: unknown }).timeLimitMs ?? Infinity);

export class Puzzle {
  #handle: Handle | undefined;
  readonly #tape: TapeReader;
  readonly #recycle: (handle: Handle) => void;
  #busy = false;

  /** `recycle` is given the handle once the puzzle is disposed of. */
  constructor(handle: Handle, tape: TapeReader, recycle: (handle: Handle) => void) {
    this.#recycle = recycle;
    this.#handle = handle;
    this.#tape = tape;
  }

  /** Copies named bytes into the module: "text", or the bulk data of a command. */
  attach(name: string, data: string | ArrayBufferView): this {
    const size = typeof data === "string" ? data.length : data.byteLength;
    const address = this.#idle().attach(name, size);
    const room = this.#tape.bytes.subarray(address, address + size);
    if (typeof data !== "string") room.set(new Uint8Array(data.buffer, data.byteOffset, size));
    // Nearly every puzzle is ASCII, and fits in a byte a character.
    else if (utf8.encodeInto(data, room).read < size) this.attach(name, utf8.encode(data));
    return this;
  }

  run<Name extends Command, Kind extends KindName = KindName>(
    command: Name,
    options: object,
    tracing?: Tracing,
  ): ReplyOf<Name, Kind> {
    const handle = this.#idle();
    const timeLimit = timeLimitOf(options);
    const began = performance.now();
    handle.begin(requestText(command, options), tracing?.cap ?? 0);
    while (!handle.advance(STRIDE)) {
      if (performance.now() - began >= timeLimit) handle.runOutOfTime();
    }
    return this.#finish<Name, Kind>(handle, performance.now() - began, tracing);
  }

  /** Time spent waiting for a turn counts neither in `stats.timeMs` nor against the time limit. */
  async runAsync<Name extends Command, Kind extends KindName = KindName>(
    command: Name,
    { signal, onProgress, ...options }: AsyncOptions,
    tracing?: Tracing,
  ): Promise<ReplyOf<Name, Kind>> {
    signal?.throwIfAborted();
    const handle = this.#idle();
    const timeLimit = timeLimitOf(options);
    let spent = 0;
    let sliceBegan = performance.now();
    handle.begin(requestText(command, options), tracing?.cap ?? 0);
    this.#busy = true;
    try {
      while (!handle.advance(STRIDE)) {
        const slice = performance.now() - sliceBegan;
        if (spent + slice >= timeLimit) handle.runOutOfTime();
        else if (slice >= SLICE_MS) {
          spent += slice;
          tracing?.onBatch(this.#tape.read(handle.takeTrace()));
          onProgress?.({ ...this.#tape.read(handle.progress()), timeMs: spent });
          await yieldToEventLoop();
          signal?.throwIfAborted();
          this.#open();
          sliceBegan = performance.now();
        }
      }
      return this.#finish<Name, Kind>(handle, spent + performance.now() - sliceBegan, tracing);
    } finally {
      this.#busy = false;
      this.#handle?.end();
    }
  }

  dispose(): void {
    if (this.#handle) this.#recycle(this.#handle);
    this.#handle = undefined;
  }

  #finish<Name extends Command, Kind extends KindName>(
    handle: Handle,
    timeMs: number,
    tracing?: Tracing,
  ): ReplyOf<Name, Kind> {
    tracing?.onBatch(this.#tape.read(handle.takeTrace()));
    const reply = this.#tape.read(handle.takeReply<Name, Kind>());
    if (reply.error) throw new InputError(reply.error.message, reply.error);
    if (reply.stats) reply.stats.timeMs = timeMs;
    return reply;
  }

  #open(): Handle {
    if (!this.#handle) throw new Error("This map has been disposed. Open it again with openMap().");
    return this.#handle;
  }

  #idle(): Handle {
    if (this.#busy) throw new Error("This map is busy with an asynchronous call. Await or abort that call first.");
    return this.#open();
  }
}
