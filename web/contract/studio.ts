/** What only the playground needs of a kind. It builds the options form, Generate and the text pane from the catalogue. */
import type { TemplateResult } from "lit";
import type { OwnSearch } from "../../wasm/api/link/format.ts";
import type { AnyOptions, KindName, KindSpec } from "../../wasm/api/types.ts";
import type { Size } from "../canvas/cells.ts";
import type { Host, Situation } from "./host.ts";

export interface Example {
  title: string;
  /** The one point that it makes, in a sentence or two. It is shown until the puzzle or its options change. */
  caption: string;
  /** The text, or the options from which `generate` makes it. */
  source: string | AnyOptions;
  /** In its place on a phone: about square, with cells that a finger can hit. */
  narrowSource?: string | AnyOptions;
  options?: AnyOptions;
  compare?: AnyOptions[];
  view?: string;
  /** The layers to draw, where they are not the view's usual ones. */
  show?: string[];
  own?: OwnSearch;
}

export interface Export<Board, Kind extends KindName = KindName> {
  label: string;
  fileName: string;
  /** It reveals the solution, so a challenge does not offer it. */
  spoils?: boolean;
  make(situation: Situation<Board, Kind>): string | Promise<string>;
}

/** A section of the playground's side column. */
export interface Panel<Board, Kind extends KindName = KindName> {
  title: string;
  /** Called once each time a puzzle is opened; what it returns is called on every refresh, and may keep state. */
  create(host: Host<Kind>, spec: KindSpec): (situation: Situation<Board, Kind>) => TemplateResult;
  /** Offered each dropped or picked file once any puzzle among them is open; true takes it, and opens the panel. */
  takeFile?(file: { name: string; text: string }, host: Host<Kind>): boolean;
}

export interface KindStudio<Board extends Size = Size, Kind extends KindName = KindName> {
  name: Kind;
  label: string;
  /** What the puzzle is, rules and aim, for a newcomer. It has three lines of a phone: about 140 characters. */
  about: string;
  /** One line that says what to try. */
  hint: string;
  /** At least four. The first is what the kind opens on. */
  examples: Example[];
  /** Kinds whose texts stay this kind when they arrive while it is open. */
  adopts?: KindName[];
  /** The kind has no judge for a reader's search, but can check the number that their program returns. */
  checksOwnCount?: boolean;
  /** Whether the form is to show an option that is not set; it shows all if this is left out. */
  offers?(option: string, board: Board, options: AnyOptions): boolean;
  /** The options of type text that have a field in the form. */
  textFields?: string[];
  /** Whether a pane with these options needs what the kind's own script leaves out, and gridlight.js has. */
  needsWholeScript?(options: AnyOptions): boolean;
  /** The same board, emptied. */
  clear(board: Board): string;
  resize?: { least: number; most: number; apply(board: Board, size: Size): string };
  panels?: Panel<Board, Kind>[];
  exports?: Export<Board, Kind>[];
  /** Options of `generate` that the form leaves out. */
  hiddenInGenerate?: string[];
  /** Options of the kind that shape what `generate` makes, and so are in its form too. */
  rulesInGenerate?: string[];
  /** The view to open on a puzzle just generated with these options, and the options to open it with. */
  afterGenerate?(generated: AnyOptions): { view?: string; options?: AnyOptions };
}

/** As `anyKind`. */
export const anyStudio = <Board extends Size, Kind extends KindName>(studio: KindStudio<Board, Kind>): KindStudio =>
  studio as unknown as KindStudio;
