/** What the puzzle is called in the browser's tab, its history and its bookmarks. */
import type { Workspace } from "./workspace.ts";

const SITE = "Gridlight";

/** A puzzle with no title is named by its kind, its size and, unless that is to stay hidden, its answer. */
export function nameThePage({ setup, studio, shown, element }: Workspace): void {
  const name = setup.title?.trim() || `${studio.label} ${shown.board.width} × ${shown.board.height}`;
  const showsAnswer = !setup.title?.trim() && !setup.exam && !shown.view.plays;
  // The last answer stands while the next is found, so that a stroke does not make the tab flicker.
  if (showsAnswer && shown.panes[0]?.state === "running" && document.title.startsWith(`${name}, `)) return;
  const answer = showsAnswer && element.result ? shown.panes[0].answer : undefined;
  const outcome = answer ? `, ${`${answer.label} ${answer.value}`.trim().toLowerCase()}` : "";
  const title = `${name}${outcome} · ${SITE}`;
  if (document.title !== title) document.title = title;
}
