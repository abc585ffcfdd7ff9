/** The Share dialog's files. */

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { FileCode, FileText, Film, type IconNode, Image } from "lucide";
import { jsonOf } from "../../../wasm/api/json-text.ts";
import { clamp } from "../../canvas/clamp.ts";
import type { KindStudio } from "../../contract/studio.ts";
import type { Shown } from "../../element/controller.ts";
import { iconOf } from "../../element/parts/buttons.ts";
import { gifOf, pngOf } from "../../share/pictures.ts";
import { pageOf } from "../../share/snippets.ts";
import { POST_WIDTH } from "../../share/tag.ts";
import type { Dialog } from "../dialog.ts";
import { textIn } from "../forms/fields.ts";
import type { Composition } from "./composition.ts";

export const GIF_NAME = "gridlight.gif";

const ICONS: Record<string, IconNode> = { png: Image, svg: Image, gif: Film, html: FileCode, js: FileCode };

export function download(name: string, content: Blob | string): void {
  const href = URL.createObjectURL(new Blob([content]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

async function elementScript({ site, scriptName: name }: Composition): Promise<string> {
  const response = await fetch(site + name).catch(() => undefined);
  if (!response?.ok) throw new Error(`${name} could not be fetched from ${site}. The site must be served over HTTP.`);
  return response.text();
}

/** Pictures are drawn by the preview, so they show what it does. An exercise offers no file that reveals its answer. */
export class Downloads {
  /** The script that an offline page holds is still being built. */
  awaitsScript = false;
  readonly #composition: Composition;
  readonly #studio: KindStudio;
  /** The GIF's steps as the author typed them, for a run with these bounds. */
  #typed: { bounds: string; range: [number, number] } | undefined;
  #progress: number | undefined;
  #error = "";

  constructor(composition: Composition, studio: KindStudio) {
    [this.#composition, this.#studio] = [composition, studio];
  }

  #button(
    dialog: Dialog,
    label: string,
    name: string,
    make: () => Blob | string | Promise<Blob | string>,
    offered = true,
  ) {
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
    return html`<button ?disabled=${!offered || !this.#composition.ready || this.#progress !== undefined} @click=${save}>${iconOf(ICONS[name.split(".").at(-1) ?? ""] ?? FileText)}${label}</button>`;
  }

  renderScript(dialog: Dialog): TemplateResult {
    const { scriptName } = this.#composition;
    const button = this.#button(
      dialog,
      "Download the script",
      scriptName,
      () => elementScript(this.#composition),
      !this.awaitsScript,
    );
    return html`<p class="note">To host the figure yourself, put this script on your site and use it in place of player.js.</p>
      <div class="row">${button}</div><p class="warning" role="alert">${this.#error}</p>`;
  }

  #gif(dialog: Dialog, offered: boolean): TemplateResult {
    const { preview } = this.#composition;
    const { bounds } = preview.controller.timeline;
    const range = this.#typed?.bounds === String(bounds) ? this.#typed.range : bounds;
    const end = (index: 0 | 1, label: string) => {
      const change = (event: Event) => {
        range[index] = clamp(Math.round(Number(textIn(event))) || 0, 0, preview.stepCount);
        this.#typed = { bounds: String(preview.controller.timeline.bounds), range };
        dialog.update();
      };
      return html`<label>${label} <input type="number" min="0" max=${preview.stepCount} .value=${live(String(range[index]))} @change=${change} /></label>`;
    };
    const onProgress = (share: number) => {
      this.#progress = share;
      dialog.update();
    };
    const gif = () => gifOf(preview, [Math.min(...range), Math.max(...range)], dialog.signal, onProgress);
    return html`<div class="files">${this.#button(dialog, "Animated GIF", GIF_NAME, gif, offered)}</div><div class="row note">
      ${preview.stepCount > 0 ? [end(0, "from step"), end(1, "to step")] : nothing}
      ${this.#progress === undefined ? nothing : html`<progress aria-label="Making the GIF" .value=${this.#progress}></progress>`}
    </div>`;
  }

  render(dialog: Dialog): TemplateResult {
    const [composition, { name: kind, exports = [] }] = [this.#composition, this.#studio];
    const { preview, hidesSolution, holdsProgram } = composition;
    const button = this.#button.bind(this, dialog);
    const page = async () => {
      const { title, figure } = composition;
      return pageOf(title, figure, (await composition.extras().made).recording, await elementScript(composition));
    };
    const solved = preview.result !== null && !hidesSolution;
    const situation = () => (preview.controller.shown as Shown).panes[0].situation;
    return html`<div class="files">
        ${button("PNG", "gridlight.png", () => pngOf(preview, composition.step))}
        ${button("SVG", "gridlight.svg", async () => (await preview.picture(POST_WIDTH)).svg(composition.step))}
        ${button("Offline page", "gridlight.html", page, !this.awaitsScript && !holdsProgram)}
        ${button("Puzzle text", `${kind}.txt`, () => preview.text)}
        ${button("Solution as JSON", `${kind}-solution.json`, () => jsonOf(preview.result), solved)}
        ${exports.map(({ label, fileName, make, spoils }) => button(label, fileName, () => make(situation()), !(spoils && hidesSolution)))}
      </div>
      ${this.#gif(dialog, solved)}
      <p class="warning" role="alert">${this.#error}</p>`;
  }
}
