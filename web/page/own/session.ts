/** What the reader can do with a search of their own. The code is part of the setup, so undo and links have it. */
import type { OwnSearch } from "../../../wasm/api/link/format.ts";
import type { AnyOptions } from "../../../wasm/api/types.ts";
import { definesSearch, isPosthocTrace } from "../../../wasm/programs/program.ts";
import { studios } from "../../kinds/studios.ts";
import { openText } from "../../player/opening.ts";
import { count } from "../../scene/wording.ts";
import type { Workspace } from "../workspace.ts";
import { loadCoding } from "./coding.ts";
import { draftOf, keepDraft, starterOf } from "./drafts.ts";
import { Programs } from "./programs.ts";
import { faultOn, findCounterexample, PUZZLES_TRIED, type Trial } from "./trials.ts";

/** Work beside the panes', which belongs to one program on one puzzle, and ends with either. */
interface Errand {
  key: string;
  controller: AbortController;
  words: string;
  isFault?: boolean;
  isDone?: boolean;
}

export class OwnSession {
  readonly programs: Programs;
  readonly #workspace: Workspace;
  #errand: Errand | undefined;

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

  get errand(): Errand | undefined {
    return this.#errand?.key === this.#key ? this.#errand : undefined;
  }

  get isBusy(): boolean {
    const [pane] = this.#workspace.shown.panes;
    return Boolean((pane?.own && pane.state === "running") || (this.errand && !this.errand.isDone));
  }

  /** Undefined puts it away. */
  set(own: OwnSearch | undefined): void {
    const { setup, shown, controller } = this.#workspace;
    if (setup.own) keepDraft(setup.kind, setup.own);
    const view =
      own && this.isSearched && !shown.view.showsSearch
        ? shown.views.find((each) => each.showsSearch)?.name
        : setup.view;
    controller.change({ own, view, picked: undefined }, "options");
  }

  /** A program of ours runs at once; a draft may have begun as a stranger's. */
  async begin(form: OwnSearch["form"], starter?: OwnSearch["judgedAs"]): Promise<void> {
    const [coding, { kind, own }] = [await loadCoding(), this.#workspace.setup];
    const fresh = starterOf(coding, kind, form, starter ?? own?.judgedAs ?? "astar");
    this.programs.allow(fresh);
    this.set((!starter && draftOf(kind, form)) || fresh);
  }

  /** The run on show stays until the next. A log is not code, so it is judged as it is typed. */
  type(source: string): void {
    const { setup, controller, host } = this.#workspace;
    const own = { ...(setup.own as OwnSearch), source };
    if (own.form !== "log") controller.note({ own }, "type");
    else if (isPosthocTrace(source)) this.#takeLog(source).catch(host.fail);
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
    host.reveal();
  }

  stop(): void {
    this.#errand?.controller.abort();
    if (this.#errand && !this.#errand.isDone) Object.assign(this.#errand, { words: "Stopped.", isDone: true });
    if (this.#workspace.shown.panes[0]?.own) this.#workspace.controller.cancel();
    this.#workspace.host.refresh();
  }

  /** It counts as Run, and the page says so. */
  hunt(): void {
    const workspace = this.#workspace;
    const { own, kind, options, compare, view } = workspace.setup;
    const isPlace = (name: string) =>
      workspace.spec.options.some((each) => each.name === name && /^(point|text)/.test(each.type));
    const rules = Object.fromEntries(Object.entries(options).filter(([name]) => !isPlace(name) && name !== "depth"));
    if (!own) return;
    this.programs.allow(own);
    this.#undertake(rules, async (trial, say) => {
      const text = await findCounterexample(trial, this.programs, (tried) =>
        say(`Right on ${count(tried)} puzzles so far…`),
      );
      if (text === undefined) return say(`None found: it is right on ${count(PUZZLES_TRIED)} tricky puzzles.`);
      const { setup } = await openText(text, { ...rules, kind });
      trial.signal.throwIfAborted();
      await workspace.show({ setup: { ...setup, own, compare, view, title: "A counterexample" }, notes: [] }, {});
    });
  }

  /** True if the file is a program or a log, and so no puzzle. With `wantsLog`, so is any text with few columns. */
  takeFile({ name, text }: { name: string; text: string }, wantsLog: boolean): boolean {
    const { host, setup } = this.#workspace;
    if (definesSearch(text)) {
      const form = /\.py$/i.test(name) || /^def search/m.test(text) ? "python" : "javascript";
      this.set({ form, source: text, judgedAs: setup.own?.judgedAs ?? "astar" });
      return true;
    }
    const isLog =
      /\.log$/i.test(name) || isPosthocTrace(text) || (wantsLog && /^.*\d\D+\d/m.test(text) && !/#g\d+\./.test(text));
    if (isLog && this.isSearched) this.#takeLog(text).catch(host.fail);
    return isLog && this.isSearched;
  }

  async #takeLog(text: string): Promise<void> {
    const [source, { own }] = [(await loadCoding()).plainLog(text), this.#workspace.setup];
    this.set({ form: "log", source, judgedAs: own?.judgedAs ?? "astar", rowFirst: own?.rowFirst });
  }

  get #key(): string {
    const { text, options, own } = this.#workspace.setup;
    return JSON.stringify([text, options, own]);
  }

  #follow(): void {
    const { own } = this.#workspace.setup;
    if (!this.#errand && !own) return;
    if (this.errand) return;
    this.#errand?.controller.abort();
    this.#errand = undefined;
    if (own && !this.isSearched && this.programs.mayRun(own)) this.#checkCount();
  }

  #checkCount(): void {
    const { text, options } = this.#workspace.setup;
    this.#undertake(options, async (trial, say) => {
      const fault = await faultOn(text, trial, this.programs);
      say(fault ?? "Its answer is right.", fault !== undefined);
    });
  }

  #undertake(
    options: AnyOptions,
    work: (trial: Trial, say: (words: string, isFault?: boolean) => void) => Promise<void>,
  ): void {
    const { setup, host } = this.#workspace;
    this.#errand?.controller.abort();
    const errand: Errand = { key: this.#key, controller: new AbortController(), words: "Running…" };
    const { signal } = errand.controller;
    const say = (words: string, isFault = false) => {
      if (!signal.aborted) Object.assign(errand, { words, isFault });
      host.refresh();
    };
    this.#errand = errand;
    work({ own: setup.own as OwnSearch, kind: setup.kind, options, isSearched: this.isSearched, signal }, say)
      .catch((error) => say(error.message, true))
      .finally(() => {
        errand.isDone = true;
        host.refresh();
      });
    host.refresh();
  }
}
