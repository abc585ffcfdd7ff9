/** Shows how a file or a paste is read, and the ways to change that, before it replaces anything. */
import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { decodeText } from "../../wasm/api/bytes/decode.ts";
import { InputError } from "../../wasm/api/input-error.ts";
import { encodeLink } from "../../wasm/api/link/encode.ts";
import type { AnyOptions, OptionSpec, OptionValue } from "../../wasm/api/types.ts";
import { studios } from "../kinds/studios.ts";
import { type Dialog, openDialog } from "./dialog.ts";
import { field, select, textIn } from "./forms/fields.ts";
import { ambiguityOf, choiceCards } from "./import-choices.ts";
import { ImportDraft } from "./import-draft.ts";
import { symbolList } from "./import-symbols.ts";
import type { Origin } from "./origins.ts";
import type { Reading } from "./reading.ts";
import { rulesOffer } from "./rules/offer.ts";
import type { Workspace } from "./workspace.ts";

/** A text area becomes too slow beyond this length. */
const LONGEST_TEXT = 200_000;

/** The text of something that could not be read, if it is text, and short enough to correct by hand. */
export function correctableText({ input, error }: ImportDraft): string | undefined {
  if (!(error instanceof InputError) || !error.line || input.length > LONGEST_TEXT) return undefined;
  return typeof input === "string" ? input : decodeText(input);
}

/** The open puzzle came from this draft. If anything was assumed, that can be changed later. */
export function keepOrigin(workspace: Workspace, draft: ImportDraft): void {
  draft.rememberAnswer();
  if (workspace.document)
    workspace.origins.set(workspace.document, draft.reading?.notes.length ? draft.origin : undefined);
  workspace.host.refresh();
}

export async function showDraft(workspace: Workspace, draft: ImportDraft): Promise<void> {
  const { reading } = draft;
  if (reading && (await workspace.show({ ...reading, setup: { ...reading.setup } }, reading.cue)))
    keepOrigin(workspace, draft);
}

export class ImportPreview {
  static #latest: ImportPreview | undefined;
  readonly draft: ImportDraft;
  readonly #workspace: Workspace;
  readonly #dialog: Dialog;
  readonly #text: string | undefined;
  /** The last reading that could be drawn, and its link. */
  #drawn: { reading: Reading; link: string } | undefined;

  /** It takes the place of any that is open. */
  constructor(workspace: Workspace, draft: ImportDraft) {
    ImportPreview.open?.close();
    ImportPreview.#latest = this;
    [this.#workspace, this.draft] = [workspace, draft];
    this.#text = correctableText(draft);
    this.#dialog = openDialog("How should this be read?", (dialog) => this.#render(dialog));
    this.follow(draft.listSymbols());
  }

  static get open(): ImportPreview | undefined {
    return ImportPreview.#latest?.isOpen ? ImportPreview.#latest : undefined;
  }

  static async reopen(workspace: Workspace, origin: Origin): Promise<ImportPreview> {
    return new ImportPreview(workspace, await ImportDraft.reopen(workspace, origin));
  }

  get isOpen(): boolean {
    return !this.#dialog.signal.aborted;
  }

  close(): void {
    this.#dialog.close();
  }

  /** Shows the draft again once this change to it has been read. */
  async follow(change: Promise<void>): Promise<void> {
    await change;
    this.#dialog.update();
  }

  /** Pressing Open ends the typing in a field, whose value has then still to be read. */
  async #accept(): Promise<void> {
    await this.draft.settled();
    if (!this.isOpen || !this.draft.reading) return;
    this.close();
    await showDraft(this.#workspace, this.draft);
  }

  #pickTilesets(): void {
    const picker = Object.assign(document.createElement("input"), { type: "file", multiple: true });
    const load = async (file: File) => ({ name: file.name, input: new Uint8Array(await file.arrayBuffer()) });
    const add = async () => this.follow(this.draft.addTilesets(await Promise.all([...(picker.files ?? [])].map(load))));
    picker.addEventListener("change", add);
    picker.click();
  }

  #question(): TemplateResult | typeof nothing {
    const { question } = this.draft;
    if (!question) return nothing;
    const pick = async (options: AnyOptions) => {
      await this.follow(this.draft.answer(options));
      await this.#accept();
    };
    return html`<p class="asking">${ambiguityOf(question)} Choose the map that you mean.</p>
      ${choiceCards(this.#workspace, question, pick)}
      <h3>Or adjust it yourself</h3>`;
  }

  /** A spec's `fallback` is the value last used. Only an emptied box, or "Automatic", gives the choice back to the reader. */
  #choice(spec: OptionSpec): TemplateResult {
    const { draft } = this;
    const given = draft.options[spec.name];
    const shown = spec.type === "choice" && given !== undefined ? { ...spec, fallback: "" } : spec;
    const kept = spec.type === "text" || spec.type === "choice" ? undefined : spec.fallback;
    const change = (value: OptionValue | undefined) => this.follow(draft.choose({ [spec.name]: value ?? kept }));
    const help = spec.help.replace(/^\w+: (.)/, (_, first) => first.toUpperCase());
    return html`${field(shown, given, change)}${spec.type === "flag" ? nothing : html`<p class="note">${help}</p>`}`;
  }

  #kinds(): TemplateResult {
    const { draft } = this;
    const isMap = this.#text === undefined && (draft.legend.length > 0 || draft.settings.length > 0);
    const kinds = studios.filter(({ name }) => (!isMap && name !== "puzzle") || name === "path" || name === "regions");
    const choices = kinds.map(({ name, label }): [string, string] => [name, label]);
    const chosen = String(draft.options.kind ?? draft.reading?.setup.kind ?? "");
    const pick = (kind: string) => this.follow(draft.choose({ kind: kind || undefined }));
    return html`<label class="field"><span>Open as</span>${select("Open as", chosen ? choices : [["", "Automatic"], ...choices], chosen, pick)}</label>`;
  }

  #picture(): TemplateResult | typeof nothing {
    const { reading } = this.draft;
    if (reading && reading !== this.#drawn?.reading) {
      this.#drawn = { reading, link: encodeLink({ kind: reading.setup.kind, text: reading.setup.text }) };
    }
    if (!this.#drawn) return nothing;
    return html`<grid-light class=${reading ? "preview" : "preview stale"} controls="none" allow="none" playground="none" step="0"
      hide="figures sentence legend tally coordinates" puzzle=${this.#drawn.link} theme=${this.#workspace.element.getAttribute("theme") ?? nothing}></grid-light>`;
  }

  #editor(text: string): TemplateResult {
    const type = (event: Event) => this.follow(this.draft.rewrite(textIn(event)));
    return html`<textarea aria-label="Text to read" wrap="off" spellcheck="false" autocapitalize="off" .value=${text} @input=${type}></textarea>`;
  }

  #render({ close }: Dialog): TemplateResult {
    const { draft } = this;
    const { reading, error, legend, suggested } = draft;
    const define: Parameters<typeof symbolList>[2] = (symbol, meaning) => this.follow(draft.define(symbol, meaning));
    const isSwappable = ["wall", "floor"].every(
      (each) => legend.filter(({ meaning }) => meaning === each).length === 1,
    );
    return html`${guard([draft.input], () => rulesOffer(this.#workspace, draft.input, close))}${this.#question()}<div class="importing">
        <div class="shown">${this.#text === undefined ? nothing : this.#editor(this.#text)}${this.#picture()}</div>
        <div class="choosing" tabindex="0" role="group" aria-label="Choices">
          <p class="warning" role="alert">${error?.message}</p>
          ${legend.length > 0 ? symbolList(legend, suggested, define) : nothing}
          ${isSwappable ? html`<button @click=${() => this.follow(draft.swapWallAndFloor())}>Swap walls and floor</button>` : nothing}
          ${draft.settings.map((spec) => this.#choice(spec))} ${this.#kinds()}
          ${draft.missing.length > 0 ? html`<button @click=${() => this.#pickTilesets()}>Add its ${error ? "template" : "tileset"}</button>` : nothing}
          ${reading?.notes.map((note) => html`<p class="note">${note}</p>`)}
        </div>
        <div class="row">
          <button class="primary" aria-disabled=${!reading} @click=${() => this.#accept()}>Open</button>
          <button @click=${close}>Cancel</button>
        </div>
      </div>`;
  }
}
