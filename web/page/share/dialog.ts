/** Share opens on the link. Embedding, downloads, exercises and the figure's settings each have a section. */

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { Check, CodeXml, Copy, Download, GraduationCap, SlidersHorizontal } from "lucide";
import { SAFE_LINK_LENGTH } from "../../../wasm/api/link/format.ts";
import type { Controls } from "../../element/attributes.ts";
import { iconOf } from "../../element/parts/buttons.ts";
import { count } from "../../scene/wording.ts";
import { iframeOf, isLocal, LONGEST_FRAMED_RECORDING, markdownOf } from "../../share/snippets.ts";
import { scriptTagOf, tagOf } from "../../share/tag.ts";
import { type Dialog, openDialog } from "../dialog.ts";
import { select, textIn, tick } from "../forms/fields.ts";
import { picker } from "../forms/picker.ts";
import { type Section, Sections } from "../sections.ts";
import type { Workspace } from "../workspace.ts";
import { Composition } from "./composition.ts";
import { Downloads, download, GIF_NAME } from "./downloads.ts";
import { type Exercise, exercisesFor } from "./exercises.ts";
import { CONTROL_LABELS, figureForm, THEME_LABELS } from "./figure-form.ts";
import { watchScript } from "./script-readiness.ts";

const EMBED = "Embed in a post";

class ShareForm {
  readonly #workspace: Workspace;
  readonly #composition: Composition;
  readonly #downloads: Downloads;
  readonly #dialog: Dialog;
  readonly #sections = new Sections(() => this.#dialog.update());
  /** The text that was last copied. */
  #copied = "";

  constructor(workspace: Workspace) {
    const { setup, studio, document: shared } = workspace;
    const composition = new Composition(workspace, () => this.#dialog.update());
    [this.#workspace, this.#composition, this.#downloads] = [
      workspace,
      composition,
      new Downloads(composition, studio),
    ];
    this.#dialog = openDialog("Share", (dialog) => this.#render(dialog));
    const { signal, close } = this.#dialog;
    // On a phone the preview may be out of sight.
    composition.preview.solve().catch(String);
    watchScript(`${composition.site}player.js`, signal, (building) => {
      this.#downloads.awaitsScript = building;
      this.#dialog.update();
    });
    // Back or Forward leaves the puzzle that is being shared.
    addEventListener("popstate", close, { signal });
    // What was drawn in the preview is the user's work too.
    signal.addEventListener("abort", () => {
      const { text } = composition.description.state;
      if (shared && text !== setup.text) workspace.edit(shared, text);
    });
  }

  #snippet(name: string, text: string, hint: string): TemplateResult {
    const copy = async ({ target }: Event) => {
      (target as Element).parentElement?.querySelector("textarea")?.select();
      // There is no clipboard interface on a page served over plain HTTP.
      const done = await navigator.clipboard?.writeText(text).then(
        () => true,
        () => false,
      );
      this.#copied = done || document.execCommand("copy") ? text : "";
      this.#dialog.update();
    };
    const isCopied = text !== "" && this.#copied === text;
    return html`<div class="snippet">
      <b data-hint=${hint}>${name}</b>
      <textarea readonly rows="1" wrap="off" aria-label=${name} .value=${text}></textarea>
      <button class=${name === "Link" ? "primary" : ""} aria-label="Copy: ${name}" ?disabled=${!text} @click=${copy}>${iconOf(isCopied ? Check : Copy)}${isCopied ? "Copied" : "Copy"}</button>
    </div>`;
  }

  #adjusting(): TemplateResult {
    const composition = this.#composition;
    const [{ preview, recorded }, { state, theme, controls, exercise }] = [composition, composition.description];
    const { own } = this.#workspace.setup;
    const { shown } = preview.controller;
    const drawsLogs = shown?.kind.views.some(({ logs }) => logs);
    const unjudged = () =>
      composition.changeState(state.own ? { own: undefined, log: recorded?.source } : { own, log: undefined });
    const atStep = () => composition.changeState({ step: state.step === undefined ? 0 : undefined });
    return html`<label class="field"><span>Title</span><input type="text" maxlength="200" .value=${live(state.title ?? "")}
        @input=${(event: Event) => composition.changeState({ title: textIn(event) || undefined })} /></label>
      <div class="field"><span>Colours</span>${select("Colours", THEME_LABELS, theme, (chosen) => composition.change({ theme: chosen }))}</div>
      ${exercise || state.challenge ? nothing : tick(`Open at step ${count(state.step ?? 0)}`, state.step !== undefined, atStep)}
      ${tick("Show the pseudocode", Boolean(state.explain), () => composition.changeState({ explain: !state.explain || undefined }))}
      ${recorded && drawsLogs && !recorded.rowFirst ? tick("Show the search without judging it", !state.own, unjudged) : nothing}
      ${state.area ? html`<div class="row"><button @click=${() => composition.changeState({ area: undefined })}>Show the whole board</button></div>` : nothing}
      ${figureForm(shown, controls, (patch) => composition.changeState(patch))}`;
  }

  #embedding(dialog: Dialog): TemplateResult {
    const composition = this.#composition;
    if (composition.holdsProgram)
      return html`<p class="note">A program runs only in the playground, so share this one by its link.</p>`;
    const { description, figure, site, title, link, holdsRules } = composition;
    const box = (name: "loop" | "editable" | "fit" | "poster", label: string) =>
      tick(label, description[name], () => composition.change({ [name]: !description[name] }));
    const [script, extras] = [
      scriptTagOf(`${site}player.js`),
      composition.ready ? composition.extras().value : undefined,
    ];
    return html`<div class="field"><span>Controls</span>${select("Controls", CONTROL_LABELS, description.controls, (controls) => composition.change({ controls: controls as Controls }))}</div>
      <div class="ticks">
        ${tick("Autoplay", composition.autoplay, () => composition.change({ autoplay: !composition.autoplay }))}
        ${box("loop", "Loop")} ${holdsRules ? nothing : box("editable", "Readers can edit")} ${box("fit", "Fit the height")} ${box("poster", "Picture while loading")}
      </div>
      ${this.#snippet("Tag", extras ? `${script}\n${tagOf(figure, extras)}` : "", extras && !extras.recording ? "This run is too long to record, so the tag loads the solver" : "Holds the recorded run, so it loads fastest")}
      ${holdsRules ? nothing : this.#snippet("Short tag", `${script}\n${tagOf(composition.shortFigure)}`, "Easy to edit by hand, but loads the solver")}
      ${holdsRules && (extras?.recording?.length ?? 0) > LONGEST_FRAMED_RECORDING ? nothing : this.#snippet("Iframe", extras ? iframeOf(site, title, figure, extras) : "", "For sites that do not allow scripts")}
      ${this.#snippet("Markdown", markdownOf(link, title, GIF_NAME), "A GIF that links here. Download the GIF, and put it beside your post.")}
      ${this.#downloads.renderScript(dialog)}`;
  }

  #exercises(): TemplateResult {
    const [composition, { shown }] = [this.#composition, this.#workspace];
    const { exercise, state } = composition.description;
    const challenge = () =>
      composition.changeState({ challenge: !state.challenge || undefined, progress: undefined, step: undefined });
    return html`<div class="field">${picker("Exercise", exercisesFor(shown), exercise, (chosen) => composition.change({ exercise: chosen as Exercise }))}</div>
      ${shown.views.some((view) => view.plays) && !exercise ? tick("Open as a challenge, with the solution hidden", Boolean(state.challenge), challenge) : nothing}`;
  }

  #render(dialog: Dialog): TemplateResult {
    const composition = this.#composition;
    const { link, site, ready, holdsProgram } = composition;
    const local = html`<p class="notice">This address is local, so other people cannot open it. Host the site, or download the offline page.</p>`;
    const long = html`<p class="warning">This link has ${count(link.length)} characters. It works, but chat apps cut links
      longer than 2,000. Send a file instead, and drop it on the playground to open it.
      <button @click=${() => download("puzzle.gridlight.txt", `${link}\n`)}>Download the file</button></p>`;
    const building = html`<p class="warning" role="status">The scripts for embedding are still being built. The link works now;
      the tag, the iframe and the offline page will work when this message disappears.</p>`;
    const busy = !ready || (this.#sections.open.has(EMBED) && !holdsProgram && !composition.extras().value);
    const sections: Section[] = [
      {
        title: "Adjust the figure",
        icon: SlidersHorizontal,
        hint: "Title, colours, layers and panes",
        render: () => this.#adjusting(),
      },
      {
        title: EMBED,
        icon: CodeXml,
        hint: "A live figure for your blog or course",
        render: () => this.#embedding(dialog),
      },
      {
        title: "Download",
        icon: Download,
        hint: "Pictures, an offline page and data",
        render: () => this.#downloads.render(dialog),
      },
      {
        title: "Make an exercise",
        icon: GraduationCap,
        hint: "A quiz, a challenge or a search to write",
        render: () => this.#exercises(),
      },
    ];
    return html`<div class="sharing" aria-busy=${busy}>
      <div class="link panel">
        ${this.#snippet("Link", link, "Opens this puzzle in the playground")} ${link.length > SAFE_LINK_LENGTH ? long : nothing} ${isLocal(site) ? local : nothing}
        ${this.#downloads.awaitsScript ? building : nothing}
      </div>
      <div class="figure">${composition.preview}<p class="notice">This is a preview. Whatever you change in it is shared too.</p></div>
      <div class="steps sections">${sections.map((each) => this.#sections.render(each))}</div>
    </div>`;
  }
}

export function openShareDialog(workspace: Workspace): void {
  new ShareForm(workspace);
}
