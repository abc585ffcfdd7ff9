/** Shows how a file or a paste is read, and the ways to change that, before it replaces anything. */
import { html, nothing, type TemplateResult } from "lit";
import { decodeText } from "../../wasm/api/input/encoding.ts";
import { InputError } from "../../wasm/api/input-error.ts";
import { encodeLink } from "../../wasm/api/link/encode.ts";
import type { OptionSpec, OptionValue } from "../../wasm/api/types.ts";
import { studios } from "../kinds/studios.ts";
import { type Dialog, openDialog } from "./dialog.ts";
import { field, select, textIn } from "./forms/fields.ts";
import type { ImportDraft } from "./import-draft.ts";
import { symbolList } from "./import-symbols.ts";
import type { Reading } from "./reading.ts";
import type { Workspace } from "./workspace.ts";

/** A text area crawls past this. */
const LONGEST_TEXT = 200_000;

/** The text of something that could not be read, if it is text, and short enough to mend by hand. */
export function mendableText({ input, error }: ImportDraft): string | undefined {
  if (!(error instanceof InputError) || !error.line || input.length > LONGEST_TEXT) return undefined;
  return typeof input === "string" ? input : decodeText(input, []);
}

/** Opens the reading, with a way back to its choices beside its notes. */
export function showDraft(workspace: Workspace, draft: ImportDraft, amend: () => void): Promise<boolean> | undefined {
  const { reading } = draft;
  return reading && workspace.show({ ...reading, setup: { ...reading.setup }, amend }, reading.cue);
}

export class ImportPreview {
  readonly draft: ImportDraft;
  readonly #workspace: Workspace;
  readonly #dialog: Dialog;
  readonly #amend: () => void;
  readonly #pickFiles: () => void;
  readonly #text: string | undefined;
  /** The last reading that could be drawn, and its link. */
  #drawn: { reading: Reading; link: string } | undefined;

  constructor(workspace: Workspace, draft: ImportDraft, hooks: { amend(): void; pickFiles(): void }) {
    [this.#workspace, this.draft, this.#amend, this.#pickFiles] = [workspace, draft, hooks.amend, hooks.pickFiles];
    this.#text = mendableText(draft);
    this.#dialog = openDialog("How should this be read?", (dialog) => this.#render(dialog));
    this.follow(draft.listSymbols());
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

    await showDraft(this.#workspace, this.draft, this.#amend);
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
    const isMap = this.#text === undefined && (draft.legend.length > 0 || draft.choices.length > 0);
    const kinds = studios.filter(({ name }) => !isMap || name === "path" || name === "regions");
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
      hide="figures sentence legend" puzzle=${this.#drawn.link} theme=${this.#workspace.element.getAttribute("theme") ?? nothing}></grid-light>`;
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
    return html`<div class="importing">
        <div class="shown">${this.#text === undefined ? nothing : this.#editor(this.#text)}${this.#picture()}</div>
        <div class="choosing" tabindex="0" role="group" aria-label="Choices">
          <p class="warning" role="alert">${error?.message}</p>
          ${legend.length > 0 ? symbolList(legend, suggested, define) : nothing}
          ${isSwappable ? html`<button @click=${() => this.follow(draft.swapWallAndFloor())}>Swap walls and floor</button>` : nothing}
          ${draft.choices.map((spec) => this.#choice(spec))} ${this.#kinds()}
          ${reading?.missing?.length ? html`<button @click=${this.#pickFiles}>Add its tileset</button>` : nothing}
          ${reading?.notes.map((note) => html`<p class="note">${note}</p>`)}
        </div>
        <div class="row">
          <button class="primary" aria-disabled=${!reading} @click=${() => this.#accept()}>Open</button>
          <button @click=${close}>Cancel</button>
        </div>
      </div>`;
  }
}
