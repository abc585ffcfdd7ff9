/** The lower part of the side column: folding sections, the kind's own among them. */

import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { KindName } from "../../wasm/api/types.ts";
import type { Size } from "../canvas/cells.ts";
import type { Situation } from "../contract/host.ts";
import type { Document } from "./documents.ts";
import { optionsForm } from "./forms/algorithms.ts";
import { GenerateForm } from "./forms/generate.ts";
import { logPane, showsLogs, takeDrawnLog } from "./forms/log-pane.ts";
import { resizeForm } from "./forms/resize.ts";
import { TextPane } from "./forms/text-pane.ts";
import { OwnPanel } from "./own/panel.ts";
import { languageOfFile } from "./own/recognition.ts";
import { RulesPanel } from "./rules/panel.ts";
import type { Workspace } from "./workspace.ts";

const MAKING = "Make your own";
const LOG = "Show a log";
const OWN = "Bring your own search";

interface Section {
  title: string;
  render(situation: Situation<Size>): unknown;
}

export class Sidebar {
  readonly rules: RulesPanel;
  readonly #workspace: Workspace;
  readonly #textPane: TextPane;
  readonly #own: OwnPanel;
  readonly #generators = new Map<KindName, GenerateForm | undefined>();
  readonly #unfolded = new Set<string>();
  #panels: { document: Document | undefined; sections: Section[] } | undefined;

  constructor(workspace: Workspace) {
    this.#workspace = workspace;
    this.#textPane = new TextPane(workspace);
    this.#own = new OwnPanel(workspace);
    this.rules = new RulesPanel(workspace, this.#own.session.programs);
    if (this.#textPane.hasDraft) this.#unfolded.add(MAKING).add("Text");
  }

  /** True if the file is a program or a log. */
  offerOwn(file: { name: string; text: string }): boolean {
    if (!languageOfFile(file) && takeDrawnLog(this.#workspace, file.text)) return Boolean(this.#unfolded.add(LOG));
    return this.#own.session.takeFile(file);
  }

  /** A search of the reader's own leads the column, with no fold. */
  renderOwn(): TemplateResult | undefined {
    return this.#workspace.setup.own && html`<p><b>Your own search</b></p>${this.#own.render()}`;
  }

  /** True if one of the kind's panels takes the file. */
  offer(file: { name: string; text: string }): boolean {
    const { studio, host } = this.#workspace;
    this.#ownSections();
    const panel = studio.panels?.find((each) => each.takeFile?.(file, host));
    if (!panel) return false;
    this.#unfolded.add(panel.title);
    host.refresh();
    return true;
  }

  #ownSections(): Section[] {
    const { studio, spec, host, document } = this.#workspace;
    if (!this.#panels || this.#panels.document !== document) {
      const sections = (studio.panels ?? []).map(({ title, create }) => ({ title, render: create(host, spec) }));
      this.#panels = { document, sections };
    }
    return this.#panels.sections;
  }

  #generator(): GenerateForm | undefined {
    const { studio, spec } = this.#workspace;
    if (!this.#generators.has(studio.name)) {
      const command = spec.commands.find(({ name }) => name === "generate");
      const rules = spec.options.filter(({ name }) => studio.rulesInGenerate?.includes(name));
      const offered = command?.options.filter(({ name }) => !studio.hiddenInGenerate?.includes(name)).concat(rules);
      this.#generators.set(studio.name, offered && new GenerateForm(this.#workspace, offered));
    }
    return this.#generators.get(studio.name);
  }

  #section({ title, render }: Section): TemplateResult {
    const { host, shown } = this.#workspace;
    const toggle = (event: Event) => {
      this.#unfolded[(event.target as HTMLDetailsElement).open ? "add" : "delete"](title);
      host.refresh();
    };
    const [open, situation] = [this.#unfolded.has(title), shown.panes[0]?.situation];
    return html`<details .open=${open} @toggle=${toggle}><summary>${title}</summary>${open && situation ? render(situation) : nothing}</details>`;
  }

  #making(): TemplateResult {
    const { controller, studio } = this.#workspace;
    const generator = this.#generator();
    const clear = () =>
      controller.change({ text: studio.clear(this.#workspace.shown.board), title: undefined }, "edit");
    return html`${resizeForm(this.#workspace)}
      <div class="row"><button @click=${clear}>Clear the board</button></div>
      ${generator ? this.#section({ title: "Generate", render: () => generator.render() }) : nothing}
      ${this.#section({ title: "Text", render: () => this.#textPane.render() })}`;
  }

  render(): TemplateResult {
    const workspace = this.#workspace;
    if (workspace.shown.challenge)
      return html`<p class="note">A challenge: the solver keeps its answer until you ask.</p>`;
    const sections = [
      { title: "Rules and options", render: () => optionsForm(workspace) },
      { title: MAKING, render: () => this.#making() },
      ...(workspace.setup.own ? [] : [{ title: OWN, render: () => this.#own.render() }]),
      ...(showsLogs(workspace) ? [{ title: LOG, render: () => logPane(workspace) }] : []),
      ...this.#ownSections(),
    ];
    return html`${keyed(
      workspace.setup.kind,
      sections.map((each) => this.#section(each)),
    )}`;
  }
}
