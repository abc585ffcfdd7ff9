/** A file or a paste on its way in: the choices made so far, and what it reads as under them. */
import type { AnyOptions, Input, Meaning, OptionSpec } from "../../wasm/api/types.ts";
import type { LegendEntry } from "../../wasm/import/format.ts";
import { Question } from "../../wasm/import/question.ts";
import { symbolsOptionOf } from "../../wasm/import/symbols-option.ts";
import { MissingTemplate } from "../../wasm/import/tiled/tilesets.ts";
import { withoutUndefined } from "../player/setup.ts";
import { recallAnswer, rememberAnswer } from "./import-answers.ts";
import type { Origin } from "./origins.ts";
import { importInput, type Reading, readIntake } from "./reading.ts";
import type { Workspace } from "./workspace.ts";

export class ImportDraft {
  input: Input;
  /** Of the last reading that came to an end: one of the two. */
  reading: Reading | undefined;
  error: Error | undefined;
  /** What the input asks when no option answers it. Until the user does, the reading is that of its first choice. */
  question: Question | undefined;
  /** These outlast an error, so that the choice that caused it can be undone. */
  legend: LegendEntry[] = [];
  settings: OptionSpec[] = [];
  options: AnyOptions;
  /** The tilesets and templates that a Tiled map names, and that have not been given. */
  missing: string[] = [];
  /** The symbols whose meaning is only our suggestion. */
  readonly suggested = new Set<string>();
  #isAnswered = false;
  #isRemembered = false;
  #tilesets: Origin["tilesets"];
  #latest: Promise<void> = Promise.resolve();
  readonly #workspace: Workspace;

  constructor(workspace: Workspace, { input, options = {}, tilesets }: Origin) {
    [this.#workspace, this.input, this.options, this.#tilesets] = [workspace, input, options, tilesets];
  }

  /** The draft of a puzzle that is open, with the question that it first asked. */
  static async reopen(workspace: Workspace, origin: Origin): Promise<ImportDraft> {
    const draft = new ImportDraft(workspace, origin);
    await importInput(origin.input, draft.#withTilesets({})).catch((error) => {
      if (error instanceof Question) draft.question = error;
    });
    await draft.choose();
    return draft;
  }

  get origin(): Origin {
    return { input: this.input, options: this.options, tilesets: this.#tilesets };
  }

  /** It can open without a preview. */
  get isUnambiguous(): boolean {
    return this.reading !== undefined && (!this.question || this.#isAnswered) && this.missing.length === 0;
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

  /** Takes one of the question's choices, in place of all that was chosen before. */
  answer(options: AnyOptions): Promise<void> {
    [this.options, this.#isAnswered] = [{}, true];
    return this.choose({ ...options, tilesets: undefined });
  }

  /** It is being opened, so the same symbols need not be asked about again. */
  rememberAnswer(): void {
    if (this.question && this.reading?.legend) rememberAnswer(this.question, this.reading.legend);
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

  rewrite(text: string): Promise<void> {
    return this.#startAgain(() => {
      this.input = text;
    });
  }

  addTilesets(files: { name: string; input: Input }[]): Promise<void> {
    return this.#startAgain(() => {
      this.#tilesets = { ...this.#tilesets, ...Object.fromEntries(files.map(({ name, input }) => [name, input])) };
    });
  }

  /** The core reads a plain map without a legend, so one is asked for when it is to be shown. */
  async listSymbols(): Promise<void> {
    const isMap = this.reading && ["path", "regions"].includes(this.reading.setup.kind);
    if (!isMap || this.legend.length > 0 || this.settings.length > 0) return;
    this.legend =
      (await importInput(this.input, { ...this.options, symbols: "" }).catch(() => undefined))?.legend ?? [];
  }

  #chooseLegend(): Promise<void> {
    return this.choose({ symbols: symbolsOptionOf(this.legend), wallValue: undefined });
  }

  /** What was chosen for the input as it was no longer applies. */
  #startAgain(change: () => void): Promise<void> {
    this.#latest = this.#latest.then(() => {
      change();
      [this.options, this.legend, this.question] = [withoutUndefined({ kind: this.options.kind }), [], undefined];
      [this.#isAnswered, this.#isRemembered] = [false, false];
      this.suggested.clear();
    });
    return this.choose();
  }

  #withTilesets(options: AnyOptions): AnyOptions {
    return this.#tilesets ? Object.assign({ tilesets: this.#tilesets }, options) : options;
  }

  async #read(): Promise<void> {
    try {
      const intake = await importInput(this.input, this.#withTilesets(this.options));
      const reading = await readIntake(intake, this.#workspace);
      if (this.#isRemembered && this.#isAnswered)
        reading.notes.push("These symbols have the meaning that you last gave them.");
      [this.reading, this.error, this.settings, this.missing] = [
        reading,
        undefined,
        intake.settings ?? [],
        intake.missing ?? [],
      ];
      this.legend = intake.legend ?? [];
    } catch (error) {
      if (error instanceof Question) return this.#readAsSuggested(error);
      [this.reading, this.error] = [undefined, error instanceof Error ? error : new Error(String(error))];
      if (error instanceof MissingTemplate) this.missing = error.missing;
    }
  }

  /** Each choice is complete, so reading with it asks nothing more. */
  #readAsSuggested(question: Question): Promise<void> {
    const remembered = this.question ? undefined : recallAnswer(question);
    const { tilesets: _, ...options } = remembered ? { ...this.options, ...remembered } : question.choices[0].options;
    [this.question, this.options] = [this.question ?? question, options];
    [this.#isAnswered, this.#isRemembered] = [remembered !== undefined, remembered !== undefined];
    for (const { symbol, isCertain } of question.readings[0].legend ?? []) if (!isCertain) this.suggested.add(symbol);
    return this.#read();
  }
}
