/** Turns any puzzle text, or a link's content, into a Setup. */
import { InputError } from "../../wasm/api/input-error.ts";
import type { LinkState } from "../../wasm/api/link/format.ts";
import type { AnyOptions } from "../../wasm/api/types.ts";
import type { Host } from "../contract/host.ts";
import type { RunSource } from "../contract/source.ts";
import { core, kindView, loadKind, ownRunOf } from "./installed.ts";
import { boundedOptions, shownBy } from "./link-state.ts";
import { MAX_PANES, type Setup } from "./setup.ts";

export interface Opened {
  setup: Setup;
  notes: string[];
  /** The names of the options that shaped the reading, where the text could be read in more than one way. */
  settings?: string[];
}

export function asker(source: RunSource, current: () => Pick<Setup, "kind" | "text">): Pick<Host, "ask" | "trace"> {
  const call = (traced: boolean): Host["trace"] => {
    return (command, options, { text, ...hooks } = {}) => {
      const request = { command, text: text ?? current().text, options: { kind: current().kind, ...options }, traced };
      return source.run(request, hooks);
    };
  };
  return {
    trace: call(true),
    ask: async (command, options, hooks) => (await call(false)(command, options, hooks)).reply,
  };
}

/** The solver of gridlight.js has no agents. It would take their lines for comments, and answer for the bare map. */
export const declaredKind = (text: string, hasOption: (name: string) => boolean) =>
  hasOption("agents") || hasOption("guards") || /^\s*;\s*(agent|guard)s?\s*:\s*\d+,\d/im.test(text)
    ? "agents"
    : undefined;

/** `asItIs`: what the puzzle lacks, such as a goal, is not supplied. */
export async function openText(text: string, given: AnyOptions = {}, source = core, asItIs = false): Promise<Opened> {
  const declared = !given.kind && declaredKind(text, (name) => given[name] !== undefined);
  const reading: AnyOptions = declared ? { ...given, kind: declared } : given;
  const { reply } = await source.run({ command: "read", text, options: reading, traced: false });
  if (reply.text === undefined) throw new InputError("this puzzle is too large to open within the limits that are set");
  const kind = await loadKind(reply.kind);
  const isAbsorbed = (name: string) => kind.absorbs?.includes(name) && given[name] !== "none";
  const isKept = (name: string) => name !== "kind" && !isAbsorbed(name) && !reply.settings?.includes(name);
  const options = Object.fromEntries(Object.entries(given).filter(([name]) => isKept(name)));
  const setup: Setup = { kind: reply.kind, text: reply.text, options, compare: [] };
  if (!asItIs)
    setup.text =
      (await kind.complete?.(kind.parse(setup.text), setup.text, asker(source, () => setup).ask)) ?? setup.text;
  return { setup, notes: reply.notes, settings: reply.settings };
}

/** A board left half drawn, with no goal yet, is refused by `read`; its link must still give the drawing back. */
export function asDraft({ kind: name = "", text }: LinkState, options: AnyOptions): Opened | undefined {
  const MAX_DRAFT_SIDE = 2048;
  try {
    const kind = kindView(name);
    const { width, height } = kind.parse(text);
    if (Math.min(width, height) < 1 || Math.max(width, height) > MAX_DRAFT_SIDE) return undefined;
    return { setup: { kind: kind.name, text, options, compare: [] }, notes: [] };
  } catch {
    return undefined;
  }
}

/** Refuses a setup that cannot be shown here. A challenge of a kind that cannot be played becomes its quiz. */
export async function prepare(setup: Setup): Promise<void> {
  const { views } = await loadKind(setup.kind, setup.own !== undefined);
  if (setup.own && !ownRunOf(setup.kind))
    throw new InputError("this figure holds a search to be judged, which needs player.js or gridlight.js");
  if (setup.log !== undefined && !views.some(({ logs }) => logs))
    throw InputError.mismatch(`a log on a ${setup.kind} puzzle`, "a map of walls and floor to draw it on");
  if (setup.challenge && !views.some(({ plays }) => plays))
    Object.assign(setup, { challenge: undefined, exam: true, view: views.find((view) => view.showsSearch)?.name });
}

/** `given` is laid over the link's options. */
export async function openLink(link: LinkState, given: AnyOptions = {}, source = core): Promise<Opened> {
  if (link.kind) await loadKind(link.kind);
  const stored = boundedOptions(link.options);
  const { algorithm: picked, ...chosen } = stored;
  const options = { ...(link.automatic ? chosen : stored), ...given };
  const opened = await openText(link.text, { kind: link.kind, ...options }, source, link.log !== undefined).catch(
    (error) => {
      const draft = error instanceof InputError && asDraft(link, options);
      if (!draft) throw error;
      return draft;
    },
  );
  const automatic = link.automatic && Object.keys(given).length === 0;
  Object.assign(opened.setup, shownBy(link), { picked: automatic ? picked : undefined });
  if ((link.compare?.length ?? 0) >= MAX_PANES)
    opened.notes.push(`Only the first ${MAX_PANES} of this link's panes are shown.`);
  await prepare(opened.setup);
  return opened;
}
