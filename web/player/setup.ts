/** A puzzle and how it is to be shown: what undo restores and, with a step, what a link holds. */
import { camelCase, kebabCase, optionText } from "../../wasm/api/engine/request.ts";
import type { AnyOptions, KindName } from "../../wasm/api/types.ts";

export const MAX_PANES = 4;

export interface Setup {
  kind: KindName;
  /** Canonical. */
  text: string;
  options: AnyOptions;
  /** The options of each pane after the first, laid over `options`. */
  compare: AnyOptions[];
  /** The algorithm that a link's run picked by itself. It holds until the first change. */
  picked?: string;
  view?: string;
  title?: string;
  challenge?: boolean;
}

export const withoutUndefined = (options: AnyOptions): AnyOptions =>
  Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined));

export function paneOptions({ options, compare, picked }: Setup): AnyOptions[] {
  const first = withoutUndefined({ algorithm: picked, ...options });
  return [first, ...compare.slice(0, MAX_PANES - 1).map((own) => ({ ...options, ...own }))];
}

/** "dijkstra; astar weight=2" */
export function parseCompare(text: string): AnyOptions[] {
  const pair = (word: string) => {
    const [name, value] = word.split("=");
    return value === undefined ? ["algorithm", name] : [camelCase(name), value];
  };
  const panes = text.split(";").map((pane) => pane.split(/\s+/).filter(Boolean));
  return panes.filter((words) => words.length > 0).map((words) => Object.fromEntries(words.map(pair)));
}

/** One pane of `parseCompare`'s text. */
export function paneLabel({ algorithm, ...rest }: AnyOptions): string {
  const pairs = Object.entries(rest).map(([name, value]) => `${kebabCase(name)}=${optionText(value)}`);
  return [algorithm, ...pairs].filter(Boolean).join(" ");
}
