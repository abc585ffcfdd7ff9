/** The Share dialog's files. */
import { html, nothing, type TemplateResult } from "lit";
import { jsonOf } from "../../wasm/api/json-text.ts";
import type { Dialog } from "../page/dialog.ts";
import { textIn } from "../page/forms/fields.ts";
import type { Workspace } from "../page/workspace.ts";
import { gifOf, pngOf } from "./pictures.ts";
import { pageOf, type Sharing } from "./snippets.ts";

export const GIF_NAME = "gridlight.gif";

export function download(name: string, content: Blob | string): void {
  const href = URL.createObjectURL(new Blob([content]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

async function elementScript(site: string): Promise<string> {
  const response = await fetch(`${site}gridlight.js`).catch(() => undefined);
  if (!response?.ok)
    throw new Error(`gridlight.js could not be fetched from ${site}. The site must be served over HTTP.`);
  return response.text();
}

export class Downloads {
  readonly #workspace: Workspace;
  readonly #range: [number, number];
  #progress: number | undefined;
  #error = "";

  constructor(workspace: Workspace) {
    this.#workspace = workspace;
    this.#range = workspace.stage.playback.bounds;
  }

  render(sharing: Sharing, dialog: Dialog): TemplateResult {
    const { element, stage, studio, setup } = this.#workspace;
    const button = (label: string, name: string, make: () => Blob | string | Promise<Blob | string>, ready = true) => {
      const save = async () => {
        try {
          this.#error = "";
          download(name, await make());
        } catch (error) {
          this.#error = (error as Error).message;
        }
        this.#progress = undefined;
        dialog.update();
      };
      return html`<button ?disabled=${!ready || this.#progress !== undefined} @click=${save}>${label}</button>`;
    };
    const onProgress = (share: number) => {
      this.#progress = share;
      dialog.update();
    };
    const end = (index: 0 | 1, label: string) => {
      const change = (event: Event) => {
        this.#range[index] = Math.max(0, Math.min(element.stepCount, Math.round(Number(textIn(event))) || 0));
      };
      return html`<label>${label} <input type="number" min="0" max=${element.stepCount} .value=${String(this.#range[index])} @change=${change} /></label>`;
    };
    const gif = () => gifOf(element, [Math.min(...this.#range), Math.max(...this.#range)], dialog.signal, onProgress);
    const solved = element.result !== null && !stage.host.challenge;
    return html`<h3>Download</h3>
      <div class="row">
        ${button("Puzzle text", `${setup.kind}.txt`, () => setup.text)}
        ${button("Offline page", "gridlight.html", async () => pageOf(sharing, await elementScript(sharing.site)))}
        ${button("PNG", "gridlight.png", () => pngOf(element))}
        ${button("Solution as JSON", `${setup.kind}-solution.json`, () => jsonOf(element.result), solved)}
        ${studio.exports?.map(({ label, fileName, make }) => button(label, fileName, () => make(stage.panes[0].situation)))}
      </div>
      <div class="row">
        ${button("Animated GIF", GIF_NAME, gif, element.result !== null)} ${end(0, "from step")} ${end(1, "to step")}
        ${this.#progress === undefined ? nothing : html`<progress aria-label="Making the GIF" .value=${this.#progress}></progress>`}
      </div>
      <p class="warning" role="alert">${this.#error}</p>`;
  }
}
