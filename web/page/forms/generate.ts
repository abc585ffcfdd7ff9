/** The Generate form, built from the options of the kind's `generate` command. */
import { html, nothing, type TemplateResult } from "lit";
import type { AnyOptions, OptionSpec } from "../../../wasm/api/types.ts";
import { core } from "../../player/installed.ts";
import { openText } from "../../player/opening.ts";
import { withoutUndefined } from "../../player/setup.ts";
import { progressText } from "../../scene/wording.ts";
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
    this.#workspace.host.refresh();
  }

  async #generate(): Promise<void> {
    const { setup, studio, spec } = this.#workspace;
    const { kind, compare } = setup;
    this.#running = new AbortController();
    this.#report("Generating…");
    try {
      const options = { timeLimitMs: TIME_ALLOWED_MS, ...this.#values, kind };
      const { reply } = await core.run(
        { command: "generate", text: "", options, traced: false },
        { signal: this.#running.signal, onProgress: (progress) => this.#report(progressText(progress)) },
      );
      if (reply.status === "limit") throw new Error(`No such puzzle was found. ${reply.reason}`);
      const after = studio.afterGenerate?.(this.#values);
      // A number among the rules, such as a limit on moves, was set for the last puzzle.
      const isForThatPuzzle = (name: string) =>
        spec.options.some((each) => each.name === name && each.type === "integer" && each.algorithms.length === 0);
      const kept = Object.fromEntries(Object.entries(setup.options).filter(([name]) => !isForThatPuzzle(name)));
      const opened = await openText(reply.text, { ...kept, ...after?.options, kind });
      await this.#workspace.show(
        this.#workspace.withOwnProgram({ ...opened, setup: { ...opened.setup, compare, view: after?.view } }),
      );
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
