/** The page around the element: the header, the sentence that says what the puzzle is, and the side column. */
import { html, nothing, render, type TemplateResult } from "lit";
import type { Catalogue, KindName } from "../../wasm/api/types.ts";
import type { GridLight } from "../element/grid-light.ts";
import { iconButton, iconOf } from "../element/parts/buttons.ts";
import { menu } from "../element/parts/menu.ts";
import { studios } from "../kinds/studios.ts";
import { Arrivals } from "./arrivals.ts";
import { flipScheme } from "./colour-scheme.ts";
import { algorithmChoices, panesForm } from "./forms/algorithms.ts";
import { select } from "./forms/fields.ts";
import { openGallery } from "./gallery.ts";
import { keepRoomFor } from "./room.ts";
import { openShareDialog } from "./share-dialog.ts";
import { listenForShortcuts, openShortcuts } from "./shortcuts.ts";
import { Sidebar } from "./sidebar.ts";
import { nameThePage } from "./title.ts";
import { Workspace } from "./workspace.ts";

const ICONS = {
  undo: "M7 4 3 8l4 4M3 8h9a4.5 4.5 0 0 1 0 9H9",
  redo: "M13 4l4 4-4 4M17 8H8a4.5 4.5 0 0 0 0 9h3",
  theme: "M16 12A7 7 0 0 1 8 4a7 7 0 1 0 8 8",
  fullScreen: "M3 4h14v10H3zM7 17h6",
  menu: "M3 5h14M3 10h14M3 15h14",
  open: "M3 16V5h5l2 2h7v9z",
  help: "M7 7a3 3 0 1 1 4 3c-1 .4-1 1-1 2M10 16v.1",
};

const part = (id: string) => document.getElementById(id) as HTMLElement;

class Playground {
  readonly #workspace: Workspace;
  readonly #sidebar: Sidebar;
  readonly #arrivals: Arrivals;

  constructor(workspace: Workspace) {
    this.#workspace = workspace;
    this.#sidebar = new Sidebar(workspace);
    this.#arrivals = new Arrivals(workspace, this.#sidebar);
    workspace.element.addEventListener("refresh", () => this.#render());
    listenForShortcuts(workspace, () => this.#present(!this.#presenting));
    document.addEventListener("fullscreenchange", () => document.fullscreenElement || this.#present(false));
    addEventListener("keydown", (event) => event.key === "Escape" && !event.defaultPrevented && this.#present(false));
  }

  get #presenting(): boolean {
    return document.body.classList.contains("presenting");
  }

  /** Where the browser has no full screen to give, as on an iPhone, the large type and bare page still apply. */
  #present(on: boolean): void {
    document.body.classList.toggle("presenting", on);
    for (const id of ["lead", "before", "after"]) part(id).hidden = on;
    this.#workspace.stage.host.refresh();
    if (on) document.documentElement.requestFullscreen?.().catch(String);
    else if (document.fullscreenElement) document.exitFullscreen();
  }

  #render(): void {
    const { stage } = this.#workspace;
    if (!stage.setup || stage.sketched) return;
    render(this.#header(), part("menu"));
    render(this.#introduction(), part("introduction"));
    render(algorithmChoices(this.#workspace), part("algorithm"));
    render(this.#edits(), part("edits"));
    keepRoomFor(stage.setup);
    render(this.#sidebar.renderOwn() ?? html`${this.#aside()}`, part("lead"));
    render(panesForm(this.#workspace), part("before"));
    render(this.#sidebar.render(), part("after"));
    nameThePage(this.#workspace);
  }

  #header(): TemplateResult {
    const workspace = this.#workspace;
    const pick = ({ target }: Event) => {
      const input = target as HTMLInputElement;
      this.#arrivals.takeFiles([...(input.files ?? [])]);
      input.value = "";
    };
    const pickFile = () => part("file").click();
    const kinds = studios.map(({ name, label }): [KindName, string] => [name, label]);
    const item = (label: string, icon: string, action: () => void) =>
      html`<button @click=${action}>${iconOf(icon)}${label}</button>`;
    const more = html`<div class="choices closes">
      ${item("Open a file", ICONS.open, pickFile)} ${item("Full screen", ICONS.fullScreen, () => this.#present(true))}
      ${item("Light or dark", ICONS.theme, () => flipScheme(workspace.element))} ${item("Shortcuts", ICONS.help, openShortcuts)}
      </div><p><a href="article.html">Five articles on how these searches work</a></p><p><a href="manual/index.html">The manual</a></p>`;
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

  #edits(): TemplateResult {
    const workspace = this.#workspace;
    const { canUndo, canRedo, stage } = workspace;
    return html`${iconButton("Undo", ICONS.undo, () => workspace.undo(-1), { disabled: !canUndo })}
      ${canRedo || !stage.narrow ? iconButton("Redo", ICONS.redo, () => workspace.undo(1), { disabled: !canRedo }) : nothing}`;
  }

  /** An example that the user went looking for leads with its point; anything else, with what the puzzle is. */
  get #leadsWithCaption(): boolean {
    const { setup, studio } = this.#workspace;
    return setup.caption !== undefined && setup.caption !== studio.examples[0].caption;
  }

  #titled(words: unknown): TemplateResult {
    return html`<b class="title">${this.#workspace.setup.title}</b> ${words}`;
  }

  #introduction(): TemplateResult {
    const { setup, studio, stage } = this.#workspace;
    const { notes, amend } = stage.reading;
    const about = setup.title && !setup.caption ? this.#titled(studio.about) : studio.about;
    return html`<p class="notes" role="status" ?hidden=${notes.length === 0}>${notes.join(" ")}</p>
      ${notes.length > 0 && amend ? html`<button @click=${amend}>Change</button>` : nothing}
      <p class="about" ?hidden=${notes.length > 0}>${this.#leadsWithCaption ? this.#titled(setup.caption) : about}</p>
      ${this.#presenting ? html`<button @click=${() => this.#present(false)}>Leave full screen</button>` : nothing}`;
  }

  #aside(): TemplateResult {
    const { setup, studio, stage } = this.#workspace;
    const other = this.#leadsWithCaption ? studio.about : setup.caption && this.#titled(setup.caption);
    return html`${other ? html`<p class="aside">${other}</p>` : nothing}
      <p class="note hint">${stage.challenge ? "Can you solve it?" : studio.hint}
        <a href="article-${studio.name}.html">How it works</a></p>`;
  }
}

export function openPlayground(element: GridLight, catalogue: Catalogue): void {
  // Named in index.html, these would hold up the first frame.
  for (const href of ["dialogs.css", "import-preview.css"])
    document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href }));
  const workspace = new Workspace(element, catalogue);
  new Playground(workspace);
  workspace.followAddress();
}
