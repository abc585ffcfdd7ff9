/** A file or a paste on its way in: the choices made so far, and what it reads as under them. */
import type { LegendEntry } from "../../wasm/api/input/container.ts";
import { isPicture } from "../../wasm/api/input/containers/picture.ts";
import { UnclearSymbols } from "../../wasm/api/input/grid/interpret.ts";
import type { AnyOptions, ImportOptions, Input, Meaning, OptionSpec } from "../../wasm/api/types.ts";
import { withoutUndefined } from "../player/setup.ts";
import type { Reading } from "./reading.ts";
import type { Workspace } from "./workspace.ts";

export class ImportDraft {
  input: Input;
  /** Of the last reading that came to an end: one of the two. */
  reading: Reading | undefined;
  error: Error | undefined;
  /** These outlast an error, so that what caused it can be taken back. */
  legend: LegendEntry[] = [];
  choices: OptionSpec[] = [];
  options: AnyOptions;
  /** The symbols whose meaning is only our suggestion. */
  readonly suggested = new Set<string>();
  #symbols: Map<string, Meaning> | undefined;
  #tilesets: ImportOptions["tilesets"];
  #latest: Promise<void> = Promise.resolve();
  readonly #workspace: Workspace;

  constructor(workspace: Workspace, input: Input) {
    [this.#workspace, this.input] = [workspace, input];
    this.options = typeof input !== "string" && isPicture(input) ? { cellSize: 0 } : {};
  }

  /** For changes that may be cancelled. */
  copy(): ImportDraft {
    const { reading, error, choices, options } = this;
    const copy = new ImportDraft(this.#workspace, this.input);
    Object.assign(copy, { reading, error, choices, options, legend: this.legend.map((entry) => ({ ...entry })) });
    [copy.#symbols, copy.#tilesets] = [this.#symbols, this.#tilesets];
    return copy;
  }

  /** It needs no look before it opens. */
  get isSure(): boolean {
    return this.reading?.isSure === true && this.suggested.size === 0;
  }

  /** Resolves once the outcome is that of every choice made until then. */
  async settled(): Promise<void> {
    for (let awaited: unknown; awaited !== this.#latest; ) {
      awaited = this.#latest;
      await awaited;
    }
  }

  choose(patch: AnyOptions = {}): Promise<void> {
    this.options = withoutUndefined({ ...this.options, ...patch });
    this.#latest = this.#latest.then(() => this.#read());
    return this.settled();
  }

  /** Changing one symbol leaves the others as they are shown. A start takes the place of the one before. */
  define(symbol: string, meaning: Meaning): Promise<void> {
    for (const entry of this.legend) {
      if (entry.symbol === symbol) entry.meaning = meaning;
      else if (meaning === "start" && entry.meaning === "start") entry.meaning = "floor";
    }
    this.suggested.delete(symbol);
    return this.#chooseLegend();
  }

  swapWallAndFloor(): Promise<void> {
    for (const entry of this.legend) {
      if (entry.meaning !== "wall" && entry.meaning !== "floor") continue;
      entry.meaning = entry.meaning === "wall" ? "floor" : "wall";
      this.suggested.delete(entry.symbol);
    }
    return this.#chooseLegend();
  }

  #chooseLegend(): Promise<void> {
    this.#symbols = new Map(this.legend.map((entry) => [entry.symbol, entry.meaning]));
    return this.choose();
  }

  rewrite(text: string): Promise<void> {
    this.#latest = this.#latest.then(() => {
      [this.input, this.#symbols, this.legend] = [text, undefined, []];
      this.suggested.clear();
    });
    return this.choose();
  }

  addTilesets(files: { name: string; input: Input }[]): Promise<void> {
    this.#tilesets = { ...this.#tilesets, ...Object.fromEntries(files.map(({ name, input }) => [name, input])) };
    return this.choose();
  }

  /** The core reads a plain map without a legend, so one is asked for when it is to be shown. */
  async listSymbols(): Promise<void> {
    const isMap = this.reading && ["path", "regions"].includes(this.reading.setup.kind);
    if (!isMap || this.legend.length > 0 || this.choices.length > 0) return;
    this.legend = (await this.#attempt({ symbols: {} }).catch(() => undefined))?.legend ?? [];
  }

  #attempt(more: ImportOptions): Promise<Reading> {
    return this.#workspace.read(this.input, withoutUndefined(Object.assign({}, this.options, more)));
  }

  async #read(): Promise<void> {
    const isMap = [undefined, "path", "regions"].includes(this.options.kind?.toString());
    const symbols = isMap && this.#symbols ? Object.fromEntries(this.#symbols) : undefined;
    let suggestion: LegendEntry[] | undefined;
    try {
      const reading = await this.#attempt({ symbols, tilesets: this.#tilesets });
      [this.reading, this.error, this.choices] = [reading, undefined, reading.choices];
      if (!this.#symbols && reading.legend) this.legend = reading.legend;
      suggestion = reading.suggestion;
    } catch (error) {
      [this.reading, this.error] = [undefined, error instanceof Error ? error : new Error(String(error))];
      if (error instanceof UnclearSymbols) suggestion = error.legend;
    }
    if (!suggestion || this.#symbols) return;
    this.legend = suggestion;
    this.#symbols = new Map(suggestion.map(({ symbol, meaning }) => [symbol, meaning]));
    for (const { symbol, isClear } of suggestion) if (!isClear) this.suggested.add(symbol);
    await this.#read();
  }
}
