/** A map kept open for many queries. */
import type { Engine } from "./engine/engine.ts";
import type { Puzzle } from "./engine/puzzle.ts";
import { takeIn } from "./input/intake.ts";
import { checkSize } from "./input/limits.ts";
import { InputError } from "./input-error.ts";
import type { AnyOptions, Input, KindName, Options, Point, Result } from "./types.ts";

export interface Grid {
  width: number;
  height: number;
  /** Row by row; 0 is open, anything else a wall. */
  cells: Uint8Array;
  /** Row by row, from 1 to 9. */
  costs?: Uint8Array;
}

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

export class OpenMap {
  readonly #puzzle: Puzzle;
  readonly #path: AnyOptions;
  readonly #regions: AnyOptions;

  /** Use `gridlight.openMap`. */
  constructor(engine: Engine, source: Input | Grid, given: Options = {}) {
    const isGrid = typeof source === "object" && source !== null && !ArrayBuffer.isView(source);
    const intake = isGrid ? undefined : takeIn(source, given as AnyOptions);
    const options = intake?.options ?? (given as AnyOptions);
    // An option that neither kind knows goes to both, and is refused below.
    const optionsFor = (name: KindName, other: KindName): AnyOptions => {
      const knows = (kind: KindName, option: string) => {
        const spec = engine.catalogue.kinds.find((each) => each.name === kind);
        if (option === "algorithm") return spec?.algorithms.some((each) => each.name === options.algorithm);
        return spec?.options.some((each) => each.name === option);
      };
      const own = Object.entries(options).filter(([option]) => knows(name, option) || !knows(other, option));
      return { ...Object.fromEntries(own), kind: name };
    };
    this.#path = optionsFor("path", "regions");
    this.#regions = optionsFor("regions", "path");
    this.#puzzle = intake ? engine.open(intake.text) : openGrid(engine, source as Grid);
  }

  findPath(start: Readonly<Point>, goal: Readonly<Point>, options?: Options): Result<"path"> {
    return this.#puzzle.run("solve", { ...this.#path, ...options, start, goal });
  }

  regions(options?: Options): Result<"regions"> {
    return this.#puzzle.run("solve", { ...this.#regions, ...options });
  }

  /** Frees the map's memory. Using it afterwards throws. */
  dispose(): void {
    this.#puzzle.dispose();
  }
}
