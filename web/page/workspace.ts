/**
 * The user's work. Each puzzle that is opened is a document with its own undo, and each entry of the browser's history
 * names a document. So Back and Forward move between puzzles, and never change one.
 */
import type { Catalogue, KindName, KindSpec } from "../../wasm/api/types.ts";
import type { Host } from "../contract/host.ts";
import type { Example, KindStudio } from "../contract/studio.ts";
import type { Controlled } from "../element/controlled.ts";
import type { Controller, Shown } from "../element/controller.ts";
import { studios } from "../kinds/studios.ts";
import { welcome } from "../kinds/welcome.ts";
import { changed } from "../player/change.ts";
import type { Cause } from "../player/host.ts";
import { shownBy } from "../player/link-state.ts";
import type { Opened } from "../player/opening.ts";
import type { Cue } from "../player/playback.ts";
import type { Setup } from "../player/setup.ts";
import { Address } from "./address.ts";
import { type Document, Documents } from "./documents.ts";
import { openExample } from "./examples.ts";
import { Origins } from "./origins.ts";
import { cueOfLink, openUntrustedLink } from "./reading.ts";

/** How a setup that is about to be shown came: as a document that there already is, and by a move in the history. */
interface Arrival {
  document?: Document;
  hasEntry: boolean;
}

export const studioOf = (name: string): KindStudio => studios.find((each) => each.name === name) ?? studios[0];

export class Workspace {
  readonly element: Controlled;
  readonly controller: Controller;
  readonly host: Host;
  readonly catalogue: Catalogue;
  readonly documents = new Documents();
  readonly origins = new Origins();
  document: Document | undefined;
  readonly #address: Address;
  readonly #arrivals = new WeakMap<Setup, Arrival>();
  /** What Redo does next, from the last: a step within a puzzle, or going forward to one whose opening was undone. */
  #undone: ("step" | "opening")[] = [];
  /** Undo or Redo has asked the browser to move, and it has not yet. */
  #navigating = false;

  constructor(element: Controlled, catalogue: Catalogue) {
    const { controller } = element;
    [this.element, this.controller, this.host, this.catalogue] = [element, controller, controller.host, catalogue];
    this.#address = new Address(() =>
      this.document && !controller.status.opening && !this.#navigating
        ? { id: this.document.id, puzzle: element.linkState(this.pausedMidway) }
        : undefined,
    );
    element.addEventListener("puzzlechange", (event) => this.#changed((event as CustomEvent).detail.cause));
    element.addEventListener("step", () => element.playing || this.#address.noteMoment());
    element.addEventListener("result", () => this.#address.noteMoment());
    let shown = "";
    element.addEventListener("refresh", () => {
      const before = shown;
      shown = JSON.stringify([element.hasAttribute("explain"), controller.area]);
      if (before && shown !== before) this.#address.noteMoment();
    });
    addEventListener("popstate", () => {
      if (!this.#navigating) this.#undone = [];
      this.#navigating = false;
      this.followAddress();
    });
  }

  /** Once a puzzle has been opened. */
  get shown(): Readonly<Shown> {
    return this.controller.shown as Shown;
  }

  get narrow(): boolean {
    return this.controller.status.narrow;
  }

  get setup(): Setup {
    return this.shown.setup;
  }

  get studio(): KindStudio {
    return studioOf(this.setup.kind);
  }

  get spec(): KindSpec {
    return this.shown.spec;
  }

  get pausedMidway(): boolean {
    const { step, stepCount = Infinity, play } = this.controller.timeline.moment;
    return !play && step !== undefined && step < stepCount;
  }

  get canUndo(): boolean {
    return Boolean(this.document?.undo.canUndo) || this.#address.followsAnother;
  }

  get canRedo(): boolean {
    return Boolean(this.document?.undo.canRedo) || this.#undone.length > 0;
  }

  /** With nothing in the address, or nothing that can be read, a new page opens on the first example. */
  async followAddress(): Promise<void> {
    const { controller, host } = this;
    try {
      const lastSeen = !this.document && this.#address.lostItsEntry ? this.documents.all[0] : undefined;
      const [link, document] = [this.#address.read(), lastSeen ?? this.documents.find(this.#address.documentId)];
      if (link && !this.document) this.element.toggleAttribute("explain", Boolean(link.explain));
      if (document) {
        const { current } = document.undo;
        const moment = link?.text === current.text && link.view === (current.view ?? link.view) ? link : undefined;
        const setup = { ...current, area: moment && shownBy(moment).area };
        await this.#arrive({ setup, notes: [] }, { document, hasEntry: true }, cueOfLink(moment));
      } else if (link) {
        if (link.explain) this.element.setAttribute("explain", "");
        await this.#arrive(openUntrustedLink(link), { hasEntry: true }, cueOfLink(link));
      }
    } catch (error) {
      host.fail(error);
    }
    if (this.document || controller.status.opening) return;
    const { error } = controller.status;
    await this.#arrive(openExample(welcome.kind, welcome.example, this.narrow), { hasEntry: true });
    if (error) host.fail(error);
  }

  /** Opens a puzzle as a new document; or, with the cause "type", takes it as a change to this one. */
  show(opened: Opened | Promise<Opened>, cue: Cue = { play: true }, cause: Cause = "open"): Promise<boolean> {
    return this.#arrive(opened, { hasEntry: false }, cue, cause);
  }

  showExample(kind: KindName, example: Example): Promise<boolean> {
    return this.show(openExample(kind, example, this.narrow).then((opened) => this.withOwnProgram(opened)));
  }

  /** The reader's program follows to another puzzle of its kind, unless that brings one. A log belongs to its puzzle. */
  withOwnProgram(opened: Opened): Opened {
    const [{ setup }, { own, kind }, { view }] = [opened, this.setup, this.shown];
    if (!own || own.form === "log" || setup.own || setup.kind !== kind) return opened;
    return { ...opened, setup: { ...setup, own, view: setup.view ?? (view.showsSearch ? view.name : undefined) } };
  }

  showDocument(document: Document): Promise<boolean> {
    const setup = { ...document.undo.current };
    return this.#arrive({ setup, notes: [] }, { document, hasEntry: document === this.document });
  }

  showKind(kind: KindName): Promise<boolean> {
    const document = this.documents.lastOf(kind);
    return document ? this.showDocument(document) : this.showExample(kind, studioOf(kind).examples[0]);
  }

  /** Gives a puzzle a new text, even one that Back or Forward has since left. */
  edit(document: Document, text: string): void {
    if (document === this.document) this.host.edit(text);
    else if (document.undo.record(changed(document.undo.current, { text }), "edit")) this.documents.keep();
  }

  /** With no change left to undo, Undo returns to the previous puzzle, as Back does. */
  undo(by: -1 | 1): void {
    const { document, controller } = this;
    if (!document || controller.status.opening || this.#navigating || !(by < 0 ? this.canUndo : this.canRedo)) return;
    const move = by > 0 ? (this.#undone.pop() ?? "step") : document.undo.canUndo ? "step" : "opening";
    if (by < 0) this.#undone.push(move);
    if (move === "step") {
      document.undo.move(by);
      this.#arrive({ setup: document.undo.current, notes: [] }, { document, hasEntry: true }, {}, "restore");
      return;
    }
    this.#address.flush();
    this.#navigating = true;
    history.go(by);
  }

  #arrive(
    opened: Opened | Promise<Opened>,
    arrival: Arrival,
    cue: Cue = { play: true },
    cause: Cause = "open",
  ): Promise<boolean> {
    if (!arrival.hasEntry) this.#address.flush();
    const noted = Promise.resolve(opened).then((each) => {
      this.#arrivals.set(each.setup, arrival);
      return each;
    });
    return this.controller.open(noted, cue, cause);
  }

  #changed(cause: Cause): void {
    const { setup } = this;
    const opens = cause === "open" || cause === "restore";
    const { document, hasEntry = false } = (opens && this.#arrivals.get(setup)) || {};
    const pushes = opens && !hasEntry;
    const hadAnother = this.document !== undefined;
    if (opens) this.document = document ?? this.documents.create(setup);
    if (!this.document) return;
    const recorded = !opens && cause !== "range" && this.document.undo.record(setup, cause);
    if (recorded || pushes) this.#undone = [];
    this.documents.touch(this.document);
    // On a phone, the button that opened the puzzle may be a long way under the board.
    if (cause === "open") scrollTo(0, 0);
    if (cause === "type" || cause === "progress") this.#address.writeSoon();
    else this.#address.write(pushes && hadAnother ? "pushState" : "replaceState");
    this.host.refresh();
  }
}
