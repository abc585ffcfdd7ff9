/** A puzzle and how it is to be shown: what undo restores and, with a step, what a link holds. */
import { camelCase } from "../../wasm/api/engine/request.ts";
import type { Look, OwnSearch, PaneLook } from "../../wasm/api/link/format.ts";
import type { AnyOptions, KindName, KindSpec } from "../../wasm/api/types.ts";
import type { Box } from "../canvas/surface.ts";
import type { Stored } from "../contract/host.ts";

export const MAX_PANES = 4;

export interface Setup extends Look {
  kind: KindName;
  /** Canonical. */
  text: string;
  options: AnyOptions;
  /** The options of each pane after the first, laid over `options`. An empty text takes one away. */
  compare: AnyOptions[];
  /** What each pane shows, where that is not what the whole does. */
  panes?: PaneLook[];
  /** The algorithm that a link's run picked by itself. It holds until the first change. */
  picked?: string;
  view?: string;
  /** The part of the board to show. */
  area?: Box;
  title?: string;
  /** An example's. It ends, with the title, when the puzzle or its options change. */
  caption?: string;
  challenge?: boolean;
  /** A quiz is on that hides the answer. */
  exam?: boolean;
  own?: OwnSearch;
  /** Shown in place of any search, and not judged. */
  log?: string;
  /** The scenes' own: see Host. */
  choices?: Stored;
  progress?: Stored;
  /** It came from a link, so a long or large search asks for confirmation. */
  unconfirmed?: boolean;
}

export const withoutUndefined = <Value>(record: Readonly<Record<string, Value | undefined>>): Record<string, Value> =>
  Object.fromEntries(Object.entries(record).filter((entry): entry is [string, Value] => entry[1] !== undefined));

/** Whether an option holds whatever the algorithm, as a rule or a limit does. */
export const isRule = ({ options }: KindSpec, name: string): boolean =>
  name !== "algorithm" && !options.some((each) => each.name === name && each.algorithms.length > 0);

export function paneOptions({ options, compare, picked }: Setup): AnyOptions[] {
  const over = (own: AnyOptions) =>
    Object.fromEntries(Object.entries({ ...options, ...own }).filter(([, value]) => value !== ""));
  return [withoutUndefined({ algorithm: picked, ...options }), ...compare.slice(0, MAX_PANES - 1).map(over)];
}

/** The inverse: `options` and `compare` for panes that have exactly these options. */
export function fromPaneOptions([options, ...rest]: AnyOptions[]): Pick<Setup, "options" | "compare"> {
  const differences = (own: AnyOptions) =>
    Object.keys({ ...options, ...own })
      .filter((name) => name === "algorithm" || String(own[name]) !== String(options[name]))
      .map((name) => [name, own[name] ?? ""]);
  return { options, compare: rest.map((own) => Object.fromEntries(differences(own))) };
}

/** "dijkstra; astar weight=2". A second algorithm begins a pane even with no semicolon before it. */
export function parseCompare(text: string): AnyOptions[] {
  const pair = (word: string) => {
    const [name, value] = word.split("=");
    return value === undefined ? ["algorithm", name] : [camelCase(name), value];
  };
  const panes: AnyOptions[] = [];
  for (const written of text.split(";")) {
    let pane: AnyOptions | undefined;
    for (const [name, value] of written.split(/\s+/).filter(Boolean).map(pair)) {
      if (!pane || (name === "algorithm" && pane.algorithm)) {
        pane = {};
        panes.push(pane);
      }
      pane[name] = value;
    }
  }
  return panes;
}
