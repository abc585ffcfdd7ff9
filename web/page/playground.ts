/** Puts the page together around the element: the header, the introduction and the side column. */

import { html, nothing, render } from "lit";
import type { Catalogue } from "../../wasm/api/types.ts";
import type { Controlled } from "../element/controlled.ts";
import { Arrivals } from "./arrivals.ts";
import { algorithmBar, panesForm } from "./forms/algorithms.ts";
import { viewChoice } from "./forms/views.ts";
import { header } from "./header.ts";
import { articleLink, aside, Introduction } from "./introduction.ts";
import { keepRoomFor } from "./room.ts";
import { listenForShortcuts } from "./shortcuts.ts";
import { Sidebar } from "./sidebar.ts";
import { nameThePage } from "./title.ts";
import { undoButtons } from "./undo-buttons.ts";
import { Workspace } from "./workspace.ts";

const part = (id: string) => document.getElementById(id) as HTMLElement;

class Playground {
  readonly #workspace: Workspace;
  readonly #sidebar: Sidebar;
  readonly #arrivals: Arrivals;
  readonly #introduction = new Introduction();
  #kind: string | undefined;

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

  /** Where the browser has no full screen mode, as on an iPhone, the large type and bare page still apply. */
  #present(on: boolean): void {
    document.body.classList.toggle("presenting", on);
    this.#workspace.element.classList.toggle("presenting", on);
    this.#workspace.host.refresh();
    if (on) document.documentElement.requestFullscreen?.().catch(String);
    else if (document.fullscreenElement) document.exitFullscreen();
  }

  /** Another tab's side column starts at its top. */
  #scrollToTopIfNew(): void {
    const { element, setup } = this.#workspace;
    if (setup.kind !== this.#kind) element.shadowRoot?.querySelector(".side")?.scrollTo(0, 0);
    this.#kind = setup.kind;
  }

  #render(): void {
    const workspace = this.#workspace;
    const { shown, status } = workspace.controller;
    if (!shown || status.sketched) return;
    const takeFiles = (files: File[]) => this.#arrivals.takeFiles(files);
    const leave = html`<button @click=${() => this.#present(false)}>Leave full screen</button>`;
    this.#scrollToTopIfNew();
    render(header(workspace, { takeFiles, present: () => this.#present(true) }), part("menu"));
    render(html`${this.#introduction.render(workspace)} ${this.#presenting ? leave : nothing}`, part("introduction"));
    render(viewChoice(workspace), part("views"));
    render(algorithmBar(workspace), part("algorithm"));
    render(undoButtons(workspace), part("edits"));
    keepRoomFor(shown.setup);
    render(html`${this.#sidebar.renderOwn() ?? aside(workspace)}${this.#sidebar.rules.render()}`, part("lead"));
    render(panesForm(workspace), part("before"));
    render([this.#sidebar.render(), articleLink(workspace)], part("after"));
    nameThePage(workspace);
  }
}

export function openPlayground(element: Controlled, catalogue: Catalogue): void {
  // Named in index.html, these would hold up the first frame.
  for (const href of ["dialogs.css", "import-preview.css"])
    document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href }));
  const workspace = new Workspace(element, catalogue);
  new Playground(workspace);
  workspace.followAddress();
}
