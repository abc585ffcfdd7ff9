/** What the views in which a reader plays have in common. */
import { html, type TemplateResult } from "lit";
import type { Host } from "../contract/host.ts";

/** A button, and the keys that press it: values of `KeyboardEvent.key`, with letters in lower case. */
export interface Action {
  label: string;
  keys: string[];
  run(): void;
}

export const actionRow = (actions: Action[]): TemplateResult =>
  html`<div class="row">${actions.map(({ label, run }) => html`<button @click=${run}>${label}</button>`)}</div>`;

/** For a scene's `key`. */
export const actionKeys =
  (actions: Action[]) =>
  (key: string): boolean => {
    const action = actions.find(({ keys }) => keys.includes(key.length > 1 ? key : key.toLowerCase()));
    action?.run();
    return action !== undefined;
  };

const GLIDE_MS = 200;

/** Keys can come faster than the core answers, so each turn waits for the one before. */
export class Turns {
  readonly #host: Host;
  #last: Promise<void> = Promise.resolve();
  #movedAt = -Infinity;

  constructor(host: Host) {
    this.#host = host;
  }

  /** How far the latest move has glided, from 0 to 1. */
  get glided(): number {
    return Math.min(1, (performance.now() - this.#movedAt) / GLIDE_MS);
  }

  take(turn: () => Promise<void>): void {
    this.#last = this.#last.then(turn).then(this.#host.refresh, this.#host.fail);
  }

  startGlide(): void {
    if (!this.#host.reducedMotion) this.#movedAt = performance.now();
    const redraw = () => {
      this.#host.refresh();
      if (this.glided < 1) requestAnimationFrame(redraw);
    };
    redraw();
  }
}
