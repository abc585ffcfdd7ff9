/** The lower part of the side column: sections that open and close, the kind's own among them. */

import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { Code, Eraser, FlaskConical, PencilRuler, ScrollText, SlidersHorizontal, Sparkles, Type } from "lucide";
import type { KindName } from "../../wasm/api/types.ts";
import { iconOf } from "../element/parts/buttons.ts";
import type { Document } from "./documents.ts";
import { optionsForm } from "./forms/algorithms.ts";
import { GenerateForm } from "./forms/generate.ts";
import { logPane, showsLogs, takeDrawnLog } from "./forms/log-pane.ts";
import { resizeForm } from "./forms/resize.ts";
import { TextPane } from "./forms/text-pane.ts";
import { OwnPanel } from "./own/panel.ts";
import { languageOfFile } from "./own/recognition.ts";
import { RulesPanel } from "./rules/panel.ts";
import { type Section, Sections } from "./sections.ts";
import type { Workspace } from "./workspace.ts";

const MAKING = "Make your own";
const LOG = "Show a log";
const OWN = "Bring your own search";

export class Sidebar {
  readonly rules: RulesPanel;
  readonly #workspace: Workspace;
  readonly #textPane: TextPane;
  readonly #own: OwnPanel;
  readonly #generators = new Map<KindName, GenerateForm | undefined>();
  readonly #sections: Sections;
  #panels: { document: Document | undefined; sections: Section[] } | undefined;

  constructor(workspace: Workspace) {
    this.#workspace = workspace;
    this.#sections = new Sections(workspace.host.refresh);
    this.#textPane = new TextPane(workspace);
    this.#own = new OwnPanel(workspace);
    this.rules = new RulesPanel(workspace, this.#own.session.programs);
    if (this.#textPane.hasDraft) this.#sections.open.add(MAKING).add("Text");
  }

  /** True if the file is a program or a log. */
  offerOwn(file: { name: string; text: string }): boolean {
    if (!languageOfFile(file) && takeDrawnLog(this.#workspace, file.text))
      return Boolean(this.#sections.open.add(OWN).add(LOG));
    return this.#own.session.takeFile(file);
  }

  /** While the reader has a search of their own, its editor is at the top of the column. */
  renderOwn(): TemplateResult | undefined {
    return this.#workspace.setup.own && this.#own.render();
  }

  /** True if one of the kind's panels takes the file. */
  offer(file: { name: string; text: string }): boolean {
    const { studio, host } = this.#workspace;
    this.#panelSections();
    const panel = studio.panels?.find((each) => each.takeFile?.(file, host));
    if (!panel) return false;
    this.#sections.open.add(panel.title);
    host.refresh();
    return true;
  }

  #panelSections(): Section[] {
    const { studio, spec, host, document } = this.#workspace;
    if (!this.#panels || this.#panels.document !== document) {
      const sections = (studio.panels ?? []).map(({ title, create }): Section => {
        const render = create(host, spec);
        return {
          title,
          icon: FlaskConical,
          render: () => this.#workspace.shown.panes.slice(0, 1).map(({ situation }) => render(situation)),
        };
      });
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

  /** A view with no tools would leave the empty board uneditable, so it changes to one that has them. */
  #clear(): void {
    const { controller, studio, shown, setup } = this.#workspace;
    const canEdit = ({ plays, readOnly }: typeof shown.view) => !plays && !readOnly;
    const view = canEdit(shown.view) ? setup.view : shown.views.find(canEdit)?.name;
    controller.change({ text: studio.clear(shown.board), title: undefined, view }, "edit");
  }

  #making(): TemplateResult {
    const [sections, generator] = [this.#sections, this.#generator()];
    return html`${resizeForm(this.#workspace)}
      <div class="row"><button @click=${() => this.#clear()}>${iconOf(Eraser)}Clear the board</button></div>
      ${generator ? sections.render({ title: "Generate", icon: Sparkles, render: () => generator.render() }) : nothing}
      ${sections.render({ title: "Text", icon: Type, render: () => this.#textPane.render() })}`;
  }

  #bringing(): TemplateResult {
    const log = { title: LOG, icon: ScrollText, render: () => logPane(this.#workspace) };
    return html`${this.#own.render()}${showsLogs(this.#workspace) ? this.#sections.render(log) : nothing}`;
  }

  render(): TemplateResult | typeof nothing {
    const workspace = this.#workspace;
    if (workspace.shown.challenge) return nothing;
    const bringing = {
      title: OWN,
      icon: Code,
      hint: "Run your code and check its steps",
      render: () => this.#bringing(),
    };
    const sections: Section[] = [
      {
        title: "Rules and options",
        icon: SlidersHorizontal,
        hint: "Tune the puzzle and the search",
        render: () => optionsForm(workspace),
      },
      { title: MAKING, icon: PencilRuler, hint: "Resize, generate or type a puzzle", render: () => this.#making() },
      ...(workspace.setup.own || !this.#own.session.isOffered ? [] : [bringing]),
      ...this.#panelSections(),
    ];
    const all = repeat(
      sections,
      ({ title }) => `${workspace.setup.kind} ${title}`,
      (each) => this.#sections.render(each),
    );
    return html`<div class="sections">${all}</div>`;
  }
}
