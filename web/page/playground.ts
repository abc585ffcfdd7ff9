/** The page around the element: the header, the line that says what to try, and the side column. */
import { html, nothing, render, type TemplateResult } from "lit";
import { iconButton } from "../element/parts/buttons.ts";
import { studios } from "../kinds/studios.ts";
import { openShareDialog } from "../share/share-dialog.ts";
import { Arrivals } from "./arrivals.ts";
import { algorithmsForm } from "./forms/algorithms.ts";
import { openGallery } from "./gallery.ts";
import { listenForShortcuts, openShortcuts } from "./shortcuts.ts";
import { Sidebar } from "./sidebar.ts";
import { recall, remember } from "./storage.ts";
import type { Workspace } from "./workspace.ts";

const ICONS = {
  undo: "M7 4 3 8l4 4M3 8h9a4.5 4.5 0 0 1 0 9H9",
  redo: "M13 4l4 4-4 4M17 8H8a4.5 4.5 0 0 0 0 9h3",
  theme: "M16 12A7 7 0 0 1 8 4a7 7 0 1 0 8 8",
  fullScreen: "M3 4h14v10H3zM7 17h6",
  help: "M7 7a3 3 0 1 1 4 3c-1 .4-1 1-1 2M10 16v.1",
};

const part = (id: string) => document.getElementById(id) as HTMLElement;

export class Playground {
  readonly #workspace: Workspace;
  readonly #sidebar: Sidebar;
  readonly #arrivals: Arrivals;

  constructor(workspace: Workspace) {
    this.#workspace = workspace;
    this.#sidebar = new Sidebar(workspace);
    this.#arrivals = new Arrivals(workspace, this.#sidebar);
    this.#setTheme(recall("localStorage", "theme"));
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
    for (const options of this.#workspace.element.children) options.toggleAttribute("hidden", on);
    this.#workspace.stage.host.refresh();
    if (on) document.documentElement.requestFullscreen?.().catch(String);
    else if (document.fullscreenElement) document.exitFullscreen();
  }

  #setTheme(theme: string | undefined): void {
    for (const name of ["light", "dark"]) document.documentElement.classList.toggle(name, name === theme);
    if (theme) this.#workspace.element.setAttribute("theme", theme);
    remember("localStorage", "theme", theme);
  }

  #render(): void {
    const { stage } = this.#workspace;
    if (!stage.setup) return;
    render(this.#header(), part("menu"));
    render(this.#introduction(), part("introduction"));
    render(stage.view.plays ? nothing : algorithmsForm(this.#workspace), part("algorithms"));
    render(this.#sidebar.render(), part("sidebar"));
    const title = `${stage.setup.title ?? this.#workspace.studio.label} · Gridlight`;
    if (document.title !== title) document.title = title;
  }

  #header(): TemplateResult {
    const workspace = this.#workspace;
    const pick = ({ target }: Event) => {
      const input = target as HTMLInputElement;
      this.#arrivals.takeFiles([...(input.files ?? [])]);
      input.value = "";
    };
    const flipTheme = () => this.#setTheme(workspace.element.palette.dark ? "light" : "dark");
    return html`
      <nav aria-label="Kind of puzzle">${studios.map(
        ({ name, label }) =>
          html`<button aria-pressed=${name === workspace.setup.kind} @click=${() => workspace.showKind(name)}>${label}</button>`,
      )}</nav>
      <div class="actions">
        <button @click=${() => openGallery(workspace)}>Examples</button>
        <button title="Pick a file; or drop or paste one anywhere" @click=${() => part("file").click()}>Open</button>
        <input id="file" type="file" multiple hidden @change=${pick} />
        <button class="primary" @click=${() => openShareDialog(workspace)}>Share</button>
      </div>
      <div class="settings">
        ${iconButton("Full screen", ICONS.fullScreen, () => this.#present(true))}
        ${iconButton("Light or dark", ICONS.theme, flipTheme)}
        ${iconButton("Shortcuts", ICONS.help, openShortcuts)}
      </div>`;
  }

  #introduction(): TemplateResult {
    const workspace = this.#workspace;
    const { setup, studio, stage, undoStack } = workspace;
    const caption = studio.examples.find(({ title }) => title === setup.title)?.caption;
    const clear = () => stage.change({ text: studio.clear(stage.board), title: undefined }, "edit");
    return html`
      <div class="edits">
        ${iconButton("Undo", ICONS.undo, () => workspace.undo(-1), { disabled: !undoStack.canUndo })}
        ${iconButton("Redo", ICONS.redo, () => workspace.undo(1), { disabled: !undoStack.canRedo })}
        <button ?disabled=${!stage.host.editable} @click=${clear}>Clear</button>
        ${this.#presenting ? html`<button @click=${() => this.#present(false)}>Leave full screen</button>` : nothing}
      </div>
      <div class="words">
        ${setup.title ? html`<p><b class="title">${setup.title}</b> ${caption}</p>` : nothing}
        <p class="note hint">${stage.host.challenge ? "Can you solve it?" : studio.hint}</p>
        <p class="note notes" role="status">${stage.notes.join(" ")}</p>
      </div>`;
  }
}
