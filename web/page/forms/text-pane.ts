/** The puzzle as text, in step with the canvas. Text that cannot be read stays as it is, with its fault marked. */
import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { live } from "lit/directives/live.js";
import type { InputError } from "../../../wasm/api/input-error.ts";
import type { AnyOptions } from "../../../wasm/api/types.ts";
import { ambiguityOf, choiceCards } from "../import-choices.ts";
import { ImportDraft } from "../import-draft.ts";
import { ImportPreview, keepOrigin } from "../import-preview.ts";
import { rulesOffer } from "../rules/offer.ts";
import { recall, remember } from "../storage.ts";
import type { Workspace } from "../workspace.ts";
import { textIn } from "./fields.ts";

const TYPING_PAUSE_MS = 200;
/** A text area becomes too slow beyond this length. */
const LONGEST_TEXT = 1_200_000;

export class TextPane {
  readonly #workspace: Workspace;
  /** What the user typed, until the puzzle changes some other way. */
  #draft = recall("sessionStorage", "draft");
  #error: InputError | undefined;
  /** The text has several readings, and the user has not chosen one. */
  #asking: ImportDraft | undefined;
  #timer = 0;

  constructor(workspace: Workspace) {
    this.#workspace = workspace;
    let opened = false;
    workspace.element.addEventListener("puzzlechange", (event) => {
      const { cause } = (event as CustomEvent).detail;
      if (!opened && this.#draft !== undefined) this.#read(this.#draft);
      else if (["open", "edit", "restore"].includes(cause)) this.#setDraft(undefined);
      opened = true;
    });
  }

  /** Typing that a reload interrupted. */
  get hasDraft(): boolean {
    return this.#draft !== undefined;
  }

  #setDraft(draft: string | undefined): void {
    clearTimeout(this.#timer);
    this.#draft = draft;
    if (draft === undefined) [this.#error, this.#asking] = [undefined, undefined];
    remember("sessionStorage", "draft", draft);
  }

  /** A keystroke never changes the kind of puzzle; a whole text that is put in may. */
  async #read(text: string, keepsKind = true): Promise<void> {
    const workspace = this.#workspace;
    const draft = new ImportDraft(workspace, { input: text, options: keepsKind ? { kind: workspace.setup.kind } : {} });
    await draft.choose();
    await this.#take(draft);
  }

  async #take(draft: ImportDraft): Promise<void> {
    const workspace = this.#workspace;
    if (draft.input !== this.#draft) return;
    const { reading, question, error } = draft;
    this.#asking = question && !draft.isUnambiguous ? draft : undefined;
    this.#error = this.#asking ? question : (error as InputError | undefined);
    if (reading && !this.#error) {
      remember("sessionStorage", "draft", undefined);
      const { text, kind } = reading.setup;
      const { title, caption, ...kept } = workspace.setup;
      const setup = { ...kept, text, title: caption ? undefined : title, picked: undefined, progress: undefined };
      const isShown = await (kind === kept.kind
        ? workspace.show({ ...reading, setup }, {}, "type")
        : workspace.show(reading));
      if (isShown && question) keepOrigin(workspace, draft);
    }
    workspace.host.refresh();
  }

  #question(): TemplateResult | typeof nothing {
    const [workspace, draft] = [this.#workspace, this.#asking];
    if (!draft?.question) return nothing;
    const pick = (options: AnyOptions) => draft.answer(options).then(() => this.#take(draft));
    return html`${guard([draft], () => rulesOffer(workspace, draft.input))}${choiceCards(workspace, draft.question, pick)}
      <div class="row"><button @click=${() => new ImportPreview(workspace, draft)}>Adjust it yourself</button></div>`;
  }

  get #errorText(): string | undefined {
    const question = this.#asking?.question;
    if (!question) return this.#error?.message;
    const { line, column, reason } = question;
    return `${line ? `Line ${line}, column ${column}: ${reason}.` : ambiguityOf(question)} Correct the text, or choose the map that you mean.`;
  }

  /** A copy of the text behind the text area, invisible except for the mark. */
  #marked(text: string): TemplateResult | typeof nothing {
    const { line, column = 1 } = this.#error ?? {};
    if (!line) return nothing;
    const lines = text.split("\n");
    const faulty = (lines[line - 1] ?? "").padEnd(column);
    const before = [...Array.from({ length: line - 1 }, (_, i) => lines[i] ?? ""), faulty.slice(0, column - 1)];
    const after = [faulty.slice(column), ...lines.slice(line), "\n"];
    return html`${before.join("\n")}<mark>${faulty[column - 1]}</mark>${after.join("\n")}`;
  }

  render(): TemplateResult {
    const { setup, host } = this.#workspace;
    const text = this.#draft ?? setup.text;
    if (text.length > LONGEST_TEXT)
      return html`<p class="note">This puzzle is too large to edit as text. You can download it from Share.</p>`;
    const type = (event: Event) => {
      const draft = textIn(event);
      const { inputType = "", data } = event as InputEvent;
      const isKeystroke = /^(delete|insertLineBreak)/.test(inputType) || data?.length === 1;
      this.#setDraft(draft);
      this.#timer = window.setTimeout(() => this.#read(draft, isKeystroke), TYPING_PAUSE_MS);
    };
    const scroll = ({ target }: Event) => {
      const area = target as HTMLTextAreaElement;
      area.previousElementSibling?.scrollTo(area.scrollLeft, area.scrollTop);
    };
    return html`<div class="text-pane">
        <pre aria-hidden="true">${this.#marked(text)}</pre>
        <textarea aria-label="Puzzle text" aria-invalid=${this.#error !== undefined} aria-describedby="text-error" rows="12" wrap="off"
          spellcheck="false" autocapitalize="off" .value=${live(text)} @input=${type} @scroll=${scroll}></textarea>
      </div>
      <p id="text-error" class="warning" role="alert">${this.#errorText}</p>
      ${this.#question()}
      <div class="row"><button @click=${() => host.copy(text)}>Copy</button></div>`;
  }
}
