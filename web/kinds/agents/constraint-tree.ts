/** The constraint tree of a run of CBS, as its trace tells it. */
import { ConflictType, ConstraintType } from "../../../wasm/api/generated/constants.ts";
import { EventType, type Trace } from "../../../wasm/api/trace.ts";
import { pointOf, type Size } from "../../canvas/cells.ts";
import { place } from "../../scene/wording.ts";
import { pathsIn } from "./story.ts";
import type { Track } from "./tracks.ts";

/** The words of a payload before its paths. */
const CONSTRAINT_WORDS = 5;

export interface Conflict {
  type: number;
  agents: [number, number];
  cell: number;
  /** Of a swap: the other cell. Otherwise -1. */
  from: number;
  time: number;
}

export interface Constraint {
  type: number;
  agent: number;
  cell: number;
  from: number;
  begin: number;
  end: number;
}

export class ConstraintTree {
  /** By node: the event that made it, those that gave it paths, and those that took up one of its conflicts. */
  readonly births: number[] = [];
  readonly plannings: number[][] = [];
  readonly takes: number[][] = [];
  readonly #trace: Trace;
  readonly #board: Size;

  constructor(trace: Trace, length: number, board: Size) {
    [this.#trace, this.#board] = [trace, board];
    for (let event = 0; event < length; event++) {
      const [type, node] = [trace.type(event), trace.node(event)];
      if (type === EventType.start || type === EventType.reach)
        [this.births[node], this.plannings[node], this.takes[node]] = [event, [event], []];
      if (type === EventType.improve) this.plannings[node].push(event);
      if (type === EventType.take) this.takes[node].push(event);
    }
  }

  parentOf(node: number): number {
    return this.#trace.parent(this.births[node]);
  }

  /** From the root. */
  lineOf(node: number): number[] {
    const line = [];
    for (let at = node; at >= 0; at = this.parentOf(at)) line.push(at);
    return line.reverse();
  }

  tracksOf(node: number, step: number): Track[] {
    const tracks: Track[] = [];
    for (const event of this.lineOf(node).flatMap((each) => this.plannings[each]))
      if (event < step) for (const [agent, track] of this.pathsOf(event)) tracks[agent] = track;
    return tracks;
  }

  pathsOf(event: number): Map<number, Track> {
    return pathsIn(this.#trace, event, CONSTRAINT_WORDS);
  }

  conflictOf(take: number): Conflict {
    const [type, first, second, from, time] = this.#trace.payload(take);
    return { type, agents: [first, second], cell: this.#trace.cell(take), from, time };
  }

  /** The one that a node adds. The root has none. */
  constraintOf(node: number): Constraint {
    const [type, agent, from, begin, end] = this.#trace.payload(this.births[node]);
    return { type, agent, cell: this.#trace.cell(this.births[node]), from, begin, end };
  }

  #place(cell: number): string {
    return place(pointOf(this.#board, cell));
  }

  /** A clause. */
  conflictText({ type, agents: [first, second], cell, from, time }: Conflict): string {
    const [both, at] = [`agents ${first} and ${second}`, this.#place(cell)];
    if (type === ConflictType.target)
      return `agent ${second} crosses ${at} at time ${time}, where agent ${first} has finished`;
    if (type === ConflictType.corridor) return `${both} meet head-on in a corridor, at ${at} at time ${time}`;
    return from < 0
      ? `${both} are both on ${at} at time ${time}`
      : `${both} swap ${this.#place(from)} and ${at} at time ${time}`;
  }

  /** A clause. */
  constraintText({ type, agent, cell, from, begin, end }: Constraint): string {
    const at = this.#place(cell);
    if (type === ConstraintType.finishAfter) return `agent ${agent} must finish after time ${begin}`;
    if (type === ConstraintType.finishBy)
      return `agent ${agent} must finish by time ${begin}, and from then no other may be on ${at}`;
    if (type === ConstraintType.move)
      return `agent ${agent} may not move from ${this.#place(from)} to ${at} at time ${begin}`;
    return `agent ${agent} may not be on ${at} ${begin === end ? `at time ${end}` : `before time ${end + 1}`}`;
  }
}
