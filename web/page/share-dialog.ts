/** Where a figure is composed: its link, tag, iframe and Markdown, beside a preview that is that very tag. */
import { html, nothing, type TemplateResult } from "lit";
import { encodeLink } from "../../wasm/api/link/encode.ts";
import { type LinkState, SAFE_LINK_LENGTH } from "../../wasm/api/link/format.ts";
import type { GridLight } from "../element/grid-light.ts";
import type { Controls } from "../element/parts/screen.ts";
import { count } from "../scene/wording.ts";
import { heightsOf } from "../share/reserve.ts";
import {
  iframeOf,
  isLocal,
  linkOf,
  markdownOf,
  POST_WIDTH,
  type Sharing,
  scriptNameOf,
  tagOf,
} from "../share/snippets.ts";
import { type Dialog, openDialog } from "./dialog.ts";
import { Downloads, download, GIF_NAME } from "./downloads.ts";
import { asExercise, type Exercise, exercisesFor } from "./exercises.ts";
import { CONTROL_LABELS, figureForm, tick } from "./figure-form.ts";
import { select, textIn } from "./forms/fields.ts";
import { watchScript } from "./script-readiness.ts";
import type { Workspace } from "./workspace.ts";

type Choice = "atStep" | "challenge" | "autoplay" | "loop" | "explain" | "editable" | "fit" | "poster";

class ShareForm {
  readonly #workspace: Workspace;
  readonly #preview = document.createElement("grid-light") as GridLight;
  readonly #downloads: Downloads;
  readonly #chosen: Record<Choice, boolean>;
  readonly #dialog: Dialog;
  #state: LinkState;
  #controls: Controls = "standard";
  #exercise: Exercise = "";
  #sharing!: Sharing;
  #copied = "";

  constructor(workspace: Workspace) {
    const { setup, pausedMidway, element, controller } = workspace;
    element.pause();
    this.#workspace = workspace;
    this.#state = element.linkState(true);
    this.#downloads = new Downloads(this.#preview, workspace.studio, controller.timeline.bounds);
    const [challenge, explain] = [Boolean(setup.challenge), element.hasAttribute("explain")];
    this.#chosen = {
      atStep: pausedMidway,
      challenge,
      autoplay: !pausedMidway,
      loop: false,
      explain,
      editable: true,
      fit: true,
      poster: true,
    };
    const [preview, theme] = [this.#preview, element.getAttribute("theme")];
    preview.className = "post";
    if (theme) preview.setAttribute("theme", theme);
    preview.addEventListener(
      "puzzlechange",
      (event) => (event as CustomEvent).detail.cause === "open" || this.#takeChange(),
    );
    this.#compose();
    this.#dialog = openDialog("Share", (dialog) => this.#render(dialog));
    const [{ signal, close }, shared] = [this.#dialog, workspace.document];
    watchScript(this.#sharing.site + scriptNameOf(this.#sharing), signal, (building) => {
      this.#downloads.awaitsScript = building;
      this.#dialog.update();
    });
    // Back or Forward leaves the puzzle that is being shared.
    addEventListener("popstate", close, { signal });
    // What was drawn in the preview is the user's work too.
    signal.addEventListener("abort", () => {
      if (shared && this.#state.text !== setup.text) workspace.edit(shared, this.#state.text);
    });
  }

  /** The author has drawn, played or turned to another view in the preview. */
  #takeChange(): void {
    const { step, stepCount, title, own } = this.#state;
    const state = this.#preview.linkState(false);
    this.#chosen.challenge = Boolean(state.challenge);
    this.#change({ range: undefined, ...state, title, step, stepCount, own, exam: undefined });
  }

  #change(patch: Partial<LinkState> = {}): void {
    this.#state = { ...this.#state, ...patch };
    this.#compose();
    this.#dialog.update();
  }

  #compose(): void {
    const [{ studio, shown }, preview, chosen] = [this.#workspace, this.#preview, this.#chosen];
    const { step, stepCount, range, ...rest } = this.#state;
    const atStep = chosen.atStep && !chosen.challenge;
    const composed: LinkState = {
      ...rest,
      ...(atStep && { step }),
      ...((atStep || range) && { range, stepCount }),
      ...(chosen.challenge && { progress: undefined }),
      explain: chosen.explain || undefined,
      challenge: chosen.challenge || undefined,
    };
    const state = asExercise(composed, this.#exercise, shown);
    const run = shown.panes[0]?.own;
    const recorded = !this.#exercise && run?.own === state.own ? run?.verdict?.recorded : undefined;
    const written: Record<string, string | false | undefined> = {
      fit: chosen.fit && "",
      autoplay: chosen.autoplay && !state.exam && "",
      loop: chosen.loop && "",
      explain: chosen.explain && "",
      controls: this.#controls !== "standard" && this.#controls,
      allow: !chosen.editable && "play",
      show: state.show?.join(" "),
      hide: state.hide?.join(" "),
      numbers: state.numbers,
    };
    const site = new URL(".", location.href).href;
    const attributes = Object.entries(written).filter(
      (entry): entry is [string, string] => typeof entry[1] === "string",
    );
    const title = state.title || `${studio.label} in Gridlight`;
    this.#sharing = {
      site,
      kind: studio.name,
      fragment: encodeLink({ ...state, own: recorded ?? state.own }),
      title,
      attributes,
    };
    if (state.own) Object.assign(this.#sharing, { judged: true, playgroundFragment: encodeLink(state) });
    this.#copied = "";
    for (const [name, value] of Object.entries({
      ...written,
      puzzle: this.#sharing.fragment,
      playground: `${site}index.html`,
    })) {
      if (typeof value !== "string") preview.removeAttribute(name);
      else if (value !== preview.getAttribute(name)) preview.setAttribute(name, value);
    }
    queueMicrotask(() => this.#measure(this.#sharing));
  }

  /** The poster and the room to reserve come from the preview, once it has run. */
  async #measure(sharing: Sharing): Promise<void> {
    const [preview, { fit, poster, atStep }] = [this.#preview, this.#chosen];
    const ran = await preview.solve().catch(() => undefined);
    await preview.updateComplete;
    if (sharing !== this.#sharing || this.#dialog.signal.aborted) return;
    if (ran && fit) sharing.heights = heightsOf(preview);
    if (ran && poster && !this.#exercise) {
      const picture = preview.picture(POST_WIDTH);
      sharing.poster = { ...picture.size, svg: picture.svg(atStep ? (this.#state.step ?? Infinity) : Infinity) };
    }
    sharing.ready = true;
    this.#dialog.update();
  }

  #choices(): TemplateResult {
    const [{ shown, element }, chosen] = [this.#workspace, this.#chosen];
    const box = (name: Choice, label: string) =>
      tick(label, chosen[name], () => {
        chosen[name] = !chosen[name];
        this.#change();
      });
    const setControls = (controls: string) => {
      this.#controls = controls as Controls;
      this.#change();
    };
    const setExercise = (exercise: string) => {
      this.#exercise = exercise as Exercise;
      this.#change();
    };
    return html`<label class="field"><span>Title</span><input type="text" maxlength="200" .value=${this.#state.title ?? ""}
        @input=${(event: Event) => this.#change({ title: textIn(event) || undefined })} /></label>
      ${box("atStep", `Open at step ${count(element.step)}`)}
      ${shown.kind.views.some((view) => view.plays) ? box("challenge", "Open as a challenge, with the solution hidden") : nothing}
      <div class="field"><span>Exercise</span>${select("Exercise", exercisesFor(shown), this.#exercise, setExercise)}</div>
      ${box("explain", "Show the pseudocode")}
      ${figureForm(this.#preview.controller.shown, this.#controls, (patch) => this.#change(patch))}
      <h3>In an embed</h3>
      <div class="field"><span>Controls</span>${select("Controls", CONTROL_LABELS, this.#controls, setControls)}</div>
      <div class="ticks">
        ${box("autoplay", "Play by itself")} ${box("loop", "Loop")} ${box("editable", "Readers may edit")}
        ${box("fit", "Height fits the content")} ${box("poster", "Poster until it is live")}
      </div>`;
  }

  #snippet(name: string, text: string, note?: string): TemplateResult {
    const copy = async ({ target }: Event) => {
      (target as Element).parentElement?.querySelector("textarea")?.select();
      // There is no clipboard interface on a page served over plain HTTP.
      const done = await navigator.clipboard?.writeText(text).then(
        () => true,
        () => false,
      );
      this.#copied = done || document.execCommand("copy") ? name : "";
      this.#dialog.update();
    };
    return html`<h3>${name} ${note ? html`<span class="note">${note}</span>` : nothing}</h3>
      <div class="snippet">
        <textarea readonly rows="2" aria-label=${name} .value=${text}></textarea>
        <button aria-label="Copy: ${name}" @click=${copy}>${this.#copied === name ? "Copied" : "Copy"}</button>
      </div>`;
  }

  #render(dialog: Dialog): TemplateResult {
    const sharing = this.#sharing;
    const link = linkOf(sharing);
    const local = html`<p class="warning">This address is local, so links and embeds work only where it can be reached.
      Host the site to share them, or send the offline page.</p>`;
    const long = html`<p class="warning">This link has ${count(link.length)} characters. It works, but chat programs cut links
      past 2,000. Send a file instead: it opens by dropping it on the playground.
      <button @click=${() => download("puzzle.gridlight.txt", `${link}\n`)}>Download the file</button></p>`;
    const building = html`<p class="warning" role="status">The scripts for embedding are still being built. The link works now;
      the tag, the iframe and the offline page will work when this message disappears.</p>`;
    return html`<div class="sharing" aria-busy=${!sharing.ready}>
      <div class="link">
        ${this.#snippet("Link", link)} ${link.length > SAFE_LINK_LENGTH ? long : nothing} ${isLocal(sharing.site) ? local : nothing}
        ${this.#downloads.awaitsScript ? building : nothing}
      </div>
      <div class="figure"><h3>Preview <span class="note">as in a post</span></h3>${this.#preview}</div>
      <div class="composer">${this.#choices()}</div>
      <div class="outputs">
        ${this.#snippet("Tag", tagOf(sharing), "for your own site")}
        ${this.#snippet("Iframe", iframeOf(sharing), "where scripts are not allowed")}
        ${this.#snippet("Markdown", markdownOf(sharing, GIF_NAME), "upload the GIF beside it")}
        ${this.#downloads.render(sharing, this.#state.step ?? Infinity, dialog)}
      </div>
    </div>`;
  }
}

export function openShareDialog(workspace: Workspace): void {
  new ShareForm(workspace);
}
