/** The lower part of the side column: the size, then folding sections, the kind's own among them. */

import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { KindName } from "../../wasm/api/types.ts";
import type { Size } from "../canvas/cells.ts";
import type { Situation } from "../kinds/kind.ts";
import { limitsForm } from "./forms/algorithms.ts";
import { GenerateForm } from "./forms/generate.ts";
import { resizeForm } from "./forms/resize.ts";
import { TextPane } from "./forms/text-pane.ts";
import type { Workspace } from "./workspace.ts";

interface Section {
  title: string;
  render(situation: Situation<Size>): unknown;
}

export class Sidebar {
  readonly #workspace: Workspace;
  readonly #textPane: TextPane;
  readonly #sections = new Map<KindName, Section[]>();
  readonly #unfolded = new Set<string>();

  constructor(workspace: Workspace) {
    this.#workspace = workspace;
    this.#textPane = new TextPane(workspace);
    if (this.#textPane.hasDraft) this.#unfolded.add("Text");
  }

  /** True if one of the kind's panels takes the file. */
  offer(file: { name: string; text: string }): boolean {
    this.#sectionsOfKind();
    const panel = this.#workspace.studio.panels?.find((each) => each.takeFile?.(file));
    if (!panel) return false;
    this.#unfolded.add(panel.title);
    this.#workspace.stage.host.refresh();
    return true;
  }

  #sectionsOfKind(): Section[] {
    const workspace = this.#workspace;
    const { studio, spec, stage } = workspace;
    const made = this.#sections.get(studio.name);
    if (made) return made;
    const generator = spec.commands.find(({ name }) => name === "generate");
    const offered = generator?.options.filter(({ name }) => !studio.hiddenInGenerate?.includes(name));
    const form = offered && new GenerateForm(workspace, offered);
    const sections = [
      ...(studio.panels ?? []).map(({ title, create }) => ({ title, render: create(stage.host, spec) })),
      ...(form ? [{ title: "Generate", render: () => form.render() }] : []),
      { title: "Text", render: () => this.#textPane.render() },
      { title: "Limits", render: () => limitsForm(workspace) },
    ];
    this.#sections.set(studio.name, sections);
    return sections;
  }

  render(): TemplateResult {
    const workspace = this.#workspace;
    const { stage } = workspace;
    const situation = stage.panes[0]?.situation;
    if (stage.host.challenge) return html`<p class="note">A challenge: the solver keeps its answer until you ask.</p>`;
    const section = ({ title, render }: Section) => {
      const toggle = (event: Event) => {
        this.#unfolded[(event.target as HTMLDetailsElement).open ? "add" : "delete"](title);
        stage.host.refresh();
      };
      const open = this.#unfolded.has(title);
      return html`<details .open=${open} @toggle=${toggle}><summary>${title}</summary>${open && situation ? render(situation) : nothing}</details>`;
    };
    return html`${keyed(workspace.setup.kind, html`${resizeForm(workspace)} ${this.#sectionsOfKind().map(section)}`)}`;
  }
}
