/** Undo and Redo. A phone has room for Redo only while there is something to redo. */
import { html, nothing, type TemplateResult } from "lit";
import { iconButton } from "../element/parts/buttons.ts";
import type { Workspace } from "./workspace.ts";

const UNDO_ICON = "M7 4 3 8l4 4M3 8h9a4.5 4.5 0 0 1 0 9H9";
const REDO_ICON = "M13 4l4 4-4 4M17 8H8a4.5 4.5 0 0 0 0 9h3";

export function undoButtons(workspace: Workspace): TemplateResult {
  const { canUndo, canRedo, stage } = workspace;
  return html`${iconButton("Undo", UNDO_ICON, () => workspace.undo(-1), { disabled: !canUndo })}
    ${canRedo || !stage.narrow ? iconButton("Redo", REDO_ICON, () => workspace.undo(1), { disabled: !canRedo }) : nothing}`;
}
