/** The Share dialog's files. */

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { jsonOf } from "../../wasm/api/json-text.ts";
import { clamp } from "../canvas/clamp.ts";
import type { KindStudio } from "../contract/studio.ts";
import type { Shown } from "../element/controller.ts";
import type { GridLight } from "../element/grid-light.ts";
import { gifOf, pngOf } from "../share/pictures.ts";
import { POST_WIDTH, pageOf, type Sharing, scriptNameOf } from "../share/snippets.ts";
import type { Dialog } from "./dialog.ts";
import { textIn } from "./forms/fields.ts";

export const GIF_NAME = "gridlight.gif";

export function download(name: string, content: Blob | string): void {
  const href = URL.createObjectURL(new Blob([content]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

async function elementScript(sharing: Sharing): Promise<string> {
  const [{ site }, name] = [sharing, scriptNameOf(sharing)];
  const response = await fetch(site + name).catch(() => undefined);
  if (!response?.ok) throw new Error(`${name} could not be fetched from ${site}. The site must be served over HTTP.`);
  return response.text();
}

/** They are made from the preview, so that they show what it does, and a challenge gives nothing away. */
export class Downloads {
  /** The script that an offline page holds is still being built. */
  awaitsScript = false;
  readonly #preview: GridLight;
  readonly #studio: KindStudio;
  readonly #range: [number, number];
  #progress: number | undefined;
  #error = "";

  constructor(preview: GridLight, studio: KindStudio, range: [number, number]) {
    [this.#preview, this.#studio, this.#range] = [preview, studio, range];
  }

  render(sharing: Sharing, step: number, dialog: Dialog): TemplateResult {
    const [element, { name: kind, exports = [] }] = [this.#preview, this.#studio];
    const { controller } = element;
    const challenge = controller.shown?.challenge;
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
      return html`<button ?disabled=${!ready || !sharing.ready || this.#progress !== undefined} @click=${save}>${label}</button>`;
    };
    const onProgress = (share: number) => {
      this.#progress = share;
      dialog.update();
    };
    const end = (index: 0 | 1, label: string) => {
      const change = (event: Event) => {
        this.#range[index] = clamp(Math.round(Number(textIn(event))) || 0, 0, element.stepCount);
        dialog.update();
      };
      return html`<label>${label} <input type="number" min="0" max=${element.stepCount} .value=${live(String(this.#range[index]))} @change=${change} /></label>`;
    };
    const gif = () => gifOf(element, [Math.min(...this.#range), Math.max(...this.#range)], dialog.signal, onProgress);
    const solved = element.result !== null && !challenge;
    return html`<h3>Download</h3>
      <div class="row">
        ${button("Puzzle text", `${kind}.txt`, () => element.text)}
        ${button("Offline page", "gridlight.html", async () => pageOf(sharing, await elementScript(sharing)), !this.awaitsScript)}
        ${button("PNG", "gridlight.png", () => pngOf(element, step))}
        ${button("SVG", "gridlight.svg", () => element.picture(POST_WIDTH).svg(step))}
        ${button("Solution as JSON", `${kind}-solution.json`, () => jsonOf(element.result), solved)}
        ${exports.map(({ label, fileName, make, spoils }) => button(label, fileName, () => make((controller.shown as Shown).panes[0].situation), !(spoils && challenge)))}
      </div>
      <div class="row">
        ${button("Animated GIF", GIF_NAME, gif, solved)} ${end(0, "from step")} ${end(1, "to step")}
        ${this.#progress === undefined ? nothing : html`<progress aria-label="Making the GIF" .value=${this.#progress}></progress>`}
      </div>
      <p class="warning" role="alert">${this.#error}</p>`;
  }
}
