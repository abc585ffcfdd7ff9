/** The side column's section for a search of one's own. */
import { html, nothing, type TemplateResult } from "lit";
import { type JudgedSearch, judgedWords, SEARCH_NAMES } from "../../../wasm/api/judgement.ts";
import type { OwnSearch } from "../../../wasm/api/link/format.ts";
import { ORDERS } from "../../player/own-run.ts";
import { select, tick } from "../forms/fields.ts";
import type { Workspace } from "../workspace.ts";
import { LazyEditor } from "./lazy-editor.ts";
import { OwnSession } from "./session.ts";

type Form = OwnSearch["form"];

const FORMS: Record<Form, string> = {
  javascript: "JavaScript",
  python: "Python",
  log: "A log, from any language",
  estimate: "A heuristic for A*",
};

export class OwnPanel {
  readonly session: OwnSession;
  readonly #workspace: Workspace;
  readonly #editor: LazyEditor;

  constructor(workspace: Workspace) {
    this.#workspace = workspace;
    this.session = new OwnSession(workspace);
    const typing = { changed: (source: string) => this.session.type(source), run: () => this.session.run() };
    this.#editor = new LazyEditor(workspace.host, typing);
  }

  render(): TemplateResult {
    const { own } = this.#workspace.setup;
    if (own) return this.#writing(own);
    const aim = this.session.isSearched
      ? "and watch it run. Any wrong step is pointed out"
      : "and have its answer checked";
    return html`<p class="note">Write or paste a search, ${aim}.</p>
      <div class="row">${this.#forms().map(([form, label]) => html`<button @click=${() => this.#begin(form)}>${label}</button>`)}</div>`;
  }

  #forms(): [Form, string][] {
    const has = (command: string) => this.#workspace.spec.commands.some(({ name }) => name === command);
    const offered: Form[] = ["javascript", "python"];
    if (has("judge")) offered.push("log");
    if (has("checkEstimates")) offered.push("estimate");
    return offered.map((form) => [form, FORMS[form]]);
  }

  #begin(form: Form, starter?: JudgedSearch): void {
    this.session.begin(form, starter).catch(this.#workspace.host.fail);
  }

  #editorFor(own: OwnSearch): unknown {
    const { error } = this.session.programs;
    return this.#editor.show(own, error?.source === own.source ? error : undefined);
  }

  /** The fault itself is said under the board, too. */
  #findings(own: OwnSearch): TemplateResult {
    const [{ task, programs }, [pane]] = [this.session, this.#workspace.shown.panes];
    const paragraph = (words: string, isFault = false) => html`<p class=${isFault ? "warning" : ""}>${words}</p>`;
    if (task) return paragraph(task.words, task.isFault);
    const run = pane?.own;
    if (own.form !== "log" && !programs.mayRun(own))
      return paragraph(
        programs.ran
          ? "Press Run to try your changes. The code has no access to the network or to this page."
          : "Nothing runs until you press Run. The code has no access to the network or to this page.",
      );
    if (!run) return paragraph("Open the Search view to watch it.");
    if (pane.error) return paragraph(pane.error.message, true);
    if (pane.state === "running")
      return paragraph(own.form === "python" ? "Running… Python takes a moment to start." : "Running…");
    if (pane.state !== "done" || !run.verdict) return html``;
    const { verdict } = run;
    const judged = judgedWords(verdict);
    const notes = [...(verdict.fault || verdict.conventions.length > 0 ? [judged] : []), ...verdict.remarks];
    return html`${paragraph(verdict.sentence, Boolean(verdict.fault))} ${notes.map((note) => html`<p class="note">${note}</p>`)}`;
  }

  #writing(own: OwnSearch): TemplateResult {
    const [{ session }, { controller, spec, setup }] = [this, this.#workspace];
    const [isLog, isProgram] = [own.form === "log", own.form === "javascript" || own.form === "python"];
    const starters = Object.entries(SEARCH_NAMES).map(([name, label]): [string, string] => [name, `Our ${label}`]);
    const restart = (name: string) => name && this.#begin(own.form, name as JudgedSearch);
    const judged = this.#workspace.shown.panes[0]?.own?.verdict?.algorithm ?? "astar";
    const ours =
      (
        spec.algorithms.find(({ name }) => name === judged) ??
        spec.algorithms.find(({ order }) => order === ORDERS[judged])
      )?.name ?? "";
    const compare = () => controller.change({ compare: [{ algorithm: ours }] }, "options");
    const { ran } = session.programs;
    const [printed, functions] = ran?.source === own.source ? [session.programs.printed, ran.functions] : ["", []];
    const choose = (entry: string) => session.set({ ...own, entry: entry || undefined });
    return html`<div class="panel writing">
      <div class="row"><b>Your own search</b>
        ${select("Form", this.#forms(), own.form, (form) => this.#begin(form as Form))}
        ${isProgram && session.isSearched ? select("Start from", [["", "Start from…"], ...starters], "", restart) : nothing}
      </div>
      ${isLog ? html`<p class="note">Paste or drop the states that your search expanded, one on each line. Its path or a Posthoc trace also works.</p>` : nothing}
      ${this.#editorFor(own)}
      ${functions.length > 0 ? select("Function", [["", "Choose the function…"], ...functions.map((name): [string, string] => [name, name])], own.entry ?? "", choose) : nothing}
      ${isLog ? tick("Always read the row first", Boolean(own.rowFirst), () => session.set({ ...own, rowFirst: !own.rowFirst || undefined })) : nothing}
      <div class="row">
        ${
          isLog
            ? nothing
            : html`<button class="primary" @click=${() => session.run()}>Run</button>
          <button ?disabled=${!session.isBusy} @click=${() => session.stop()}>Stop</button>
          <button ?hidden=${!spec.commands.some(({ name }) => name === "generate")} title="Tests your program on many small, tricky puzzles" @click=${() => session.findCounterexample()}>Find me a counterexample</button>`
        }
      </div>
      <div class="findings" role="status">${this.#findings(own)}</div>
      ${printed && !isLog ? html`<pre class="mono printed" tabindex="0" role="group" aria-label="Printed output">${printed}</pre>` : nothing}
      <div class="row">
        ${session.isSearched && setup.compare.length === 0 ? html`<button @click=${compare}>Compare with ours</button>` : nothing}
        <button @click=${() => session.close()}>Close</button>
      </div>
    </div>`;
  }
}
