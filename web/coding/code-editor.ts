/** CodeMirror, in the page's colours. */
import { indentWithTab } from "@codemirror/commands";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import { HighlightStyle, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { setDiagnostics } from "@codemirror/lint";
import { EditorView, keymap } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { basicSetup } from "codemirror";
import type { OwnSearch } from "../../wasm/api/link/format.ts";

const COLOURS = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--accent)", fontWeight: "600" },
  { tag: [tags.number, tags.string, tags.bool, tags.null], color: "var(--warning)" },
  { tag: tags.comment, color: "var(--muted)", fontStyle: "italic" },
]);

const THEME = EditorView.theme({
  "&": {
    border: "1px solid var(--border)",
    borderRadius: "6px",
    maxHeight: "24em",
    fontSize: "13px",
    background: "var(--floor)",
  },
  "@media (pointer: coarse)": { "&": { fontSize: "16px" } },
  ".cm-cursor": { borderLeftColor: "currentColor" },
  ".cm-gutters, .cm-tooltip, .cm-panels": { background: "var(--background)", color: "inherit", border: "none" },
  ".cm-activeLine, .cm-activeLineGutter": { background: "rgb(128 128 128 / 0.1)" },
  "&.cm-focused > .cm-scroller > .cm-selectionLayer .cm-selectionBackground, .cm-selectionBackground": {
    background: "rgb(90 140 240 / 0.3)",
  },
});

const LANGUAGES = {
  javascript: () => [javascript(), indentUnit.of("  ")],
  estimate: () => [javascript()],
  python: () => [python(), indentUnit.of("    ")],
  log: () => [],
};

export interface Typing {
  changed(source: string): void;
  run(): void;
}

export class CodeEditor {
  readonly form: OwnSearch["form"];
  readonly #view: EditorView;
  #text: string;
  #error: unknown;

  constructor({ form, source }: OwnSearch, { changed, run }: Typing) {
    const runs = () => {
      run();
      return true;
    };
    const listener = EditorView.updateListener.of(({ docChanged, state }) => {
      if (!docChanged || state.doc.toString() === this.#text) return;
      this.#text = state.doc.toString();
      changed(this.#text);
    });
    const named = EditorView.contentAttributes.of({
      "aria-label": form === "log" ? "Your log" : "Your code",
      tabindex: "0",
    });
    const keys = keymap.of([{ key: "Mod-Enter", run: runs }, indentWithTab]);
    [this.form, this.#text] = [form, source];
    this.#view = new EditorView({
      doc: source,
      root: document,
      extensions: [keys, basicSetup, LANGUAGES[form](), syntaxHighlighting(COLOURS), THEME, named, listener],
    });
  }

  get element(): HTMLElement {
    return this.#view.dom;
  }

  /** Follows a change that was made elsewhere, as by Undo, and marks the line of an error. */
  show(source: string, error?: { line?: number; message: string }): void {
    const view = this.#view;
    if (source !== this.#text) {
      this.#text = source;
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: source } });
    }
    if (error === this.#error) return;
    this.#error = error;
    const line = error?.line ? view.state.doc.line(Math.min(error.line, view.state.doc.lines)) : undefined;
    const marks =
      line && error ? [{ from: line.from, to: line.to, severity: "error", message: error.message } as const] : [];
    view.dispatch(setDiagnostics(view.state, marks), line ? { effects: EditorView.scrollIntoView(line.from) } : {});
  }

  destroy(): void {
    this.#view.destroy();
  }
}
