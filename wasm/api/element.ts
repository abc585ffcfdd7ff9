/**
 * The types of `gridlight/element`, from which its custom-elements manifest is written. docs/element.md is its manual.
 */
/// <reference lib="dom" preserve="true" />
import type { CellState } from "./kinds/path.ts";
import type { AnyOptions, Point, Result } from "./types.ts";

/** The attributes of `<grid-light-pane>`, besides the solver's options. */
export interface GridLightPaneAttributes {
  /** The pane's heading. */
  label?: string;
  /** Which of the kind's views to open. */
  view?: string;
  /** The layers to draw over the board, separated by spaces. Prefix each with `+` to add it to the default layers. */
  show?: string;
  /** Layers to remove from the view's defaults, separated by spaces. */
  hide?: string;
  /** What to write in each reached cell: g (`cost`), h (`estimate`), f (`total`), all three, or the expansion order. */
  numbers?: "cost" | "estimate" | "total" | "order" | "all";
}

/** The attributes of `<grid-light>`, besides the solver's options. */
export interface GridLightAttributes extends Omit<GridLightPaneAttributes, "label"> {
  /** A link or its fragment. Without it, the puzzle is the text inside. */
  puzzle?: string;
  /** The address of a file that holds the puzzle. */
  src?: string;
  /** The address of a log to play, which may draw and is not judged. */
  log?: string;
  /** A recorded run, as Share and `gridlight figure --tag` write it. */
  recording?: string;
  /** The id of the figure whose puzzle this one shares. */
  follows?: string;
  /** Up to three more panes, as in "dijkstra; astar weight=2". */
  compare?: string;
  /** Open ready to play, with the solution hidden. */
  challenge?: boolean;
  /** Ask for confirmation before a large or long search. */
  "ask-first"?: boolean;
  /** The height follows the content. */
  fit?: boolean;
  /** The step to show. */
  step?: number;
  /** Play only these steps, in a loop, as in "10-40". */
  range?: string;
  /** Play when seen, unless the reader prefers reduced motion. */
  autoplay?: boolean;
  /** Start again at the end. */
  loop?: boolean;
  /** Steps per second. */
  speed?: number;
  /** How many controls there are. */
  controls?: "none" | "minimal" | "standard" | "full";
  /** The same as `controls`, whose value HTML minifiers drop. */
  "data-controls"?: "none" | "minimal" | "standard" | "full";
  /** Show the pseudocode and the live frontier. */
  explain?: boolean;
  /** Ask the reader for the cell that the search expands next. */
  quiz?: boolean;
  /** What the reader may do. */
  allow?: "edit play" | "edit" | "play" | "none";
  /** The part of the board to show, as "x,y,width,height". */
  area?: string;
  /** Badges on cells, as in "3,4 7,2=B". */
  pins?: string;
  /** The colours; by default, those that the reader prefers. */
  theme?: "light" | "dark" | "print" | "auto";
  /** A title above the board. */
  caption?: string;
  /** Where "Open in Gridlight" leads; "none" hides it. */
  playground?: string;
}

/** The part of a loaded map, from `openMap`, that the element reads. */
export interface LoadedMap {
  readonly width: number;
  readonly height: number;
  getCell(cell: Readonly<Point>): CellState;
}

export interface GridLightEvents {
  /** A run has ended. It bubbles. */
  result: CustomEvent<Result>;
  /** The step has changed. It bubbles. */
  step: CustomEvent<{ step: number; stepCount: number }>;
  /** The puzzle or an attribute is invalid, or WebAssembly is forbidden. */
  error: CustomEvent<Error>;
  /** A puzzle was opened, or the reader changed it or how it is shown. */
  puzzlechange: CustomEvent<{ cause: string }>;
}

export interface GridLightElement extends HTMLElement {
  /** The first pane's result; null until the run has ended. */
  readonly result: Result | null;
  /** Final once there is a result. */
  readonly stepCount: number;
  /** The step that is shown. Writing it pauses. */
  step: number;
  /** Whether the steps are being played. */
  readonly playing: boolean;
  /** The puzzle as canonical text, with the reader's edits. */
  readonly text: string;
  /** The fragment of a link to what is shown. */
  readonly link: string;
  /** The names that `show` and `hide` can take in the current view. */
  readonly layers: string[];
  /** The height at which the board would fill the width. */
  readonly preferredHeight: number;
  /** Starts playback. */
  play(): void;
  /** Stops playback. */
  pause(): void;
  /** Runs now, even out of view. Rejects if there is no puzzle. */
  solve(): Promise<Result>;
  /**
   * Shows another puzzle: its text, a link or a loaded map, with the text of any `log` among the options. False, with
   * the old one kept, if it cannot be read.
   */
  open(source: string | LoadedMap, options?: AnyOptions): Promise<boolean>;
  /** Drops the reader's edits. */
  reset(): void;
  /** Where a cell is in the window. */
  cellCentre(cell: Readonly<Point>): Point;
  /** The boards as they are now, as a standalone SVG file. */
  toSvg(): Promise<string>;
}

declare global {
  interface HTMLElementTagNameMap {
    "grid-light": GridLightElement;
  }
}
