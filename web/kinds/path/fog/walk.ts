/** A walk in fog as steps: the first look, each plan with its whole search, and each move with what it brings into view. */
import { FogEvent } from "../../../../wasm/api/generated/constants.ts";
import { EventType, type Trace } from "../../../../wasm/api/trace.ts";
import type { Size } from "../../../canvas/cells.ts";
import type { Digest } from "../../../contract/kind.ts";

export interface Plan {
  number: number;
  /** Its search's events. */
  begin: number;
  end: number;
  /** The event that holds its path; -1 if it found none. */
  route: number;
  expanded: number;
  /** By all the plans so far. */
  total: number;
  /** The moves made before it. */
  moves: number;
}

export interface Step {
  type: "look" | "plan" | "move";
  event: number;
  /** The latest. */
  plan: Plan | undefined;
  moves: number;
  /** The newly seen cells that were not as the walker assumed. */
  surprises: number;
}

export const isExpansion = (type: number): boolean => type === EventType.take || type === FogEvent.raise;

export class Walk implements Digest {
  readonly steps: Step[] = [];
  /** The cells walked, from the start. */
  readonly trail: number[] = [];
  /** By cell: the step at which it was first seen, and first expanded; 0 if never. */
  readonly seenAt: Int32Array;
  readonly expandedAt: Int32Array;
  readonly #trace: Trace;
  #plan: Plan | undefined;
  #searched: { key: string; latest: Map<number, number> } | undefined;

  constructor(trace: Trace, { width, height }: Size) {
    this.#trace = trace;
    this.seenAt = new Int32Array(width * height);
    this.expandedAt = new Int32Array(width * height);
  }

  take(begin: number, end: number): void {
    const [trace, { steps, trail }] = [this.#trace, this];
    for (let event = begin; event < end; event++) {
      const [type, cell, plan] = [trace.type(event), trace.cell(event), this.#plan];
      if (type === FogEvent.see) {
        if (steps.length === 0) this.#add("look", event, cell);
        steps[steps.length - 1].surprises = trace.detail(event);
        for (const seen of trace.payload(event)) this.seenAt[seen] = steps.length;
      } else if (type === FogEvent.plan) {
        const [number, total] = [trace.detail(event) + 1, plan?.total ?? 0];
        this.#plan = { number, begin: event, end: event, route: -1, expanded: 0, total, moves: trail.length - 1 };
        this.#add("plan", event);
      } else if (type === FogEvent.walk) {
        this.#add("move", event, cell);
      } else if (plan && plan.route < 0) {
        plan.end = event + 1;
        if (type === FogEvent.route) plan.route = event;
        if (!isExpansion(type)) continue;
        plan.expanded++;
        plan.total++;
        this.expandedAt[cell] ||= steps.length;
      }
    }
  }

  #add(type: Step["type"], event: number, cell?: number): void {
    if (cell !== undefined) this.trail.push(cell);
    this.steps.push({ type, event, plan: this.#plan, moves: this.trail.length - 1, surprises: 0 });
  }

  /** By cell: its latest event in this share of a plan's search. */
  searched({ begin, end }: Plan, share = 1): Map<number, number> {
    const [trace, last] = [this.#trace, begin + Math.round(share * (end - begin))];
    const key = `${begin} ${last}`;
    if (this.#searched?.key === key) return this.#searched.latest;
    const latest = new Map<number, number>();
    for (let event = begin; event < last; event++) {
      const type = trace.type(event);
      if (type === FogEvent.restore) latest.delete(trace.cell(event));
      else if (type <= EventType.improve || type === FogEvent.raise) latest.set(trace.cell(event), event);
    }
    this.#searched = { key, latest };
    return latest;
  }
}
