/** Turns any puzzle text, or a link's content, into a Setup. */
import { InputError } from "../../wasm/api/input-error.ts";
import type { LinkState } from "../../wasm/api/link/format.ts";
import type { AnyOptions, Reading } from "../../wasm/api/types.ts";
import type { Host } from "../kinds/kind.ts";
import { kindView } from "../kinds/views.ts";
import { solver } from "../solver/client.ts";
import type { Setup } from "./setup.ts";

export interface Opened {
  setup: Setup;
  notes: string[];
  /** The names of the options that shaped the reading, where the text could be read in more than one way. */
  settings?: string[];
}

export function asker(current: () => Pick<Setup, "kind" | "text">): Pick<Host, "ask" | "trace"> {
  const call = (traced: boolean): Host["trace"] => {
    return (command, options, { text, ...hooks } = {}) => {
      const order = { command, text: text ?? current().text, options: { kind: current().kind, ...options }, traced };
      return solver.run(order, hooks);
    };
  };
  return {
    trace: call(true),
    ask: async (command, options, hooks) => (await call(false)(command, options, hooks)).reply,
  };
}

export async function openText(text: string, given: AnyOptions = {}): Promise<Opened> {
  const { reply } = await solver.run<Reading>({ command: "read", text, options: given, traced: false });
  if (reply.text === undefined) throw new InputError("this puzzle is too large to open within the limits that are set");
  const kind = kindView(reply.kind);
  const dropped = ["kind", ...(kind.absorbs ?? []), ...(reply.settings ?? [])];
  const options = Object.fromEntries(Object.entries(given).filter(([name]) => !dropped.includes(name)));
  const setup: Setup = { kind: reply.kind, text: reply.text, options, compare: [] };
  setup.text = (await kind.complete?.(kind.parse(setup.text), setup.text, asker(() => setup).ask)) ?? setup.text;
  return { setup, notes: reply.notes, settings: reply.settings };
}

/** A board left half drawn, with no goal yet, is refused by `read`; its link must still give the drawing back. */
function asDraft({ kind: name = "", text }: LinkState, options: AnyOptions): Opened | undefined {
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

/** `given` is laid over the link's options. */
export async function openLink(link: LinkState, given: AnyOptions = {}): Promise<Opened> {
  const { kind, compare = [], view, title, challenge } = link;
  const { algorithm: picked, ...chosen } = link.options ?? {};
  const options = { ...(link.automatic ? chosen : link.options), ...given };
  const opened = await openText(link.text, { kind, ...options }).catch((error) => {
    const draft = error instanceof InputError && asDraft(link, options);
    if (!draft) throw error;
    return draft;
  });
  const automatic = link.automatic && Object.keys(given).length === 0;
  Object.assign(opened.setup, { compare, view, title, challenge, picked: automatic ? picked : undefined });
  return opened;
}
