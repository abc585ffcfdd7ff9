/** The page's own keys, and the sheet that lists them with the element's. */
import { html } from "lit";
import { isTyping } from "./arrivals.ts";
import { openDialog } from "./dialog.ts";
import type { Workspace } from "./workspace.ts";

const SHEET = {
  Anywhere: [
    ["Space", "Play or pause"],
    [", and .", "Step back and forward"],
    ["Home, End", "Go to the start or the end"],
    ["[ and ]", "Loop from here, and up to here; \\ clears the loop"],
    ["+, - and 0", "Zoom in, zoom out, and fit"],
    ["Ctrl+Z, Ctrl+Shift+Z", "Undo and redo"],
    ["Ctrl+V", "Open the puzzle or link on the clipboard"],
    ["Arrows", "In Play, make a move"],
    ["F", "Full screen"],
    ["?", "This sheet"],
  ],
  "On the board (reach it with Tab)": [
    ["Arrows", "Move the cursor and read out its cell; with Shift, by ten"],
    ["Enter", "Use the tool, or answer the quiz. Picks up what can be dragged, and begins a line or a rectangle"],
    ["Enter again, Escape", "Let go, or take it back"],
    ["Shift+arrow", "With a tool for edges, use it on that side of the cell"],
  ],
  "Mouse and touch": [
    ["Wheel, two fingers", "Zoom"],
    ["Shift+drag, two fingers", "Pan; so does any drag with the Look tool"],
    ["Shift+click", "Jump to the step that reached a cell; so does a click with the Look tool"],
  ],
};

export function openShortcuts(): void {
  const row = ([keys, meaning]: string[]) => html`<dt><kbd>${keys}</kbd></dt><dd>${meaning}</dd>`;
  openDialog("Shortcuts", () =>
    Object.entries(SHEET).map(([heading, rows]) => html`<h3>${heading}</h3><dl tabindex="0">${rows.map(row)}</dl>`),
  );
}

export function listenForShortcuts(workspace: Workspace, toggleFullScreen: () => void): void {
  addEventListener("keydown", (event) => {
    if (event.defaultPrevented || event.altKey || document.querySelector("dialog")) return;
    const [key, [target]] = [event.key.toLowerCase(), event.composedPath()];
    if (isTyping(event) && !(target instanceof HTMLSelectElement)) return;
    if (event.ctrlKey || event.metaKey) {
      if (key !== "z" && key !== "y") return;
      workspace.undo(key === "y" || event.shiftKey ? 1 : -1);
    } else if (key === "?") openShortcuts();
    else if (key === "f" && !isTyping(event)) toggleFullScreen();
    else return workspace.controller.pressKey(event);
    event.preventDefault();
  });
}
