/** What the link's encoder and decoder share. docs/links.md specifies the format. */
import type { JudgedAs } from "../judgement.ts";
import type { AnyOptions } from "../types.ts";

export const LINK_VERSION = 1;
/** Past this many characters, chat programs start to cut links. */
export const SAFE_LINK_LENGTH = 1900;
/** In characters, of a log that is shown. */
export const LONGEST_LOG = 8_000_000;

/** Which layers are drawn. */
export interface Look {
  /** All that is drawn besides the board itself; or, each after a `+`, what to add to the usual layers. */
  show?: string[];
  /** Removed from the view's default layers. */
  hide?: string[];
  /** What the layer `numbers` writes in each cell. */
  numbers?: "cost" | "estimate" | "total" | "order" | "all";
}

export interface PaneLook extends Look {
  label?: string;
  view?: string;
}

export const OWN_FORMS = ["javascript", "python", "estimate", "log"] as const;

/** A user's own search: a program, a heuristic for our A*, or the states that a search expanded. */
export interface OwnSearch {
  form: (typeof OWN_FORMS)[number];
  source: string;
  judgedAs: JudgedAs;
  /** For a program: the function to call, where there are several. */
  entry?: string;
  /** For a log. */
  rowFirst?: boolean;
  /** For a log made with the user's own heuristic: a number for each cell. */
  estimates?: string;
}

export interface LinkState extends Look {
  text: string;
  kind?: string;
  /** They include the algorithm. */
  options?: AnyOptions;
  /** The algorithm in `options` was picked by the run and not by the user, so an edit may pick another. */
  automatic?: boolean;
  /** The options of each pane after the first, which override `options`. */
  compare?: AnyOptions[];
  /** Which of the kind's views is open. */
  view?: string;
  step?: number;
  /** How many steps the run had when `step` and `range` were noted. */
  stepCount?: number;
  /** The steps to loop. */
  range?: [number, number];
  title?: string;
  /** Opens ready to play, with the solution hidden. */
  challenge?: boolean;
  /** For each pane, the settings that differ from the figure's. */
  panes?: PaneLook[];
  /** The part of the board in view: x, y, width and height. */
  area?: [number, number, number, number];
  /** The pseudocode is shown. */
  explain?: boolean;
  /** The views' own settings, such as the method of a repair. */
  choices?: Record<string, string>;
  /** What has been done by hand on this puzzle, such as the moves played. */
  progress?: Record<string, string>;
  /** Shown in the first pane. Code runs only when the user asks. */
  own?: OwnSearch;
  /** Opens as a quiz, with the answer and the rest of the run hidden until its end. */
  exam?: boolean;
  /** A log to show in place of a search. It may draw, and is not judged. */
  log?: string;
}

export const Packing = { plain: 0, triples: 1 } as const;

/** In triple packing: six symbols, 216 codes for three of them, six for one, and the rest for literal runs. */
export const SYMBOLS = 6;
export const FIRST_SINGLE = SYMBOLS ** 3;
export const FIRST_RUN = FIRST_SINGLE + SYMBOLS;

/** 32-bit FNV-1a of an ASCII text, as 8 hexadecimal digits. */
export function checksum(text: string): string {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, "0");
}
