/** The part of a stage that a kind may use. */
import type { Host } from "../contract/host.ts";
import type { RunSource } from "../contract/source.ts";
import { kindNames } from "./installed.ts";
import { asker, type Opened, openText } from "./opening.ts";
import { type Setup, withoutUndefined } from "./setup.ts";

/** Why the setup changed. "restore" is for undo and the like, which keep their own record. */
export type Cause = "open" | "edit" | "type" | "options" | "view" | "layers" | "progress" | "range" | "restore";

export interface Hosting
  extends Pick<Host, "seek" | "say" | "fail" | "refresh" | "reveal" | "editable" | "challenge" | "quizzing"> {
  readonly setup: Setup | undefined;
  open(reading: Promise<Opened>, cue: { play: boolean }): unknown;
  change(patch: Partial<Setup>, cause: Cause): void;
  note(patch: Partial<Setup>, cause: Cause): void;
}

export function hostOf(stage: Hosting, source: RunSource): Host {
  const setup = () => stage.setup as Setup;
  const noClipboard = "This browser does not let the page use the clipboard. Select the text and copy it yourself.";
  return {
    ...asker(source, setup),
    edit: (text) => stage.change({ text }, "edit"),
    open: (text, options) => stage.open(openText(text, options, source), { play: true }),
    setOptions: (patch) => stage.change({ options: withoutUndefined({ ...setup().options, ...patch }) }, "options"),
    choose: (patch) => stage.change({ choices: withoutUndefined({ ...setup().choices, ...patch }) }, "options"),
    keep: (patch) => stage.note({ progress: withoutUndefined({ ...setup().progress, ...patch }) }, "progress"),
    showView: (view) =>
      stage.change({ view, panes: setup().panes?.map((pane) => ({ ...pane, view: undefined })) }, "view"),
    seek: (step) => stage.seek(step),
    reveal: () => stage.reveal(),
    refresh: () => stage.refresh(),
    say: (sentence) => stage.say(sentence),
    fail: (error) => stage.fail(error),
    hasKind: (kind) => kindNames().includes(kind),
    async copy(text) {
      try {
        await navigator.clipboard.writeText(text);
        stage.say("Copied.");
      } catch {
        stage.fail(new Error(noClipboard));
      }
    },
    get progress() {
      return setup().progress ?? {};
    },
    get editable() {
      return stage.editable;
    },
    get challenge() {
      return stage.challenge;
    },
    get quizzing() {
      return stage.quizzing;
    },
    get reducedMotion() {
      return Boolean(globalThis.matchMedia?.("(prefers-reduced-motion: reduce)").matches);
    },
  };
}
