/** The Generate form, built from the options of the kind's `generate` command. */
import { html, nothing, type TemplateResult } from "lit";
import type { AnyOptions, OptionSpec } from "../../../wasm/api/types.ts";
import { openText } from "../../player/opening.ts";
import { withoutUndefined } from "../../player/setup.ts";
import { progressText } from "../../player/wording.ts";
import { solver } from "../../solver/client.ts";
import type { Workspace } from "../workspace.ts";
import { fields } from "./fields.ts";

const TIME_ALLOWED_MS = 20_000;

export class GenerateForm {
  readonly #workspace: Workspace;
  readonly #specs: OptionSpec[];
  #values: AnyOptions = {};
  #running: AbortController | undefined;
  #status = "";

  constructor(workspace: Workspace, specs: OptionSpec[]) {
    this.#workspace = workspace;
    this.#specs = specs;
  }

  #report(status: string): void {
    this.#status = status;
    this.#workspace.stage.host.refresh();
  }

  async #generate(): Promise<void> {
    const { setup, studio } = this.#workspace;
    const { kind, compare } = setup;
    this.#running = new AbortController();
    this.#report("Generating…");
    try {
      const options = { timeLimitMs: TIME_ALLOWED_MS, ...this.#values, kind };
      const { reply } = await solver.run<{ text?: string; reason?: string }>(
        { command: "generate", text: "", options, traced: false },
        { signal: this.#running.signal, onProgress: (progress) => this.#report(progressText(progress)) },
      );
      if (reply.text === undefined) throw new Error(`None was found. ${reply.reason}`);
      const after = studio.afterGenerate?.(this.#values);
      const opened = await openText(reply.text, { ...setup.options, ...after?.options, kind });
      await this.#workspace.show({ ...opened, setup: { ...opened.setup, compare, view: after?.view } });
      this.#status = "";
    } catch (error) {
      this.#status = this.#running.signal.aborted ? "" : (error as Error).message;
    }
    this.#running = undefined;
    this.#report(this.#status);
  }

  render(): TemplateResult {
    const change = (patch: AnyOptions) => {
      this.#values = withoutUndefined({ ...this.#values, ...patch });
      this.#report("");
    };
    const another = () => {
      change({ seed: Number(this.#values.seed ?? 1) + 1 });
      this.#generate();
    };
    const busy = this.#running !== undefined;
    return html`${fields(this.#specs, this.#values, change)}
      <div class="row">
        <button class="primary" ?disabled=${busy} @click=${() => this.#generate()}>Generate</button>
        <button ?disabled=${busy} @click=${another}>Next seed</button>
        ${busy ? html`<button @click=${() => this.#running?.abort()}>Cancel</button>` : nothing}
      </div>
      <p class=${busy ? "note" : "warning"} aria-live=${busy ? "off" : "polite"}>${this.#status}</p>`;
  }
}
