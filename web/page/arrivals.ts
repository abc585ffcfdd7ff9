/** Files and text that the user drops, picks or pastes. */
import { decodeText } from "../../wasm/api/input/encoding.ts";
import { importOptions } from "../../wasm/api/input/intake.ts";
import { checkSize } from "../../wasm/api/input/limits.ts";
import { InputError } from "../../wasm/api/input-error.ts";
import type { Input } from "../../wasm/api/types.ts";
import { openImportPreview } from "./import-preview.ts";
import type { Sidebar } from "./sidebar.ts";
import type { Workspace } from "./workspace.ts";

interface Arrival {
  name: string;
  input: Input;
}

/** Whether a key or a paste is meant for a text field. */
export function isTyping(event: Event): boolean {
  const [target] = event.composedPath();
  return target instanceof Element && target.matches('textarea, select, input:not([type="range"], [type="checkbox"])');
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
      this.#workspace.stage.fail(error);
    }
  }

  #transfer(event: Event, data: DataTransfer | null): void {
    const files = [...(data?.files ?? [])];
    const text = data?.getData("text/plain");
    if (files.length === 0 && (!text || isTyping(event))) return;
    event.preventDefault();
    if (document.querySelector("dialog")) return;
    // A spreadsheet puts both the cells and a picture of them on the clipboard.
    if (text && (files.length === 0 || (event.type === "paste" && text.includes("\n"))))
      this.#take([{ name: "", input: text }]);
    else this.takeFiles(files);
  }

  /** The first that is a puzzle is opened. The others are offered to its kind, as a scenario is beside its map. */
  async #take(arrivals: Arrival[]): Promise<void> {
    const workspace = this.#workspace;
    const others = new Map<Arrival, unknown>();
    let opened = false;
    for (const arrival of arrivals) {
      const reading = opened ? undefined : await workspace.read(arrival.input).catch((error: Error) => error);
      if (!reading || reading instanceof Error) others.set(arrival, reading);
      else if (reading.choices.length > 0) openImportPreview(workspace, arrival.input, reading, reading.choices);
      else await workspace.show(reading, reading.cue);
      opened ||= !others.has(arrival);
    }
    for (const [{ name, input }, error] of others) {
      if (this.#sidebar.offer({ name, text: typeof input === "string" ? input : decodeText(input, []) })) continue;
      workspace.stage.fail(error ?? new Error(`One puzzle opens at a time, so ${name} was left.`));
      if (!opened && error instanceof InputError) this.#offerRemedy(input, error);
    }
  }

  /** An error names, in quotes, any option that would mend it. */
  #offerRemedy(input: Input, error: InputError): void {
    const specs = [...importOptions, ...this.#workspace.catalogue.kinds.flatMap(({ options }) => options)];
    const remedy = specs.find(({ name }) => error.expected?.includes(`"${name}"`));
    if (remedy) openImportPreview(this.#workspace, input, error, [remedy]);
  }
}
