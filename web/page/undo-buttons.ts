/** Undo and Redo. A phone's bar has room for one, so there Redo is in the menu. */

import { html, nothing, type TemplateResult } from "lit";
import { Redo2, Undo2 } from "lucide";
import { iconButton, iconOf } from "../element/parts/buttons.ts";
import type { Workspace } from "./workspace.ts";

export function undoButtons(workspace: Workspace): TemplateResult {
  const { canUndo, canRedo, narrow } = workspace;
  return html`${iconButton("Undo", Undo2, () => workspace.undo(-1), { disabled: !canUndo })}
    ${narrow ? nothing : iconButton("Redo", Redo2, () => workspace.undo(1), { disabled: !canRedo })}`;
}

export function redoItem(workspace: Workspace): TemplateResult | typeof nothing {
  if (!workspace.narrow) return nothing;
  return html`<button ?disabled=${!workspace.canRedo} @click=${() => workspace.undo(1)}>${iconOf(Redo2)}Redo</button>`;
}
