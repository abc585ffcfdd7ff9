/** The top of the page: the kinds, Examples, Share and the menu. */
import { html, type TemplateResult } from "lit";
import type { KindName } from "../../wasm/api/types.ts";
import { iconOf } from "../element/parts/buttons.ts";
import { menu, menuItem } from "../element/parts/menu.ts";
import { studios } from "../kinds/studios.ts";
import { flipScheme } from "./colour-scheme.ts";
import { select } from "./forms/fields.ts";
import { openGallery } from "./gallery.ts";
import { openShareDialog } from "./share/dialog.ts";
import { openShortcuts } from "./shortcuts.ts";
import { redoItem } from "./undo-buttons.ts";
import type { Workspace } from "./workspace.ts";

const ICONS = {
  theme: "M16 12A7 7 0 0 1 8 4a7 7 0 1 0 8 8",
  fullScreen: "M3 4h14v10H3zM7 17h6",
  menu: "M3 5h14M3 10h14M3 15h14",
  open: "M3 16V5h5l2 2h7v9z",
  help: "M7 7a3 3 0 1 1 4 3c-1 .4-1 1-1 2M10 16v.1",
};

interface Actions {
  takeFiles(files: File[]): void;
  present(): void;
}

const pickFile = () => document.getElementById("file")?.click();

export function header(workspace: Workspace, { takeFiles, present }: Actions): TemplateResult {
  const pick = ({ target }: Event) => {
    const input = target as HTMLInputElement;
    takeFiles([...(input.files ?? [])]);
    input.value = "";
  };
  const kinds = studios.map(({ name, label }): [KindName, string] => [name, label]);
  const more = html`<div class="choices closes">
    ${redoItem(workspace)} ${menuItem("Open a file", ICONS.open, pickFile)} ${menuItem("Full screen", ICONS.fullScreen, present)}
    ${menuItem("Light or dark", ICONS.theme, () => flipScheme(workspace.element))} ${menuItem("Shortcuts", ICONS.help, openShortcuts)}
    </div><p><a href="article.html">Six articles on how these searches work</a></p><p><a href="manual/index.html">The manual</a></p>`;
  return html`
    <nav aria-label="Kind of puzzle">
      ${kinds.map(([name, label]) => html`<button aria-pressed=${name === workspace.setup.kind} @click=${() => workspace.showKind(name)}>${label}</button>`)}
      ${select("Kind of puzzle", kinds, workspace.setup.kind, (name) => workspace.showKind(name as KindName))}
    </nav>
    <div class="actions">
      <button @click=${() => openGallery(workspace, pickFile)}>Examples</button>
      <button class="primary" @click=${() => openShareDialog(workspace)}>Share</button>
      ${menu("page-menu", "Menu", iconOf(ICONS.menu), more)}
      <input id="file" type="file" multiple hidden @change=${pick} />
    </div>`;
}
