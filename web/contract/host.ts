/** What the shell gives a kind: the puzzle as it stands, and the things that a kind may ask for. */
import type { Trace } from "../../wasm/api/trace.ts";
import type {
  AlgorithmSpec,
  AnyOptions,
  AsyncOptions,
  Command,
  KindName,
  Kinds,
  ReplyOf,
  Result,
} from "../../wasm/api/types.ts";

export type AlgorithmOf<Kind extends KindName> = AlgorithmSpec<Kinds[Kind]["steps"], Kinds[Kind]["solution"]>;

/** Small texts by name. In a change, `undefined` removes one. */
export type Stored = Readonly<Record<string, string | undefined>>;

export interface Call extends AsyncOptions {
  text?: string;
}

export interface Host<Kind extends KindName = KindName> {
  /**
   * Runs a command of the core in the worker, on the current text and with the current kind unless told otherwise.
   * No other option is implied. Rejects with InputError for bad input, and with the signal's reason when aborted.
   */
  ask<Name extends Command>(command: Name, options?: AnyOptions, call?: Call): Promise<ReplyOf<Name, Kind>>;
  /** As `ask`, with the command's events. */
  trace<Name extends Command>(
    command: Name,
    options?: AnyOptions,
    call?: Call,
  ): Promise<{ reply: ReplyOf<Name, Kind>; trace: Trace }>;
  /** Replaces the canonical text, as an edit that can be undone. */
  edit(text: string): void;
  /** Opens any text, as if it had been pasted: to take a map to another kind, say. */
  open(text: string, options?: AnyOptions): void;
  /** Changes some options; `undefined` removes one. */
  setOptions(options: AnyOptions): void;
  /**
   * Changes some of `situation.choices`, and so makes a new scene: a view's own setting, or a file that goes with the map.
   * Choices outlast edits, and are kept by undo, a reload and, if short, a link.
   */
  choose(choices: Stored): void;
  /** What the reader has done on this very text, such as the moves played. A new scene starts from it. */
  readonly progress: Stored;
  /**
   * Changes some of `progress`, as a step that can be undone, and leaves the scene as it is. It is kept by other views, a
   * reload and, if short, a link; an edit ends it.
   */
  keep(progress: Stored): void;
  showView(name: string): void;
  seek(step: number): void;
  /** Scrolls the board into view. */
  reveal(): void;
  /** Draws the board and the panels again. Call it whenever a scene's or panel's own state has changed. */
  refresh(): void;
  /** Shows a sentence under the board in place of any error, and has screen readers say it. */
  say(sentence: string): void;
  /** Shows an error to the user. An aborted call is ignored, so `.catch(host.fail)` suits any promise. */
  fail(error: unknown): void;
  /** Puts text on the clipboard, and says so. */
  copy(text: string): void;
  /** The reader may change the puzzle and its options. Where not, offer no control that would. */
  readonly editable: boolean;
  /** Whether `open` can show this kind here: a figure's script may have only one. */
  hasKind(kind: KindName): boolean;
  /** The solution is to stay hidden. */
  readonly challenge: boolean;
  /** The reader is being asked what the search does next, so a step must not show what comes after it. */
  readonly quizzing: boolean;
  readonly reducedMotion: boolean;
}

/** A puzzle, and how it is asked for. */
export interface Assignment<Board, Kind extends KindName = KindName> {
  board: Board;
  text: string;
  /** Those that the user set, as strings, numbers or booleans; a default is absent. */
  options: AnyOptions;
  choices: Stored;
  /** A program's log, to be shown in place of a search. */
  log?: string;
  /** The kind's, from the catalogue. */
  algorithms: readonly AlgorithmOf<Kind>[];
  /** The picture is about as wide as a phone. */
  narrow: boolean;
}

/** An assignment and what has been computed for it. A new scene is made from each new Situation. */
export interface Situation<Board, Kind extends KindName = KindName, Reply = unknown> extends Assignment<Board, Kind> {
  /** Null while the solver runs, or if it refused the puzzle. The scene then shows just the board. */
  result: Result<Kind> | null;
  /** The one that gave `result`. Ask it how to draw; never test its name. */
  algorithm: AlgorithmOf<Kind> | undefined;
  /** The events of the view's job; empty if it has none, or while `result` is null. */
  trace: Trace;
  /** The reply of the view's job. */
  reply: Reply | undefined;
  host: Host<Kind>;
  /** Whether a layer that is not `hidden` is turned on, for a scene whose size depends on it. */
  shows(layer: string): boolean;
  /** Aborted when this situation is replaced. */
  signal: AbortSignal;
}
