/** Files and text that the user drops, picks or pastes. */

import { decodeText } from "../../wasm/api/bytes/decode.ts";
import { checkSize } from "../../wasm/api/bytes/limits.ts";
import { isPicture } from "../../wasm/import/formats/picture.ts";
import { standsFor } from "../../wasm/import/tiled/references.ts";
import { asPixelMap } from "./browser-pictures.ts";
import { ImportDraft } from "./import-draft.ts";
import { correctableText, ImportPreview, showDraft } from "./import-preview.ts";
import { suggestionFor } from "./rules/offer.ts";
import type { Sidebar } from "./sidebar.ts";
import type { Workspace } from "./workspace.ts";

interface Arrival {
  name: string;
  input: string | Uint8Array<ArrayBuffer>;
}

const textOf = (input: Arrival["input"]) => (typeof input === "string" ? input : decodeText(input));

const isTilesetOf = ({ missing }: ImportDraft, { name }: Arrival): boolean =>
  missing.some((file) => standsFor(name, file));

/** Whether a key or a paste is meant for a text field. */
export function isTyping(event: Event): boolean {
  const [target] = event.composedPath();
  return (
    target instanceof Element &&
    target.matches('textarea, [contenteditable], input:not([type="range"], [type="checkbox"])')
  );
}

export class Arrivals {
  readonly #workspace: Workspace;
  readonly #sidebar: Sidebar;

  constructor(workspace: Workspace, sidebar: Sidebar) {
    this.#workspace = workspace;
    this.#sidebar = sidebar;
    addEventListener("dragover", (event) => isTyping(event) || event.preventDefault());
    addEventListener("drop", (event) => this.#transfer(event, event.dataTransfer));
    addEventListener("paste", (event) => this.#transfer(event, event.clipboardData));
  }

  async takeFiles(files: File[]): Promise<void> {
    try {
      for (const { name, size } of files) checkSize(size, `the file ${name},`);
      const load = async (file: File) => ({ name: file.name, input: new Uint8Array(await file.arrayBuffer()) });
      await this.#take(await Promise.all(files.map(load)));
    } catch (error) {
      this.#workspace.host.fail(error);
    }
  }

  #transfer(event: Event, data: DataTransfer | null): void {
    const files = [...(data?.files ?? [])];
    const text = data?.getData("text/plain");
    if (files.length === 0 && (!text || isTyping(event))) return;
    event.preventDefault();
    if (document.querySelector("dialog[open]") && !ImportPreview.open) return;
    // A spreadsheet puts both the cells and a picture of them on the clipboard.
    if (text && (files.length === 0 || (event.type === "paste" && text.includes("\n"))))
      this.#take([{ name: "", input: /^\s*<svg[\s>]/.test(text) ? new TextEncoder().encode(text) : text }]).catch(
        (error) => this.#workspace.host.fail(error),
      );
    else this.takeFiles(files);
  }

  /** A picture that the readers do not know is given to the browser. */
  async #draftOf({ input }: Arrival): Promise<ImportDraft> {
    const draft = new ImportDraft(this.#workspace, { input });
    await draft.choose();
    const picture = draft.error && typeof input !== "string" && !isPicture(input) && (await asPixelMap(input));
    if (!picture) return draft;
    const decoded = new ImportDraft(this.#workspace, { input: picture });
    await decoded.choose();
    return decoded;
  }

  /** Rules, or a grid for them; or else a search, or its log. */
  #offerCode(file: { name: string; text: string }): boolean {
    return this.#sidebar.rules.takeFile(file) || this.#sidebar.offerOwn(file);
  }

  /** The first that is a puzzle is opened. The others are its tilesets, or are offered to its kind, as a scenario is. */
  async #take(arrivals: Arrival[]): Promise<void> {
    const workspace = this.#workspace;
    const waiting = ImportPreview.open;
    if (waiting && arrivals.every((each) => isTilesetOf(waiting.draft, each))) {
      return waiting.follow(waiting.draft.addTilesets(arrivals));
    }
    waiting?.close();
    const isOwn = ({ name, input }: Arrival) =>
      !isPicture(typeof input === "string" ? new Uint8Array() : input) &&
      this.#offerCode({ name, text: textOf(input) });
    if (arrivals.length === 1 && isOwn(arrivals[0])) return;

    const failed = new Map<Arrival, ImportDraft>();
    let others = arrivals;
    for (const arrival of arrivals) {
      const draft = await this.#draftOf(arrival);
      const tilesets = arrivals.filter((each) => each !== arrival && isTilesetOf(draft, each));
      if (tilesets.length > 0) await draft.addTilesets(tilesets);
      if (!draft.reading && draft.missing.length === 0) {
        failed.set(arrival, draft);
        continue;
      }
      others = arrivals.filter((each) => each !== arrival && !tilesets.includes(each));
      if (draft.isUnambiguous && !suggestionFor(draft.input)?.looksLike) await showDraft(workspace, draft);
      else new ImportPreview(workspace, draft);
      break;
    }
    for (const arrival of others) {
      const { name, input } = arrival;
      if (this.#sidebar.offer({ name, text: textOf(input) }) || (arrivals.length > 1 && isOwn(arrival))) continue;
      const draft = failed.get(arrival);
      workspace.host.fail(draft?.error ?? new Error(`One puzzle opens at a time, so ${name} was skipped.`));
      if (draft && arrivals.length === 1 && correctableText(draft) !== undefined) new ImportPreview(workspace, draft);
    }
  }
}
