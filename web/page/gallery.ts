/** The user's own puzzles and every kind's examples, as cards that can be filtered and opened. */
import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { FolderOpen, History, type IconNode } from "lucide";
import type { KindStudio } from "../contract/studio.ts";
import { iconOf } from "../element/parts/buttons.ts";
import { drawThumbnail } from "../element/thumbnail.ts";
import { studios } from "../kinds/studios.ts";
import { kindView } from "../player/installed.ts";
import type { Opened } from "../player/opening.ts";
import { plural } from "../scene/wording.ts";
import { type Dialog, openDialog } from "./dialog.ts";
import { type Document, isEdited } from "./documents.ts";
import { openExample } from "./examples.ts";
import { textIn } from "./forms/fields.ts";
import { kindGuide } from "./guides.ts";
import { studioOf, type Workspace } from "./workspace.ts";

const THUMBNAIL_LIMITS = { timeLimitMs: 200, memoryLimitMb: 64 };
const [ALL, YOURS] = ["All", "Yours"];

interface Card {
  title: string;
  note: string;
  /** More text for the filter to match, such as the names of its algorithms. */
  keywords: string;
  canvas: HTMLCanvasElement;
  preview(): Promise<Opened>;
  open(): unknown;
}

interface Group {
  label: string;
  icon: IconNode;
  cards: Card[];
}

const newCanvas = () => Object.assign(document.createElement("canvas"), { ariaHidden: "true" });

function examplesOf(workspace: Workspace, { name: kind, label, examples }: KindStudio): Group {
  const algorithms = workspace.catalogue.kinds.find(({ name }) => name === kind)?.algorithms ?? [];
  const cards = examples.map((example): Card => {
    const used = [example.options, ...(example.compare ?? [])].map((options) => options?.algorithm);
    const names = algorithms.filter(({ name }) => used.includes(name)).map((each) => `${each.name} ${each.label}`);
    return {
      title: example.title,
      note: example.caption,
      keywords: [label, example.view, ...names].join(" "),
      canvas: newCanvas(),
      preview: () => openExample(kind, { ...example, own: undefined }),
      open: () => workspace.showExample(kind, example),
    };
  });
  return { label, icon: kindGuide(kind).icon, cards };
}

function ownCard(workspace: Workspace, document: Document): Card {
  const { current, at } = document.undo;
  const [{ width, height }, { label }] = [kindView(current.kind).parse(current.text), studioOf(current.kind)];
  const options = { ...current.options, ...THUMBNAIL_LIMITS };
  return {
    title: `Puzzle ${document.number}: ${current.title ?? label}`,
    note: `${width} × ${height}, ${plural(at, "change")}`,
    keywords: label,
    canvas: newCanvas(),
    preview: async () => ({
      setup: { ...current, options, compare: [], unconfirmed: undefined, own: undefined },
      notes: [],
    }),
    open: () => workspace.showDocument(document),
  };
}

class Gallery {
  readonly #workspace: Workspace;
  readonly #groups: Group[];
  readonly #pickFile: () => void;
  #chosen = ALL;
  #query = "";

  constructor(workspace: Workspace, pickFile: () => void) {
    const own = workspace.documents.all.filter((each) => isEdited(each) || !each.undo.entries[0].caption);
    const yours = { label: YOURS, icon: History, cards: own.map((each) => ownCard(workspace, each)) };
    const ordered = [workspace.studio, ...studios.filter((studio) => studio !== workspace.studio)];
    [this.#workspace, this.#pickFile] = [workspace, pickFile];
    this.#groups = [...(own.length > 0 ? [yours] : []), ...ordered.map((studio) => examplesOf(workspace, studio))];
    this.#drawThumbnails(openDialog("Examples", (dialog) => this.#render(dialog)));
  }

  /** The groups that the filter leaves, with only their matching cards. */
  get #shown(): Group[] {
    const words = this.#query.toLowerCase().split(/\s+/);
    const matches = ({ title, note, keywords }: Card) =>
      words.every((word) => `${title} ${note} ${keywords}`.toLowerCase().includes(word));
    return this.#groups
      .filter(({ label }) => [ALL, label].includes(this.#chosen))
      .map((group) => ({ ...group, cards: group.cards.filter(matches) }))
      .filter(({ cards }) => cards.length > 0);
  }

  /** One at a time, with those that the filter shows first. */
  async #drawThumbnails({ signal }: Dialog): Promise<void> {
    const left = this.#groups.flatMap(({ cards }) => cards);
    while (left.length > 0 && !signal.aborted) {
      const [card] = left.splice(
        Math.max(
          0,
          left.findIndex(({ canvas }) => canvas.isConnected),
        ),
        1,
      );
      await drawThumbnail(card.canvas, card.preview(), this.#workspace.element.palette);
    }
  }

  #render(dialog: Dialog): TemplateResult {
    const closing = (action: () => unknown) => () => {
      dialog.close();
      action();
    };
    const filter = (chosen: string, query: string) => {
      [this.#chosen, this.#query] = [chosen, query];
      dialog.update();
    };
    const chip = (label: string) =>
      html`<button aria-pressed=${label === this.#chosen} @click=${() => filter(label, this.#query)}>${label}</button>`;
    const card = ({ title, note, canvas, open }: Card) =>
      html`<button class="card" @click=${closing(open)}>${canvas}<b>${title}</b><span class="note">${note}</span></button>`;
    const group = ({ label, icon, cards }: Group) =>
      html`<h3>${iconOf(icon)}${label}</h3><div class="cards ${label === YOURS ? "own" : ""}">${repeat(cards, ({ canvas }) => canvas, card)}</div>`;
    const shown = this.#shown;
    const labels = [ALL, ...(this.#groups[0].label === YOURS ? [YOURS] : []), ...studios.map(({ label }) => label)];
    return html`<div class="filters">
        <div role="group" aria-label="Show">${labels.map(chip)}</div>
        <input type="search" aria-label="Filter the examples" placeholder="Filter" @input=${(event: Event) => filter(this.#chosen, textIn(event))} />
        <button title="You can also drop or paste a grid anywhere on the page" @click=${closing(this.#pickFile)}>${iconOf(FolderOpen)}Open a file</button>
      </div>
      <div class="gallery">${repeat(shown, ({ label }) => label, group)}</div>
      <p role="status">${shown.length === 0 ? `No example matches “${this.#query}”.` : nothing}</p>`;
  }
}

export function openGallery(workspace: Workspace, pickFile: () => void): void {
  new Gallery(workspace, pickFile);
}
