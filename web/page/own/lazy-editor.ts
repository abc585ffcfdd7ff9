/** The code editor, with the code as plain text until coding.js has loaded. */
import { html } from "lit";
import type { OwnSearch } from "../../../wasm/api/link/format.ts";
import type { Typing } from "../../coding/code-editor.ts";
import type { Host } from "../../contract/host.ts";
import { type Coding, loadCoding } from "./coding.ts";

type Mark = Parameters<Coding.CodeEditor["show"]>[1];

export class LazyEditor {
  readonly #host: Host;
  readonly #typing: Typing;
  #coding: typeof Coding | undefined;
  #editor: Coding.CodeEditor | undefined;
  #asked = false;
  #mark: Mark;

  constructor(host: Host, typing: Typing) {
    [this.#host, this.#typing] = [host, typing];
  }

  /** For a template. `error` marks a line. */
  show(code: OwnSearch, error: Mark): unknown {
    if (!this.#coding) {
      const take = (coding: typeof Coding) => {
        this.#coding = coding;
        this.#host.refresh();
      };
      if (!this.#asked) loadCoding().then(take, this.#host.fail);
      this.#asked = true;
      return html`<pre class="mono printed" tabindex="0">${code.source}</pre>`;
    }
    if (this.#editor?.form !== code.form) {
      this.#editor?.destroy();
      this.#editor = new this.#coding.CodeEditor(code, this.#typing);
    }
    // The editor scrolls to each new mark, so an equal one is given as the same.
    if (error?.line !== this.#mark?.line || error?.message !== this.#mark?.message) this.#mark = error;
    this.#editor.show(code.source, this.#mark);
    return this.#editor.element;
  }
}
