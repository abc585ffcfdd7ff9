/** An element that renders a template into its shadow root, once for a burst of changes. LitElement would add 2 KB. */
import { render, type TemplateResult } from "lit";
import { layout } from "./layout.ts";
import { theme } from "./theme.ts";

export abstract class Rendering extends HTMLElement {
  protected readonly renderRoot = this.attachShadow({ mode: "open" });
  /** Resolves once the changes so far have been rendered. */
  updateComplete = Promise.resolve();
  #pending = false;

  protected abstract willUpdate(): void;
  protected abstract render(): TemplateResult;
  protected abstract updated(): void;

  connectedCallback(): void {
    this.renderRoot.adoptedStyleSheets = [theme.styleSheet, layout.styleSheet] as CSSStyleSheet[];
    this.requestUpdate();
  }

  requestUpdate(): void {
    if (this.#pending) return;
    this.#pending = true;
    this.updateComplete = Promise.resolve().then(() => this.performUpdate());
  }

  /** Renders at once, if anything has changed. */
  protected performUpdate(): void {
    if (!this.#pending) return;
    let content: TemplateResult;
    try {
      this.willUpdate();
      content = this.render();
    } finally {
      this.#pending = false;
    }
    render(content, this.renderRoot);
    this.updated();
  }
}
