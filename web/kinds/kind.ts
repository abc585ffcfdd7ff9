/**
 * All that the shell knows of a kind. Each folder here has two entry points, found by name:
 *   view.ts    exports a KindView: what the element needs, and so part of every embed
 *   studio.ts  exports a KindStudio: what only the playground needs
 * Points are in cells, from the top left of the board. `at` may be fractional; `cell` is whole.
 */

import type { TemplateResult } from "lit";
import type { Trace } from "../../wasm/api/trace.ts";
import type { AnyOptions, AsyncOptions, Commands, KindName, KindSpec, Point, Result } from "../../wasm/api/types.ts";
import type { Size } from "../canvas/cells.ts";
import type { Painter } from "../canvas/painter.ts";
import type { ColourName } from "../canvas/palette.ts";
import type { Digester } from "../player/digest.ts";

/** What a kind may ask of the shell. */
export interface Host {
  /**
   * Runs a command of the core in the worker, on the current text and with the current kind unless told otherwise.
   * No other option is implied. Rejects with InputError for bad input, and with the signal's reason when aborted.
   */
  ask<Name extends keyof Commands>(command: Name, options?: AnyOptions, call?: Call): Promise<Commands[Name]["reply"]>;
  /** As `ask`, with the command's events. */
  trace<Name extends keyof Commands>(
    command: Name,
    options?: AnyOptions,
    call?: Call,
  ): Promise<{ reply: Commands[Name]["reply"]; trace: Trace }>;
  /** Replaces the canonical text, as an edit that can be undone. */
  edit(text: string): void;
  /** Opens any text, as if it had been pasted: to take a map to another kind, say. */
  open(text: string, options?: AnyOptions): void;
  /** Changes some options; `undefined` removes one. */
  setOptions(options: AnyOptions): void;
  showView(name: string): void;
  seek(step: number): void;
  /** Draws the board and the panels again. Call it whenever a scene's or panel's own state has changed. */
  refresh(): void;
  /** Shows a sentence under the board, and has screen readers say it. */
  say(sentence: string): void;
  /** Shows an error to the user. An aborted call is ignored, so `.catch(host.fail)` suits any promise. */
  fail(error: unknown): void;
  /** Puts text on the clipboard, and says so. */
  copy(text: string): void;
  readonly editable: boolean;
  /** The solution is to stay hidden. */
  readonly challenge: boolean;
  readonly reducedMotion: boolean;
}

export interface Call extends AsyncOptions {
  text?: string;
}

/** A puzzle and what has been computed for it. A new scene is made from each new Situation. */
export interface Situation<Board, Outcome = Result> {
  board: Board;
  text: string;
  /** Those that the user set, as strings, numbers or booleans; a default is absent. */
  options: AnyOptions;
  /** Null while the solver runs, or if it refused the puzzle. The scene then shows just the board. */
  result: Outcome | null;
  /** The events of the view's job; empty if it has none, or while `result` is null. */
  trace: Trace;
  /** The reply of the view's job. */
  reply: unknown;
  host: Host;
  /** Aborted when this situation is replaced. */
  signal: AbortSignal;
}

export interface Figure {
  label: string;
  value: string;
}

export interface LegendEntry {
  label: string;
  /** Draws the thing in the cell (0, 0), as the board would. A colour alone gives a filled square. */
  swatch: ColourName | ((painter: Painter) => void);
}

/** A press that goes on. */
export interface Drag {
  move?(at: Point): void;
  end?(at: Point): void;
}

export interface Inspection {
  lines: string[];
  /** The step that reached the cell; a click jumps there. */
  step?: number;
  /** Its chain of parents, drawn as a line. */
  chain?: Point[];
}

export type Quantity = "cost" | "estimate" | "total";

export interface Question {
  /** The step at which it is asked; the step after it gives the answer. */
  step: number;
  prompt?: string;
  /** "tie" for a cell that is as good, but that the search does not take first. */
  judge(cell: Point): "right" | "tie" | "wrong";
}

/**
 * A picture with a timeline. Step 0 is before anything has happened, and step n is after the nth thing; at `stepCount`
 * the answer shows. No method's cost may depend on which step it was last called with.
 */
export interface Scene {
  /** The part of the plane to fit in view; usually the board's size. */
  size: Size;
  /** 0 for a picture with no timeline. */
  stepCount: number;
  /** The natural pace, where steps are moves or minutes. Otherwise the whole run takes some seconds. */
  stepsPerSecond?: number;
  /** What a step is called on the timeline: "Minute", "Move". */
  stepName?: string;
  /** `step` is fractional between two steps, for things that glide. */
  draw(painter: Painter, step: number): void;
  legend: LegendEntry[];
  /** One plain sentence on what happened at this step, and the line of `code` that did it. */
  explain?(step: number): { sentence: string; line?: number };
  /** Short pseudocode: about eight lines of 40 characters. */
  code?: string[];
  /** The live queue, stack or layer: its first few items in order, and how many it holds. */
  waiting?(step: number): { label: string; items: string[]; total: number };
  /** The frontier's size, plotted behind the timeline. Called for some hundreds of steps, so it must be cheap. */
  frontierSize?(step: number): number;
  /** Notable moments, marked on the timeline. */
  marks?: { step: number; label: string }[];
  /** For the cell pointed at. */
  inspect?(cell: Point, step: number): Inspection | undefined;
  /** By cell, for an author who pins them on the board. */
  numbers?(step: number, quantity: Quantity): Map<number, number>;
  /** The quiz's next question, at or after this step. */
  question?(step: number): Question | undefined;
  /** A press that the scene wants for itself: a move in play, turning a cube. It comes before any tool. */
  press?(at: Point): Drag | undefined;
  /** `KeyboardEvent.key` while the board has the focus; true if it was used. */
  key?(key: string): boolean;
  /**
   * The scene's own controls, beside the board. Plain buttons, inputs, lists and tables are styled, and so are the
   * classes row, primary, note, warning, mono and current. Bind styles as `.style=`: a host's CSP may block `style=`.
   */
  panel?(step: number): TemplateResult;
}

/** One way to look at a puzzle: a tab above the board. */
export interface View<Board, Outcome = Result> {
  name: string;
  label: string;
  /** The reader plays here. A challenge opens this view, and offers no other. */
  plays?: boolean;
  /** No tool works here: the picture is not the board, or presses mean something else. */
  readOnly?: boolean;
  /** It shows the algorithm at work, so comparing algorithms and the quiz open it. */
  showsSearch?: boolean;
  /** Whether to offer it. */
  applies?(board: Board, options: AnyOptions): boolean;
  /**
   * What to run for the scene's `reply` and `trace`, after the untraced solve that gives `result`. The default is to
   * trace that same solve; `null` runs nothing. A job's options are all that its command gets, besides the kind.
   */
  job?: null | ((options: AnyOptions, result: Outcome) => Job | null);
  /** What the scene will ask `digestOf` for, so that a long trace does not stall the page. */
  digests?(result: Outcome): Digester<Board>[];
  scene(situation: Situation<Board, Outcome>): Scene;
}

export interface Job {
  command: keyof Commands;
  options: AnyOptions;
  traced: boolean;
}

/** A tool gives the new canonical text, or undefined for no change. It has `paint` or `press`. */
export interface Tool<Board> extends LegendEntry {
  name: string;
  /**
   * For a brush: the shell supplies freehand, line, rectangle and fill. `board` is as it was before the stroke, and
   * `cells` is the whole stroke so far, inside the board, starting with the cell first pressed.
   */
  paint?(board: Board, cells: Point[]): string | undefined;
  /** For a single click, as on an edge. From the keyboard, `at` is a cell's centre or just inside one of its sides. */
  press?(board: Board, at: Point): string | undefined;
}

/** `Board` is the kind's own picture of a canonical text. */
export interface KindView<Board extends Size = Size, Outcome = Result> {
  name: KindName;
  /** Called on every edit, so it must be quick. It gets canonical text, or the text that a tool made. */
  parse(text: string): Board;
  /** Options that `read` folds into the canonical text. They are dropped once a puzzle is open, so edits take effect. */
  absorbs?: string[];
  /** Called when a text is opened, to supply what it lacks; undefined if it lacks nothing. */
  complete?(board: Board, text: string, ask: Host["ask"]): Promise<string | undefined>;
  /** The board is as edited only at step 0, so an edit goes there and not to the end. */
  editsAtStart?: boolean;
  /** The first that applies is the default. */
  views: View<Board, Outcome>[];
  /** The first is the default. */
  tools: Tool<Board>[];
  /** If something in this cell can be dragged, the text with it moved to another cell. It comes before any tool. */
  grab?(board: Board, cell: Point): ((to: Point) => string | undefined) | undefined;
  /** Equal for cells that a fill spreads across. */
  fillKey(board: Board, cell: Point): string | number;
  /** The answer, then any figures of the kind's own, for a solved puzzle. The shell adds work, memory and time. */
  figures(result: Outcome, situation: Situation<Board, Outcome>): Figure[];
  /** The board in a sentence or two, for those who cannot see it. */
  describe(board: Board): string;
}

export interface Example {
  title: string;
  /** The one point that it makes, in a sentence or two. */
  caption: string;
  /** The text, or the options from which `generate` makes it. */
  source: string | AnyOptions;
  options?: AnyOptions;
  compare?: AnyOptions[];
  view?: string;
}

export interface Export<Board, Outcome = Result> {
  label: string;
  fileName: string;
  make(situation: Situation<Board, Outcome>): string | Promise<string>;
}

/** A folding section of the playground's side column. */
export interface Panel<Board, Outcome = Result> {
  title: string;
  /** Called once each time the kind is opened; what it returns is called on every refresh, and may keep state. */
  create(host: Host, spec: KindSpec): (situation: Situation<Board, Outcome>) => TemplateResult;
  /** Offered each dropped or picked file once any puzzle among them is open; true takes it, and unfolds the panel. */
  takeFile?(file: { name: string; text: string }): boolean;
}

/** The shell builds the options form, the Generate form and the text pane from the core's catalogue. */
export interface KindStudio<Board extends Size = Size, Outcome = Result> {
  name: KindName;
  label: string;
  /** Its place among the kinds' tabs. */
  order: number;
  /** One line that says what to try. */
  hint: string;
  /** At least four. The first is what the kind opens on. */
  examples: Example[];
  /** Kinds whose texts stay this kind when they arrive while it is open. */
  adopts?: KindName[];
  /** The same board, emptied. */
  clear(board: Board): string;
  resize?: { least: number; most: number; apply(board: Board, size: Size): string };
  /** Views and tools beyond those of the embed. */
  views?: View<Board, Outcome>[];
  tools?: Tool<Board>[];
  panels?: Panel<Board, Outcome>[];
  exports?: Export<Board, Outcome>[];
  /** Options of `generate` that the form leaves out. */
  hiddenInGenerate?: string[];
  /** The view to open on a puzzle just generated with these options, and the options to open it with. */
  afterGenerate?(generated: AnyOptions): { view?: string; options?: AnyOptions };
}
