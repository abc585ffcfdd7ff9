import type { Catalogue } from "../types.ts";
import { type Bindings, type Handle, type Instance, instantiate } from "./module.ts";
import { ModuleMemory } from "./module-memory.ts";
import { Puzzle } from "./puzzle.ts";
import { TapeReader } from "./tape.ts";

/** A running module. It takes puzzle text only: files, links and containers are handled by the importer. */
export class Engine {
  readonly bindings: Bindings;
  readonly tape: TapeReader;
  /** Sees each text that is opened, to give it its rules. */
  declare onOpen: ((puzzle: Puzzle, text: string) => void) | undefined;
  readonly #memory: ModuleMemory;
  #catalogue: Catalogue | undefined;
  /** Making a handle costs as much as a small search, so one is kept, empty. */
  #spare: Handle | undefined;
  readonly #recycle = (handle: Handle) => {
    this.#spare?.delete();
    handle.clear();
    this.#spare = handle;
  };

  private constructor(instance: Instance) {
    this.bindings = instance.bindings;
    this.tape = new TapeReader(instance.memory);
    this.#memory = new ModuleMemory(instance, this.tape);
  }

  /** @internal */
  static async start(wasm: BufferSource): Promise<Engine> {
    return new Engine(await instantiate(wasm));
  }

  /** The module for games has none. */
  get catalogue(): Catalogue {
    this.#catalogue ??= this.tape.read(this.bindings.catalogue());
    return this.#catalogue;
  }

  /** The size of the module's memory, which never shrinks. */
  get memoryBytes(): number {
    return this.tape.bytes.length;
  }

  /** The caller disposes of it. */
  open(text = ""): Puzzle {
    const puzzle = new Puzzle(this.#spare ?? new this.bindings.Handle(), this.tape, this.#memory, this.#recycle);
    this.#spare = undefined;
    try {
      this.onOpen?.(puzzle, text);
      return text ? puzzle.attach("text", text) : puzzle;
    } catch (error) {
      puzzle.dispose();
      throw error;
    }
  }
}
