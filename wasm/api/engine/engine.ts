import type { Catalogue } from "../types.ts";
import { type Bindings, type Handle, instantiate } from "./module.ts";
import { Puzzle } from "./puzzle.ts";
import { TapeReader } from "./tape.ts";

/** A running module. It takes puzzle text only: files, links and containers are the business of input/. */
export class Engine {
  readonly catalogue: Catalogue;
  readonly #bindings: Bindings;
  readonly #tape: TapeReader;
  /** Making a handle costs as much as a small search, so one is kept, empty. */
  #spare: Handle | undefined;
  readonly #recycle = (handle: Handle) => {
    this.#spare?.delete();
    handle.clear();
    this.#spare = handle;
  };

  private constructor(bindings: Bindings, memory: WebAssembly.Memory) {
    this.#bindings = bindings;
    this.#tape = new TapeReader(memory);
    this.catalogue = this.#tape.read(bindings.catalogue());
  }

  static async start(wasm: BufferSource): Promise<Engine> {
    const { bindings, memory } = await instantiate(wasm);
    return new Engine(bindings, memory);
  }

  /** The size of the module's memory, which never shrinks. */
  get memoryBytes(): number {
    return this.#tape.bytes.length;
  }

  /** The caller disposes of it. */
  open(text = ""): Puzzle {
    const puzzle = new Puzzle(this.#spare ?? new this.#bindings.Handle(), this.#tape, this.#recycle);
    this.#spare = undefined;
    return text ? puzzle.attach("text", text) : puzzle;
  }
}
