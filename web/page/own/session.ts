/** What the reader can do with a search of their own. The code is part of the setup, so undo and links have it. */

import type { JudgedSearch } from "../../../wasm/api/judgement.ts";
import type { OwnSearch } from "../../../wasm/api/link/format.ts";
import type { AnyOptions } from "../../../wasm/api/types.ts";
import { isPosthocTrace } from "../../../wasm/programs/program.ts";
import { studios } from "../../kinds/studios.ts";
import { openText } from "../../player/opening.ts";
import type { Setup } from "../../player/setup.ts";
import { count } from "../../scene/wording.ts";
import { withoutPane } from "../forms/algorithms.ts";
import type { Workspace } from "../workspace.ts";
import { loadCoding } from "./coding.ts";
import { draftOf, keepDraft, starterOf } from "./drafts.ts";
import { Programs } from "./programs.ts";
import { isLog, languageOfFile } from "./recognition.ts";
import { findCounterexample, PUZZLES_TRIED, type Trial, wrongCountOn } from "./trials.ts";

/** Background work for one program on one puzzle. It ends when either changes. */
interface Task {
  key: string;
  controller: AbortController;
  words: string;
  isFault?: boolean;
  isDone?: boolean;
}

export class OwnSession {
  readonly programs: Programs;
  readonly #workspace: Workspace;
  #task: Task | undefined;

  constructor(workspace: Workspace) {
    const { controller, host, element } = workspace;
    this.#workspace = workspace;
    this.programs = new Programs(host.refresh);
    controller.runProgramsWith(this.programs);
    for (const { own } of studios.flatMap(({ examples }) => examples)) if (own) this.programs.allow(own);
    element.addEventListener("puzzlechange", () => this.#follow());
  }

  get isSearched(): boolean {
    return this.#workspace.spec.commands.some(({ name }) => name === "judge");
  }

  /** Whether the open kind can check a reader's program at all. */
  get isOffered(): boolean {
    return this.isSearched || Boolean(this.#workspace.studio.checksOwnCount);
  }

  get task(): Task | undefined {
    return this.#task?.key === this.#key ? this.#task : undefined;
  }

  get isBusy(): boolean {
    const [pane] = this.#workspace.shown.panes;
    return Boolean((pane?.own && pane.state === "running") || (this.task && !this.task.isDone));
  }

  /** In a comparison its pane goes too, since it would otherwise show one of our algorithms. */
  close(): void {
    const { setup } = this.#workspace;
    this.set(undefined, this.isSearched && setup.compare.length > 0 ? withoutPane(setup, 0) : {});
  }

  set(own: OwnSearch | undefined, patch: Partial<Setup> = {}): void {
    const { setup, shown, controller } = this.#workspace;
    // What was typed is a draft already, and a starter must not take its place.
    if (setup.own && !draftOf(setup.kind, setup.own.form)) keepDraft(setup.kind, setup.own);
    const view =
      own && this.isSearched && !shown.view.showsSearch
        ? shown.views.find((each) => each.showsSearch)?.name
        : setup.view;
    controller.change({ ...patch, own, view, picked: undefined }, "options");
  }

  /** A program of ours runs at once; a draft may have come from an untrusted link. */
  async begin(form: OwnSearch["form"], starter?: JudgedSearch): Promise<void> {
    const [coding, { kind }] = [await loadCoding(), this.#workspace.setup];
    const fresh = starterOf(coding, kind, form, starter ?? "astar");
    this.programs.allow(fresh);
    this.set((!starter && draftOf(kind, form)) || fresh);
  }

  /** A verdict is for the code that it was given on, so the first change takes it away. A log is not code, so it is judged as it is typed. */
  type(source: string): void {
    const { setup, shown, controller, host } = this.#workspace;
    const { entry, ...rest } = setup.own as OwnSearch;
    const own = { ...rest, source, ...(entry && source.includes(entry) && { entry }) };
    keepDraft(setup.kind, own);
    const [pane] = shown.panes;
    if (own.form !== "log" && (!pane.own || pane.state === "unrun")) controller.note({ own }, "type");
    else if (own.form === "log" && isPosthocTrace(source)) this.#takeLog(source).catch(host.fail);
    else controller.change({ own }, "type");
  }

  run(): void {
    const { setup, shown, controller, host } = this.#workspace;
    if (!setup.own) return;
    this.stop();
    this.programs.allow(setup.own);
    if (!this.isSearched) this.#checkCount();
    else if (shown.view.showsSearch) controller.runOwn();
    else this.set(setup.own);
    // A count is judged beside the editor, and a search on the board.
    if (this.isSearched) host.reveal();
  }

  stop(): void {
    this.#task?.controller.abort();
    if (this.#task && !this.#task.isDone) Object.assign(this.#task, { words: "Stopped.", isDone: true });
    if (this.#workspace.shown.panes[0]?.own) this.#workspace.controller.cancel();
    this.#workspace.host.refresh();
  }

  /** It counts as Run, and the page says so. */
  findCounterexample(): void {
    const workspace = this.#workspace;
    const { own, kind, options, compare, view } = workspace.setup;
    const isPlace = (name: string) =>
      workspace.spec.options.some((each) => each.name === name && /^(point|text)/.test(each.type));
    const rules = Object.fromEntries(Object.entries(options).filter(([name]) => !isPlace(name) && name !== "depth"));
    if (!own) return;
    this.programs.allow(own);
    if (workspace.shown.panes[0]?.state === "unrun") workspace.controller.runOwn();
    this.#startTask(rules, async (trial, say) => {
      const { text, own: judged } = await findCounterexample(trial, workspace.setup, this.programs, (tried) =>
        say(`Correct on ${count(tried)} puzzles so far…`),
      );
      if (text === undefined) return say(`None found in ${count(PUZZLES_TRIED)} small puzzles.`);
      const { setup } = await openText(text, { ...rules, kind });
      trial.signal.throwIfAborted();
      await workspace.show(
        { setup: { ...setup, own: judged, compare, view, title: "A counterexample" }, notes: [] },
        {},
      );
    });
  }

  /** True if the file is a program or a log, and so no puzzle. */
  takeFile(file: { name: string; text: string }): boolean {
    const { host, setup } = this.#workspace;
    const form = languageOfFile(file);
    if (form && this.isOffered) {
      const own = { form, source: file.text, judgedAs: "auto" } as const;
      this.set(own);
      keepDraft(setup.kind, own);
      return true;
    }
    const takes = this.isSearched && isLog(file, setup.own?.form === "log");
    if (takes) this.#takeLog(file.text).catch(host.fail);
    return takes;
  }

  async #takeLog(text: string): Promise<void> {
    const [source, { own }] = [(await loadCoding()).plainLog(text), this.#workspace.setup];
    this.set({ form: "log", source, judgedAs: own?.form === "log" ? own.judgedAs : "auto", rowFirst: own?.rowFirst });
  }

  get #key(): string {
    const { text, options, own } = this.#workspace.setup;
    return JSON.stringify([text, options, own]);
  }

  #follow(): void {
    const { own } = this.#workspace.setup;
    if (!this.#task && !own) return;
    if (this.task) return;
    this.#task?.controller.abort();
    this.#task = undefined;
    if (own && !this.isSearched && this.programs.mayRun(own)) this.#checkCount();
  }

  #checkCount(): void {
    const { text, options } = this.#workspace.setup;
    this.#startTask(options, async (trial, say) => {
      const fault = await wrongCountOn(text, trial, this.programs);
      say(fault ?? "Its answer is right.", fault !== undefined);
    });
  }

  #startTask(
    options: AnyOptions,
    work: (trial: Trial, say: (words: string, isFault?: boolean) => void) => Promise<void>,
  ): void {
    const { setup, host } = this.#workspace;
    this.#task?.controller.abort();
    const task: Task = { key: this.#key, controller: new AbortController(), words: "Running…" };
    const { signal } = task.controller;
    const say = (words: string, isFault = false) => {
      if (!signal.aborted) Object.assign(task, { words, isFault });
      host.refresh();
    };
    this.#task = task;
    work({ own: setup.own as OwnSearch, kind: setup.kind, options, isSearched: this.isSearched, signal }, say)
      .catch((error) => say(error.message, true))
      .finally(() => {
        task.isDone = true;
        host.refresh();
      });
    host.refresh();
  }
}
