/** The puzzles that have been open in this tab, each with its own undo. They outlast a reload. */
import type { KindName } from "../../wasm/api/types.ts";
import type { Setup } from "../player/setup.ts";
import { recall, remember } from "./storage.ts";
import { charactersOf, UndoStack } from "./undo.ts";

export interface Document {
  id: string;
  /** Counts the tab's puzzles from 1, to name them apart. */
  number: number;
  undo: UndoStack;
}

interface Saved {
  id: string;
  number?: number;
  entries: Setup[];
  at: number;
}

const KEY = "documents.1";
const MOST_DOCUMENTS = 100;
const MOST_CHARACTERS = 96 * 2 ** 20;
/** Browsers give a tab some five million. A puzzle too large for it is still in its history entry. */
const STORED_CHARACTERS = 2_000_000;
/** About what a setup takes besides its texts. */
const OVERHEAD = 400;
/** Up to this many characters are saved at each change; more, once the changes pause. */
const SAVED_AT_ONCE = 200_000;
const SAVE_AFTER_MS = 300;

export const isEdited = ({ undo }: Document): boolean =>
  undo.entries.some(({ text, own }) => text !== undo.entries[0].text || own?.source !== undo.entries[0].own?.source);

export class Documents {
  /** The most recently seen first. */
  readonly all: Document[];
  #timer = 0;

  constructor() {
    const saved: Saved[] = JSON.parse(recall("sessionStorage", KEY) ?? "[]");
    this.all = saved.map(({ id, number, entries, at }, index) => ({
      id,
      number: number ?? saved.length - index,
      undo: new UndoStack(entries, at),
    }));
    // On a reload the next page may start before this one is hidden; a phone gives only the second event.
    for (const leaving of ["beforeunload", "pagehide"]) addEventListener(leaving, () => this.#timer && this.#save());
  }

  create(setup: Setup): Document {
    const number = 1 + Math.max(0, ...this.all.map((each) => each.number));
    return { id: crypto.getRandomValues(new Uint32Array(2)).join("-"), number, undo: new UndoStack([setup]) };
  }

  find(id: unknown): Document | undefined {
    return this.all.find((each) => each.id === id);
  }

  lastOf(kind: KindName): Document | undefined {
    return this.all.find(({ undo }) => undo.current.kind === kind);
  }

  /** It has been seen or changed. Past the bounds, the oldest go, and those that were never edited before any that were. */
  touch(document: Document): void {
    const { all } = this;
    all.splice(0, all.length, document, ...all.filter((each) => each !== document));
    while (all.length > MOST_DOCUMENTS || (all.length > 2 && this.#characters > MOST_CHARACTERS)) {
      const unedited = all.findLastIndex((each) => !isEdited(each));
      all.splice(unedited > 1 ? unedited : -1, 1);
    }
    this.keep();
  }

  get #characters(): number {
    return this.all.reduce((sum, { undo }) => sum + undo.characters, 0);
  }

  /** One of them has changed. */
  keep(): void {
    if (this.#characters <= SAVED_AT_ONCE) this.#save();
    else this.#timer ||= window.setTimeout(() => this.#save(), SAVE_AFTER_MS);
  }

  /** Each puzzle as it stands comes first; what room is left goes to the nearest steps of undo and redo. */
  #save(): void {
    clearTimeout(this.#timer);
    this.#timer = 0;
    let room = STORED_CHARACTERS;
    const fits = (setup: Setup | undefined) => {
      const size = setup ? charactersOf(setup) + OVERHEAD : Infinity;
      if (size > room) return false;
      room -= size;
      return true;
    };
    const saved = this.all
      .filter(({ undo }) => fits(undo.current))
      .map(({ id, number, undo: { entries, at } }): Saved => {
        let [first, last] = [at, at];
        while (fits(entries[last + 1])) last++;
        while (fits(entries[first - 1])) first--;
        return { id, number, entries: entries.slice(first, last + 1), at: at - first };
      });
    remember("sessionStorage", KEY, JSON.stringify(saved));
  }
}
