/** The top of the page: the kinds, the articles, Examples, Share and the menu. */
import { html, type TemplateResult } from "lit";
import { BookOpen, BookText, FolderOpen, Keyboard, LayoutGrid, Menu, Presentation, Share2, SunMoon } from "lucide";
import type { KindName } from "../../wasm/api/types.ts";
import { iconOf } from "../element/parts/buttons.ts";
import { menu, menuItem } from "../element/parts/menu.ts";
import { studios } from "../kinds/studios.ts";
import { flipScheme } from "./colour-scheme.ts";
import { picker } from "./forms/picker.ts";
import { openGallery } from "./gallery.ts";
import { kindGuide } from "./guides.ts";
import { openShareDialog } from "./share/dialog.ts";
import { openShortcuts } from "./shortcuts.ts";
import { redoItem } from "./undo-buttons.ts";
import type { Workspace } from "./workspace.ts";

interface Actions {
  takeFiles(files: File[]): void;
  present(): void;
}

const pickFile = () => document.getElementById("file")?.click();

/** Tabs, and a list that replaces them on a narrow screen. */
function kindChoice(workspace: Workspace): TemplateResult {
  const kinds = studios.map(({ name, label }) => ({ value: name, label, ...kindGuide(name) }));
  const [{ kind }, show] = [workspace.setup, (name: string) => workspace.showKind(name as KindName)];
  return html`<nav aria-label="Kind of puzzle">
    ${kinds.map(({ value, label, icon }) => html`<button aria-pressed=${value === kind} @click=${() => show(value)}>${iconOf(icon)}${label}</button>`)}
    ${picker("Kind of puzzle", kinds, kind, show)}
  </nav>`;
}

export function header(workspace: Workspace, { takeFiles, present }: Actions): TemplateResult {
  const pick = ({ target }: Event) => {
    const input = target as HTMLInputElement;
    takeFiles([...(input.files ?? [])]);
    input.value = "";
  };
  const articles = html`<a class="ghost" href="article.html">${iconOf(BookOpen)}Articles</a>`;
  const more = html`<div class="choices closes">
      ${redoItem(workspace)} ${menuItem("Open a file", FolderOpen, pickFile)} ${menuItem("Full screen", Presentation, present)}
      ${menuItem("Light or dark", SunMoon, () => flipScheme(workspace.element))}
    </div>
    <div class="choices closes">
      ${articles}<a class="ghost" href="manual/index.html">${iconOf(BookText)}The manual</a>
      ${menuItem("Shortcuts", Keyboard, openShortcuts)}
    </div>`;
  return html`${kindChoice(workspace)}
    <div class="actions">
      ${articles}
      <button class="ghost" @click=${() => openGallery(workspace, pickFile)}>${iconOf(LayoutGrid)}Examples</button>
      <button class="primary" @click=${() => openShareDialog(workspace)}>${iconOf(Share2)}Share</button>
      ${menu("page-menu", "Menu", iconOf(Menu), more)}
      <input id="file" type="file" multiple hidden @change=${pick} />
    </div>`;
}
