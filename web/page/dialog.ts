/** A modal dialog that exists only while it is open. */

import { html, render } from "lit";
import { X } from "lucide";
import { iconButton } from "../element/parts/buttons.ts";

export interface Dialog {
  /** Renders its content again. */
  update(): void;
  close(): void;
  /** Aborted when it closes. */
  signal: AbortSignal;
}

export function openDialog(title: string, content: (dialog: Dialog) => unknown): Dialog {
  const element = document.body.appendChild(document.createElement("dialog"));
  const closing = new AbortController();
  const dialog: Dialog = {
    signal: closing.signal,
    close: () => element.close(),
    update() {
      const heading = html`<div class="heading"><h2>${title}</h2>${iconButton("Close", X, dialog.close)}</div>`;
      if (!closing.signal.aborted) render(html`<div>${heading}${content(dialog)}</div>`, element);
    },
  };
  element.ariaLabel = title;
  element.addEventListener("pointerdown", (event) => event.target === element && element.close());
  element.addEventListener("close", () => {
    closing.abort();
    element.remove();
  });
  dialog.update();
  element.showModal();
  return dialog;
}
