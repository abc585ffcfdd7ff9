/**
 * What any frontier search did, at any step, from its start, take, reach, improve and found events. A kind spreads
 * `replay.narration()` into its scene, and gets the sentences, pseudocode, live queue, marks, inspection and quiz.
 */

import { EventType, type Trace } from "../../wasm/api/trace.ts";
import type { Point } from "../../wasm/api/types.ts";
import { numberOf, pointOf, type Size } from "../canvas/cells.ts";
import type { Painter } from "../canvas/painter.ts";
import { mix, type Palette } from "../canvas/palette.ts";
import type { LegendEntry, Quantity, Scene } from "../contract/scene.ts";
import { digestOf } from "./digest.ts";
import { isPush, SearchIndex } from "./search-index.ts";
import type { FrontierOrder } from "./search-story.ts";
import { explainEvent, pseudocode } from "./search-story.ts";
import { happened, LISTED, nextTake, waitingAfter } from "./steps.ts";
import { treeOfSearch } from "./tree-of-search.ts";
import { amount, place } from "./wording.ts";

export interface ReplaySettings {
  size: Size;
  order: FrontierOrder;
  /** The node of an event in a few words; its cell if left out. */
  name?(event: number): string;
  /** The sentence for an event of the kind's own, or in place of the usual one. */
  explain?(event: number): { sentence: string; line?: number } | undefined;
}

export const SEARCH_LEGEND: LegendEntry[] = [
  {
    label: "Waiting",
    swatch(painter) {
      painter.square([0, 0], "frontier");
      painter.disc([0, 0], 0.12, "floor");
    },
  },
  { label: "Visited", swatch: "visited" },
  { label: "Current", swatch: (painter) => painter.outline([0, 0], "current") },
];

const SHADES = 24;

/** From the first cell visited to the last. */
export function visitedShades({ pixel }: Palette): number[] {
  const [early, late] = [mix(pixel.visited, pixel.floor, 0.55), mix(pixel.visited, pixel.accent, 0.22)];
  return Array.from({ length: SHADES }, (_, shade) => mix(early, late, shade / (SHADES - 1)));
}

export class SearchReplay {
  readonly trace: Trace;
  readonly settings: ReplaySettings;
  /** By cell: the step at which it first joined the frontier, and was first taken; 0 if never. */
  readonly reachedAt: Int32Array;
  readonly takenAt: Int32Array;
  readonly #index: SearchIndex;
  readonly #marks: { step: number; label: string }[];

  constructor(trace: Trace, settings: ReplaySettings) {
    this.trace = trace;
    this.settings = settings;
    this.#index = digestOf(SearchIndex, trace, settings.size);
    const { reachedAt, takenAt, found, firstImproved, widest } = this.#index;
    this.reachedAt = reachedAt;
    this.takenAt = takenAt;
    this.#marks = [
      { step: firstImproved, label: "First cheaper way found" },
      { step: found, label: "Goal reached" },
      { step: widest, label: "Widest frontier" },
    ].filter(({ step }) => step > 0);
  }

  point(event: number): Point {
    return pointOf(this.settings.size, this.trace.cell(event));
  }

  name(event: number): string {
    return this.settings.name?.(event) ?? place(this.point(event));
  }

  /** The event in which this event's parent was taken, or -1. */
  parentOf(event: number): number {
    return this.#index.parentStep[event] - 1;
  }

  /** The events from the start to this one, by parents. */
  lineage(event: number): number[] {
    const events = [];
    for (let at = event; at >= 0; at = this.parentOf(at)) events.push(at);
    return events.reverse();
  }

  /** The latest take at or before this step, or -1. */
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

  /** What the order compares; the least is taken first. */
  #rank(event: number): number {
    const { trace, settings } = this;
    if (settings.order === "queue") return event;
    if (settings.order === "stack") return -event;
    return (
      (settings.order === "estimate" ? 0 : trace.cost(event)) + (settings.order === "cost" ? 0 : trace.estimate(event))
    );
  }

  /** Costs are single-precision here, so ranks that the search saw as equal may differ a little. */
  #compare(a: number, b: number): number {
    const [gap, byPosition] = [this.#rank(a) - this.#rank(b), ["queue", "stack"].includes(this.settings.order)];
    return !byPosition && Math.abs(gap) < 1e-6 * (1 + this.#rank(a)) ? 0 : gap;
  }

  #values(event: number): string {
    const { trace, settings } = this;
    const [cost, estimate] = [trace.cost(event), trace.estimate(event)];
    if (settings.order === "estimate") return `estimate ${amount(estimate)}`;
    if (settings.order !== "cost+estimate") return `cost ${amount(cost)}`;
    return `${amount(cost)} + ${amount(estimate)} = ${amount(cost + estimate)}`;
  }

  #waiting(step: number) {
    const { order } = this.settings;
    const before = (a: number, b: number) => this.#compare(a, b) || this.#index.until[a] - this.#index.until[b];
    const first: number[] = [];
    const consider = (event: number) => {
      if (first.length === LISTED && before(event, first[LISTED - 1]) >= 0) return;
      first.push(event);
      first.sort(before).splice(LISTED);
    };
    // Newest first: those are the likeliest to lead, except in a queue.
    const waiting: number[] = [];
    this.eachWaiting(step, (event) => waiting.push(event));
    for (const event of order === "queue" ? waiting : waiting.reverse()) consider(event);
    return {
      label: order === "queue" ? "Queue" : order === "stack" ? "Stack" : "Priority queue",
      items: first.map((event) => `${this.name(event)}  ${this.#values(event)}`),
      total: waitingAfter(this.trace, step),
    };
  }

  #inspect(point: Point, step: number) {
    const { trace, settings } = this;
    const cell = numberOf(settings.size, point);
    const reached = this.reachedAt[cell];
    if (!reached) return { lines: [place(point), "Never reached"] };
    if (reached > step) return { lines: [place(point), `Reached later, at step ${reached}`], step: reached };
    let event = step - 1;
    while (event >= 0 && (trace.cell(event) !== cell || trace.type(event) > EventType.found)) event--;
    if (event < 0) return { lines: [place(point), `Reached by step ${reached}`], step: reached };
    const parent = this.parentOf(event);
    const past = this.historyOf(trace.node(event)).filter((each) => each < step);
    const takes = past.filter((each) => trace.type(each) === EventType.take).length;
    const lines = [
      this.name(event),
      `${isPush(trace.type(event)) ? "Waiting" : "Visited"}: ${this.#values(event)}`,
      parent < 0 ? "The start" : `From ${this.name(parent)}`,
      `First reached at step ${reached}`,
      ...(takes > 1 ? [`Expanded ${takes} times`] : []),
    ];
    return { lines, step: reached, chain: this.lineage(event).map((each) => this.point(each)) };
  }

  #question(from: number) {
    const { trace } = this;
    const take = nextTake(trace, from);
    if (take === undefined) return undefined;
    const judge = (point: Point) => {
      const cell = numberOf(this.settings.size, point);
      let tied = false;
      this.eachWaiting(take, (event) => {
        tied ||= trace.cell(event) === cell && this.#compare(event, take) === 0;
      });
      return cell === trace.cell(take) ? "right" : tied ? "tie" : "wrong";
    };
    return { step: take, judge };
  }

  #numbers(step: number, quantity: Quantity): Map<number, number> {
    const { trace } = this;
    const values = new Map<number, number>();
    for (let event = 0; event < Math.min(step, trace.length); event++) {
      if (!isPush(trace.type(event))) continue;
      const [cost, estimate] = [trace.cost(event), trace.estimate(event)];
      values.set(trace.cell(event), quantity === "cost" ? cost : quantity === "estimate" ? estimate : cost + estimate);
    }
    return values;
  }

  narration() {
    const { trace, settings } = this;
    return {
      stepCount: trace.length,
      code: pseudocode(settings.order),
      marks: this.#marks,
      explain: (step: number) => (step > 0 && settings.explain?.(step - 1)) || explainEvent(this, step - 1),
      waiting: (step: number) => this.#waiting(step),
      frontierSize: (step: number) => waitingAfter(trace, step),
      inspect: (cell: Point, step: number) => this.#inspect(cell, step),
      numbers: (step: number, quantity: Quantity) => this.#numbers(step, quantity),
      tree: () => treeOfSearch(this, this.#index, visitedShades, (event) => this.#values(event)),
      question: (step: number) => this.#question(step),
    } satisfies Partial<Scene>;
  }
}
