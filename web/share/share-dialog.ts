/** The link, the tag, the iframe and Markdown for what is on screen, beside a live preview. */
import { html, nothing, type TemplateResult } from "lit";
import { encodeLink } from "../../wasm/api/link/encode.ts";
import { SAFE_LINK_LENGTH } from "../../wasm/api/link/format.ts";
import { type Dialog, openDialog } from "../page/dialog.ts";
import { textIn } from "../page/forms/fields.ts";
import type { Workspace } from "../page/workspace.ts";
import { count } from "../player/wording.ts";
import { Downloads, download, GIF_NAME } from "./downloads.ts";
import { iframeOf, isLocal, linkOf, markdownOf, type Sharing, tagOf } from "./snippets.ts";

type Choice = "atStep" | "challenge" | "autoplay" | "loop" | "explain";

class ShareForm {
  readonly #workspace: Workspace;
  readonly #downloads: Downloads;
  readonly #chosen: Record<Choice, boolean>;
  #title: string;
  #sharing!: Sharing;
  #copied = "";

  constructor(workspace: Workspace) {
    const { setup, pausedMidway, element } = workspace;
    this.#workspace = workspace;
    this.#downloads = new Downloads(workspace);
    this.#title = setup.title ?? "";
    this.#chosen = {
      atStep: pausedMidway,
      challenge: Boolean(setup.challenge),
      autoplay: !pausedMidway,
      loop: false,
      explain: element.hasAttribute("explain"),
    };
    element.pause();
    this.#compose();
  }

  #compose(): void {
    const { stage, studio } = this.#workspace;
    const { atStep, challenge } = this.#chosen;
    const state = {
      ...stage.linkState(atStep && !challenge),
      title: this.#title || undefined,
      challenge: challenge || undefined,
    };
    this.#copied = "";
    this.#sharing = {
      site: new URL(".", location.href).href,
      fragment: encodeLink(state),
      title: this.#title || `${studio.label} in Gridlight`,
      switches: (["autoplay", "loop", "explain"] as const).filter((name) => this.#chosen[name]),
    };
  }

  #choices(dialog: Dialog): TemplateResult {
    const { stage, element } = this.#workspace;
    const changed = () => {
      this.#compose();
      dialog.update();
    };
    const box = (name: Choice, label: string) => {
      const flip = () => {
        this.#chosen[name] = !this.#chosen[name];
        changed();
      };
      return html`<label class="field"><span>${label}</span><input type="checkbox" .checked=${this.#chosen[name]} @change=${flip} /></label>`;
    };
    const retitle = (event: Event) => {
      this.#title = textIn(event);
      changed();
    };
    return html`<label class="field"><span>Title</span><input type="text" maxlength="200" .value=${this.#title} @input=${retitle} /></label>
      ${box("atStep", `Open at step ${count(element.step)}`)}
      ${stage.kind.views.some((view) => view.plays) ? box("challenge", "Open as a challenge, with the solution hidden") : nothing}
      ${box("autoplay", "An embed plays by itself")} ${box("loop", "An embed loops")} ${box("explain", "An embed shows the pseudocode")}`;
  }

  #snippet(name: string, text: string, dialog: Dialog, note?: string): TemplateResult {
    const copy = async ({ target }: Event) => {
      (target as Element).parentElement?.querySelector("textarea")?.select();
      // There is no clipboard interface on a page served over plain HTTP.
      const done = await navigator.clipboard?.writeText(text).then(
        () => true,
        () => false,
      );
      this.#copied = done || document.execCommand("copy") ? name : "";
      dialog.update();
    };
    return html`<h3>${name} ${note ? html`<span class="note">${note}</span>` : nothing}</h3>
      <div class="snippet">
        <textarea readonly rows="2" aria-label=${name} .value=${text}></textarea>
        <button aria-label="Copy: ${name}" @click=${copy}>${this.#copied === name ? "Copied" : "Copy"}</button>
      </div>`;
  }

  render(dialog: Dialog): TemplateResult {
    const sharing = this.#sharing;
    const link = linkOf(sharing);
    const { autoplay, loop, explain } = this.#chosen;
    const local = html`<p class="warning">This address is local, so links and embeds work only where it can be reached.
      Host the site to share them, or send the offline page.</p>`;
    const long = html`<p class="warning">This link has ${count(link.length)} characters. It works, but chat programs cut links
      past 2,000. Send a file instead: it opens by dropping it on the playground.
      <button @click=${() => download("puzzle.gridlight.txt", `${link}\n`)}>Download the file</button></p>`;
    return html`<div class="columns">
      <div>
        ${this.#choices(dialog)} ${isLocal(sharing.site) ? local : nothing}
        ${this.#snippet("Link", link, dialog)} ${link.length > SAFE_LINK_LENGTH ? long : nothing}
        ${this.#snippet("Tag", tagOf(sharing), dialog, "for your own site")}
        ${this.#snippet("Iframe", iframeOf(sharing), dialog, "where scripts are not allowed")}
        ${this.#snippet("Markdown", markdownOf(sharing, GIF_NAME), dialog, "upload the GIF beside it")}
      </div>
      <div>
        <grid-light class="preview" puzzle=${sharing.fragment} playground="${sharing.site}index.html" ?autoplay=${autoplay} ?loop=${loop}
          ?explain=${explain} theme=${this.#workspace.element.getAttribute("theme") ?? nothing}></grid-light>
        ${this.#downloads.render(sharing, dialog)}
      </div>
    </div>`;
  }
}

export function openShareDialog(workspace: Workspace): void {
  const form = new ShareForm(workspace);
  openDialog("Share", (dialog) => form.render(dialog));
}
