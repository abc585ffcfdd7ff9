/** What each algorithm supplies to the view of its search. At step n, the first n events have happened. */
import type { Trace } from "../../../wasm/api/trace.ts";
import type { Point } from "../../../wasm/api/types.ts";
import type { Painter } from "../../canvas/painter.ts";
import type { Box } from "../../canvas/surface.ts";
import type { Inspection, LegendEntry, Scene } from "../../contract/scene.ts";
import type { AgentsSituation } from "./board.ts";
import type { Moment } from "./layers.ts";
import type { Track } from "./tracks.ts";

export interface Telling extends AgentsSituation {
  /** The number of events before the trace's cap. No step is past it. */
  length: number;
  /** Where the chart goes. */
  card: Box;
}

export interface Story extends Required<Pick<Scene, "code" | "waiting" | "frontierSize" | "marks">> {
  /** Before the first event. */
  opening: string;
  legend: LegendEntry[];
  stepsPerSecond?: number;
  explain(event: number): { sentence: string; line: number };
  /** `part` is the part of the chart that is pointed at. */
  momentAt(step: number, part?: number): Moment;
  /** Under the paths, and over the agents. */
  drawUnder?(painter: Painter, step: number): void;
  drawOver?(painter: Painter, step: number): void;
  drawChart(painter: Painter, step: number): void;
  pick?: Scene["pick"];
  /** Besides what is said of any agent or guard there. */
  inspect?(cell: Point, step: number, part?: number): Inspection | undefined;
  question?: Scene["question"];
}

/** A payload lists paths as the agent, the number of cells, and the cells. */
export function pathsIn(trace: Trace, event: number, from = 0): Map<number, Track> {
  const [payload, paths] = [trace.payload(event), new Map<number, Track>()];
  for (let at = from; at < payload.length; at += 2 + payload[at + 1])
    paths.set(payload[at], payload.subarray(at + 2, at + 2 + payload[at + 1]));
  return paths;
}

/** "agent 3", "agents 3 and 5", "agents 3, 5 and 8". */
export const agentList = (agents: number[]): string =>
  agents.length === 1 ? `agent ${agents}` : `agents ${agents.slice(0, -1).join(", ")} and ${agents.at(-1)}`;

/** The last call's value is kept, since each layer of a frame asks for the same. */
export function remembered<Keys extends unknown[], Value>(make: (...keys: Keys) => Value): (...keys: Keys) => Value {
  let last: { key: string; value: Value } | undefined;
  return (...keys) => {
    if (last?.key !== String(keys)) last = { key: String(keys), value: make(...keys) };
    return last.value;
  };
}
