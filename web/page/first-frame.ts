/** Draws the puzzle of the address before the solver, or the page around the board, has loaded. */
import { decodeLink } from "../../wasm/api/link/decode.ts";
import type { LinkState } from "../../wasm/api/link/format.ts";
import type { Controlled } from "../element/controlled.ts";
import { welcome } from "../kinds/welcome.ts";
import { shownBy } from "../player/link-state.ts";
import { asDraft } from "../player/opening.ts";
import { keepRoomFor } from "./room.ts";

/** A larger text is not parsed until the core has read it. */
const LONGEST_TEXT = 2 ** 21;

/** On a return to the page, the address may be behind the work that the tab has kept. */
function isFirstVisit(): boolean {
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return navigation?.type === "navigate" && !history.state;
}

function welcomeLink(element: Controlled): LinkState | undefined {
  const { source, narrowSource, options } = welcome.example;
  element.relayout();
  const text = (element.controller.status.narrow && narrowSource) || source;
  return typeof text === "string" ? { kind: welcome.kind, text, options } : undefined;
}

function sketch(element: Controlled): void {
  try {
    const link = location.hash.length > 1 ? decodeLink(location.hash) : welcomeLink(element);
    if (!link || link.text.length > LONGEST_TEXT) return;
    const draft = asDraft(link, link.options ?? {});
    if (!draft) return;
    const setup = { ...draft.setup, ...shownBy(link) };
    element.controller.sketch(setup);
    keepRoomFor(setup);
  } catch {
    // What is wrong with a link is said when it is opened.
    element.controller.sketch(undefined);
  }
}

/** Resolves once the board has been drawn; at once if there is none, or nobody to see it. */
export async function drawFirstFrame(element: Controlled): Promise<void> {
  if (isFirstVisit()) sketch(element);
  if (!element.controller.status.sketched || document.hidden) return;
  await new Promise((drawn) => {
    requestAnimationFrame(() => setTimeout(drawn));
    // A frame that is out of view gets no animation frames.
    setTimeout(drawn, 200);
  });
}
