/** Sections that open and close, in the side column and in Share. A closed one renders nothing. */
import { html, nothing, type TemplateResult } from "lit";
import type { IconNode } from "lucide";
import { iconOf } from "../element/parts/buttons.ts";

export interface Section {
  title: string;
  icon: IconNode;
  /** What it holds, in a few words. */
  hint?: string;
  render(): unknown;
}

export class Sections {
  /** The titles of those that are open. */
  readonly open = new Set<string>();
  readonly #onToggle: () => void;

  constructor(onToggle: () => void) {
    this.#onToggle = onToggle;
  }

  render({ title, icon, hint, render }: Section): TemplateResult {
    const toggle = ({ target }: Event) => {
      this.open[(target as HTMLDetailsElement).open ? "add" : "delete"](title);
      this.#onToggle();
    };
    const isOpen = this.open.has(title);
    return html`<details class="section" .open=${isOpen} @toggle=${toggle}>
      <summary>${iconOf(icon)}<span data-hint=${hint ?? nothing}>${title}</span></summary>${isOpen ? render() : nothing}
    </details>`;
  }
}
