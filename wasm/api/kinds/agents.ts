import type { Generated, KindTypes, Point, Reading, ResultOf, UnlessLimited } from "../common.ts";
import type { Declared } from "../generated/agents.ts";

export interface Agent {
  start: Readonly<Point>;
  goal: Readonly<Point>;
}

/** A guard's cell at each step. After the last it is on the first again. */
export type GuardRoute = readonly Readonly<Point>[];

export type AgentsOptions = Omit<Declared["options"], "agents" | "guards"> & {
  /** In place of the text's. */
  agents?: readonly Agent[] | string;
  /** In place of the text's. */
  guards?: readonly GuardRoute[] | string;
};

export interface AgentsSolution {
  /** `paths[agent][time]` is a cell, for every time from 0 to the makespan. Paths share their cells, which are frozen. With `packed` it is empty. */
  paths: Readonly<Point>[][];
  /** With `packed`: `y * width + x` of each agent's cell, at `agent * (makespan + 1) + time`. */
  cells?: Int32Array;
  /** The time of each agent's last arrival on its goal. The answer is their sum. */
  costs: number[];
  /** The greatest of the costs. */
  makespan: number;
  /** How far the answer is above `stats.lowerBound`, as a share of that: 0.05 is 5%. */
  gap: number;
}

export interface AgentsStats {
  /** No plan has a lower sum of costs. It is known once every agent's own shortest path is. */
  lowerBound?: number;
  /** `lns`: the sum of costs of the plan that it began with. */
  firstCost?: number;
  /** `lns`: the groups that it replanned. As the option `iterations`, it gives the same plan again. */
  iterations?: number;
  /** `lns`, in a report of progress: that of the best plan so far. */
  sumOfCosts?: number;
}

export type AgentsResult = ResultOf<"agents", AgentsSolution, AgentsStats>;

/** A route that was walked by hand, among the guards. */
export interface Attempt {
  /** The last three mean that a move broke the rules; the route was followed up to it. */
  ending: "walking" | "arrived" | "caught" | "wall" | "jump";
  reason: string;
  /** The number of legal moves. */
  time: number;
  /** Where the move that broke the rules led. */
  fault: Point | null;
  /** The cells on which the next step may end. */
  safe: Point[];
  /** If asked for: the quickest path on from the last legal cell, or null if there is none. */
  hint?: Point[] | null;
}

export type AgentsTypes = KindTypes<
  Omit<Declared, "options"> & { options: AgentsOptions },
  { read: Reading; solve: AgentsResult; sneak: UnlessLimited<Attempt>; generate: Generated }
>;
