/** The element's life cycle: when it opens what its markup says, and what a change to the markup does. */

import { InputError } from "../../wasm/api/input-error.ts";
import { isLink } from "../../wasm/api/link/unframe.ts";
import { decodeRecording } from "../../wasm/api/recording/decode.ts";
import type { Cause } from "../player/host.ts";
import { holdSolvers, MissingKind, onInstall } from "../player/installed.ts";
import type { Opened } from "../player/opening.ts";
import type { Cue } from "../player/playback.ts";
import type { Setup } from "../player/setup.ts";
import { cueOf, isOn, OPENING, overlayOf, presentationOf } from "./attributes.ts";
import { hasContent, markupOf, panesOf, reviewChildren, sourceOf } from "./content.ts";
import { companionsOf, join, leaderOf, leave } from "./following.ts";
import { openMarkup } from "./markup.ts";
import { Mistakes } from "./mistakes.ts";
import { detailsPart } from "./parts/settings.ts";
import { Player } from "./player.ts";
import { review, reviewNames } from "./review.ts";

const OVERLAID = ["area", "numbers", "show", "hide", "caption"];

export abstract class Authored extends Player {
  /** The markup has not been opened since it last changed. */
  protected stale = true;
  /** Set by script while no puzzle was open. */
  protected early: { step?: number; play?: boolean } = {};
  /** The reader's version of the puzzle, if there is one. A figure out of view takes it up when it is next seen. */
  protected editedText: string | undefined;

  readonly #sight = new IntersectionObserver((entries) => this.#see(entries), { rootMargin: "100px" });
  readonly #size = new ResizeObserver(() => this.restyle());
  readonly #markup = new MutationObserver((records) => this.#reread(records));
  #connection = new AbortController();
  /** What the markup opened, before attributes were laid over it and the reader changed it. */
  #authored: Setup | undefined;
  #opening: Promise<unknown> = Promise.resolve();
  #details: Promise<unknown> | undefined;
  #optionNames: string[] | undefined;
  #openingMistakes = new Mistakes();
  #mistakes: InputError[] = [];

  protected get mistakes(): string[] {
    return this.#mistakes.map(({ message }) => message);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    const hold = () => signal.addEventListener("abort", holdSolvers());
    hold();
    onInstall(() => {
      hold();
      const detected = !this.hasAttribute("kind") && this.#authored && !isLink(sourceOf(this));
      if (detected || !this.stage.setup) this.invalidate();
    }, signal);
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => this.restyle(), { signal });
    join(this);
    // The observer reports only after a frame, which the playground would then spend blank.
    this.visible = isOn(this, "immersive");
    this.#sight.observe(this);
    this.#size.observe(this);
    // The playground's children are its side column, and no puzzle.
    const content = !isOn(this, "immersive");
    this.#markup.observe(this, { attributes: true, childList: content, characterData: content, subtree: content });
    this.#present();
  }

  disconnectedCallback(): void {
    this.#connection.abort();
    leave(this);
    for (const observer of [this.#sight, this.#size, this.#markup]) observer.disconnect();
    this.visible = false;
    this.stale ||= !this.stage.setup || this.stage.opening;
    this.stage.release();
    this.inputs.viewport.release();
    this.requestUpdate();
  }

  protected override changed(cause: Cause): void {
    super.changed(cause);
    if (cause === "open" && !this.hasAttribute("follows")) for (const figure of companionsOf(this)) figure.invalidate();
  }

  protected override settled(): void {
    super.settled();
    this.#review();
  }

  protected edited(): void {
    if (isOn(this, "immersive")) return;
    const text = this.stage.setup?.text;
    for (const figure of [this, ...companionsOf(this)]) {
      figure.editedText = text;
      if (figure !== this && (figure.visible || figure.awaited)) figure.wake();
    }
  }

  /** A script is waiting for its result. */
  protected abstract get awaited(): boolean;

  /** Opens the markup again, once it is in view or its result is wanted. */
  protected invalidate(): void {
    this.stale = true;
    if (this.visible || this.awaited) this.wake();
  }

  /** Shows a puzzle that a script gave in place of the markup's. */
  protected openGiven(reading: Promise<Opened>, cue: Cue): Promise<boolean> {
    this.stale = false;
    const overlaid = reading.then((opened) => {
      [this.#authored, this.editedText] = [opened.setup, undefined];
      return { ...opened, setup: { ...opened.setup, ...overlayOf(this, new Mistakes()) } };
    });
    const shown = this.stage.open(overlaid, cue);
    this.#opening = shown;
    return shown;
  }

  protected wake(): void {
    const { stage, editedText: text } = this;
    this.#reread(this.#markup.takeRecords());
    if (!this.stale) {
      if (!stage.setup || stage.opening) return;
      if (text !== undefined && text !== stage.setup.text)
        stage.show({ ...stage.setup, text, picked: undefined, progress: undefined }, { play: stage.playback.playing });
      else if (stage.panes.length === 0) stage.show(stage.setup, stage.cue);
      return;
    }
    // While the page is still arriving, so may the rest of the puzzle, or the figure that it follows.
    if (document.readyState === "loading" && (!this.nextSibling || this.hasAttribute("follows"))) {
      document.addEventListener("DOMContentLoaded", () => this.wake(), { once: true });
      return;
    }
    this.stale = false;
    if (isOn(this, "immersive")) return;
    const cue: Cue = {};
    if (hasContent(this)) this.#opening = stage.open(this.#read(cue), cue);
    else this.#review();
  }

  async #read(cue: Cue): Promise<Opened> {
    try {
      const [leader, mistakes, recorded] = [leaderOf(this), new Mistakes(), this.getAttribute("recording")];
      const markup = await markupOf(this);
      // The solver can do without it.
      const unread = (error: InputError) => void mistakes.all.push(error);
      this.source.recording = recorded ? await decodeRecording(recorded).catch(unread) : undefined;
      const followed = leader === this ? undefined : await leader.#sharedPuzzle();
      const [opened, { link }] = [await openMarkup(markup, this.source, mistakes, followed), markup];
      await this.#details;
      const { setup } = opened;
      // The reader's edits outlast a change of options, but not of puzzle.
      if (leader !== this) this.editedText = leader.editedText;
      else if (setup.text !== this.#authored?.text || setup.kind !== this.#authored.kind) this.editedText = undefined;
      [this.#authored, this.#optionNames, this.#openingMistakes] = [setup, opened.optionNames, mistakes];
      if (link?.explain && !this.hasAttribute("explain")) this.setAttribute("explain", "");
      Object.assign(
        cue,
        cueOf(this, new Mistakes(), link),
        this.early,
        "step" in this.early && { stepCount: undefined },
      );
      const edits = this.editedText !== undefined && { text: this.editedText, picked: undefined };
      return { ...opened, setup: { ...setup, ...overlayOf(this, new Mistakes()), ...edits } };
    } catch (error) {
      // A script further down the page may yet bring the kind, and the figure is then opened again.
      const mayResolve = error instanceof MissingKind || !this.hasAttribute("kind");
      if (mayResolve && document.readyState !== "complete")
        await new Promise((loaded) => addEventListener("load", loaded));
      throw error;
    } finally {
      this.early = {};
    }
  }

  async #sharedPuzzle(): Promise<Pick<Setup, "kind" | "text">> {
    if (this.stale) this.wake();
    await this.#opening;
    if (!this.#authored) throw this.stage.error ?? new InputError("the figure that this one follows has no puzzle");
    return { kind: this.#authored.kind, text: this.#authored.text };
  }

  #see(entries: IntersectionObserverEntry[]): void {
    this.visible = entries[entries.length - 1].isIntersecting;
    if (this.visible) this.wake();
    else this.inputs.viewport.release();
    this.restyle();
  }

  #present(): void {
    const { stage, inputs } = this;
    const { pins, speed, loop, allowed, controls } = presentationOf(this, new Mistakes());
    if (!detailsPart.now && (controls === "full" || isOn(this, "explain")))
      this.#details = detailsPart.load().then(() => stage.refresh(), stage.host.fail);
    inputs.viewport.pins = pins;
    inputs.viewport.ownsArea = inputs.pointer.immersive = isOn(this, "immersive");
    Object.assign(stage.playback, { loop }, speed && { chosenSpeed: speed });
    stage.allowed = allowed;
    this.followQuiz();
    this.restyle();
  }

  /** Mistakes are found afresh from the markup, so one that is corrected is gone. Each new one is an event too. */
  #review(): void {
    if (isOn(this, "immersive")) return;
    const [{ stage }, mistakes, reported] = [this, new Mistakes(), this.mistakes];
    const { pins } = presentationOf(this, mistakes);
    overlayOf(this, mistakes);
    cueOf(this, mistakes);
    const asAuthored = stage.setup?.view === this.#authored?.view && this.editedText === undefined;
    if (stage.pane && this.#optionNames)
      review({ tag: this, panes: panesOf(this) }, stage, pins, this.#optionNames, asAuthored, mistakes);
    else reviewNames(this, OPENING, mistakes);
    reviewChildren(this, mistakes);
    this.#mistakes = [...this.#openingMistakes.all, ...mistakes.all];
    for (const detail of this.#mistakes)
      if (!reported.includes(detail.message)) this.dispatchEvent(new CustomEvent("error", { detail }));
    this.requestUpdate();
  }

  #reread(records: MutationRecord[]): void {
    if (records.length === 0) return;
    const { stage } = this;
    const names = records.map((record) => (record.target === this && record.attributeName) || "content");
    const changed = (...wanted: string[]) => wanted.some((name) => names.includes(name));
    if (changed("speed")) stage.playback.chosenSpeed = undefined;
    this.#present();
    const unopened = !stage.setup && names.some((name) => !/^(class|style|id|explain|(data|aria)-.*)$/.test(name));
    if (unopened || changed("content", ...OPENING, ...(this.#optionNames ?? []))) {
      this.invalidate();
      return;
    }
    if (!stage.setup || this.stale) return;
    const { step, range, play } = cueOf(this, new Mistakes());
    if (changed(...OVERLAID)) {
      const { area, numbers, show, hide, title } = this.#authored ?? {};
      stage.setup = { ...stage.setup, area, numbers, show, hide, title, ...overlayOf(this, new Mistakes()) };
    }
    if (changed("allow")) stage.show(stage.setup, stage.moment);
    if (changed("range")) stage.setRange(range);
    if (changed("step") && step !== undefined) {
      stage.setPlaying(false);
      stage.seek(step);
    }
    if (changed("autoplay") || (changed("range") && play)) stage.setPlaying(Boolean(play) && !stage.host.reducedMotion);
    this.#review();
  }
}
