/** The page's own keys, and the dialog that lists them with the element's. */
import { html } from "lit";
import { isTyping } from "./arrivals.ts";
import { openDialog } from "./dialog.ts";
import type { Workspace } from "./workspace.ts";

/** Each row is its keys, and then what they do. */
const SHEET = {
  Anywhere: [
    ["Space", "Play or pause"],
    [",", ".", "Step back or forward"],
    ["Home", "End", "Go to the start or the end"],
    ["[", "]", "\\", "Loop from here, loop up to here, or clear the loop"],
    ["+", "-", "0", "Zoom in, zoom out, or fit the board"],
    ["Ctrl+Z", "Ctrl+Shift+Z", "Undo and redo"],
    ["Ctrl+V", "Open the puzzle or link on the clipboard"],
    ["Arrows", "Make a move, in the Play view"],
    ["F", "Full screen"],
    ["?", "Show this list"],
  ],
  "When the board has the focus": [
    ["Arrows", "Move the cursor, and describe its cell. With Shift, move ten cells."],
    ["Enter", "Use the tool, answer the quiz, or start a drag, a line or a rectangle"],
    ["Enter", "Escape", "Finish or cancel the drag"],
    ["Shift+arrow", "Use an edge tool on that side of the cell"],
  ],
  "Mouse and touch": [
    ["Wheel", "Pinch", "Zoom"],
    ["Shift+drag", "Two fingers", "Pan. So does any drag with the Inspect tool."],
    ["Shift+click", "Jump to the step that reached a cell. So does a click with the Inspect tool."],
  ],
};

export function openShortcuts(): void {
  const row = (words: string[]) =>
    html`<dt>${words.slice(0, -1).map((key) => html`<kbd>${key}</kbd>`)}</dt><dd>${words.at(-1)}</dd>`;
  openDialog("Shortcuts", () =>
    Object.entries(SHEET).map(([heading, rows]) => html`<h3>${heading}</h3><dl tabindex="0">${rows.map(row)}</dl>`),
  );
}

export function listenForShortcuts(workspace: Workspace, toggleFullScreen: () => void): void {
  addEventListener("keydown", (event) => {
    if (event.defaultPrevented || event.altKey || document.querySelector("dialog")) return;
    const [key, [target]] = [event.key.toLowerCase(), event.composedPath()];
    if (isTyping(event) || target instanceof HTMLOptionElement) return;
    if (event.ctrlKey || event.metaKey) {
      if (key !== "z" && key !== "y") return;
      workspace.undo(key === "y" || event.shiftKey ? 1 : -1);
    } else if (key === "?") openShortcuts();
    else if (key === "f" && !(target instanceof HTMLSelectElement)) toggleFullScreen();
    else return workspace.controller.pressKey(event);
    event.preventDefault();
  });
}
