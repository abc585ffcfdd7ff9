/**
 * What any frontier search did, at any step, from its start, take, reach, improve and found events. A kind spreads
 * `replay.narration()` into its scene, and gets the sentences, pseudocode, live queue, marks, inspection and quiz.
 */

import { EventType, type Trace } from "../../wasm/api/trace.ts";
import type { Point } from "../../wasm/api/types.ts";
import { pointOf, type Size } from "../canvas/cells.ts";
import type { Painter } from "../canvas/painter.ts";
import { SHADES, visitedShades } from "../canvas/palette.ts";
import { digestOf } from "./digest.ts";
import { isPush, SearchIndex } from "./search-index.ts";
import { SearchNarration } from "./search-narration.ts";
import type { FrontierOrder } from "./search-story.ts";
import { happened } from "./steps.ts";
import { place } from "./wording.ts";

export interface ReplaySettings {
  size: Size;
  order: FrontierOrder;
  /** The node of an event in a few words; its cell if left out. */
  name?(event: number): string;
  /** The sentence for an event of the kind's own, or in place of the usual one. */
  explain?(event: number): { sentence: string; line?: number } | undefined;
}

export { visitedShades };

export class SearchReplay {
  readonly trace: Trace;
  readonly settings: ReplaySettings;
  /** By cell: the step at which it first joined the frontier, and was first expanded; 0 if never. */
  readonly reachedAt: Int32Array;
  readonly takenAt: Int32Array;
  readonly #index: SearchIndex;

  constructor(trace: Trace, settings: ReplaySettings) {
    this.trace = trace;
    this.settings = settings;
    this.#index = digestOf(SearchIndex, trace, settings.size);
    this.reachedAt = this.#index.reachedAt;
    this.takenAt = this.#index.takenAt;
  }

  point(event: number): Point {
    return pointOf(this.settings.size, this.trace.cell(event));
  }

  name(event: number): string {
    return this.settings.name?.(event) ?? place(this.point(event));
  }

  /** The event in which this event's parent was expanded, or -1. */
  parentOf(event: number): number {
    return this.#index.parentStep[event] - 1;
  }

  /** The events from the start to this one, by parents. */
  lineage(event: number): number[] {
    const events = [];
    for (let at = event; at >= 0; at = this.parentOf(at)) events.push(at);
    return events.reverse();
  }

  /** The latest expansion at or before this step, or -1. */
  current(step: number): number {
    let event = Math.min(Math.floor(step), this.trace.length) - 1;
    while (event >= 0 && this.trace.type(event) !== EventType.take) event--;
    return event;
  }

  /** Calls `visit` with each event whose node is on the frontier at this step, oldest first. */
  eachWaiting(step: number, visit: (event: number) => void): void {
    const { until } = this.#index;
    for (let event = 0; event < step; event++) if (until[event] >= step) visit(event);
  }

  historyOf(node: number): number[] {
    return this.#index.historyOf(node);
  }

  /** The latest event, by this step, of the first node that reached a cell; or -1. */
  latestOn(cell: number, step: number): number {
    const first = this.reachedAt[cell];
    return happened(first, step) ? this.#index.latestOf(this.trace.node(first - 1), step) : -1;
  }

  /** Whether a cell that has been reached is on the frontier, for the first time or again. */
  isWaiting(cell: number, step: number): boolean {
    if (!happened(this.takenAt[cell], step)) return true;
    const { reopened } = this.#index;
    return reopened.size > 0 && reopened.has(cell) && isPush(this.trace.type(this.latestOn(cell, step)));
  }

  /**
   * A pixel function for Painter.cells: the layers `visited` and `frontier` over what `under` gives. `blend` may let the
   * ground show through.
   */
  shading(
    painter: Painter,
    step: number,
    under: (cell: number) => number,
    blend?: (shade: number, cell: number) => number,
  ): (cell: number) => number {
    const { reachedAt, takenAt } = this;
    const [shades, perStep] = [visitedShades(painter.palette), SHADES / (this.trace.length + 1)];
    const [visited, frontier] = [painter.shows("visited"), painter.shows("frontier") && painter.palette.pixel.frontier];
    return (cell) => {
      if (!happened(reachedAt[cell], step)) return under(cell);
      const shade = this.isWaiting(cell, step) ? frontier : visited && shades[(takenAt[cell] * perStep) | 0];
      return shade === false ? under(cell) : blend ? blend(shade, cell) : shade;
    };
  }

  drawFrontierDots(painter: Painter, step: number): void {
    if (painter.numbered) return;
    painter.dots(this.settings.size, (cell) => happened(this.reachedAt[cell], step) && this.isWaiting(cell, step));
  }

  narration() {
    return new SearchNarration(this, this.#index).ofScene(visitedShades);
  }
}
