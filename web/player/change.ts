import { kindView } from "./installed.ts";
import type { Setup } from "./setup.ts";

/** The setup after a reader's change, without what that makes stale: moves played, a recorded answer, an example's caption. */
export function changed(setup: Setup, patch: Partial<Setup>): Setup {
  const [next, { staleLines }] = [{ ...setup, ...patch }, kindView(setup.kind)];
  const edited = next.text !== setup.text;
  if (edited) Object.assign(next, { progress: undefined }, staleLines && { text: next.text.replace(staleLines, "") });
  if (patch.own) next.log = undefined;
  if (edited || "options" in patch) next.picked = undefined;
  if (setup.caption && (edited || "options" in patch || "compare" in patch || "own" in patch))
    next.title = next.caption = undefined;
  return next;
}
