/** Describes a frontier search at any step: the frontier's contents, a cell's tooltip, the numbers and the quiz. */
import { EventType } from "../../wasm/api/trace.ts";
import type { Point } from "../../wasm/api/types.ts";
import { numberOf } from "../canvas/cells.ts";
import type { Palette } from "../canvas/palette.ts";
import type { Expansion, Quantity, Scene } from "../contract/scene.ts";
import { isPush, type SearchIndex } from "./search-index.ts";
import { explainEvent, type FrontierOrder, pseudocode } from "./search-story.ts";
import { LISTED, nextTake, waitingAfter } from "./steps.ts";
import type { Search } from "./tree-of-search.ts";
import { treePart } from "./tree-view.ts";
import { amount, place } from "./wording.ts";

/** The part of a SearchReplay that the narration needs. */
interface Replay extends Search {
  settings: Search["settings"] & {
    order: FrontierOrder;
    explain?(event: number): { sentence: string; line?: number } | undefined;
  };
  reachedAt: Int32Array;
  historyOf(node: number): number[];
  eachWaiting(step: number, visit: (event: number) => void): void;
}

export class SearchNarration {
  readonly #replay: Replay;
  readonly #index: SearchIndex;

  constructor(replay: Replay, index: SearchIndex) {
    this.#replay = replay;
    this.#index = index;
  }

  /** What the order compares; the least is expanded first. */
  #rank(event: number): number {
    const { trace, settings } = this.#replay;
    if (settings.order === "queue") return event;
    if (settings.order === "stack") return -event;
    return (
      (settings.order === "estimate" ? 0 : trace.cost(event)) + (settings.order === "cost" ? 0 : trace.estimate(event))
    );
  }

  /** Costs are single-precision here, so ranks that the search saw as equal may differ a little. */
  #compare(a: number, b: number): number {
    const [gap, byPosition] = [this.#rank(a) - this.#rank(b), ["queue", "stack"].includes(this.#replay.settings.order)];
    return !byPosition && Math.abs(gap) < 1e-6 * (1 + this.#rank(a)) ? 0 : gap;
  }

  #values(event: number): string {
    const { trace, settings } = this.#replay;
    const [cost, estimate] = [trace.cost(event), trace.estimate(event)];
    if (settings.order === "estimate") return `heuristic ${amount(estimate)}`;
    if (settings.order !== "cost+estimate") return `cost ${amount(cost)}`;
    return `${amount(cost)} + ${amount(estimate)} = ${amount(cost + estimate)}`;
  }

  /** Ties are listed in the order in which the search later expanded them. */
  readonly #before = (a: number, b: number) => this.#compare(a, b) || this.#index.until[a] - this.#index.until[b];

  *#expansions(): Generator<Expansion> {
    const replay = this.#replay;
    const { trace } = replay;
    const nodeOf = (event: number) => ({
      name: replay.name(event),
      cost: trace.cost(event),
      estimate: trace.estimate(event),
    });
    for (let take = nextTake(trace, 0); take !== undefined; take = nextTake(trace, take + 1)) {
      const frontier: number[] = [];
      replay.eachWaiting(nextTake(trace, take + 1) ?? trace.length, (event) => frontier.push(event));
      yield { expanded: nodeOf(take), frontier: frontier.sort(this.#before).map(nodeOf) };
    }
  }

  #waiting(step: number) {
    const [{ order }, before] = [this.#replay.settings, this.#before];
    const first: number[] = [];
    const consider = (event: number) => {
      if (first.length === LISTED && before(event, first[LISTED - 1]) >= 0) return;
      first.push(event);
      first.sort(before).splice(LISTED);
    };
    // Newest first: those are the likeliest to lead, except in a queue.
    const waiting: number[] = [];
    this.#replay.eachWaiting(step, (event) => waiting.push(event));
    for (const event of order === "queue" ? waiting : waiting.reverse()) consider(event);
    return {
      label: `Frontier (${order === "queue" || order === "stack" ? order : "priority queue"})`,
      items: first.map((event) => `${this.#replay.name(event)}  ${this.#values(event)}`),
      total: waitingAfter(this.#replay.trace, step),
    };
  }

  #inspect(point: Point, step: number) {
    const { trace, settings } = this.#replay;
    const cell = numberOf(settings.size, point);
    const reached = this.#replay.reachedAt[cell];
    if (!reached) return { lines: [place(point), "Never reached"] };
    if (reached > step) return { lines: [place(point), `Reached later, at step ${reached}`], step: reached };
    let event = step - 1;
    while (event >= 0 && (trace.cell(event) !== cell || trace.type(event) > EventType.found)) event--;
    if (event < 0) return { lines: [place(point), `Reached by step ${reached}`], step: reached };
    const parent = this.#replay.parentOf(event);
    const past = this.#replay.historyOf(trace.node(event)).filter((each) => each < step);
    const expansions = past.filter((each) => trace.type(each) === EventType.take).length;
    const lines = [
      this.#replay.name(event),
      `${isPush(trace.type(event)) ? "Frontier" : "Expanded"}: ${this.#values(event)}`,
      parent < 0 ? "The start" : `From ${this.#replay.name(parent)}`,
      `First reached at step ${reached}`,
      ...(expansions > 1 ? [`Expanded ${expansions} times`] : []),
    ];
    return { lines, step: reached, chain: this.#replay.lineage(event).map((each) => this.#replay.point(each)) };
  }

  #question(from: number) {
    const { trace } = this.#replay;
    const take = nextTake(trace, from);
    if (take === undefined) return undefined;
    const judge = (point: Point) => {
      const cell = numberOf(this.#replay.settings.size, point);
      let tied = false;
      this.#replay.eachWaiting(take, (event) => {
        tied ||= trace.cell(event) === cell && this.#compare(event, take) === 0;
      });
      return cell === trace.cell(take) ? "right" : tied ? "tie" : "wrong";
    };
    return { step: take, judge };
  }

  #numbers(step: number, quantity: Quantity): Map<number, number> {
    const { trace } = this.#replay;
    const values = new Map<number, number>();
    for (let event = 0, expansions = 0; event < Math.min(step, trace.length); event++) {
      if (quantity === "order" && trace.type(event) === EventType.take) {
        expansions++;
        if (!values.has(trace.cell(event))) values.set(trace.cell(event), expansions);
      }
      if (quantity === "order" || !isPush(trace.type(event))) continue;
      const [cost, estimate] = [trace.cost(event), trace.estimate(event)];
      values.set(trace.cell(event), quantity === "cost" ? cost : quantity === "estimate" ? estimate : cost + estimate);
    }
    return values;
  }

  ofScene(shades: (palette: Palette) => number[]) {
    const { found, firstImproved, widest } = this.#index;
    const { trace, settings } = this.#replay;
    return {
      stepCount: trace.length,
      code: pseudocode(settings.order),
      marks: [
        { step: firstImproved, label: "First cheaper path found" },
        { step: found, label: "Goal reached" },
        { step: widest, label: "Largest frontier" },
      ].filter(({ step }) => step > 0),
      explain: (step: number) => (step > 0 && settings.explain?.(step - 1)) || explainEvent(this.#replay, step - 1),
      waiting: (step: number) => this.#waiting(step),
      expansions: () => this.#expansions(),
      frontierSize: (step: number) => waitingAfter(trace, step),
      inspect: (cell: Point, step: number) => this.#inspect(cell, step),
      numbers: (step: number, quantity: Quantity) => this.#numbers(step, quantity),
      // Only the view `tree` calls it, once that has loaded its part.
      tree: () =>
        (treePart.now as NonNullable<typeof treePart.now>).treeOfSearch(this.#replay, this.#index, shades, (event) =>
          this.#values(event),
        ),
      question: (step: number) => this.#question(step),
    } satisfies Partial<Scene>;
  }
}
