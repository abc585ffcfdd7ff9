/** A setup as a link's content, and back. A link is untrusted input, so every field is bounded here. */
import type { LinkState, Look, OwnSearch, PaneLook } from "../../wasm/api/link/format.ts";
import type { AnyOptions } from "../../wasm/api/types.ts";
import type { Stored } from "../contract/host.ts";
import { QUANTITIES } from "../contract/scene.ts";
import { MAX_PANES, type Setup, withoutUndefined } from "./setup.ts";

const MOST_ENTRIES = 64;
const LONGEST_TITLE = 500;
/** A longer choice, such as a file, stays out of links. */
const LONGEST_STORED = 4000;
const LONGEST_OWN = 8_000_000;

export const boundedOptions = (options: AnyOptions = {}): AnyOptions =>
  Object.fromEntries(Object.entries(options).slice(0, MOST_ENTRIES));

function boundedStore(stored: Stored = {}): Record<string, string> | undefined {
  const short = Object.entries(withoutUndefined(stored)).filter(([, text]) => text.length <= LONGEST_STORED);
  return short.length > 0 ? Object.fromEntries(short.slice(0, MOST_ENTRIES)) : undefined;
}

const boundedLook = ({ show, hide, numbers }: Look): Look => ({
  show: show?.slice(0, MOST_ENTRIES),
  hide: hide?.slice(0, MOST_ENTRIES),
  numbers: QUANTITIES.find((each) => each === numbers),
});

const boundedPane = (pane: PaneLook): PaneLook => ({
  ...boundedLook(pane),
  label: pane.label?.slice(0, LONGEST_TITLE),
  view: pane.view,
});

const boundedOwn = ({ form, source, judgedAs, entry, rowFirst, estimates }: OwnSearch): OwnSearch => ({
  form,
  source: source.slice(0, LONGEST_OWN),
  judgedAs,
  entry: entry?.slice(0, LONGEST_TITLE),
  rowFirst: rowFirst === true || undefined,
  estimates: estimates?.slice(0, LONGEST_OWN),
});

/** All of a link but its puzzle and its first pane's options, which have to be read. */
export function shownBy(link: LinkState): Omit<Setup, "kind" | "text" | "options"> {
  const [x, y, width, height] = link.area ?? [];
  return {
    ...boundedLook(link),
    compare: (link.compare ?? []).slice(0, MAX_PANES - 1).map(boundedOptions),
    panes: link.panes?.slice(0, MAX_PANES).map(boundedPane),
    view: link.view,
    area: link.area && width && height ? { x: x ?? 0, y: y ?? 0, width, height } : undefined,
    title: link.title?.slice(0, LONGEST_TITLE),
    challenge: link.challenge,
    exam: link.exam,
    log: link.log,
    own: link.own && boundedOwn(link.own),
    choices: boundedStore(link.choices),
    progress: boundedStore(link.progress),
  };
}

/** `ran` is the algorithm that the run picked, where none was chosen. */
export function linkStateOf(setup: Setup, ran: string | undefined): LinkState {
  const { kind, text, options, compare, view, title, challenge, panes, area } = setup;
  return {
    kind,
    text,
    options: ran ? { ...options, algorithm: ran } : options,
    view,
    automatic: ran ? true : undefined,
    compare: compare.length > 0 ? compare : undefined,
    title: title || undefined,
    challenge: challenge || undefined,
    exam: setup.exam,
    log: setup.log,
    own: setup.own,
    ...boundedLook(setup),
    panes,
    area: area && [area.x, area.y, area.width, area.height],
    choices: boundedStore(setup.choices),
    progress: boundedStore(setup.progress),
  };
}
