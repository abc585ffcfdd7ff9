/** All that the element knows of a kind, and so all that a figure needs. studio.ts has what only the playground needs. */

import type { LoadedMap } from "../../wasm/api/element.ts";
import type { Trace } from "../../wasm/api/trace.ts";
import type { AnyOptions, Command, KindName, Point, ReplyOf, Result } from "../../wasm/api/types.ts";
import type { Size } from "../canvas/cells.ts";
import type { AlgorithmOf, Assignment, Host, Situation } from "./host.ts";
import type { Part } from "./on-demand.ts";
import type { Figure, LegendEntry, Mover, Scene } from "./scene.ts";

/** Tables that a scene makes from a trace, in one pass. */
export interface Digest {
  /** Takes in the events from `begin` up to `end`. Calls come in order, and leave none out. */
  take(begin: number, end: number): void;
}

export type Digester<Board, Made extends Digest = Digest> = new (trace: Trace, board: Board) => Made;

export type { Figure };

export interface Job<Name extends Command = Command> {
  command: Name;
  options: AnyOptions;
  traced: boolean;
}

/** One way to look at a puzzle. `Name` is the command of its job, and gives the scene's `reply` its type. */
export interface View<Board, Kind extends KindName = KindName, Name extends Command = Command> {
  name: string;
  label: string;
  /** The reader plays here. A challenge opens this view, and offers no other. */
  plays?: boolean;
  /** No tool works here: the picture is not the board, or presses mean something else. */
  readOnly?: boolean;
  /** Its scenes have no steps, so it has no timeline. */
  still?: boolean;
  /** It shows the algorithm at work, so comparing algorithms and the quiz open it. */
  showsSearch?: boolean;
  /** Where it applies, it is what the puzzle is about: a text that arrives opens in it, with one pane. */
  preferred?: boolean;
  /** Whether to offer it. */
  applies?(board: Board, options: AnyOptions): boolean;
  /** The options of the solve that gives `result`, where the view is about another run than the one chosen. */
  solves?(assignment: Assignment<Board, Kind>): AnyOptions;
  /**
   * What to run for the scene's `reply` and `trace`, after the untraced solve that gives `result`. The default is to
   * trace that same solve; `null` runs nothing. A job's options are all that its command gets, besides the kind.
   */
  job?: null | ((options: AnyOptions, result: Result<Kind>, assignment: Assignment<Board, Kind>) => Job<Name> | null);
  /** Loads the parts that the scene of this result needs. Until then, `scene` does without them. */
  load?(result: Result<Kind>, algorithm: AlgorithmOf<Kind> | undefined): Promise<unknown>;
  /** It shows the setup's log, and is offered only with one. Nothing is solved. */
  logs?: {
    result(log: string, board: Board): Promise<Result<Kind>>;
    /** The canonical text for a log that comes with no map. */
    blankMap(log: string): Promise<string>;
  };
  /** What the scene will ask `digestOf` for, so that a long trace does not stall the page. */
  digests?(algorithm: AlgorithmOf<Kind>): Digester<Board>[];
  scene(situation: Situation<Board, Kind, ReplyOf<Name, Kind>>): Scene;
}

/** A tool gives the new canonical text, or undefined for no change. It has `paint` or `press`. */
export interface Tool<Board> extends LegendEntry {
  name: string;
  /** Whether to offer it. */
  applies?(board: Board, options: AnyOptions): boolean;
  /** A brush whose stroke leads from one cell to another. It is freehand when the shape is a rectangle or a fill. */
  isDirected?: boolean;
  /**
   * For a brush: the shell supplies freehand, line, rectangle and fill. `board` is as it was before the stroke, and
   * `cells` is the whole stroke so far, inside the board, starting with the cell first pressed.
   */
  paint?(board: Board, cells: Point[]): string | undefined;
  /** For a brush's click that painted nothing: a click on a wall takes it away, though a drag always builds. */
  click?(board: Board, cell: Point): string | undefined;
  /** For a single click, as on an edge. From the keyboard, `at` is a cell's centre or just inside one of its sides. */
  press?(board: Board, at: Point): string | undefined;
}

/** `Board` is the kind's own picture of a canonical text. */
export interface KindView<Board extends Size = Size, Kind extends KindName = KindName> {
  name: Kind;
  /** Called on every edit, so it must be quick. It gets canonical text, or the text that a tool made. */
  parse(text: string): Board;
  /**
   * Options that `read` folds into the canonical text. They are dropped once a puzzle is open, so edits take effect; but
   * the value "none" stays an option, and leaves the text as it is.
   */
  absorbs?: string[];
  /** Whole lines, with their line ends, that describe the board as it was, such as a recorded answer. An edit drops them. */
  staleLines?: RegExp;
  /** Called when a text is opened, to supply what it lacks; undefined if it lacks nothing. */
  complete?(board: Board, text: string, ask: Host<Kind>["ask"]): Promise<string | undefined>;
  /** The canonical text of a map that a page has loaded with the library. */
  textOfMap?(map: LoadedMap): Promise<string>;
  /** For a kind whose text holds code. Only the playground runs it, once the reader has asked; a figure plays its recording. */
  codeOf?(board: Board): { form: "javascript" | "python"; source: string };
  /** For a sketch that cannot be solved yet: a sentence on what to add. It is shown in place of the solver's refusal. */
  lacks?(board: Board): string | undefined;
  /** The board is as edited only at step 0, so an edit goes there and not to the end. */
  editsAtStart?: boolean;
  /** Options that the scenes need of a solve, unless the user has set them otherwise. */
  defaults?(assignment: Assignment<Board, Kind>): AnyOptions;
  /** The first that applies is the default. */
  views: View<Board, Kind>[];
  /** The first is the mouse's default. The first two or three are on the bar, and the rest a tap away. */
  tools: Tool<Board>[];
  /** What the tools and `grab` need before they can change anything. The editor loads it. */
  toolsPart?: Part<unknown>;
  /** How many a wide bar has, where the third is no more useful than the rest. */
  toolsOnBar?: number;
  /** If something in this cell can be dragged, how to move it. It comes before any tool, and the shell widens its target. */
  grab?(board: Board, cell: Point): Mover | undefined;
  /** Equal for cells that a fill spreads across. */
  fillKey(board: Board, cell: Point): string | number;
  /** The answer, then any figures of the kind's own, for a solved puzzle. The shell adds work, memory and time. */
  figures(result: Result<Kind>, situation: Situation<Board, Kind>): Figure[];
  /** The board in a sentence or two, for those who cannot see it. */
  describe(board: Board): string;
}

/** For a list of kinds. The shell hands each kind only its own boards and results. */
export const anyKind = <Board extends Size, Kind extends KindName>(kind: KindView<Board, Kind>): KindView =>
  kind as unknown as KindView;
