/** Sizes the panes to the element. Nothing here runs during a gesture, so the board stays where the hand found it. */

import { sizeOf } from "../canvas/canvas-surface.ts";
import type { Size } from "../canvas/cells.ts";
import type { Stage } from "../player/stage.ts";
import { filling, flowing, labelHeight } from "./arrangement.ts";
import { shapesOf } from "./scene-drawing.ts";

/** Below this width the element is laid out for a phone. */
export const NARROW = 560;
/** Below this, the playground's side column goes under the board. */
const STACKED = 820;
export const TALLEST_FIGURE = 480;
/** What shares a phone's first screen with the board. */
const AROUND_THE_BOARD = 320;
/** A tall picture, such as a board over its tree, leaves room for the playback alone. */
const AROUND_A_TALL_ONE = 195;
const LOWEST_COMPARED_BOARD = 106;
const LOWEST_SINGLE_PANE = 182;
const LOWEST_SQUEEZED_BOARD = 110;

export interface Fitting {
  immersive: boolean;
  fit: boolean;
  explain: boolean;
}

export class PaneLayout {
  /** The side column is under the board. */
  stacked = false;
  readonly #stage: Stage;
  /** Of the last finished run, so that the boards keep their size while the next is under way. */
  #shapes: Size[] = [];
  #grown = false;

  constructor(stage: Stage) {
    this.#stage = stage;
  }

  /** Before rendering. */
  measure(width: number, { immersive }: Fitting): void {
    if (width === 0) return;
    this.#stage.narrow = width < NARROW;
    this.stacked = width < (immersive ? STACKED : NARROW + 40);
  }

  flows({ immersive, fit }: Fitting): boolean {
    return fit || (immersive && this.stacked);
  }

  /** The height that the boards would like, with their labels. */
  preferredHeight(panes: HTMLElement): number {
    const { columns, height } = flowing(panes.clientWidth, this.#shapes, TALLEST_FIGURE);
    return (
      (this.#shapes.length / columns) *
      (Math.max(200, height) + (this.#shapes.length > 1 ? labelHeight(panes.clientWidth, columns) : 0))
    );
  }

  /** After rendering. */
  arrange(host: HTMLElement, panes: HTMLElement, fitting: Fitting): void {
    const stage = this.#stage;
    const count = stage.panes.length;
    if (count === 0) return;
    if (stage.settled || this.#shapes.length !== count) this.#shapes = shapesOf(stage);
    const [first] = this.#shapes;
    const around = count === 1 && first.height > 1.3 * first.width ? AROUND_A_TALL_ONE : AROUND_THE_BOARD;
    const tallest = fitting.immersive ? Math.max(240, document.documentElement.clientHeight - around) : TALLEST_FIGURE;
    const flows = this.flows(fitting);
    panes.style.flex = panes.style.width = panes.style.height = "";
    const { columns, height } = flows
      ? flowing(panes.clientWidth, this.#shapes, tallest)
      : filling(sizeOf(panes), first, count);
    panes.style.setProperty("--columns", String(columns));
    panes.style.setProperty("--board", height ? `${height}px` : "auto");
    const lowest = count > 1 ? LOWEST_COMPARED_BOARD + labelHeight(panes.clientWidth, columns) : LOWEST_SINGLE_PANE;
    panes.style.minHeight = flows ? "" : `${Math.ceil(count / columns) * lowest}px`;
    if (fitting.immersive) return;
    const root = panes.closest(".root") as Element;
    const excess = () => root.scrollHeight - root.clientHeight;
    // In a frame the height is given, so the boards shrink to leave room for the controls.
    if (height && excess() > 0) {
      const squeezed = Math.max(LOWEST_SQUEEZED_BOARD, height - Math.ceil((excess() * columns) / count));
      panes.style.setProperty("--board", `${Math.min(height, squeezed)}px`);
    }
    // Pseudocode under the board makes the figure grow: a box that scrolled would take the reader's swipe.
    const grows = !flows && this.stacked && fitting.explain;
    if (this.#grown && !grows) host.style.minHeight = "";
    else if (grows && excess() > 0) host.style.minHeight = `${root.scrollHeight}px`;
    this.#grown = grows;
  }

  /** Until the next `arrange`. */
  freeze(panes: HTMLElement): void {
    const { width, height } = panes.getBoundingClientRect();
    Object.assign(panes.style, { flex: "none", width: `${width}px`, height: `${height}px` });
  }
}
