/** Undo and Redo. A phone's bar has room for one, so there Redo is in the menu. */
import { html, nothing, type TemplateResult } from "lit";
import { iconButton, iconOf } from "../element/parts/buttons.ts";
import type { Workspace } from "./workspace.ts";

const UNDO_ICON = "M7 4 3 8l4 4M3 8h9a4.5 4.5 0 0 1 0 9H9";
const REDO_ICON = "M13 4l4 4-4 4M17 8H8a4.5 4.5 0 0 0 0 9h3";

export function undoButtons(workspace: Workspace): TemplateResult {
  const { canUndo, canRedo, narrow } = workspace;
  return html`${iconButton("Undo", UNDO_ICON, () => workspace.undo(-1), { disabled: !canUndo })}
    ${narrow ? nothing : iconButton("Redo", REDO_ICON, () => workspace.undo(1), { disabled: !canRedo })}`;
}

export function redoItem(workspace: Workspace): TemplateResult | typeof nothing {
  if (!workspace.narrow) return nothing;
  return html`<button ?disabled=${!workspace.canRedo} @click=${() => workspace.undo(1)}>${iconOf(REDO_ICON)}Redo</button>`;
}
