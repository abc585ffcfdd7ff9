/** Files and text that the user drops, picks or pastes. */

import { isPicture } from "../../wasm/api/input/containers/picture.ts";
import { decodeText } from "../../wasm/api/input/encoding.ts";
import { checkSize } from "../../wasm/api/input/limits.ts";
import { stemOf } from "../../wasm/api/input/tiled/tilesets.ts";
import { asGreyMap } from "./browser-pictures.ts";
import { ImportDraft } from "./import-draft.ts";
import { ImportPreview, mendableText, showDraft } from "./import-preview.ts";
import type { Sidebar } from "./sidebar.ts";
import type { Workspace } from "./workspace.ts";

interface Arrival {
  name: string;
  input: string | Uint8Array<ArrayBuffer>;
}

const textOf = (input: Arrival["input"]) => (typeof input === "string" ? input : decodeText(input, []));

const isTilesetOf = ({ reading }: ImportDraft, { name }: Arrival): boolean =>
  /\.(ts[xj]|json|xml)$/i.test(name) && (reading?.missing ?? []).some((file) => stemOf(file) === stemOf(name));

/** Whether a key or a paste is meant for a text field. */
export function isTyping(event: Event): boolean {
  const [target] = event.composedPath();
  return (
    target instanceof Element &&
    target.matches('textarea, select, [contenteditable], input:not([type="range"], [type="checkbox"])')
  );
}

export class Arrivals {
  readonly #workspace: Workspace;
  readonly #sidebar: Sidebar;
  #preview: ImportPreview | undefined;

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
    if (document.querySelector("dialog[open]") && !this.#preview?.isOpen) return;
    // A spreadsheet puts both the cells and a picture of them on the clipboard.
    if (text && (files.length === 0 || (event.type === "paste" && text.includes("\n"))))
      this.#take([{ name: "", input: /^\s*<svg[\s>]/.test(text) ? new TextEncoder().encode(text) : text }]).catch(
        (error) => this.#workspace.host.fail(error),
      );
    else this.takeFiles(files);
  }

  /** A picture that the readers do not know is given to the browser. */
  async #draftOf({ input }: Arrival): Promise<ImportDraft> {
    const draft = new ImportDraft(this.#workspace, input);
    await draft.choose();
    const picture = draft.error && typeof input !== "string" && !isPicture(input) && (await asGreyMap(input));
    if (!picture) return draft;
    const decoded = new ImportDraft(this.#workspace, picture);
    await decoded.choose();
    return decoded;
  }

  /** The first that is a puzzle is opened. The others are its tilesets, or are offered to its kind, as a scenario is. */
  async #take(arrivals: Arrival[]): Promise<void> {
    const workspace = this.#workspace;
    const waiting = this.#preview?.isOpen ? this.#preview : undefined;
    if (waiting && arrivals.every((each) => isTilesetOf(waiting.draft, each))) {
      return waiting.follow(waiting.draft.addTilesets(arrivals));
    }
    waiting?.close();
    const isOwn = ({ name, input }: Arrival) =>
      !isPicture(typeof input === "string" ? new Uint8Array() : input) &&
      this.#sidebar.offerOwn({ name, text: textOf(input) });
    if (arrivals.length === 1 && isOwn(arrivals[0])) return;

    const failed = new Map<Arrival, ImportDraft>();
    let others = arrivals;
    for (const arrival of arrivals) {
      const draft = await this.#draftOf(arrival);
      if (!draft.reading) {
        failed.set(arrival, draft);
        continue;
      }
      const tilesets = arrivals.filter((each) => each !== arrival && isTilesetOf(draft, each));
      if (tilesets.length > 0) await draft.addTilesets(tilesets);
      others = arrivals.filter((each) => each !== arrival && !tilesets.includes(each));
      if (draft.isSure) await showDraft(workspace, draft, () => this.#openPreview(draft.copy()));
      else this.#openPreview(draft);
      break;
    }
    for (const arrival of others) {
      const { name, input } = arrival;
      if (this.#sidebar.offer({ name, text: textOf(input) }) || (arrivals.length > 1 && isOwn(arrival))) continue;
      const draft = failed.get(arrival);
      workspace.host.fail(draft?.error ?? new Error(`One puzzle opens at a time, so ${name} was left.`));
      if (draft && arrivals.length === 1 && mendableText(draft) !== undefined) this.#openPreview(draft);
    }
  }

  #openPreview(draft: ImportDraft): void {
    const pickFiles = () => {
      const picker = Object.assign(document.createElement("input"), { type: "file", multiple: true });
      picker.addEventListener("change", () => this.takeFiles([...(picker.files ?? [])]));
      picker.click();
    };
    this.#preview?.close();
    this.#preview = new ImportPreview(this.#workspace, draft, {
      amend: () => this.#openPreview(draft.copy()),
      pickFiles,
    });
  }
}
