/** The side column's section for a puzzle's own rules. They are part of its text, so undo and links have them. */
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { type PuzzleText, parsePuzzle, pastedGrid, writePuzzle } from "../../../wasm/api/kinds/puzzle-text.ts";
import { languageOfSource } from "../../../wasm/programs/program.ts";
import { EXAMPLES, STARTING_PUZZLES } from "../../kinds/puzzle/examples.ts";
import { openText } from "../../player/opening.ts";
import { select, textIn } from "../forms/fields.ts";
import { LazyEditor } from "../own/lazy-editor.ts";
import type { Programs } from "../own/programs.ts";
import { isLog, languageOfFile } from "../own/recognition.ts";
import type { Workspace } from "../workspace.ts";
import { isPlainGrid } from "./offer.ts";

const DEFINES_RULES = /\b(def|function) puzzle\s*\(|\b(const|let|var) puzzle\s*=/;

const puzzleIn = (text: string) => parsePuzzle(text) as PuzzleText;
const codeOf = ({ language, source }: PuzzleText) => ({ form: language, source });

export class RulesPanel {
  readonly #workspace: Workspace;
  readonly #programs: Programs;
  readonly #editor: LazyEditor;

  constructor(workspace: Workspace, programs: Programs) {
    [this.#workspace, this.#programs] = [workspace, programs];
    const typing = { changed: (source: string) => this.#type({ source }), run: () => this.#run() };
    this.#editor = new LazyEditor(workspace.host, typing);
    for (const text of [...EXAMPLES.map(({ source }) => source), STARTING_PUZZLES.python])
      programs.allow(codeOf(puzzleIn(text)));
  }

  /** True if the file is rules, or a grid for the rules that are open. */
  takeFile({ name, text }: { name: string; text: string }): boolean {
    const { setup } = this.#workspace;
    const isRules = DEFINES_RULES.test(text) && !parsePuzzle(text.replace(/\r/g, ""));
    const isOpen = setup.kind === "puzzle";
    const isOthers = languageOfFile({ name, text }) || isLog({ name, text }, setup.own?.form === "log");
    const isGrid = isOpen && !isOthers && /\.(txt|in|xsb|sok)$|^[^.]*$/i.test(name) && isPlainGrid(text);
    if (!isRules && !isGrid) return false;
    const patch = isRules
      ? { language: languageOfSource(text), source: text.replace(/\r\n?/g, "\n") }
      : pastedGrid(text);
    const base = isOpen ? puzzleIn(setup.text) : { ...puzzleIn(EXAMPLES[0].source), ...pastedGrid(setup.text) };
    this.#workspace.show(
      openText(writePuzzle({ ...base, ...patch }), isOpen ? { ...setup.options, kind: "puzzle" } : {}),
    );
    return true;
  }

  render(): TemplateResult | typeof nothing {
    const { setup, shown, controller } = this.#workspace;
    if (setup.kind !== "puzzle") return nothing;
    const [puzzle, [pane], { rulesPrinted }] = [puzzleIn(setup.text), shown.panes, this.#programs];
    const fault = shown.panes.map(({ error }) => error?.message).find(Boolean);
    const placed = /Line (\d+) of the rules: (.*)/s.exec(fault ?? "");
    const languages: [string, string][] = [
      ["javascript", "JavaScript"],
      ["python", "Python"],
    ];
    const status = !this.#programs.mayRun(codeOf(puzzle))
      ? "Nothing runs until you press Run. The rules have no access to the network or to this page."
      : pane?.state === "running"
        ? `Running…${puzzle.language === "python" ? " Python takes a moment to start." : ""}`
        : pane?.result?.notes.join(" ");
    const typeGrid = (event: Event) => this.#type({ rows: textIn(event).split(/\r?\n/) });
    return html`<div class="panel writing rules">
      <div class="row">
        <b>The rules</b> ${select("Language of the rules", languages, puzzle.language, (language) => this.#restart(language as PuzzleText["language"]))}
        <button class="primary" @click=${() => this.#run()}>Run</button>
        ${pane?.state === "running" ? html`<button @click=${() => controller.cancel()}>Stop</button>` : nothing}
      </div>
      ${this.#editor.show({ ...codeOf(puzzle), judgedAs: "auto" }, placed ? { line: Number(placed[1]), message: placed[2] } : undefined)}
      <div class="findings" role="status"><p class=${fault ? "warning" : "note"}>${fault ?? status}</p></div>
      ${rulesPrinted ? html`<pre class="mono printed" tabindex="0" role="group" aria-label="Printed by the rules">${rulesPrinted}</pre>` : nothing}
      <details><summary>The grid, as text</summary>
        <textarea class="mono" aria-label="Grid" rows="8" wrap="off" spellcheck="false" autocapitalize="off"
          .value=${live(puzzle.rows.join("\n"))} @input=${typeGrid}></textarea>
      </details>
    </div>`;
  }

  /** Opens the plain rules in that language, as another puzzle, so Back has the code that was there. They need an S. */
  #restart(language: PuzzleText["language"]): void {
    const [starter, { rows }] = [puzzleIn(STARTING_PUZZLES[language]), puzzleIn(this.#workspace.setup.text)];
    const text = writePuzzle(rows.some((row) => row.includes("S")) ? { ...starter, rows } : starter);
    this.#workspace.show(openText(text));
  }

  #type(patch: Partial<PuzzleText>): void {
    const { setup, controller } = this.#workspace;
    controller.change({ text: writePuzzle({ ...puzzleIn(setup.text), ...patch }) }, "type");
  }

  #run(): void {
    this.#workspace.controller.runRules();
    this.#workspace.host.reveal();
  }
}
