/** Which of a kind's views a setup offers, and which it shows. */
import type { Size } from "../canvas/cells.ts";
import type { KindView, View } from "../contract/kind.ts";
import type { Setup } from "./setup.ts";

export function offeredViews(kind: KindView, board: Size, setup: Setup, mayPlay: boolean): View<Size>[] {
  const hasLog = setup.log !== undefined && kind.views.some(({ logs }) => logs);
  const applying = kind.views.filter(
    (view) => hasLog === Boolean(view.logs) && (view.applies?.(board, setup.options) ?? true),
  );
  const plays = applying.filter((view) => view.plays);
  if (setup.challenge && plays.length > 0) return plays;
  return applying.filter((view) => mayPlay || !view.plays);
}

/** The pane's own, or the setup's. With neither, a comparison or a reader's own search opens where a search shows. */
export function viewOfPane(offered: View<Size>[], { view, panes, own, compare }: Setup, pane: number): View<Size> {
  const named = (name?: string) => offered.find((each) => each.name === name);
  const wantsSearch = own !== undefined || (compare.length > 0 && !offered[0].preferred);
  const search = wantsSearch ? offered.find((each) => each.showsSearch) : undefined;
  return named(panes?.[pane]?.view) ?? named(view) ?? search ?? offered[0];
}
